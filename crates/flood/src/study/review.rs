//! Which moves of a played game cost a move.

use std::time::Duration;

use super::position_solver::{PositionSolver, bytes_per_kept_move, without_idle_moves};
use super::reason::{self, Reason};
use crate::budget::StopSignal;
use crate::incumbent::{Incumbent, Length};
use crate::{Color, Position, Puzzle, SolveError, Solver, Stop};

/// Before the opening is searched, the last moves get one part in so many of the time limit, and
/// at most `MAX_HEAD_START`. They are by far the quickest to judge, so this little judges nearly as
/// many as all of the time would.
const HEAD_START_PARTS: u32 = 20;
const MAX_HEAD_START: Duration = Duration::from_secs(1);

/// A played game, judged move by move. See [`Solver::review`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// One for each move played.
    pub moves: Vec<Reviewed>,
    /// The shortest solution found for the opening board.
    pub length: usize,
    /// It is proved that none is shorter than this.
    pub lower_bound: usize,
    /// The budget that left something unproved, if one did.
    pub stopped: Option<Stop>,
}

/// One played move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reviewed {
    /// The cells that it flooded.
    pub gain: usize,
    /// Whether it cost a move.
    pub judgment: Judgment,
    /// The shortest whole game found that starts with the moves up to this one.
    pub length: usize,
    /// It is proved that no such game is shorter.
    pub lower_bound: usize,
    /// If it is proved that another move does better: that move and the rest of its
    /// game, in the opening board's colors. Otherwise empty.
    pub better: Vec<Color>,
    /// Why it lost, if it did and there is a simple reason.
    pub reason: Option<Reason>,
}

/// What is proved of a played move. With a fixed start, no move can cost more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgment {
    /// No other move would have finished sooner.
    Best,
    /// It made the shortest possible game longer.
    Lost,
    /// A budget ran out before either was proved.
    Unknown,
}

impl Judgment {
    /// Judges a move by the cells that it gained, and the moves still needed before and after it.
    pub(crate) fn of(gain: usize, before: Length, after: Length) -> Self {
        if gain == 0 { Self::Lost } else { Self::by_lengths(before, after) }
    }

    /// Judges a move by the moves still needed alone.
    pub(crate) fn by_lengths(before: Length, after: Length) -> Self {
        if before.best <= after.lower_bound {
            Self::Lost
        } else if before.lower_bound > after.best {
            Self::Best
        } else {
            Self::Unknown
        }
    }
}

