//! Tells the notations apart by the shape of the first lines.

use std::io::BufRead;

use super::source::Source;
use super::ufpr::{self, Header};
use super::{Format, tokens};

/// One-line boards below 6x6 are rarer than grids that narrow.
const LIKELY_LINE: usize = 36;

/// The most lines looked at, apart from a run of equal ones.
const GLANCE: usize = 64;

/// The likelier reading, and a note if another fits too.
pub struct Guess(pub Format, pub Option<String>);

/// Looks at the next lines, the first of which is not blank.
pub fn guess(source: &mut Source<impl BufRead>) -> Guess {
    header(source).or_else(|| square_lines(source)).unwrap_or(Guess(Format::Grid, None))
}

/// Names text that is plainly something else, lest it be read as a strip of odd colors.
pub fn foreign(text: &str) -> Option<&'static str> {
    let params = text.split_once([':', '#']).map_or("", |(params, _)| params);
    let is_id = params.starts_with(|c: char| c.is_ascii_digit())
        && params.contains('x')
        && params.chars().all(|c| c.is_ascii_digit() || "xcm".contains(c));
    match text {
        _ if is_id => Some("a game ID"),
        _ if text.starts_with("SAVEFILE:") => Some("a save file"),
        _ if text.starts_with(";ColorFill;") => Some("a ColorFill ID"),
        _ if ["http://", "https://", "sgtpuzzles:"]
            .iter()
            .any(|scheme| text.starts_with(scheme)) =>
        {
            Some("a link")
        }
        _ if text == "[" || text.starts_with(['[', '{']) && text.contains([',', '"']) => {
            Some("JSON")
        }
        _ => None,
    }
}

fn header(source: &mut Source<impl BufRead>) -> Option<Guess> {
    let at = skip_filler(source, 0)?;
    let header = Header::parse(source.peek_text(at)?)?;
    let body = skip_filler(source, at + 1)?;
    let width = width_at(source, body);
    // Small numbers above a row of about three could be a grid, ragged or not.
    // Anything else is a header, even one that cannot be honored.
    let could_be_grid = match width {
        Some(3) => header.cells() <= source.max_cells(),
        Some(5..) => false,
        Some(_) => header.cells() <= 81 && width != width_at(source, body + 1),
        None => header.cells() <= 81,
    };
    if !could_be_grid {
        return Some(Guess(Format::Ufpr, None));
    }
    let note = "read the first line as `rows columns colors`; if it is a row of the board, use --format grid";
    is_whole_board(source, header, body)
        .then(|| Guess(Format::Ufpr, (width == Some(3)).then(|| note.into())))
}

/// Whether the lines from `body` on are just what the header promises.
fn is_whole_board(source: &mut Source<impl BufRead>, header: Header, body: usize) -> bool {
    let one_line = width_at(source, body) == Some(header.cells());
    let (lines, width) = if one_line { (1, header.cells()) } else { (header.rows, header.columns) };
    let is_row = |text: &str| {
        let is_color =
            |word| ufpr::number(word).is_some_and(|color| width != 3 || color <= header.colors);
        tokens::words(text).count() == width && tokens::words(text).all(is_color)
    };
    let end = body + lines.min(GLANCE);
    if lines == 0 || !(body..end).all(|at| source.peek_text(at).is_some_and(is_row)) {
        return false;
    }
    let Some(after) = source.peek_text(end).filter(|_| lines <= GLANCE) else { return true };
    match Header::parse(after) {
        Some(next) => width_at(source, end + 1)
            .is_some_and(|width| width == next.columns || width == next.cells()),
        None => ufpr::number(after).is_some() || ufpr::is_comment(after),
    }
}

fn skip_filler(source: &mut Source<impl BufRead>, from: usize) -> Option<usize> {
    (from..from + GLANCE)
        .find(|&at| !source.peek(at).is_some_and(|line| line.is_ok_and(ufpr::is_filler)))
}

fn width_at(source: &mut Source<impl BufRead>, at: usize) -> Option<usize> {
    source.peek_text(at).map(|text| tokens::words(text).count())
}

fn square_lines(source: &mut Source<impl BufRead>) -> Option<Guess> {
    let length_at = |source: &mut Source<_>, at| {
        source
            .peek_text(at)
            .filter(|text| !tokens::is_spaced(text))
            .map(|text| tokens::cells(text).count())
    };
    let is_square = |length: usize| length >= 4 && length.isqrt().pow(2) == length;
    // One damaged line must not hide what the others are.
    let first = length_at(source, 0)?;
    let second = length_at(source, 1);
    let length = match second {
        Some(second) if first < source.max_cells() / 4 && length_at(source, 2) == Some(second) => {
            second
        }
        _ => first,
    };
    if !is_square(length) {
        return None;
    }

    let side = length.isqrt();
    let most = (2 * length).max(GLANCE).min(source.max_cells() / length) + 1;
    let lengths: Vec<usize> = (0..most).map_while(|at| length_at(source, at)).collect();
    let (count, even) = (lengths.len(), lengths.iter().all(|&other| other == length));
    let as_grid = format!("one grid {length} wide and {count} high");
    let as_lines = format!("{count} {side}x{side} {}", if count == 1 { "board" } else { "boards" });
    let all_boards = lengths.iter().all(|&other| other >= 9 && is_square(other));
    Some(if count == most || (!even && all_boards) {
        let note = format!(
            "read each line as a {side}x{side} board; if the lines are rows of one board, use --format grid"
        );
        Guess(Format::Lines, (even && length < LIKELY_LINE).then_some(note))
    } else if count == 1 && length >= LIKELY_LINE {
        Guess(Format::Lines, None)
    } else if count == 1 || (count != length && length >= LIKELY_LINE) {
        Guess(
            Format::Lines,
            even.then(|| format!("read as {as_lines}; for {as_grid}, use --format grid")),
        )
    } else {
        Guess(
            Format::Grid,
            (even && length > 4)
                .then(|| format!("read as {as_grid}; for {as_lines}, use --format lines")),
        )
    })
}
