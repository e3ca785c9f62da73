//! A game as plain data, which the page stores in the browser and sends to its workers.
//!
//! Stored games must open in every later release, so no field here may change its name or meaning.

use bestplay_flood::session::{self, Session};
use bestplay_flood::{Puzzle, free};
use serde::Deserialize;

use super::board::Board;
use super::game::{Game, either};
use crate::flood::Moves;
use crate::flood::free::FreeMove;
use crate::{Error, Result, records};

records! {
    #[derive(Deserialize)]
    pub struct SavedGame {
        /// The board before the first move.
        pub board: Board,
        pub limit: Limit,
        /// The moves, undone ones included: each a label, or `ROW,COLUMN,LABEL` counted from 1.
        pub moves: Vec<String>,
        /// How many of the moves are not undone.
        pub at: usize,
        /// The shortest solution found, which keeps an unproved par from rising on a reload.
        /// A lower bound is not stored, since it could not be checked without a search.
        pub best: Vec<String>,
    }

    /// The moves that a win may take: any number, so many beyond par, or so many in all.
    #[derive(Deserialize)]
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum Limit {
        None,
        Spare { moves: usize },
        Total { moves: usize },
    }
}

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let opening = either!(game, session => session.opening());
        let mut board = Board::of(opening);
        let (moves, best);
        match game {
            Game::Fixed(session) => {
                let mut redone = session.clone();
                while redone.redo() {}
                moves = redone.puzzle().played().to_vec();
                let line = session.finding(0).into_iter().flat_map(|finding| finding.rest);
                best = line.map(|color| opening.label(color).into()).collect();
            }
            Game::Free(session) => {
                let text = |next: &free::Move| FreeMove::new(opening, *next).to_string();
                moves = session.played().iter().chain(session.undone()).map(text).collect();
                best = session.finding(0).iter().flat_map(|own| &own.rest).map(text).collect();
                board = board.with_free_moves(session.target().map(|color| opening.label(color)));
            }
        }
        let (limit, at) =
            either!(game, session => (session.limit().into(), session.played().len()));
        Self { board, limit, moves, at, best }
    }

    pub fn open(self) -> Result<Game> {
        let Self { board, limit, moves, at, best } = self;
        let undone = moves.len().checked_sub(at);
        let undone = undone.ok_or_else(|| Error::invalid("it stands past its last move"))?;
        let open = if board.is_free() { open_free } else { open_fixed };
        let mut game = open(board.open()?, moves, best)?;
        // The limit comes after the best solution, so that a late finish does not count as a win.
        game.set_limit(limit.into());
        (0..undone).for_each(|_| game.undo());
        Ok(game)
    }
}

// A session replays the moves of `best`, and ignores them unless they finish the board.

fn open_fixed(puzzle: Puzzle, moves: Vec<String>, best: Vec<String>) -> Result<Game> {
    let puzzle = puzzle.with_played(&moves)?;
    let mut session = Session::new(&puzzle).map_err(Error::too_large)?;
    let best = Moves::Labels(best).colors(puzzle.opening()).unwrap_or_default();
    session.note(&session::Finding::new(Vec::new(), best, 0));
    Ok(Game::Fixed(session))
}

fn open_free(puzzle: Puzzle, moves: Vec<String>, best: Vec<String>) -> Result<Game> {
    let board = puzzle.board();
    let mut game = free::Game::new(board, puzzle.target());
    Moves::Labels(moves).free(board)?.into_iter().for_each(|next| _ = game.play(next));
    let mut session = free::Session::new(&game).map_err(Error::too_large)?;
    let best = Moves::Labels(best).free(board).unwrap_or_default();
    session.note(&free::Finding::new(Vec::new(), best, 0));
    Ok(Game::Free(session))
}

impl From<Limit> for session::Limit {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::None => Self::None,
            Limit::Spare { moves } => Self::Spare(moves),
            Limit::Total { moves } => Self::Total(moves),
        }
    }
}

impl From<session::Limit> for Limit {
    fn from(limit: session::Limit) -> Self {
        match limit {
            session::Limit::Spare(moves) => Self::Spare { moves },
            session::Limit::Total(moves) => Self::Total { moves },
            _ => Self::None,
        }
    }
}
