//! The keys of an object besides its rows.
//!
//! ```text
//! {"colors": ["a", "b", "a"], "edges": [[0, 1], [1, 2]], "start": 0}
//! {"bestplay": 2, "rows": ["ab.", "bba"], "hole": ".", "neighbors": 6, "start": "2,1"}
//! ```
//!
//! The first is a graph. The second has our own version number, which vouches for the keys that
//! give its rules. Other programs use such names with other meanings, so without the version they
//! are ignored, with a note. Keys come in any order, so a bad value is an error only once its key
//! is known to matter.

use crate::board::Builder;
use crate::message::{NoteKind, ReadError, quote};
use crate::notation::scanner::{Scanner, Token};
use crate::notation::source::Source;
use crate::{Board, BoardError, Puzzle, Start, label, shade};

/// The key of the version, and the version. Version 1 is an array of rows alone.
pub const VERSION: (&str, usize) = ("bestplay", 2);

/// The keys whose one value may be used.
const SETTINGS: [&str; 7] = [VERSION.0, "hole", "mirrored", "neighbors", "start", "target", "wrap"];

/// These keys cannot change the puzzle, so they are dropped without a note.
const HARMLESS: [&str; 12] = [
    "seed",
    "width",
    "height",
    "colors",
    "par",
    "id",
    "name",
    "title",
    "text",
    "strategy_length",
    "solution",
    "difficulty",
];

/// The most notes on the ignored keys of one object, which could have any number.
const MAX_NOTES: usize = 8;

#[derive(Default)]
pub struct Keys {
    /// The keys that are not used so far.
    unused: Vec<String>,
    /// Each of [`SETTINGS`] that was given, with its text unless it was an array or an object.
    settings: Vec<(String, Option<String>)>,
    nodes: Option<Result<Builder, ReadError>>,
    edges: Option<Result<Vec<(usize, usize)>, ReadError>>,
    /// Labels and their shades, in turn.
    shades: Option<Result<Vec<String>, ReadError>>,
}

impl Keys {
    /// Takes the value of a key, whose first token is taken.
    pub fn read(
        &mut self,
        scanner: &mut Scanner<'_>,
        name: String,
        value: Token,
    ) -> Result<(), ReadError> {
        let is_repeat = match (&*name, value) {
            ("colors", Token::Open(_)) => self.nodes.replace(whole(scanner, nodes)?).is_some(),
            ("edges", Token::Open(_)) => self.edges.replace(whole(scanner, edges)?).is_some(),
            ("shades", Token::Open(_)) => self.shades.replace(whole(scanner, shades)?).is_some(),
            (_, Token::Word(word)) if word == "null" || word == "None" => false,
            (name, value) => {
                scanner.skip_value(&value)?;
                let is_repeat = self.settings.iter().any(|(earlier, _)| earlier == name);
                if SETTINGS.contains(&name) {
                    self.settings.push((name.into(), value.into_text()));
                }
                is_repeat
            }
        };
        if is_repeat {
            return Err(scanner.error(format!("the key {} comes twice", quote(&name))));
        }
        if !HARMLESS.contains(&&*name) && self.unused.len() < MAX_NOTES {
            self.unused.push(name);
        }
        Ok(())
    }

    /// The puzzle of an object that starts on `line`. `rows` is empty if it had none.
    pub fn puzzle(
        mut self,
        rows: Builder,
        source: &mut Source<'_>,
        line: usize,
    ) -> Result<Puzzle, ReadError> {
        let bad_board = |error| ReadError::bad_board(line, error);
        let version = self.setting(VERSION.0, "a number", line, label::value)?;
        if let Some(version) = version.filter(|version| !(1..=VERSION.1).contains(version)) {
            let cause = format!("this board has version {version}; update bestplay");
            return Err(ReadError::new(line, cause));
        }
        let is_ours = version.is_some();
        let text = |text: &str| Some(text.to_owned());
        let hole = if is_ours { self.setting("hole", "a label", line, text)? } else { None };
        let mut board = if rows.len() > 0 {
            let board = rows.with_hole(hole).and_then(Builder::finish).map_err(bad_board)?;
            if is_ours { self.with_rules(board, line)? } else { board }
        } else {
            self.graph(hole, line)?
        };
        if let Some(shades) = self.shades.take().filter(|_| is_ours).transpose()? {
            self.unused.retain(|name| name != "shades");
            let shade = |pair: &[String]| shade::from_hex(pair.get(1)?.strip_prefix('#')?);
            let pairs = shades.chunks(2).map(|pair| Some((pair[0].clone(), shade(pair)?)));
            let cause = "\"shades\" must give each label a shade such as \"#20a0ff\"";
            let pairs: Option<Vec<_>> = pairs.collect();
            board = board.with_shades(pairs.ok_or_else(|| ReadError::new(line, cause))?);
        }
        let mut puzzle = Puzzle::new(board);
        // Only free moves have a target, so it is the reader that checks it.
        puzzle.target = self.setting("target", "a label", line, text).ok().flatten();
        source.has_exact_labels = is_ours;
        for name in self.unused {
            source.note(NoteKind::Dropped, &format!("ignored the key {}", quote(&name)));
        }
        Ok(puzzle)
    }

