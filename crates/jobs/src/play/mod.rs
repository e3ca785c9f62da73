//! What the terminal game and the game on the web page need beyond the library's sessions, which
//! keep the moves, par and hints.
//!
//! In the records here, a color is its index in the board's sorted labels, counted from 0, and a
//! move is [one number](MoveCode).

mod board;
mod deal;
mod game;
mod import;
mod levels;
mod moves;
mod palette;
mod save_file;
mod saved;
mod shapes;
mod state;

pub use board::{Board, Shape};
pub use deal::{Dealer, spare_limit};
pub use game::{Game, colors_after, flooded_after, improve};
pub use import::{ReadGame, read_game};
pub use levels::deal;
pub use moves::MoveCode;
pub use palette::{Colors, Swatch, swatches};
pub use save_file::write_save;
pub use saved::{Limit, SavedGame};
pub use shapes::session;
pub use state::{Finding, GameState, JudgedMove};

#[cfg(test)]
mod tests;
