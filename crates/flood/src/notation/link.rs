//! The links that bestplay's web page shares. They are only read, and never fetched.
//!
//! ```text
//! https://any.host/#/flood?v=1&width=4&cells=012011202201&labels=1+2+3&start=5&diagonal=1&spare=1&sum=q44kdw
//! ```
//!
//! `docs/web-storage.md` describes the fields. What stands before the `#` does not matter.

use percent_encoding::percent_decode_str;

use super::source::{Line, Source};
use crate::board::Builder;
use crate::message::{NoteKind, ReadError, Setting, quote};
use crate::{Board, Neighbors, Puzzle, Rules, Start, label, shade};

const MARK: &str = "#/flood?";

/// A cell is the index of its label, as one of these.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// From version 3 on, this stands for a hole.
const HOLE_DIGIT: char = '.';

/// The fields that the checksum covers, in its order.
const FIELDS: [&str; 12] = [
    "width", "cells", "labels", "start", "diagonal", "wrap", "spare", "limit", "shades", "shape",
    "free", "target",
];

/// How many of those fields each version has, from version 1 on.
const FIELD_COUNTS: [usize; 3] = [8, 9, 12];

/// What follows the `?`, if a line has such a link.
pub fn find_query(text: &str) -> Option<&str> {
    text.split_once(MARK)?.1.split(char::is_whitespace).next()
}

/// The decoded value of a field in a URL's query.
pub fn query_field(query: &str, name: &str) -> Option<Vec<u8>> {
    let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decode_str(&value.replace('+', " ")).collect())
}

pub fn read(source: &mut Source<'_>, line: &Line) -> Result<Puzzle, ReadError> {
    let query = find_query(&line.text).map(Query).ok_or_else(|| {
        line.error(format!("expected a link with `{MARK}` in it, found {}", quote(&line.text)))
    })?;
    if line.text.matches(MARK).count() > 1 {
        return Err(line.error("this line has several links; put one on each line"));
    }
    let refuse = |why: String| line.error(format!("the link cannot be read: {why}"));
    let version = query.check().map_err(refuse)?;
    if !query.covered("free", version).is_empty() && !source.is_free {
        let error = line.error("this link is for free moves, which repaint any patch");
        return Err(error.with_remedy("to read it", Setting::Free, None));
    }
    source.check_cells(query.text("cells").len(), line)?;
    let mut puzzle = Puzzle::new(query.board(version).map_err(refuse)?);
    puzzle.target = Some(query.covered("target", version)).filter(|label| !label.is_empty());
    let Some(spare) = query.number("spare").map_err(refuse)? else {
        return Ok(puzzle.with_move_limit(query.number("limit").map_err(refuse)?));
    };
    let text = format!("left out the link's move limit, which is a shortest solution plus {spare}");
    source.note(NoteKind::MoveLimit, &text);
    Ok(puzzle)
}

struct Query<'a>(&'a str);

impl Query<'_> {
    /// A missing field is empty.
    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&query_field(self.0, name).unwrap_or_default()).into()
    }

    /// A field that this version lacks is empty too, since the checksum does not cover it.
    fn covered(&self, name: &str, version: usize) -> String {
        if FIELDS[..FIELD_COUNTS[version - 1]].contains(&name) {
            self.text(name)
        } else {
            String::new()
        }
    }

    fn number(&self, name: &str) -> Result<Option<usize>, String> {
        let digits = Some(self.text(name)).filter(|digits| !digits.is_empty());
        let bad = || format!("its {name} is not a whole number");
        digits.map(|digits| label::value(&digits).ok_or_else(bad)).transpose()
    }

    /// Checks the version and the checksum, and returns the version.
    fn check(&self) -> Result<usize, String> {
        let version = match self.number("v")? {
            Some(known) if (1..=FIELD_COUNTS.len()).contains(&known) => known,
            Some(other) => return Err(format!("it has version {other}; update bestplay")),
            None => return Err("it has no version".into()),
        };
        let covered = &FIELDS[..FIELD_COUNTS[version - 1]];
        let values: Vec<String> = covered.iter().map(|name| self.text(name)).collect();
        // A link in a sentence may bring a full stop or a bracket along.
        let sum = self.text("sum");
        match sum.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default() {
            "" => Err("its end is missing; copy all of it, on one line".into()),
            sum if u32::from_str_radix(sum, 36) == Ok(checksum(&values.join("\n"))) => Ok(version),
            _ => Err("part of it was changed or cut off; copy it again".into()),
        }
    }

    fn board(&self, version: usize) -> Result<Board, String> {
        let width = self.number("width")?.filter(|&width| width > 0).ok_or("it has no width")?;
        let (cells, labels) = (self.text("cells"), self.text("labels"));
        let labels: Vec<&str> = labels.split(' ').take(DIGITS.len()).collect();
        let mut dots = (1..).map(|count| ".".repeat(count));
        let hole = dots.find(|dots| !labels.contains(&&**dots)).filter(|_| version >= 3);
        let label_of = |digit: char| match digit {
            HOLE_DIGIT => hole.as_deref(),
            _ => labels.get(DIGITS.find(digit)?).copied(),
        };
        if cells.chars().any(|digit| label_of(digit).is_none()) {
            return Err("a cell has no color".into());
        }
        let or_zero = |name| self.number(name).map(Option::unwrap_or_default);
        let shape = self.covered("shape", version);
        let neighbors = match &*shape {
            "" if or_zero("diagonal")? > 0 => Neighbors::Eight,
            "" => Neighbors::Four,
            "hexagons" => Neighbors::Six,
            "triangles" | "mirrored-triangles" => Neighbors::Three,
            _ => return Err("its cells have no known shape".into()),
        };
        let (start, wrap) = (or_zero("start")?, or_zero("wrap")? > 0);
        let with_rules = |board: Board| {
            // The builder has moved the default start off any hole.
            let cell = Start::Cell { row: start / width, column: start % width };
            let start = if start == 0 { board.rules().start } else { cell };
            board.with_rules(Rules { start, neighbors, wrap })
        };
        let mut builder = Builder::default();
        let board = builder
            .push_rows(cells.chars().filter_map(label_of), width)
            .and_then(|()| with_rules(builder.with_hole(hole.clone())?.finish()?))
            .map_err(|error| error.to_string())?
            .with_mirrored_triangles(shape == "mirrored-triangles");

        let shades = self.covered("shades", version);
        if shades.is_empty() && version != 2 {
            // Without shades, a board that has a 0 is drawn as in Tatham's game.
            return Ok(if board.color("0").is_some() { board.with_tatham_shades() } else { board });
        }
        let shades: Option<Vec<_>> = shades.split('.').map(shade::from_hex).collect();
        let shades = shades.filter(|shades| shades.len() == labels.len());
        Ok(board.with_shades(labels.iter().zip(shades.ok_or("its shades do not fit its labels")?)))
    }
}

/// The 32-bit FNV-1a hash.
fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