    fn with_rules(&mut self, mut board: Board, line: usize) -> Result<Board, ReadError> {
        let mut rules = board.rules();
        let cell = "a cell such as \"2,3\"";
        let start = self.setting("start", cell, line, |text| text.parse().ok())?;
        let neighbors =
            self.setting("neighbors", "3, 4, 6 or 8", line, |text| text.parse().ok())?;
        let wrap = self.setting("wrap", "true or false", line, |text| text.parse().ok())?;
        let mirrored = self.setting("mirrored", "true or false", line, |text| text.parse().ok())?;
        board.is_mirrored = mirrored.unwrap_or_default();
        rules.start = start.unwrap_or(rules.start);
        rules.neighbors = neighbors.unwrap_or_default();
        rules.wrap = wrap.unwrap_or_default();
        board.with_rules(rules).map_err(|error| ReadError::bad_board(line, error))
    }

    fn graph(&mut self, hole: Option<String>, line: usize) -> Result<Board, ReadError> {
        let cause = match (self.nodes.take(), self.edges.take()) {
            (Some(nodes), Some(edges)) => {
                let (nodes, edges) = (nodes?, edges?);
                self.unused.retain(|name| name != "edges");
                let start = self.setting("start", "a node's number", line, label::value)?;
                let graph = nodes.with_hole(hole).and_then(|nodes| nodes.finish_graph(edges));
                let graph = graph.and_then(|graph| {
                    let mut rules = graph.rules();
                    rules.start =
                        start.map_or(rules.start, |column| Start::Cell { row: 0, column });
                    graph.with_rules(rules)
                });
                return graph.map_err(|error| ReadError::bad_board(line, error));
            }
            (None, Some(_)) => "a graph needs \"colors\", an array with a label for each node",
            (Some(_), None) => "a graph needs \"edges\", an array of pairs such as [[0,1],[1,2]]",
            (None, None) => "the object has no array named rows, board, grid or cells",
        };
        Err(ReadError::new(line, cause))
    }

    /// A setting as `parse` reads it, if it was given. `expected` says what it must be.
    fn setting<T>(
        &mut self,
        name: &str,
        expected: &str,
        line: usize,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let given = self.settings.iter().find(|(own, _)| own == name);
        let Some((_, text)) = given else { return Ok(None) };
        let bad = || ReadError::new(line, format!("{} must be {expected}", quote(name)));
        let value = text.as_deref().and_then(parse).ok_or_else(bad)?;
        self.unused.retain(|own| own != name);
        Ok(Some(value))
    }
}

/// Runs `read` after an opening bracket, and gets to the closing one even if `read` fails. The
/// outer error says that the text cannot be followed that far.
fn whole<T>(
    scanner: &mut Scanner<'_>,
    read: fn(&mut Scanner<'_>) -> Result<T, ReadError>,
) -> Result<Result<T, ReadError>, ReadError> {
    let outside = scanner.depth - 1;
    let value = read(scanner);
    while scanner.depth > outside {
        if let Err(error) = scanner.next() {
            return Err(value.err().unwrap_or(error));
        }
    }
    Ok(value)
}

fn nodes(scanner: &mut Scanner<'_>) -> Result<Builder, ReadError> {
    let mut builder = Builder::default();
    loop {
        let label = match scanner.next()? {
            Token::Close => return Ok(builder),
            token => token.into_text(),
        };
        let cause = "\"colors\" must be an array with a label for each node";
        let label = label.ok_or_else(|| scanner.error(cause))?;
        scanner.source.check_cells(builder.len() + 1, &scanner.line)?;
        let pushed = builder.push(&label.trim().replace(' ', "-"));
        pushed.map_err(|error| scanner.line.bad_board(error))?;
    }
}

fn edges(scanner: &mut Scanner<'_>) -> Result<Vec<(usize, usize)>, ReadError> {
    /// An edge is held as it is read, from both ends while it is sorted, and then in the board.
    const BYTES_PER_EDGE: usize = 64;
    let mut edges = Vec::new();
    loop {
        let open = scanner.next()?;
        if open == Token::Close {
            return Ok(edges);
        } else if edges.len() == Board::MAX_EDGES {
            return Err(scanner.line.bad_board(BoardError::TooManyEdges));
        } else if edges.len() > scanner.source.memory / BYTES_PER_EDGE {
            let cause = "the graph has too many edges for the memory limit";
            return Err(ReadError::too_large(scanner.line.number, cause));
        }
        let bad = |scanner: &Scanner<'_>| {
            let number = edges.len() + 1;
            scanner.error(format!("edge {number} must be two nodes counted from 0, such as [0,1]"))
        };
        if !matches!(open, Token::Open(_)) {
            return Err(bad(scanner));
        }
        let mut node = || {
            let text = scanner.next()?.into_text();
            text.as_deref().and_then(label::value).ok_or_else(|| bad(scanner))
        };
        let pair = (node()?, node()?);
        if scanner.next()? != Token::Close {
            return Err(bad(scanner));
        }
        edges.push(pair);
    }
}

fn shades(scanner: &mut Scanner<'_>) -> Result<Vec<String>, ReadError> {
    let mut texts = Vec::new();
    loop {
        match scanner.next()? {
            Token::Close => return Ok(texts),
            Token::Colon => {}
            Token::Quoted(text) if texts.len() < 2 * Board::MAX_COLORS => texts.push(text),
            _ => return Err(scanner.error("\"shades\" must give each label a shade")),
        }
    }
}
