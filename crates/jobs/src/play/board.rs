//! A board and the rules of its game as plain data, which the page stores and paints on.
//!
//! Stored boards must open in every later release, so no field here may change its name or meaning.

use bestplay_flood::{self as flood, Neighbors, Puzzle, Rules, Start};
use serde::Deserialize;

use crate::flood::shades;
use crate::{Error, Result, records};

/// What [`Board::cells`] has for a hole.
pub(super) const HOLE: isize = -1;

records! {
    #[derive(Deserialize)]
    pub struct Board {
        pub width: usize,
        /// Each cell's index in `labels`, or -1 for a hole, in reading order.
        pub cells: Vec<isize>,
        pub labels: Vec<String>,
        /// The index in `cells` that the flood grows from. With free moves it is 0.
        pub start: usize,
        /// Whether squares that share only a corner touch.
        pub diagonal: bool,
        /// Whether opposite edges touch.
        pub wrap: bool,
        /// The red, green and blue of each label, unless the labels imply them.
        pub shades?: Vec<[u8; 3]>,
        /// Without it the cells are squares.
        pub shape?: Shape,
        /// Whether a move repaints any patch.
        pub free?: bool,
        /// With free moves, the label that the board must end in.
        pub target?: String,
    }

    #[derive(Copy, PartialEq, Eq, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Shape {
        Hexagons,
        /// The first one points left.
        Triangles,
        /// The first one points right, as in KAMI 2.
        MirroredTriangles,
    }
}

impl Board {
    /// The board of a game with a fixed start.
    pub(super) fn of(board: &flood::Board) -> Self {
        let width = board.width();
        let (row, column) = board.start();
        let cell = |at| match board.is_hole(at / width, at % width) {
            true => HOLE,
            false => board.cell(at / width, at % width).index() as isize,
        };
        Self {
            width,
            cells: (0..width * board.height()).map(cell).collect(),
            labels: board.colors().map(|color| board.label(color).into()).collect(),
            start: row * width + column,
            diagonal: board.rules().neighbors == Neighbors::Eight,
            wrap: board.rules().wrap,
            shades: shades::to_store(board),
            shape: match board.rules().neighbors {
                Neighbors::Six => Some(Shape::Hexagons),
                Neighbors::Three if board.points_left(0, 0) => Some(Shape::Triangles),
                Neighbors::Three => Some(Shape::MirroredTriangles),
                _ => None,
            },
            free: None,
            target: None,
        }
    }

    pub(super) fn with_free_moves(self, target: Option<&str>) -> Self {
        Self { start: 0, free: Some(true), target: target.map(String::from), ..self }
    }

    pub(super) fn is_free(&self) -> bool {
        self.free == Some(true)
    }

    /// This drops unused labels and sorts the rest, so a color's index may change.
    pub(super) fn open(&self) -> Result<Puzzle> {
        let Self { width, cells, labels, start, .. } = self;
        if *width == 0 {
            return Err(Error::invalid("the board has no width"));
        }
        if cells.iter().any(|cell| !(HOLE..labels.len() as isize).contains(cell)) {
            return Err(Error::invalid("a cell has no color"));
        }
        let mut rules = Rules::default();
        rules.neighbors = match self.shape {
            Some(Shape::Hexagons) => Neighbors::Six,
            Some(Shape::Triangles | Shape::MirroredTriangles) => Neighbors::Three,
            None if self.diagonal => Neighbors::Eight,
            None => Neighbors::Four,
        };
        rules.wrap = self.wrap;

        let mut dots = (1..).map(|count| ".".repeat(count));
        let hole = dots.find(|dots| !labels.contains(dots)).expect("the labels are finite");
        let label = |&cell: &isize| labels.get(cell as usize).unwrap_or(&hole);
        let rows = cells.chunks(*width).map(|row| row.iter().map(label));
        let board = flood::Board::from_rows(rows)?.with_holes(&hole)?;
        // That has moved the default start off any hole.
        rules.start = match *start > 0 && !self.is_free() {
            true => Start::Cell { row: start / width, column: start % width },
            false => board.rules().start,
        };
        let is_mirrored = self.shape == Some(Shape::MirroredTriangles);
        let board = board.with_rules(rules)?.with_mirrored_triangles(is_mirrored);
        let puzzle = Puzzle::new(shades::restore(board, labels, self.shades.as_deref()));
        let mut target = self.target.iter().filter(|_| self.is_free());
        Ok(target.try_fold(puzzle, |puzzle, label| puzzle.with_target(label))?)
    }
}
