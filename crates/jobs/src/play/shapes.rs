//! The boards that the terminal game can show.

use bestplay_flood::session::Session;
use bestplay_flood::{Neighbors, Puzzle};

use crate::{Error, Result};

/// The game of a puzzle, unless its board is too large to play or is not a full one of squares.
pub fn session(puzzle: &Puzzle) -> Result<Session> {
    let board = puzzle.opening();
    let what = match board.rules().neighbors {
        _ if board.is_graph() => "is a graph",
        Neighbors::Six => "has hexagons",
        Neighbors::Three => "has triangles",
        _ if board.hole_label().is_some() => "has holes",
        _ => return Session::new(puzzle).map_err(Error::too_large),
    };
    Err(Error::invalid(format!(
        "a board to play here must be all squares, and this one {what}; bestplay flood solve takes any"
    )))
}
