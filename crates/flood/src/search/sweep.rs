//! A breadth-first search, one paid move at a time. At full width it is a proof,
//! and cut to its best states it is a beam.

use std::ops::Range;

use fearless_simd::dispatch;

use super::block::{Block, Task};
use super::children::Children;
use super::circuit::Circuit;
use super::lanes::LANES;
use super::layer::{Layer, Link};
use super::{Shop, dominance};
use crate::Stop;
use crate::budget::Claim;
use crate::regions::Region;

/// The blocks that a thread takes at a time. Their children are close kin, so
/// they are sifted for dominance at once, while they are in the cache.
const BLOCKS_PER_JOB: usize = 4;

/// The jobs between two looks at the memory limit.
const JOBS_PER_WAVE: usize = 64;

pub enum Step {
    /// These paid moves finish the board.
    Solved(Vec<u16>),
    /// No state is left.
    Empty,
    /// The states left need at least this many paid moves in all.
    Open(usize),
}

/// Working space that a board's sweeps share.
pub struct Tools<'a> {
    circuit: Circuit,
    blocks: Vec<Block>,
    claim: Claim<'a>,
}

impl<'a> Tools<'a> {
    pub fn new(shop: &Shop<'a>) -> Self {
        Self { circuit: Circuit::default(), blocks: Vec::new(), claim: shop.lease.claim() }
    }

    /// Gets a block for each idle thread, or as many as memory allows.
    fn prepare(&mut self, shop: &Shop<'_>, jobs: usize) -> Result<&mut Self, Stop> {
        let regions = shop.regions;
        let gates = regions.len() + regions.edge_count() / 4;
        let circuit = 48 * regions.len() + 64 * gates;
        let block = 64 * regions.len() + 104 * gates;
        let mut hands = shop.crew.hands().min(jobs.max(self.blocks.len()));
        while let Err(stop) = self.claim.resize(circuit.saturating_add(hands.saturating_mul(block)))
        {
            hands /= 2;
            if hands == 0 {
                return Err(stop);
            }
        }
        self.blocks.resize_with(hands, Block::default);
        Ok(self)
    }
}

pub struct Sweep<'a> {
    layer: Layer,
    /// How each state of each layer came about.
    trail: Vec<Vec<Link>>,
    /// The states in `trail`.
    states: usize,
    /// The most states kept in a layer, for a beam.
    width: Option<usize>,
    exact: bool,
    claim: Claim<'a>,
}

impl<'a> Sweep<'a> {
    pub fn new(shop: &Shop<'a>, root: &[Region], width: Option<usize>) -> Self {
        let claim = shop.lease.claim();
        Self { layer: Layer::root(root), trail: Vec::new(), states: 0, width, exact: true, claim }
    }

    /// The states in the present layer.
    pub fn len(&self) -> usize {
        self.layer.rows.len()
    }

    #[cfg(test)]
    pub fn layer(&self) -> &Layer {
        &self.layer
    }

    /// Whether no state was ever dropped for the sake of width. While this holds,
    /// a [`Step`] speaks for every line of play within the limit.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Plays one more paid move, keeping the states that might finish within
    /// `limit` paid moves in all. The limit may fall from one step to the next.
    pub fn step(
        &mut self,
        shop: &Shop<'_>,
        tools: &mut Tools<'_>,
        limit: usize,
    ) -> Result<Step, Stop> {
        let Some(steps) = limit.checked_sub(self.trail.len() + 1) else { return Ok(Step::Empty) };
        shop.watch.check()?;
        let jobs = (self.len() * shop.regions.color_count()).div_ceil(LANES);
        let Tools { circuit, blocks, .. } = tools.prepare(shop, jobs)?;
        circuit.wire(shop.regions, &self.layer);
        let mut children = self.expand(shop, circuit, blocks, steps)?;
        let Some((fewest, link)) = children.best else { return Ok(Step::Empty) };
        if fewest == 0 {
            return Ok(Step::Solved(self.path(link)));
        }

        // A beam sifts twice its width, so that it is still full afterward.
        self.exact &= !self.width.is_some_and(|width| children.narrow(2 * width));
        self.hold(children.len() * dominance::bytes_per_state(circuit.words()))?;
        children.keep(&dominance::maximal(shop, &children.rows)?);
        self.exact &= !self.width.is_some_and(|width| children.narrow(width));

        self.states += children.len();
        self.layer.advance(shop.level, &circuit.outputs, children.rows);
        self.trail.push(children.links);
        self.hold(0)?;
        Ok(Step::Open(self.trail.len() + fewest))
    }

    fn expand(
        &mut self,
        shop: &Shop<'_>,
        circuit: &Circuit,
        blocks: &mut [Block],
        steps: usize,
    ) -> Result<Children, Stop> {
        let moves = circuit.moves.len();
        let per_job = (BLOCKS_PER_JOB * LANES / moves.saturating_sub(1).max(1)).max(1);
        // Twice the row, link and score, since a vector may be copied as it grows.
        let child_bytes = 2 * (8 * circuit.words() + 16);
        let mut children = Children::new(circuit.words());
        let mut first = 0;
        while first < self.len() {
            let mut wave = (JOBS_PER_WAVE * per_job).min(self.len() - first);
            while let Err(stop) = self.hold((children.len() + wave * moves) * child_bytes) {
                if wave <= per_job {
                    return Err(stop);
                }
                wave = (wave / 2).next_multiple_of(per_job);
            }
            let end = first + wave;
            let jobs = (first..end).step_by(per_job).map(|at| at..end.min(at + per_job));
            let task =
                Task { circuit, parents: &self.layer.rows, steps, scored: self.width.is_some() };
            let sift = self.width.is_none() && self.len() > per_job;
            let work = |block: &mut Block, parents| {
                let mut part = Children::new(circuit.words());
                for links in self.moves_from(parents, circuit).chunks(LANES) {
                    shop.watch.check()?;
                    dispatch!(shop.level, simd => block.expand(simd, task, links, &mut part));
                }
                if sift {
                    part.keep(&dominance::maximal_nearby(shop.level, &part.rows));
                }
                Ok(part)
            };
            for part in shop.crew.map(blocks, jobs, work) {
                children.append(&part?);
            }
            first = end;
        }
        Ok(children)
    }

    fn moves_from(&self, parents: Range<usize>, circuit: &Circuit) -> Vec<Link> {
        let mut links = Vec::with_capacity(parents.len() * circuit.moves.len());
        for parent in parents {
            // The color just played has nothing left to flood, unless a free move came after it.
            let last = self.trail.last().map(|links| links[parent]);
            let spent = last.filter(|link| !link.closed).map(|link| link.color);
            let colors = circuit.moves.iter().filter(|&&color| Some(color) != spent);
            links.extend(colors.map(|&color| Link { parent: parent as u32, color, closed: false }));
        }
        links
    }

    /// Claims what the sweep keeps between steps, and `extra` bytes more.
    fn hold(&mut self, extra: usize) -> Result<(), Stop> {
        let trail = size_of::<Link>() * self.states + 64 * self.trail.len();
        self.claim.resize((trail + self.layer.bytes()).saturating_add(extra))
    }

    fn path(&self, mut link: Link) -> Vec<u16> {
        let mut path = vec![link.color];
        for links in self.trail.iter().rev() {
            link = links[link.parent as usize];
            path.push(link.color);
        }
        path.reverse();
        path
    }
}
