//! From a layer to its children: shares the moves out among blocks and threads.

use fearless_simd::dispatch;

use super::Shop;
use super::block::{Block, Moves, Task};
use super::children::Children;
use super::deadline::{self, Terms};
use super::lanes::LANES;
use super::layer::Link;
use super::tools::Blocks;
use crate::Stop;

/// The jobs between two looks at the memory limit.
const JOBS_PER_WAVE: usize = 256;

/// Blocks times regions below which waking other threads costs more than it saves.
const WORTH_SHARING: usize = 5000;

#[derive(Clone, Copy)]
pub struct Expansion<'a> {
    pub shop: &'a Shop<'a>,
    pub task: Task<'a>,
    /// How each parent came about. Empty for the root.
    pub links: &'a [Link],
}

impl Expansion<'_> {
    /// The children that pass the bound and, if given, the deadlines. `claim` is
    /// asked for the bytes that they may take.
    pub fn all(
        self,
        blocks: &mut Blocks<'_>,
        deadlines: Option<&[Terms]>,
        mut claim: impl FnMut(usize) -> Result<(), Stop>,
    ) -> Result<Children, Stop> {
        let Self { shop, task, .. } = self;
        let (count, words) = (task.layer.rows.len(), task.plan.words());
        let block_count = count.div_ceil(self.parents_per_block());
        let is_shared =
            block_count.saturating_mul(task.plan.regions_by(usize::MAX).len()) > WORTH_SHARING;
        let blocks =
            blocks.hire(shop, if is_shared { shop.crew.hands().min(block_count) } else { 1 })?;
        let per_job = self.parents_per_block() * if deadlines.is_some() { 4 } else { 1 };

        let mut children = Children::new(words);
        let mut first = 0;
        while first < count {
            let mut wave = (JOBS_PER_WAVE * per_job).min(count - first);
            // Twice over, since a vector may be copied as it grows.
            while let Err(stop) = claim(
                (children.len() + wave * task.plan.moves.len()) * 2 * Children::bytes_each(words),
            ) {
                if wave <= per_job {
                    return Err(stop);
                }
                wave = (wave / 2).next_multiple_of(per_job);
            }
            let end = first + wave;
            let jobs = (first..end).step_by(per_job).map(|at| at..end.min(at + per_job));
            let parts = shop.crew.map(blocks, jobs, |block, parents| {
                let mut part = self.of(block, parents)?;
                if let Some(terms) = deadlines {
                    part.keep(
                        &dispatch!(shop.level, simd => deadline::passing(simd, terms, &part.rows)),
                    );
                }
                Ok(part)
            });
            for part in parts {
                children.append(part?);
            }
            first = end;
        }
        Ok(children)
    }

    /// The children of evenly spaced parents, about a block of them.
    pub fn some(self, blocks: &mut Blocks<'_>) -> Result<Children, Stop> {
        let count = self.task.layer.rows.len();
        let parents = (0..count).step_by(count.div_ceil(2 * self.parents_per_block()));
        self.of(&mut blocks.hire(self.shop, 1)?[0], parents)
    }

    /// As many as fill a block when each leaves out its last color.
    fn parents_per_block(self) -> usize {
        (LANES / self.task.plan.moves.len().saturating_sub(1).max(1)).max(1)
    }

    fn of(self, block: &mut Block, parents: impl Iterator<Item = usize>) -> Result<Children, Stop> {
        let (moves, mut children) = (self.moves(parents), Children::new(self.task.plan.words()));
        for first in (0..moves.parents.len()).step_by(LANES) {
            self.shop.watch.check()?;
            dispatch!(self.shop.level, simd => block.expand(simd, self.task, &moves, first, &mut children));
        }
        Ok(children)
    }

    fn moves(self, parents: impl Iterator<Item = usize>) -> Moves {
        // The color just played has nothing left to flood, unless a free move came after it.
        let spent = |parent: usize| {
            self.links.get(parent).filter(|link| !link.closed).map_or(u16::MAX, |link| link.color)
        };
        let parents: Vec<(u32, u16)> =
            parents.map(|parent| (parent as u32, spent(parent))).collect();
        let colors = &self.task.plan.moves;
        let (mut lanes, mut runs, mut len) =
            (vec![0; parents.len() * colors.len()], Vec::with_capacity(colors.len()), 0);
        for &color in colors {
            for &(parent, spent) in &parents {
                lanes[len] = parent;
                len += usize::from(color != spent);
            }
            runs.push((color, len));
        }
        lanes.truncate(len);
        Moves { parents: lanes, runs }
    }
}
