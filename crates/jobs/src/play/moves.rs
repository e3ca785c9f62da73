//! Moves of either kind as numbers, so that one set of records serves both games.

use bestplay_flood::session::Session;
use bestplay_flood::{Board, Color, free};

use crate::{Error, Result};

/// A move as a number: its color's index, plus 64 times its cell's index if it is a free move.
/// These numbers are never stored.
pub type MoveCode = usize;

const CODES_PER_CELL: usize = Session::MAX_COLORS;

pub(super) trait Coded: Copy {
    fn code(self, board: &Board) -> MoveCode;

    /// The move, if the board has its color and its cell.
    fn decode(board: &Board, code: MoveCode) -> Option<Self>;
}

impl Coded for Color {
    fn code(self, _: &Board) -> MoveCode {
        self.index()
    }

    fn decode(board: &Board, code: MoveCode) -> Option<Self> {
        board.colors().nth(code)
    }
}

impl Coded for free::Move {
    fn code(self, board: &Board) -> MoveCode {
        (self.row * board.width() + self.column) * CODES_PER_CELL + self.color.index()
    }

    fn decode(board: &Board, code: MoveCode) -> Option<Self> {
        let cell = code / CODES_PER_CELL;
        let (row, column) = (cell / board.width(), cell % board.width());
        let color = Color::decode(board, code % CODES_PER_CELL)?;
        (row < board.height() && !board.is_hole(row, column)).then(|| Self::new(row, column, color))
    }
}

pub(super) fn codes<M: Coded>(board: &Board, moves: &[M]) -> Vec<MoveCode> {
    moves.iter().map(|next| next.code(board)).collect()
}

pub(super) fn decoded<M: Coded>(board: &Board, codes: &[MoveCode]) -> Result<Vec<M>> {
    let moves: Option<_> = codes.iter().map(|&code| M::decode(board, code)).collect();
    moves.ok_or_else(|| Error::invalid("a move is not on the board"))
}
