//! Lessons in each game's textbook method, on the user's own input.
//!
//! Each states the recurrence, shows its table with the best line marked, works one cell out, and
//! says where a well-known shortcut goes wrong. A lesson's text has 80 columns, unless the numbers are very long.

pub mod can_i_win;
pub mod flowers;
pub mod game24;
mod lesson;
pub mod mice;
pub mod new21;

pub use self::lesson::{Lesson, LessonPart};
use super::limits;
use crate::{Budget, Error, Result};

/// The most cells in a table. It allows 1,000 mice of each color, which is the most that judges
/// ask.
const MAX_CELLS: u64 = 2_000_000;

/// The memory for a cell, as a number and in the output.
const BYTES_PER_CELL: u64 = 64;

/// Refuses a table that is past the limit, or would not fit in memory.
fn check_cells(cells: u64, budget: &Budget) -> Result<()> {
    if cells > MAX_CELLS {
        return Err(too_large("a table of up to 2,000,000 cells"));
    }
    limits::require_memory(budget, cells, BYTES_PER_CELL)
}

fn too_large(limit: &str) -> Error {
    Error::too_large(format!("this is too large to explain; the limit is {limit}")).about("explain")
}
