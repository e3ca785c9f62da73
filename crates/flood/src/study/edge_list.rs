//! A graph's text: an edge on each line, perhaps under a first line that only looks like one.

use std::collections::HashMap;

use super::graph::Graph;
use crate::message::{Note, NoteKind, ReadError, quote};
use crate::notation::source::{Line, Source};
use crate::notation::{grid, tokens};
use crate::{Board, label};

/// What programs call the two columns.
const HEADERS: [[&str; 2]; 7] = [
    ["source", "target"],
    ["source", "destination"],
    ["src", "dst"],
    ["src", "dest"],
    ["src", "tgt"],
    ["from", "to"],
    ["origin", "destination"],
];

pub fn read(source: &mut Source<'_>) -> Result<Graph, ReadError> {
    // Only the end shows whether the first line is an edge, so the graph is built both ways.
    let mut whole = Builder::default();
    let mut rest = Builder::default();
    let mut first: Option<(Line, Vec<String>)> = None;
    let mut last = 1;
    let mut has_header = false;
    let mut lone_end = None;
    while let Some(line) = source.take().transpose()? {
        last = line.number;
        let names = names(&line)?;
        let is_header =
            |header: &[&str; 2]| names.join(" ").eq_ignore_ascii_case(&header.join(" "));
        if HEADERS.iter().any(is_header) {
            // Files that were joined repeat their heading.
            if !has_header && !whole.graph.names.is_empty() {
                let cause = "this is a heading, so what is above it is no edge; remove that";
                return Err(line.error(cause));
            }
            has_header = true;
            continue;
        } else if names.is_empty() {
            continue;
        } else if names.len() == 1 && lone_end.is_none() && line.text.contains(',') {
            let text = format!("read {} as a vertex with no edge", quote(&line.text));
            lone_end = Some(Note::new(NoteKind::Suspect, text).on_line(line.number));
        }
        whole.add(&names).map_err(|cause| line.error(cause))?;
        if first.is_none() && names.len() == 2 {
            first = Some((line, names));
        } else {
            rest.add(&names).map_err(|cause| line.error(cause))?;
        }
    }
    let Some((line, names)) = first else {
        return Err(ReadError::new(last, "the graph has no edge; give one `u v` on each line"));
    };
    let text = quote(&line.text);
    let (mut graph, text) = match other_reading(&names, &rest) {
        Some((what, true)) => {
            (rest.graph, Some(format!("skipped {text} as {what}; if it is an edge, move it down")))
        }
        Some((what, false)) => {
            (whole.graph, Some(format!("read {text} as an edge; if it is {what}, remove it")))
        }
        None => (whole.graph, None),
    };
    let first_note = text.map(|text| Note::new(NoteKind::Ambiguous, text).on_line(line.number));
    graph.notes = [first_note, lone_end, stray_word(&graph)].into_iter().flatten().collect();
    Ok(graph)
}

/// The graph of these items, each the two names of an edge or the one of a vertex.
pub fn from_items(items: impl Iterator<Item = Vec<String>>) -> Result<Graph, String> {
    let mut builder = Builder::default();
    for (number, names) in (1..).zip(items) {
        if !(1..=2).contains(&names.len()) {
            return Err(format!("edge {number}: expected two vertices, found {}", names.len()));
        }
        let checked = names.iter().try_for_each(|name| label::check(name));
        checked.map_err(|error| format!("edge {number}: {error}"))?;
        builder.add(&names)?;
    }
    (builder.edge_lines > 0).then_some(builder.graph).ok_or_else(|| "the graph has no edge".into())
}

/// A note on a word among numbers, such as `NaN` or `Total`.
fn stray_word(graph: &Graph) -> Option<Note> {
    let words = || graph.names.iter().filter(|name| label::number(name).is_none());
    let word = words().next().filter(|_| 2 * words().count() < graph.names.len())?;
    let text = format!("{} is not a number, and was read as a vertex of its own", quote(word));
    Some(Note::new(NoteKind::Suspect, text))
}