impl Solver {
    /// Judges each move played in a puzzle, with one time limit for them all. It works back from
    /// the end, so that a cut-short review has the later moves. Once those get slow it solves the
    /// opening, as [`solve`](Self::solve) would in the time that is left, and then goes on.
    ///
    /// ```
    /// use bestplay_flood::study::Judgment;
    /// use bestplay_flood::{Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::new("1231/2231/3312".parse()?).with_played(["2", "1"])?;
    /// let review = Solver::new().review(&puzzle)?;
    /// assert_eq!(review.moves[1].judgment, Judgment::Lost);
    /// assert_eq!(puzzle.opening().label(review.moves[1].better[0]), "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, puzzle: &Puzzle) -> Result<Review, SolveError> {
        let board = puzzle.opening();
        self.with_position(board, |context, mut position| {
            let mut gains = Vec::new();
            for color in puzzle.played().iter().map(|label| board.color(label)) {
                let gain = color.map_or(0, |color| position.gain(color));
                gains.push(gain);
                color.filter(|_| gain > 0).into_iter().for_each(|color| position.play(color));
            }

            let share = context.signal.left().map_or(Duration::MAX, |left| left / HEAD_START_PARTS);
            let head_start =
                StopSignal::start(Some(share.min(MAX_HEAD_START)), self.cancel.clone());
            let mut hurried = *context;
            hurried.signal = &head_start;
            let mut solver = GameSolver {
                hurried: PositionSolver::new(&hurried),
                patient: PositionSolver::new(context),
                opening: None,
            };
            let mut out_of_memory = None;
            let mut allocation = context.memory.allocation();
            let mut kept = 0;
            let mut after = solver.solve(&mut position, None, 0)?;
            let mut moves = Vec::new();
            for (at, &gain) in gains.iter().enumerate().rev() {
                let length = after.moves.len();
                let bound = after.lower_bound;
                let mut known = after.moves;
                let played = (gain > 0).then(|| position.undo()).flatten();
                let before = match played {
                    Some(played) => {
                        known.insert(0, played.0);
                        solver.solve(&mut position, Some(known), bound)?
                    }
                    None => Incumbent::new(known, bound),
                };
                let is_beaten = before.moves.len() <= bound;
                let judgment = Judgment::of(
                    gain,
                    Length { best: before.moves.len(), lower_bound: before.lower_bound },
                    Length { best: length, lower_bound: bound },
                );
                let mut better = Vec::new();
                if is_beaten {
                    kept += bytes_per_kept_move(board) * before.moves.len();
                    match allocation.resize(kept) {
                        Ok(()) => better = without_idle_moves(&mut position, &before.moves),
                        Err(stop) => out_of_memory = Some(stop),
                    }
                }
                let length = at + 1 + length;
                let lower_bound = at + 1 + bound;
                let mut reviewed =
                    Reviewed { gain, judgment, length, lower_bound, better, reason: None };
                reason::explain(&mut position, played, &mut reviewed);
                moves.push(reviewed);
                after = before;
            }
            moves.reverse();
            let length = after.moves.len();
            let lower_bound = after.lower_bound;
            Ok(Review {
                moves,
                length,
                lower_bound,
                stopped: solver.patient.stop.or(out_of_memory),
            })
        })
    }
}

/// Solves a game's positions from the last to the first, except that the opening goes ahead of the
/// first one that is slow. A position that is proved gets the same moves whenever that happens.
struct GameSolver<'a> {
    /// Stops at the end of the head start.
    hurried: PositionSolver<'a>,
    /// Stops at the time limit.
    patient: PositionSolver<'a>,
    opening: Option<Incumbent>,
}

impl GameSolver<'_> {
    /// Like [`PositionSolver::solve`].
    fn solve(
        &mut self,
        position: &mut Position<'_>,
        known: Option<Vec<u16>>,
        bound: usize,
    ) -> Result<Incumbent, SolveError> {
        let is_proved = |best: &Incumbent| best.moves.len() == best.lower_bound;
        let is_opening = position.moves().is_empty();
        let mut attempt = None;
        if self.opening.is_none() && !is_opening {
            let hurried = self.hurried.solve(position, known.clone(), bound)?;
            if is_proved(&hurried) {
                return Ok(hurried);
            }
            attempt = Some(hurried);
        }
        let opening = match &mut self.opening {
            Some(opening) => opening,
            none => {
                let played = position.moves().to_vec();
                while position.undo().is_some() {}
                let opening = self.patient.solve(position, None, 0)?;
                played.into_iter().for_each(|color| position.play(color));
                none.insert(opening)
            }
        };

        // The opening's solution finishes any later position, without the moves that the game
        // shares with it, and each move played has saved at most one.
        let played = position.moves();
        let shared = played.iter().zip(&opening.moves).take_while(|(a, b)| a.0 == **b).count();
        let inferred = || {
            let bound = opening.lower_bound.saturating_sub(played.len());
            Incumbent::new(opening.moves[shared..].to_vec(), bound)
        };
        if is_opening {
            let known = known.map(|known| Incumbent::new(known, bound));
            return Ok(known.into_iter().fold(inferred(), Incumbent::merge_retry));
        }
        let best = self.patient.solve(position, known, bound)?;
        if is_proved(&best) {
            return Ok(best);
        }
        Ok(attempt.into_iter().chain([inferred()]).fold(best, Incumbent::merge_retry))
    }
}
