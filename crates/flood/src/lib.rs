//! Shortest solutions to Flood-It boards, with proof.
//!
//! A move turns the flood, which grows from one cell, to a color, and so takes in
//! the touching cells of that color. The aim is one color in the fewest moves.
//!
//! ```
//! use bestplay_flood::{Board, Solver};
//!
//! let board: Board = "1231\n2231\n3312".parse()?;
//! let solution = Solver::new().solve(&board)?;
//! let moves: Vec<&str> = solution.moves().iter().map(|&color| board.label(color)).collect();
//! assert_eq!(moves, ["2", "3", "1", "2"]);
//! assert!(solution.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Boards come from [`Board::from_rows`], the readers in [`mod@format`], or
//! [`BoardSpec`]. [`Solver`] holds the budgets, and [`Game`] replays moves.

#![forbid(unsafe_code)]

// Lets the unit tests share the integration tests' random boards.
#[cfg(test)]
extern crate self as bestplay_flood;

mod batch;
mod bfs;
mod board;
mod budget;
mod crew;
pub mod format;
mod game;
mod generate;
mod label;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod random;
mod regions;
mod rules;
mod search;
mod setting;
mod simd;
mod solution;
mod solver;
mod standing;
mod strategy;

pub use board::{Board, BoardError, Color};
pub use budget::{Cancel, Stop};
pub use game::Game;
pub use generate::BoardSpec;
pub use rules::{Neighbors, Rules, Start};
pub use setting::ParseError;
pub use simd::SimdLevel;
pub use solution::Solution;
pub use solver::{SolveError, Solver};
pub use standing::Progress;
pub use strategy::Strategy;
