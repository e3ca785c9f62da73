//! The ways to solve a board.

use std::str::FromStr;

use crate::ParseError;

/// How a [`Solver`](crate::Solver) looks for moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The fast search for a shortest solution and its proof.
    #[default]
    Optimal,
    /// That search's beam alone: a short solution, proved only by luck.
    Beam,
    /// Plain breadth-first search. It is exact and slow, and checks the fast search.
    Bfs,
}

/// Reads `optimal`, `beam` or `bfs`.
impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "optimal" => Ok(Self::Optimal),
            "beam" => Ok(Self::Beam),
            "bfs" => Ok(Self::Bfs),
            _ => Err(ParseError::expected("optimal, beam or bfs")),
        }
    }
}
