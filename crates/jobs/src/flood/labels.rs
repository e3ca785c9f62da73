//! Colors under the labels that the user's board gave them, as requests and records hold them.

use bestplay_flood::format::{find_moves, read_moves};
use bestplay_flood::{Board, Color, Puzzle};
use serde::{Serialize, Serializer};

use crate::Result;

/// The moves that a user gave.
#[derive(Clone, Debug)]
pub enum Moves {
    /// Such as `2,3,1` or `231`.
    Text(String),
    /// One label for each move, or with free moves one text such as `2,3,b`.
    Labels(Vec<String>),
}

impl Moves {
    /// The colors that they name on a board.
    pub fn colors(&self, board: &Board) -> Result<Vec<Color>> {
        Ok(match self {
            Self::Text(text) => read_moves(board, text)?,
            Self::Labels(labels) => find_moves(board, labels)?,
        })
    }

    /// The game with these moves played after its own. Any color of its opening may be played.
    pub fn play_on(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let opening = puzzle.opening();
        let more = labels(opening, &self.colors(opening)?);
        let game = Puzzle::new(opening.clone()).with_move_limit(puzzle.move_limit());
        let game = game.with_tatham_origin(puzzle.is_from_tatham());
        Ok(game.with_played(puzzle.played().iter().chain(&more))?)
    }
}

pub fn labels(board: &Board, colors: &[Color]) -> Vec<String> {
    colors.iter().map(|&color| board.label(color).to_owned()).collect()
}

/// Serializes a board as rows of labels. A record holds the board and not its labels, which
/// would take many times the memory.
pub fn rows<S: Serializer>(board: &Board, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq((0..board.height()).map(|row| Row { board, row }))
}

struct Row<'a> {
    board: &'a Board,
    row: usize,
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let &Self { board, row } = self;
        serializer
            .collect_seq((0..board.width()).map(|column| board.label(board.cell(row, column))))
    }
}
