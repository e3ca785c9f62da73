//! A row on each line, with blank lines between boards.
//!
//! A row's cells are its characters, or its words if spaces, commas, semicolons or
//! tabs stand between them. Above a board, `# some words` is a comment.
//!
//! ```text
//! 1231        red  blue
//! 2231        blue red
//! ```

use std::io::BufRead;

use super::source::{Line, Source};
use super::{Entry, ReadError, WriteError, foreign, tokens};
use crate::Board;
use crate::board::Builder;

/// A lone `#` is a likely color, but not one followed by words.
pub fn is_filler(line: &Line) -> bool {
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    line.is_blank() || line.text.starts_with("# ") && line.text.split_whitespace().any(is_word)
}

pub fn read(source: &mut Source<impl BufRead>, first: Line) -> Result<Entry, ReadError> {
    let entry = read_rows(source, first);
    // The rest of a bad board must not be taken for another.
    if entry.is_err() {
        source.skip_block();
    }
    entry
}

fn read_rows(source: &mut Source<impl BufRead>, first: Line) -> Result<Entry, ReadError> {
    let number = first.number;
    let mut builder = Builder::default();
    let mut next = Some(first);
    while let Some(line) = next {
        foreign::refuse(&line)?;
        let room = source.max_cells() - builder.len();
        let mut cells = tokens::cells(&line.text);
        let pushed = builder.push_row(cells.by_ref().take(room));
        if pushed.is_ok() || builder.len() == source.max_cells() {
            source.check_cells(builder.len() + cells.count(), &line)?;
        }
        pushed.map_err(|error| line.error(error))?;
        next = source.take_in_block().transpose()?;
    }
    Entry::new(builder, number)
}

pub fn write(board: &Board) -> Result<String, WriteError> {
    let labels = || board.colors().map(|color| board.label(color));
    if labels().any(|label| label.contains(';')) {
        return Err(WriteError("a grid cannot hold a color with a semicolon in its name"));
    }
    let gap = if tokens::can_run_together(labels()) { "" } else { " " };
    // A lone word would be read as its characters.
    let end = if board.width() == 1 && !gap.is_empty() { ",\n" } else { "\n" };
    let row = |cells: &[crate::Color]| {
        cells.iter().map(|&color| board.label(color)).collect::<Vec<_>>().join(gap) + end
    };
    Ok(board.cells().chunks(board.width()).map(row).collect())
}
