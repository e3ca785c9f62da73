//! Boards with a given par under free moves.

use std::ops::RangeInclusive;

use super::solution::Solution;
use crate::free_game::Game;
use crate::study::StudyError;
use crate::study::climb::{self, Grade, Source};
use crate::{Board, Solver};

impl Solver {
    /// Makes a board with the shape, the rules and the colors of `first`, and proves its *par*, the
    /// fewest free moves that finish it. It is `first` itself if that has the `par` asked for, or
    /// if none is. `target` is a label, which the board will have.
    ///
    /// One time limit covers all of it. The same request always gives the same board.
    pub fn generate_free(
        &self,
        first: &Board,
        target: Option<&str>,
        seed: impl AsRef<[u8]>,
        par: Option<usize>,
    ) -> Result<(Board, Solution), StudyError> {
        self.generate_free_in_range(first, target, seed, par.map(|par| par..=par))
    }

    /// Like [`generate_free`](Self::generate_free), for any par in a range.
    pub fn generate_free_in_range(
        &self,
        first: &Board,
        target: Option<&str>,
        seed: impl AsRef<[u8]>,
        pars: Option<RangeInclusive<usize>>,
    ) -> Result<(Board, Solution), StudyError> {
        let pars = pars.as_ref();
        climb::check_par(first, pars)?;
        if let Some(label) = target {
            let checked = crate::Puzzle::new(first.clone()).with_target(label);
            checked.map_err(|error| StudyError::Impossible(error.to_string()))?;
        }
        let signal = self.start_clock();
        climb::climb(Source::Like(first), seed.as_ref(), |board| {
            signal.check().map_err(StudyError::NotFound)?;
            let color = target.and_then(|label| board.color(label));
            if board.colors().len() < 2 || color.is_some() != target.is_some() {
                return Ok(None);
            }
            let game = Game::new(&board, color);
            let solver = self.clone().time_limit(signal.left());
            // A board whose bound passes the par is too long, and needs no proof of how long.
            let solution = solver.with_free_context(&game, |context| {
                super::solution::solve(context, &game, 0, &mut |_, islands| {
                    let best = islands.best();
                    pars.is_none_or(|pars| {
                        best.lower_bound <= *pars.end() && *pars.start() <= best.length
                    })
                })
            })?;
            solution.stopped.map_or(Ok(()), |stop| Err(StudyError::NotFound(stop)))?;
            let (distance, is_long) = climb::miss(solution.moves.len(), pars);
            let is_settled = distance > 0 || solution.is_optimal();
            Ok(is_settled.then_some(Grade { distance, is_long, result: (board, solution) }))
        })
    }
}
