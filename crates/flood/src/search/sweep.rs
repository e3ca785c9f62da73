//! A *sweep*: a breadth-first search over *states*, the sets of regions that a flood has reached.
//! It advances by one *paid* move at a time, which is any move but a color's last (`state.rs`).
//!
//! A sweep holds one *layer*, the states after the same number of paid moves. It makes their
//! *children* by playing every color, and drops those that cannot finish within a limit
//! (`relaxed.rs`, `pair_bound.rs`) or that another child contains (`dominance.rs`). If any solution
//! is within the limit, a shortest one survives these rules, so such a sweep is *exact*. A *beam*
//! also drops all but its best-scored states, and then proves nothing.
//!
//! A *pocket* is an unreached region whose neighbors are all reached. It leads nowhere, and some
//! later move nearly always reaches it in passing. A sweep may *fill* the pockets of each child,
//! that is, count them as reached, so that states which differ only there become one. A state that
//! has reached more never needs more moves, so no solution is lost and every lower bound holds. The
//! state also stays connected, which the pair bound relies on. But a solution that such a sweep
//! finds may leave a pocket unflooded, and must be checked.

use super::block::Task;
use super::children::Children;
use super::context::SearchContext;
use super::dominance;
use super::expand::Expansion;
use super::layer::{Layer, Link};
use super::pair_selector::StateView;
use super::plan::Horizon;
use super::scratch::Scratch;
use crate::Stop;
use crate::budget::Allocation;
use crate::regions::Region;

/// With fewer moves left, a pocket is too likely to matter: from 2 on, 1 board in 50 gets a false
/// solution, and from 4 on 1 in 400.
pub const FILL_POCKETS_FROM: usize = 4;

/// Which states a sweep keeps, besides dropping those that another contains.
#[derive(Clone, Copy)]
pub enum Kind {
    /// All. That is quicker than applying the bounds while those would drop nothing.
    Unbounded,
    /// Those that pass the bounds.
    Bounded {
        fills_pockets: bool,
    },
    Beam(Beam),
}

/// How a sweep is cut to its best states.
#[derive(Clone, Copy)]
pub struct Beam {
    /// The states kept in a layer.
    pub width: usize,
    /// How much more the far regions count in a score: see [`Task::weighting`].
    pub weighting: u32,
    /// How far ahead a score looks.
    pub horizon: Horizon,
    /// A layer of up to so many states keeps all its children, unscored. A block takes about as long
    /// to score however few its lanes are, so a narrow beam gains by scoring every other layer.
    pub unscored: usize,
}

/// What advancing a sweep by one layer shows.
pub enum Step {
    /// These paid moves finish the board, but for any pockets that were filled. If the sweep is
    /// exact, no fewer do.
    Solved(Vec<u16>),
    /// No state is left. If the sweep is exact, no solution is within the limit.
    Empty,
    /// States are left, and each needs at least this many paid moves from the start. If the sweep
    /// is exact, this is a lower bound for the board.
    Open(usize),
}

pub struct Sweep<'a> {
    layer: Layer,
    /// By layer: each state's parent and move, from which a solution is read back.
    history: Vec<Vec<Link>>,
    /// The number of links in `history`.
    links: usize,
    kind: Kind,
    /// In a beam, the index of the layer's best-scored state.
    best_state: usize,
    exact: bool,
    allocation: Allocation<'a>,
}

impl<'a> Sweep<'a> {
    /// A sweep whose one state has reached the regions `root`.
    pub fn new(context: &SearchContext<'a>, root: &[Region], kind: Kind) -> Self {
        let layer = Layer::root(context.regions, root);
        let allocation = context.memory.allocation();
        Self { layer, history: Vec::new(), links: 0, kind, best_state: 0, exact: true, allocation }
    }

    /// A sweep of another kind that goes on from this one's layer.
    pub fn fork(&self, context: &SearchContext<'a>, kind: Kind) -> Self {
        let allocation = context.memory.allocation();
        Self { layer: self.layer.clone(), history: self.history.clone(), kind, allocation, ..*self }
    }

    /// The states in the present layer.
    pub fn len(&self) -> usize {
        self.layer.rows.len()
    }

    /// The paid moves played.
    pub fn depth(&self) -> usize {
        self.history.len()
    }

    #[cfg(test)]
    pub fn layer(&self) -> &Layer {
        &self.layer
    }

