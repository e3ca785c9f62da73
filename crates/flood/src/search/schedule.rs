//! The search's entry points, which share the effort between finding solutions and proving bounds.
//!
//! The *gap* is the length of the best solution found minus the proved lower bound. The search ends
//! when it is zero. Three kinds of breadth-first sweep (`sweep.rs`) narrow it:
//!
//! - A *beam* keeps only its best-scored states, and looks for a shorter solution.
//! - The *proof* keeps every state that might beat the best solution. It closes the gap if it ends,
//!   but shows little until then.
//! - A *bound sweep* keeps every state that might finish in as few moves as the lower bound. If
//!   none does, the bound rises by one. It is far cheaper than the proof, and leaves a run that is
//!   cut short with a good bound.
//!
//! All of them go on from the *opening*, the first few layers, which no bound or width would cut.
//!
//! The best solution found is the *incumbent*. A [`Tracker`] holds it with the lower bound, and
//! reports each improvement.
//!
//! Sweeps count only *paid* moves, which are all but the last move of each color (`state.rs`).
//! Effort is counted in states, never in time, so that a board always gets the same moves.

use super::context::SearchContext;
use super::lanes::LANES;
use super::plan::Horizon;
use super::relaxed::RelaxedGame;
use super::scratch::Scratch;
use super::state::{self, ReachState};
use super::sweep::{Beam, Kind, Step, Sweep};
use super::{greedy, window_beam};
use crate::Stop;
use crate::incumbent::{Incumbent, Tracker};
use crate::regions::Regions;

/// The widest gap that the proof can often close. At a wider one, nearly all the effort goes to
/// beams.
const PROVABLE_GAP: usize = 8;
/// The states that a search may expand before it pauses the proof for bound sweeps. A higher
/// value lets easy boards skip those sweeps, and a lower one gives a hard board a good bound
/// sooner.
const DIRECT_PROOF_STATES: u64 = 100_000;
/// The gap at which bound sweeps give way to the proof. Each further move makes a sweep about three
/// times as costly, so the bound sweeps up to this gap add about 5% to the proof.
const FINAL_GAP: usize = 3;
/// The opening ends once its states times the colors pass this.
const OPENING_MOVES: usize = 200;
/// While a proof is out of reach, a beam's scores look this many steps ahead. On 100x100 boards that
/// takes about half the time of looking to the end, and gives solutions as short.
const FAR_HORIZON: usize = 14;
/// With more regions than this, a beam that scores the whole board is too slow, and the first beams
/// look only a fixed depth ahead of the flood (`window_beam.rs`).
const MAX_UNWINDOWED_REGIONS: usize = 40_000;
/// The depth of the first such beam. A deeper one gives a shorter solution, but later.
const FIRST_WINDOW_DEPTH: usize = 16;

/// A greedy solution and the relaxed lower bound, in linear time. The solution is known to be
/// optimal only if the two meet.
pub(crate) fn first_incumbent(regions: &Regions) -> Incumbent {
    let start = ReachState::new(regions);
    let bound = state::closing_moves(regions) + relaxed_steps(regions, &start);
    Incumbent::new(greedy::finish(regions, start), bound)
}

fn relaxed_steps(regions: &Regions, state: &ReachState<'_>) -> usize {
    RelaxedGame::default().play(regions, state.reached().iter().copied(), 0, usize::MAX)
}

