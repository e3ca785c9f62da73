//! Shares the effort between finding solutions and proving bounds.
//!
//! Effort is counted in states, never in time, so that the same board always gets
//! the same moves.

use super::Shop;
use super::reach::{self, Reach};
use super::sweep::{Step, Sweep, Tools};
use crate::Stop;
use crate::regions::Region;
use crate::standing::Tracker;

/// A gap between solution and bound that a proof can often close at one go.
const NEAR: usize = 8;
/// The states that such a proof may take before the bound is raised from below.
const FIRST_TRY: u64 = 50_000;
/// The gap at which raising the bound a move at a time stops paying. Each move
/// costs about three times the last, so the climb adds about 5% to a proof.
const CLOSE: usize = 3;

/// Searches until the best solution is proved.
pub fn optimal(shop: &Shop<'_>, tracker: &mut Tracker<'_>) -> Result<(), Stop> {
    let mut search = Search::new(shop, tracker);
    let mut width = first_width(shop);
    let mut last_beam = search.beam(width)?;
    let mut exact_states = 0;
    // The proof looks for anything shorter than the best. A rung looks for a
    // solution as short as the bound, so that a run cut short has a good bound.
    let mut proof = search.sweep(None);
    let mut rung: Option<(Sweep<'_>, usize)> = None;
    while search.gap() > 0 {
        let gap = search.gap();
        let before = search.tracker.standing().states;
        // A proof of the wrong length costs triple, so a long one earns a wider beam.
        // When a proof is far off, the beam is what helps.
        let beam_due = if gap > NEAR { last_beam } else { 32 * last_beam };
        if exact_states > beam_due {
            width *= 4;
            last_beam = search.beam(width)?.max(last_beam);
            exact_states = 0;
            continue;
        }
        if gap <= CLOSE || (gap <= NEAR && before < FIRST_TRY) {
            rung = None;
            search.step(&mut proof, search.paid_in_best() - 1)?;
        } else {
            let limit = search.paid_in_best() - gap;
            let (mut sweep, _) = rung
                .take()
                .filter(|rung| rung.1 == limit)
                .unwrap_or_else(|| (search.sweep(None), limit));
            rung = search.step(&mut sweep, limit)?.then_some((sweep, limit));
        }
        exact_states += search.tracker.standing().states - before;
    }
    Ok(())
}

/// Runs one beam.
pub fn beam(shop: &Shop<'_>, tracker: &mut Tracker<'_>) -> Result<(), Stop> {
    Search::new(shop, tracker).beam(first_width(shop)).map(drop)
}

/// As many states as have their children in one block.
fn first_width(shop: &Shop<'_>) -> usize {
    (super::lanes::LANES / shop.regions.color_count().saturating_sub(1).max(4)).max(4)
}

struct Search<'a, 'b, 'c> {
    shop: &'a Shop<'a>,
    tracker: &'b mut Tracker<'c>,
    tools: Tools<'a>,
    root: Vec<Region>,
    free: usize,
}

impl<'a, 'b, 'c> Search<'a, 'b, 'c> {
    fn new(shop: &'a Shop<'a>, tracker: &'b mut Tracker<'c>) -> Self {
        let root = Reach::new(shop.regions).reached().to_vec();
        Self { shop, tracker, tools: Tools::new(shop), root, free: reach::free_moves(shop.regions) }
    }

    fn gap(&self) -> usize {
        let standing = self.tracker.standing();
        standing.moves.len() - standing.lower_bound
    }

    fn paid_in_best(&self) -> usize {
        self.tracker.standing().moves.len() - self.free
    }

    fn sweep(&self, width: Option<usize>) -> Sweep<'a> {
        Sweep::new(self.shop, &self.root, width)
    }

    /// Looks for a shorter solution, and returns the states that it took.
    fn beam(&mut self, width: usize) -> Result<u64, Stop> {
        let before = self.tracker.standing().states;
        let mut sweep = self.sweep(Some(width));
        while self.gap() > 0 && self.step(&mut sweep, self.paid_in_best() - 1)? {}
        Ok(self.tracker.standing().states - before)
    }

    /// Takes one step, records what it shows, and says whether the sweep goes on.
    fn step(&mut self, sweep: &mut Sweep<'_>, limit: usize) -> Result<bool, Stop> {
        let states = sweep.len();
        let step = sweep.step(self.shop, &mut self.tools, limit)?;
        let (bound, open) = match step {
            // Layers come in order of length, so an exact sweep meets a shortest solution first.
            Step::Solved(paid) => {
                let mut reach = Reach::new(self.shop.regions);
                paid.iter().for_each(|&color| reach.play(color));
                self.tracker.offer(reach.into_moves());
                (paid.len(), false)
            }
            Step::Empty => (limit + 1, false),
            Step::Open(bound) => (bound, true),
        };
        if sweep.is_exact() {
            self.tracker.raise(self.free + bound);
        }
        self.tracker.count(states);
        Ok(open)
    }
}