    /// Whether no state has been dropped to keep a beam's width. A beam whose layers have all been
    /// small enough is exact too.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Plays one more paid move, keeping the states that might finish within `limit` paid moves
    /// from the start. The limit may fall from one call to the next, but must not rise.
    pub fn step(
        &mut self,
        context: &SearchContext<'_>,
        scratch: &mut Scratch<'_>,
        limit: usize,
    ) -> Result<Step, Stop> {
        let Some(moves_left) = limit.checked_sub(self.depth() + 1) else { return Ok(Step::Empty) };
        let kind = match self.kind {
            Kind::Beam(beam) if self.len() <= beam.unscored => Kind::Unbounded,
            kind => kind,
        };
        let children = self.children(context, scratch, kind, moves_left)?;
        let fewest = match children.best {
            Some((0, link)) => {
                return Ok(Step::Solved(
                    [self.line_to(link.parent as usize), vec![link.color]].concat(),
                ));
            }
            Some((fewest, _)) if children.len() > 0 => fewest,
            _ => return Ok(Step::Empty),
        };

        let words = children.rows.words();
        self.allocation.resize(
            self.bytes()
                + children.len()
                    * (Children::bytes_each(words) + dominance::bytes_per_state(words)),
        )?;
        let mut ids: Vec<u32> = (0..children.len() as u32).collect();
        if let Kind::Beam(Beam { width, .. }) = kind {
            // Dominance will drop some, so a third more are kept until it has run.
            self.exact &= !children.narrow(&mut ids, width + width.div_ceil(3));
            ids = dominance::maximal(context, &children.rows, ids)?;
            self.exact &= !children.narrow(&mut ids, width);
            self.best_state =
                (0..ids.len()).min_by_key(|&at| children.scores[ids[at] as usize]).unwrap_or(0);
        } else {
            ids = dominance::maximal(context, &children.rows, ids)?;
        }

        self.links += ids.len();
        self.history.push(ids.iter().map(|&id| children.links[id as usize]).collect());
        self.layer.advance(context, &scratch.plan.columns, &children.rows, &ids)?;
        drop(children);
        self.allocation.resize(self.bytes())?;
        Ok(Step::Open(self.depth() + fewest))
    }

    /// The children that might finish within `moves_left` more paid moves.
    fn children(
        &mut self,
        context: &SearchContext<'_>,
        scratch: &mut Scratch<'_>,
        kind: Kind,
        moves_left: usize,
    ) -> Result<Children, Stop> {
        context.signal.check()?;
        let Scratch { gate_graph, plan, pair_selector, blocks, .. } = scratch;
        let (horizon, weighting, fills_pockets) = match kind {
            Kind::Unbounded => (Horizon::None, None, false),
            Kind::Bounded { fills_pockets } => (Horizon::End, None, fills_pockets),
            Kind::Beam(beam) => (beam.horizon, Some(beam.weighting), false),
        };
        plan.make(context.regions, gate_graph, &self.layer, horizon);
        let task = Task {
            regions: context.regions,
            weights: context.weights,
            gate_graph,
            plan,
            layer: &self.layer,
            moves_left,
            fills_pockets: fills_pockets && moves_left >= FILL_POCKETS_FROM,
            weighting,
        };
        let expansion =
            Expansion { context, task, links: self.history.last().map_or(&[], Vec::as_slice) };

        let mut pair_bound = None;
        if matches!(kind, Kind::Bounded { .. })
            && pair_selector.is_worthwhile(context, self.len(), moves_left)
        {
            let rows = &expansion.sample(blocks)?.rows;
            let view = StateView {
                rows,
                common: &self.layer.common,
                columns: &plan.columns,
                moves: moves_left,
            };
            pair_bound = Some(pair_selector.select(context, view, self.len())?);
        }
        let held = self.bytes();
        expansion.all(blocks, pair_bound.as_deref(), |bytes| {
            self.allocation.resize(held.saturating_add(bytes))
        })
    }

    /// The memory that the sweep keeps between layers.
    fn bytes(&self) -> usize {
        size_of::<Link>() * self.links + 64 * self.history.len() + self.layer.bytes()
    }

    /// The paid moves to a beam's best state.
    pub fn best_line(&self) -> Vec<u16> {
        self.line_to(self.best_state)
    }

    /// The paid moves that lead to the state with this index in the layer.
    fn line_to(&self, mut state: usize) -> Vec<u16> {
        let mut line = vec![0; self.history.len()];
        for (color, links) in line.iter_mut().zip(&self.history).rev() {
            *color = links[state].color;
            state = links[state].parent as usize;
        }
        line
    }
}
