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
    named: Option<Format>,
    /// The last guess, and the length of the line that it began with.
    guessed: Option<(Format, Option<usize>)>,
    started: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader that takes its notation from the first lines of each block.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), named: None, guessed: None, started: false }
    }

    /// Names the notation, so that nothing is guessed.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { named: Some(format), ..self }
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

    /// The notation of what comes next, and a note if it is in doubt.
    fn choose(&mut self) -> Result<(Format, Option<String>), ReadError> {
        let source = &mut self.source;
        let starts_block = source.peek(0).is_some_and(|line| line.is_ok_and(Line::is_blank));
        source.skip_while(grid::is_filler);
        if let Some(format) = self.named {
            return Ok((format, None));
        }
        // What follows a header gets a clear error unless it is another, so needs no guess.
        if let Some((format, last)) = self.guessed
            && (format == Format::Ufpr
                || !starts_block
                || (last.is_some() && last == detect::length_at(source, 0)))
        {
            return Ok((format, None));
        }
        let length = detect::length_at(source, 0);
        let Some(Guess(format, note)) = detect::guess(source) else {
            let line = source.take().transpose()?.map_or(1, |line| line.number);
            source.skip_block();
            let cause =
                "the memory limit is too low to tell a grid from one-line boards; use --format";
            return Err(ReadError::new(line, cause));
        };
        self.guessed = Some((format, length));
        Ok((format, note))
    }
}

fn no_board() -> ReadError {
    ReadError::new(1, "the input is empty, with no board in it")
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = !std::mem::replace(&mut self.started, true);
        let (format, note) = match self.choose() {
            Ok(choice) => choice,
            Err(error) => return Some(Err(error)),
        };
        let source = &mut self.source;
        if format == Format::Ufpr {
            source.skip_while(ufpr::is_filler);
        }
        let first = match source.take() {
            Some(Ok(line)) => line,
            Some(Err(error)) => {
                if format != Format::Lines {
                    source.skip_block();
                }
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
