//! A graph, read from a list of edges, and the size of the board that `cover.rs` makes of it.

use std::collections::BTreeSet;
use std::io::BufRead;
use std::str::FromStr;

use super::edge_list;
use super::error::StudyError;
use crate::message::{Note, ReadError};
use crate::notation::source::Lines;

/// The rows of a *tile*, the part of the board that stands for one edge, with the row of background
/// above it.
pub(super) const TILE_HEIGHT: usize = 6;

/// A graph whose smallest vertex cover is wanted. See [`Solver::cover`](crate::Solver::cover).
///
/// Its text has an edge on each line, as two names split by spaces, a comma or
/// `--`. A lone name is a vertex with no edge, and `#` starts a comment. A repeated
/// edge counts once, and a first line such as `source,target` or `from,to` is a header.
/// The names must be fit to be color labels.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub(super) names: Vec<String>,
    pub(super) edges: BTreeSet<(usize, usize)>,
    pub(super) notes: Vec<Note>,
}

/// The notes are about the text, and are no part of the graph.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names && self.edges == other.edges
    }
}

impl Eq for Graph {}

impl Graph {
    /// Reads a list of edges. It must have one, and its board must be within the limits.
    pub fn read(input: impl BufRead) -> Result<Self, ReadError> {
        Self::read_within(input, usize::MAX)
    }

    /// Likewise, but refuses a line that would take more than about this many bytes to read.
    pub fn read_within(input: impl BufRead, memory: usize) -> Result<Self, ReadError> {
        edge_list::read(&mut Lines::open_text(input, memory)?)
    }

    /// A graph from the two names of each edge. An item with one name is a vertex.
    pub fn from_edges<E>(edges: impl IntoIterator<Item = E>) -> Result<Self, StudyError>
    where
        E: IntoIterator<Item: Into<String>>,
    {
        let names = |edge: E| edge.into_iter().map(Into::into).collect();
        edge_list::from_items(edges.into_iter().map(names)).map_err(StudyError::Impossible)
    }

    /// Things to tell the user about the text, such as a first line that may not be an edge.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(super) fn tile_width(&self) -> usize {
        self.names.len() + 5
    }

    /// As many tiles side by side as make the board about square.
    pub(super) fn tiles_across(&self) -> usize {
        (self.edges.len() * TILE_HEIGHT).div_ceil(self.tile_width()).isqrt().max(1)
    }

    pub(super) fn board_size(&self) -> (usize, usize) {
        let across = self.tiles_across();
        (across * self.tile_width() + 1, self.edges.len().div_ceil(across) * TILE_HEIGHT + 1)
    }

    /// The vertices' names, in the order first met.
    pub fn vertices(&self) -> &[String] {
        &self.names
    }

    /// The edges, each once.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.edges.iter().map(|&(u, v)| (self.names[u].as_str(), self.names[v].as_str()))
    }
}

impl FromStr for Graph {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}