/// What else the two names on the first line could be, and whether they hardly can be an edge.
fn other_reading(names: &[String], rest: &Builder) -> Option<(&'static str, bool)> {
    if rest.edge_lines == 0 {
        return None;
    }
    let is_new = |name: &String| !rest.numbers.contains_key(label::key(name));
    let is_apart = names.iter().all(is_new);
    let are_numbers = rest.graph.names.iter().all(|name| label::number(name).is_some());
    match [0, 1].map(|at| label::value(&names[at])) {
        // No edge could join the last vertex to one past it.
        [Some(vertices), Some(edges)]
            if edges == rest.edge_lines && rest.graph.names.len() <= vertices =>
        {
            let is_sure = edges > vertices && is_new(&names[1]) || is_apart && !are_numbers;
            Some(("the numbers of vertices and edges", is_sure))
        }
        values => is_apart.then_some(("a heading", are_numbers && values == [None, None])),
    }
}

/// The two names of an edge, the one of a vertex, or none.
fn names(line: &Line) -> Result<Vec<String>, ReadError> {
    let text = without_comment(&line.text);
    // As Python prints an edge, and as NetworkX writes one that has no attributes.
    let bare = tokens::trim(text.strip_suffix("{}").unwrap_or(text));
    let bare = tokens::between(bare, '(', ')').or(tokens::between(bare, '[', ']')).unwrap_or(bare);
    let bare = if grid::is_border(bare) { String::new() } else { bare.replace("--", " ") };
    let is_name = |word: &String| !matches!(word.as_str(), "" | "-");
    let names: Vec<String> = if bare.contains(|c| tokens::is_delimiter(c) || "\"'“".contains(c)) {
        tokens::words(&bare).map(String::from).filter(is_name).take(3).collect()
    } else {
        bare.split_whitespace().map(String::from).filter(is_name).take(3).collect()
    };

    let is_joined = |word: &str| {
        word.split(['-', '–', '—', '→', ':', '/']).filter(|part| !part.is_empty()).count() == 2
    };
    let is_syntax = |name: &String| {
        tokens::has_unpaired_mark(name) || name.ends_with(':') || name.contains('#')
    };
    let is_one_edge = matches!(&names[..], [word] if is_joined(word));
    if names.len() > 2 || is_one_edge || names.iter().any(is_syntax) {
        return Err(line.error(format!("expected an edge `u v`, found {}", quote(text))));
    }
    names.iter().try_for_each(|name| label::check(name)).map_err(|error| line.error(error))?;
    Ok(names)
}

/// A comment starts a line with `%` or `//`, or starts a word with `#`. A spreadsheet's error, such
/// as `#REF!` or `#N/A`, is none.
fn without_comment(text: &str) -> &str {
    if text.starts_with('%') || text.starts_with("//") {
        return "";
    }
    let is_comment = |&at: &usize| {
        let word = text[at..].split(|c| c == ' ' || tokens::is_delimiter(c)).next().unwrap_or("");
        (at == 0 || text[..at].ends_with([' ', '\t', ';'])) && !label::is_missing_value(word)
    };
    text.find('#').filter(is_comment).map_or(text, |at| text[..at].trim())
}

#[derive(Default)]
struct Builder {
    graph: Graph,
    /// Each vertex's index, by the key of its name.
    numbers: HashMap<String, usize>,
    /// Unlike the graph's edges, this counts a repeated edge each time.
    edge_lines: usize,
}

impl Builder {
    fn add(&mut self, names: &[String]) -> Result<(), String> {
        let Self { graph, numbers, edge_lines } = self;
        let number = |name: &String| {
            *numbers.entry(label::key(name).to_owned()).or_insert_with(|| {
                graph.names.push(name.clone());
                graph.names.len() - 1
            })
        };
        if let [u, v] = names.iter().map(number).collect::<Vec<_>>()[..] {
            graph.edges.insert((u.min(v), u.max(v)));
            *edge_lines += 1;
        }
        let (width, height) = graph.board_size();
        if graph.names.len() >= Board::MAX_COLORS {
            let most = Board::MAX_COLORS - 1;
            Err(format!("the graph has more than the limit of {most} vertices"))
        } else if width * height > Board::MAX_CELLS {
            let most = Board::MAX_CELLS;
            Err(format!("the graph's board would pass the limit of {most} cells"))
        } else {
            Ok(())
        }
    }
}