/// Searches until the gap is zero. On `Ok`, the tracker's solution is exactly optimal. If a budget
/// stops it, the tracker holds a solution and a proved lower bound.
pub fn optimal(context: &SearchContext<'_>, tracker: &mut Tracker<'_>) -> Result<(), Stop> {
    if tracker.incumbent().moves.len() == tracker.incumbent().lower_bound {
        return Ok(());
    }
    let mut scheduler = Scheduler::new(context, tracker);
    scheduler.tracker.raise_bound(scheduler.closing + scheduler.fewest_paid);
    scheduler.open()?;
    // The states of the costliest beam so far, and those of the other sweeps since the last beam.
    // At a gap of one, the proof is at least as likely as a beam to end the search, so it is first.
    let mut beam_states = if scheduler.gap() > 1 { scheduler.beam()? } else { 64 };
    let mut exact_states = 0;
    let mut proof = None;
    let mut bound_sweep = None;
    while scheduler.gap() > 0 {
        let gap = scheduler.gap();
        let before = scheduler.states();
        // A proof costs about three times as much if the best solution is one move too long, so one
        // that has cost 32 times the last beam is interrupted for a wider beam. When the gap is too
        // wide for a proof, the other sweeps get only an eighth of what a beam takes.
        let beam_due = if gap > PROVABLE_GAP { beam_states / 8 } else { 32 * beam_states };
        if exact_states > beam_due {
            beam_states = scheduler.beam()?.max(beam_states);
            exact_states = 0;
            continue;
        }
        if gap <= FINAL_GAP || (gap <= PROVABLE_GAP && before < DIRECT_PROOF_STATES) {
            bound_sweep = None;
            scheduler.step(
                proof.get_or_insert_with(|| scheduler.exact_sweep()),
                scheduler.paid_in_best() - 1,
            )?;
        } else {
            let limit = scheduler.paid_in_best() - gap;
            let unfinished = bound_sweep.take().filter(|&(_, its_limit)| its_limit == limit);
            let mut sweep = unfinished.map_or_else(|| scheduler.exact_sweep(), |(sweep, _)| sweep);
            bound_sweep = scheduler.step(&mut sweep, limit)?.then_some((sweep, limit));
        }
        // A layer of few states takes nearly as long as a full block, so it counts for at least 64.
        // On a huge board a state also costs many times what it does in a window.
        exact_states += (scheduler.states() - before).max(64)
            * context.regions.len().div_ceil(MAX_UNWINDOWED_REGIONS) as u64;
    }
    Ok(())
}

/// Runs one beam. Its solution is only an upper bound, unless the tracker's lower bound meets it.
/// The default width fills two blocks. That is wider than the first beam of [`optimal`], since no
/// proof follows to find what it misses.
pub fn beam(
    context: &SearchContext<'_>,
    tracker: &mut Tracker<'_>,
    width: Option<usize>,
) -> Result<(), Stop> {
    let mut scheduler = Scheduler::new(context, tracker);
    scheduler.next_beam.width = width.unwrap_or(2 * width_for(LANES, context.regions));
    scheduler.next_beam.unscored = 0;
    scheduler.beam().map(drop)
}

/// A small board needs only a narrow first beam, and no board needs more than fills one block.
fn first_beam(regions: &Regions) -> Beam {
    let children = (regions.len().saturating_mul(regions.color_count()) / 5).clamp(64, LANES);
    let width = width_for(children, regions);
    // An unscored layer grows a little over twofold, so half the width makes as many children.
    let (width, unscored) = if children < 200 { (width / 2, width / 2) } else { (width, 0) };
    Beam { width, weighting: 1, horizon: Horizon::End, unscored }
}

/// The width of a beam whose layers have about so many children.
fn width_for(children: usize, regions: &Regions) -> usize {
    (children / regions.color_count().saturating_sub(1).max(4)).max(2)
}

struct Scheduler<'a, 'b, 'c> {
    context: &'a SearchContext<'a>,
    tracker: &'b mut Tracker<'c>,
    /// Made on first use, since the beams of a huge board make their own for each window.
    scratch: Option<Scratch<'a>>,
    /// The sweep that all others go on from.
    opening: Sweep<'a>,
    /// The relaxed bound before the first paid move.
    fewest_paid: usize,
    /// Whether exact sweeps fill pockets. They do until that gives a false solution.
    fills_pockets: bool,
    /// The number of closing moves in every solution.
    closing: usize,
    next_beam: Beam,
    /// The depth of the next beam's windows, or `None` if it is to search the whole board.
    next_window: Option<usize>,
}

impl<'a, 'b, 'c> Scheduler<'a, 'b, 'c> {
    fn new(context: &'a SearchContext<'a>, tracker: &'b mut Tracker<'c>) -> Self {
        let regions = context.regions;
        let start = ReachState::new(regions);
        let opening = Sweep::new(context, start.reached(), Kind::Unbounded);
        let fewest_paid = relaxed_steps(regions, &start);
        // A sweep finds only solutions that have a paid move.
        if start.is_finished() {
            tracker.offer(start.into_moves());
        }
        Self {
            context,
            tracker,
            scratch: None,
            opening,
            fewest_paid,
            fills_pockets: true,
            closing: state::closing_moves(regions),
            next_beam: first_beam(regions),
            next_window: (regions.len() > MAX_UNWINDOWED_REGIONS).then_some(FIRST_WINDOW_DEPTH),
        }
    }

