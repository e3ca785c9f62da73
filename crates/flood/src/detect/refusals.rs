//! Refuses typed text that could be parsed as a board, but is too unlikely to be one. Each error
//! names the setting that reads the text anyway.

use super::labels::first_place;
use crate::message::{ReadError, ReadErrorKind, Setting, quote};
use crate::notation::format::Format;
use crate::notation::source::{Line, Source};
use crate::notation::tokens;
use crate::{Board, Color, label};

/// Refuses rows such as `1,5 2,5`, where either the commas or the spaces could be part of a cell.
/// `first` is already taken from `source`. After an error, its block has been passed over.
pub fn refuse_mixed_gaps(source: &mut Source<'_>, first: &Line) -> Result<(), ReadError> {
    if !tokens::has_mixed_gaps(&first.text)
        || !source.peek_text(0).is_none_or(tokens::has_mixed_gaps)
    {
        return Ok(());
    }
    source.skip_block();
    let cause = "both spaces and another separator stand between the cells; \
                 use only one, or put each cell in quotes";
    Err(first.error(cause).with_remedy("to split at both", Setting::Format, Some("grid")))
}

/// Refuses a board made of what is surely something else: pieces of an array, or a damaged link.
pub fn refuse_code(board: &Board, format: Format, line: usize) -> Result<(), ReadError> {
    let is_piece =
        |label: &&str| label.contains(char::is_alphanumeric) && tokens::has_unpaired_mark(label);
    // A one-line board with walls has `#` or `.`, but none of the other marks.
    let is_mark_of_code = |label: &str| {
        matches!(label, "%" | ":" | "=" | "&" | "?" | "\\")
            || format == Format::Grid && matches!(label, "." | "#")
    };
    let is_one_line = board.height() == 1 || format == Format::Lines;
    // Such as `{}`, `[[], []]` or `[null]`, which a program printed in place of a board.
    let is_in_brackets = board.label(board.cell(0, 0)).starts_with(['[', '{', '('])
        && board
            .label(board.cell(board.height() - 1, board.width() - 1))
            .ends_with([']', '}', ')'])
        && board.labels().any(tokens::has_unpaired_mark);
    let cause = if let Some(label) = board.labels().find(is_piece) {
        format!("{} has a bracket or quote with no partner, so it is hardly a color", quote(label))
    } else if is_one_line && is_in_brackets {
        "these brackets hold no rows of cells".into()
    } else if is_one_line
        && board.labels().any(is_mark_of_code)
        && board.labels().filter(|label| label.contains(char::is_alphanumeric)).count() > 3
    {
        "this is no ID, link or array that bestplay knows".into()
    } else {
        return Ok(());
    };
    let error = ReadError::new(line, cause);
    Err(error.with_remedy("if it is cells", Setting::Format, Some(&format.to_string())))
}

/// Adds the guess to an error that a header on `line` is past a limit, since it may be no header.
pub fn explain_header(error: ReadError, format: Format, line: usize) -> ReadError {
    let has_header = matches!(format, Format::Ufpr | Format::Puchert | Format::Poj);
    if !has_header || error.kind() != ReadErrorKind::TooLarge || error.line() != Some(line) {
        return error;
    }
    let cause = format!("{}, going by the size on this line", error.cause());
    ReadError::too_large(line, cause).with_remedy("if it is cells", Setting::Format, Some("grid"))
}

/// Refuses a label such as `NaN`.
pub fn refuse_missing_values(board: &Board, format: Format, line: usize) -> Result<(), ReadError> {
    let is_missing = |&color: &Color| label::is_missing_value(board.label(color));
    let Some(color) = board.colors().find(is_missing) else { return Ok(()) };
    let label = quote(board.label(color));
    let cause = format!("{} is {label}, which marks a missing value", first_place(board, color));
    let error = ReadError::new(line, cause);
    Err(error.with_remedy("if it is a color", Setting::Format, Some(&format.to_string())))
}
