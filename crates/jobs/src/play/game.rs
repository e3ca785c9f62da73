//! The page's game, with a fixed start or with free moves.

use bestplay_flood::session::{self, Session};
use bestplay_flood::{self as flood, Puzzle, free};

use super::board::{Board, HOLE};
use super::moves::{Coded, MoveCode, decoded};
use super::state::Finding;
use crate::{Budget, Result};

/// A session of either kind. Its methods do what the sessions' methods of the same names do.
#[derive(Clone, Debug)]
pub enum Game {
    Fixed(Session),
    Free(free::Session),
}

/// Runs the same code on either kind of session, since their methods have the same names.
macro_rules! either {
    ($game:expr, $session:ident => $body:expr) => {
        match $game {
            Game::Fixed($session) => $body,
            Game::Free($session) => $body,
        }
    };
}
pub(super) use either;

impl Game {
    pub fn play(&mut self, code: MoveCode) -> bool {
        either!(self, session => {
            Coded::decode(session.opening(), code).is_some_and(|next| session.play(next))
        })
    }

    pub fn undo(&mut self) {
        either!(self, session => session.undo());
    }

    pub fn redo(&mut self) {
        either!(self, session => session.redo());
    }

    pub fn restart(&mut self) {
        either!(self, session => session.restart());
    }

    pub fn set_limit(&mut self, limit: session::Limit) {
        either!(self, session => session.set_limit(limit));
    }

    pub fn reopen(&mut self) {
        either!(self, session => session.reopen());
    }

    pub fn question(&self) -> Option<Finding> {
        either!(self, session => {
            let own = session.question()?;
            Some(Finding::new(session.opening(), &own.played, &own.rest, own.lower_bound))
        })
    }

    /// What is known of the present position.
    pub fn present(&self) -> Finding {
        either!(self, session => {
            let own = session.finding(session.played().len()).expect("it has that position");
            Finding::new(session.opening(), &own.played, &own.rest, own.lower_bound)
        })
    }

    /// Takes a search's result. A final one also closes its question.
    pub fn take(&mut self, finding: &Finding, is_final: bool) -> Result<()> {
        match self {
            Self::Fixed(session) => {
                let own = finding.open(session.opening(), session::Finding::new)?;
                if is_final { session.learn(&own) } else { session.note(&own) }
            }
            Self::Free(session) => {
                let own = finding.open(session.opening(), free::Finding::new)?;
                if is_final { session.learn(&own) } else { session.note(&own) }
            }
        }
        Ok(())
    }

    /// The game as the jobs take it. One of free moves is its opening.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Fixed(session) => session.puzzle(),
            Self::Free(session) => {
                let opening = session.opening();
                let with_target = |puzzle: Puzzle, color| {
                    puzzle.with_target(opening.label(color)).expect("the board has it")
                };
                session.target().into_iter().fold(Puzzle::new(opening.clone()), with_target)
            }
        }
    }
}

/// Searches on from what is known of a position. `report` gets each better finding on the way.
pub fn improve(
    board: &Board,
    known: &Finding,
    budget: &Budget,
    report: impl Fn(Finding),
) -> Result<Finding> {
    let puzzle = board.open()?;
    let (opening, solver) = (puzzle.board(), budget.solver());
    if board.is_free() {
        let plain =
            |own: &free::Finding| Finding::new(opening, &own.played, &own.rest, own.lower_bound);
        let known = known.open(opening, free::Finding::new)?;
        Ok(plain(&solver.improve_free(opening, puzzle.target(), &known, |own| report(plain(own)))?))
    } else {
        let plain =
            |own: &session::Finding| Finding::new(opening, &own.played, &own.rest, own.lower_bound);
        let known = known.open(opening, session::Finding::new)?;
        Ok(plain(&solver.improve(opening, &known, |own| report(plain(own)))?))
    }
}

/// With a fixed start: a 1 for each cell that these moves flood, and a 0 for each other.
pub fn flooded_after(board: &Board, moves: &[MoveCode]) -> Result<Vec<u8>> {
    let puzzle = board.open()?;
    let mut game = flood::Game::new(puzzle.board());
    decoded(puzzle.board(), moves)?.into_iter().for_each(|color| _ = game.play(color));
    let is_flooded =
        |at| board.cells[at] != HOLE && game.is_flooded(at / board.width, at % board.width);
    Ok((0..board.cells.len()).map(|at| is_flooded(at).into()).collect())
}

/// With free moves: the board's `cells` after these moves.
pub fn colors_after(board: &Board, moves: &[MoveCode]) -> Result<Vec<i8>> {
    let puzzle = board.open()?;
    let mut game = free::Game::new(puzzle.board(), None);
    decoded(puzzle.board(), moves)?.into_iter().for_each(|next| _ = game.play(next));
    let color = |at| match board.cells[at] {
        HOLE => HOLE as i8,
        _ => game.cell(at / board.width, at % board.width).index() as i8,
    };
    Ok((0..board.cells.len()).map(color).collect())
}
