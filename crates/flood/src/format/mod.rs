//! Boards and moves as text.
//!
//! [`Reader`] streams boards from any of the notations in [`Format`] and tells them
//! apart by itself. Text holds no rules: apply them with [`Board::with_rules`].
//!
//! ```
//! use bestplay_flood::format::Reader;
//!
//! let text = "2 2 3\n1 2\n2 3\n\n1 4 2\n1 2 1 2\n";
//! let widths: Vec<usize> = Reader::new(text.as_bytes()).map(|entry| entry.unwrap().board.width()).collect();
//! assert_eq!(widths, [2, 4]);
//! ```

mod detect;
mod error;
mod foreign;
mod grid;
mod lines;
mod moves;
mod reader;
mod source;
mod tokens;
mod ufpr;

use std::str::FromStr;

pub use self::error::{ReadError, WriteError};
pub use self::moves::{MovesError, read_moves};
pub use self::reader::{Entry, Reader};
use crate::{Board, ParseError};

/// A notation for boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A row on each line, with blank lines between boards.
    Grid,
    /// One square board on each line.
    Lines,
    /// A `rows columns colors` line, then the cells as numbers.
    Ufpr,
}

impl Format {
    /// What to put between two written boards.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Ufpr => "\n",
            Self::Lines => "",
        }
    }
}

/// Reads `grid`, `lines` or `ufpr`.
impl FromStr for Format {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "grid" => Ok(Self::Grid),
            "lines" => Ok(Self::Lines),
            "ufpr" => Ok(Self::Ufpr),
            _ => Err(ParseError::expected("grid, lines or ufpr")),
        }
    }
}

/// Writes a board's cells, ending with a newline. The rules are not written.
pub fn write(board: &Board, format: Format) -> Result<String, WriteError> {
    match format {
        Format::Grid => grid::write(board),
        Format::Lines => lines::write(board),
        Format::Ufpr => Ok(ufpr::write(board)),
    }
}

/// Reads text that holds exactly one board, in any notation. Where the text is
/// ambiguous this takes the likelier reading; a [`Reader`] also says so.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).single().map(|entry| entry.board)
    }
}