    fn gap(&self) -> usize {
        let incumbent = self.tracker.incumbent();
        incumbent.moves.len() - incumbent.lower_bound
    }

    fn states(&self) -> u64 {
        self.tracker.incumbent().states
    }

    fn paid_in_best(&self) -> usize {
        self.tracker.incumbent().moves.len() - self.closing
    }

    fn exact_sweep(&self) -> Sweep<'a> {
        self.opening.fork(self.context, Kind::Bounded { fills_pockets: self.fills_pockets })
    }

    /// Advances the opening while its layers are small, and the relaxed bound could drop no state.
    fn open(&mut self) -> Result<(), Stop> {
        let mut sweep = self.opening.fork(self.context, Kind::Unbounded);
        while self.next_window.is_none()
            && sweep.len() * self.context.regions.color_count() <= OPENING_MOVES
            && sweep.depth() + 1 + self.fewest_paid < self.paid_in_best()
            && self.step(&mut sweep, self.paid_in_best() - 1)?
        {}
        self.opening = sweep;
        Ok(())
    }

    /// Runs the next beam, which is wider or deeper than the last, and returns the states that it
    /// expanded.
    fn beam(&mut self) -> Result<u64, Stop> {
        let before = self.states();
        let beam = self.next_beam;
        if let Some(depth) = self.next_window.filter(|_| self.gap() > 0) {
            // Windows double in depth for as long as they cover under a quarter of the game.
            self.next_window =
                Some(2 * depth).filter(|&depth| 4 * depth < self.paid_in_best() - self.gap());
            self.scratch = None;
            let mut reach = ReachState::new(self.context.regions);
            let outcome = window_beam::play(self.context, self.tracker, &mut reach, beam, depth);
            // If a budget stopped the beam halfway, the greedy rule finishes its game.
            self.tracker.offer(greedy::finish(self.context.regions, reach));
            outcome?;
        } else {
            let mut sweep = self.opening.fork(self.context, Kind::Beam(beam));
            while self.gap() > 0 && self.step(&mut sweep, self.paid_in_best() - 1)? {}
            let width = (2 * beam.width).max(width_for(LANES, self.context.regions));
            self.next_beam = if self.gap() > 2 * PROVABLE_GAP {
                // With many colors and a long way to go, the plainest weighting is the best.
                Beam { width, weighting: 0, horizon: Horizon::Step(FAR_HORIZON), unscored: 0 }
            } else {
                // The three weightings give lengths within about 2% of each other, and none is best
                // on every board, so the beams take turns.
                Beam {
                    width,
                    weighting: (beam.weighting + 1) % 3,
                    horizon: Horizon::End,
                    unscored: 0,
                }
            };
        }
        Ok(self.states() - before)
    }

    /// Advances a sweep by one layer within `limit` paid moves, gives the tracker any solution or
    /// proved bound, and says whether the sweep can go on.
    fn step(&mut self, sweep: &mut Sweep<'a>, limit: usize) -> Result<bool, Stop> {
        let states = sweep.len();
        let scratch = match &mut self.scratch {
            Some(scratch) => scratch,
            none => none.insert(Scratch::new(self.context)?),
        };
        let (bound, open) = match sweep.step(self.context, scratch, limit)? {
            // Layers come in order of length, so an exact sweep meets a shortest solution first.
            Step::Solved(paid) => {
                let mut reach = ReachState::new(self.context.regions);
                paid.iter().for_each(|&color| reach.play(color));
                let is_false = !reach.is_finished();
                if is_false {
                    // It leaves a pocket that was filled. Its length is still a lower bound.
                    self.fills_pockets = false;
                    *sweep = self.exact_sweep();
                } else {
                    self.tracker.offer(reach.into_moves());
                }
                (paid.len(), is_false)
            }
            Step::Empty => (limit + 1, false),
            Step::Open(bound) => (bound, true),
        };
        if sweep.is_exact() {
            self.tracker.raise_bound(self.closing + bound);
        }
        self.tracker.add_states(states);
        Ok(open)
    }
}
