//! Runs the fast search from positions in the middle of a game.
//!
//! After a move, the moves still needed are the same as before or one fewer: a larger flood never
//! needs more, and the move itself is only one. So a solution and a bound for one position are
//! within a move of the answer for the next, and little is left to search.

use crate::incumbent::{Incumbent, Tracker};
use crate::search::{self, SearchContext};
use crate::{Board, Color, Game, Position, SolveError, Stop};

pub struct PositionSolver<'a> {
    pub context: &'a SearchContext<'a>,
    /// The first budget that left a position unproved.
    pub stop: Option<Stop>,
}

impl<'a> PositionSolver<'a> {
    pub fn new(context: &'a SearchContext<'a>) -> Self {
        Self { context, stop: None }
    }

    /// The shortest way to finish from a position, given a proved lower `bound` and perhaps a
    /// `known` way. It is exact unless a budget runs out, which sets [`Self::stop`]. If time is
    /// already up, a known way is returned as it is.
    pub fn solve(
        &mut self,
        position: &Position<'_>,
        known: Option<Vec<u16>>,
        bound: usize,
    ) -> Result<Incumbent, SolveError> {
        self.solve_observed(position, known, bound, &mut |_| {})
    }

    /// Like [`Self::solve`], calling `observer` with the best so far after each layer of the
    /// search.
    pub fn solve_observed(
        &mut self,
        position: &Position<'_>,
        known: Option<Vec<u16>>,
        bound: usize,
        observer: &mut dyn FnMut(&Incumbent),
    ) -> Result<Incumbent, SolveError> {
        let late = self.context.signal.check().err();
        match known {
            _ if position.is_finished() => return Ok(Incumbent::new(Vec::new(), 0)),
            Some(known) if known.len() <= bound => return Ok(Incumbent::new(known, bound)),
            Some(known) if late.is_some() => {
                self.stop = self.stop.or(late);
                return Ok(Incumbent::new(known, bound));
            }
            _ => {}
        }
        let rest = position.rest();
        let mut quiet = |_| {};
        // A greedy solution could hardly beat one that is within a move of the bound.
        let close = known.clone().filter(|known| known.len() == bound + 1);
        let first =
            close.map_or_else(|| search::first_incumbent(&rest), |own| Incumbent::new(own, bound));
        let mut tracker = Tracker::new(first, self.context.signal, &mut quiet);
        known.into_iter().for_each(|known| tracker.offer(known));
        tracker.raise_bound(bound);
        tracker.set_observer(observer);
        let outcome = search::optimal(&self.context.with_regions(&rest), &mut tracker);
        let incumbent = tracker.into_incumbent();
        if incumbent.lower_bound < incumbent.moves.len() {
            self.stop = self.stop.or(outcome.err());
        }

        let mut game = Game::new(position.board());
        for color in position.line().into_iter().chain(incumbent.moves.iter().copied()) {
            game.play(Color(color));
        }
        let is_sound = game.is_finished() && incumbent.lower_bound <= incumbent.moves.len();
        if is_sound { Ok(incumbent) } else { Err(SolveError::FailedReplay) }
    }

    /// Solves the position after a move, given the result from `before` it.
    pub fn solve_after(
        &mut self,
        position: &mut Position<'_>,
        color: Color,
        before: &Incumbent,
    ) -> Result<Incumbent, SolveError> {
        position.after(color, |next| {
            // The old solution still finishes. Often it also does without its first move of this
            // color, which has just been played.
            let mut known = before.moves.clone();
            if let Some(at) = known.iter().position(|&later| later == color.0) {
                known.remove(at);
                if at > 0 && (self.context.signal.check().is_err() || !finishes(next, &known)) {
                    known.insert(at, color.0);
                }
            }
            self.solve(next, Some(known), before.lower_bound.saturating_sub(1))
        })
    }
}

/// The memory to count for each move of a solution that a study keeps. It leaves room for the
/// caller, who will turn the move into its label, and the labels into text.
pub fn bytes_per_kept_move(board: &Board) -> usize {
    64 + 4 * board.labels().map(str::len).max().unwrap_or(0)
}

fn finishes(position: &mut Position<'_>, line: &[u16]) -> bool {
    line.iter().for_each(|&color| position.play(Color(color)));
    let is_finished = position.is_finished();
    line.iter().for_each(|_| _ = position.undo());
    is_finished
}

/// The moves of `line` that gain something when it is played from `position`.
pub fn without_idle_moves(position: &mut Position<'_>, line: &[u16]) -> Vec<Color> {
    let mut kept = Vec::new();
    for color in line.iter().map(|&color| Color(color)) {
        if position.gain(color) > 0 {
            position.play(color);
            kept.push(color);
        }
    }
    kept.iter().for_each(|_| _ = position.undo());
    kept
}
