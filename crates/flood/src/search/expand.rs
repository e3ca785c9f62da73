//! Makes the *children* of a layer of states: what each state, their *parent*, becomes after each
//! move.
//!
//! The moves are packed into *blocks* of 512, which `block.rs` plays at once. A *chunk* is a run of
//! parents that one thread expands. Results are joined in the chunks' order, so they do not depend
//! on the number of threads.

use fearless_simd::dispatch;

use super::block::{Block, Task};
use super::children::Children;
use super::context::SearchContext;
use super::lanes::LANES;
use super::layer::Link;
use super::moves::Moves;
use super::pair_bound::{self, ColorCondition};
use super::scratch::BlockPool;
use super::width::Half;
use crate::Stop;

/// The chunks in a *round*, for whose children the memory is set aside in advance. Longer rounds
/// set aside more than they turn out to need, and shorter ones make the threads wait for each other
/// more often.
const CHUNKS_PER_ROUND: usize = 256;

/// The work in a layer, as blocks times regions, below which waking other threads costs more than
/// it saves.
const MIN_PARALLEL_WORK: usize = 5000;

/// The expansion of one layer.
#[derive(Clone, Copy)]
pub struct Expansion<'a> {
    pub context: &'a SearchContext<'a>,
    pub task: Task<'a>,
    /// The move that made each parent. It is empty for the first layer.
    pub links: &'a [Link],
}

impl Expansion<'_> {
    /// The children that pass the relaxed bound and, if it is given, the pair bound. Before each
    /// round, `allocate_bytes` is asked for the most memory that the children may take by its end.
    pub fn all(
        self,
        blocks: &mut BlockPool<'_>,
        pair_bound: Option<&[ColorCondition]>,
        mut allocate_bytes: impl FnMut(usize) -> Result<(), Stop>,
    ) -> Result<Children, Stop> {
        let Self { context, task, .. } = self;
        let count = task.layer.rows.len();
        let words = task.plan.words();
        let block_count = count.div_ceil(self.parents_per_block());
        let is_parallel =
            block_count.saturating_mul(task.plan.regions_by(usize::MAX).len()) > MIN_PARALLEL_WORK;
        let blocks = blocks.allocate(
            context,
            if is_parallel { context.workers.available().min(block_count) } else { 1 },
        )?;
        // The pair bound tests the surviving children 512 at a time. Longer chunks leave it fuller
        // blocks, but a beam's few blocks must be shared among the threads.
        let per_chunk = self.parents_per_block() * if task.weighting.is_none() { 4 } else { 1 };

        let mut children = Children::new(words);
        let mut first = 0;
        while first < count {
            let mut round = (CHUNKS_PER_ROUND * per_chunk).min(count - first);
            // The size is doubled because a vector may be copied as it grows. If that much is
            // refused, a shorter round may still fit.
            while let Err(stop) = allocate_bytes(
                (children.len() + round * task.plan.moves.len()) * 2 * Children::bytes_each(words),
            ) {
                if round <= per_chunk {
                    return Err(stop);
                }
                round = (round / 2).next_multiple_of(per_chunk);
            }
            let end = first + round;
            let chunks = (first..end).step_by(per_chunk).map(|at| at..end.min(at + per_chunk));
            let parts = context.workers.map(blocks, chunks, |block, parents| {
                let mut part = self.children_of(block, parents)?;
                if let Some(conditions) = pair_bound {
                    let rows = &part.rows;
                    let passed = dispatch!(context.level, simd => {
                        pair_bound::passing(simd, conditions, rows)
                    });
                    part.keep(&passed);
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

    /// The children of evenly spaced parents, which take about two blocks to expand.
    pub fn sample(self, blocks: &mut BlockPool<'_>) -> Result<Children, Stop> {
        let count = self.task.layer.rows.len();
        let parents = (0..count).step_by(count.div_ceil(2 * self.parents_per_block()));
        self.children_of(&mut blocks.allocate(self.context, 1)?[0], parents)
    }

    /// The parents whose moves fill a block, given that most skip one color.
    fn parents_per_block(self) -> usize {
        (LANES / self.task.plan.moves.len().saturating_sub(1).max(1)).max(1)
    }

    fn children_of(
        self,
        block: &mut Block,
        parents: impl Iterator<Item = usize>,
    ) -> Result<Children, Stop> {
        let moves = Moves::new(parents, &self.task.plan.moves, self.links);
        let mut children = Children::new(self.task.plan.words());
        for first in (0..moves.parents.len()).step_by(LANES) {
            self.context.signal.check()?;
            dispatch!(self.context.level, simd => {
                if moves.parents.len() - first <= LANES / 2 {
                    block.expand(Half(simd), self.task, &moves, first, &mut children)
                } else {
                    block.expand(simd, self.task, &moves, first, &mut children)
                }
            });
        }
        Ok(children)
    }
}
