//! A stream of boards from text.

use std::io::BufRead;

use super::detect::{self, Guess};
use super::source::{Line, Source};
use super::{Format, ReadError, grid, lines, ufpr};
use crate::Board;
use crate::board::Builder;

/// A board and where it was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The board, under the default rules.
    pub board: Board,
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// Things to tell the user, such as which of two readings was taken.
    pub notes: Vec<String>,
}

impl Entry {
    pub(super) fn new(builder: Builder, line: usize) -> Result<Self, ReadError> {
        let board = builder.finish().map_err(|error| ReadError::new(line, error))?;
        Ok(Self { board, line, notes: Vec::new() })
    }
}

/// Reads boards one at a time. A bad board yields an error in its place, and
/// reading goes on with the next. Input with no board yields one error.
pub struct Reader<R> {
    source: Source<R>,
    format: Option<Format>,
    started: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader that takes its notation from the first lines.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), format: None, started: false }
    }

    /// Names the notation, so that nothing is guessed or read ahead.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Refuses lines and boards that would take more than about this many bytes to read.
    #[must_use]
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.source.memory = bytes;
        self
    }

    /// The only board in the input. It is an error if there is a second.
    pub fn single(mut self) -> Result<Entry, ReadError> {
        let entry = self.next().unwrap_or_else(|| Err(no_board()))?;
        match self.next().transpose()? {
            Some(second) => Err(ReadError::new(
                second.line,
                "a second board starts here, but only one is wanted",
            )),
            None => Ok(entry),
        }
    }
}

fn no_board() -> ReadError {
    ReadError::new(1, "the input is empty, with no board in it")
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let source = &mut self.source;
        source.skip_while(Line::is_blank);
        let mut note = None;
        if self.format.is_none() {
            if let Some(Ok(line)) = source.peek(0)
                && let Some(what) = detect::foreign(&line.text)
            {
                let error = line.error(format!(
                    "this looks like {what}, not a grid, a one-line board or a board with a header"
                ));
                self.started = true;
                source.end();
                return Some(Err(error));
            }
            let Guess(format, doubt) = detect::guess(source);
            (self.format, note) = (Some(format), doubt);
        }
        let format = self.format?;
        if format == Format::Ufpr {
            source.skip_while(ufpr::is_filler);
        }

        let is_first = !std::mem::replace(&mut self.started, true);
        let first = match source.take() {
            Some(Ok(line)) => line,
            Some(Err(error)) => {
                while format != Format::Lines && source.take_in_block().is_some() {}
                return Some(Err(error));
            }
            None => return is_first.then(|| Err(no_board())),
        };
        let mut entry = match format {
            Format::Grid => grid::read(source, first),
            Format::Lines => lines::read(source, &first),
            Format::Ufpr => ufpr::read(source, &first),
        };
        if let Ok(entry) = &mut entry {
            entry.notes.extend(note);
        }
        Some(entry)
    }
}
