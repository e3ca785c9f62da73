//! Boards, in play or not, and the seeded ones.

use std::sync::Arc;
use std::time::Duration;

use bestplay_flood::format::{Format, Reader, Writer};
use bestplay_flood::render::Picture;
use bestplay_flood::{self as flood, Board, BoardSpec, Game, Rules, Start};
use bestplay_jobs::flood::shades::{self, Shade};
use bestplay_jobs::flood::{free, read, review, verify};
use bestplay_jobs::{Error, Settings};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::budget::Budget;
use crate::call::{Outcome, Record, SettingsText, detached, invalid, record, worded};
use crate::cells;

/// `rules`, changed by the settings `start`, `neighbors` and `wrap`.
fn changed(rules: Rules, settings: SettingsText) -> Outcome<Rules> {
    Ok(read::Request::parse(&Settings(settings))?.rules(rules))
}

/// A board's labels, and then that of its holes if it has any.
fn labels(board: &Board) -> impl Iterator<Item = &str> {
    board.colors().map(|color| board.label(color)).chain(board.hole_label())
}

type Shape<'a> = (Option<Vec<(usize, usize)>>, Option<&'a str>, Option<&'a str>, bool);

#[pyclass(frozen, from_py_object, module = "bestplay._core")]
#[derive(Clone)]
pub struct Puzzle {
    pub puzzle: Arc<flood::Puzzle>,
    /// The time that reading it spent on a search, if it was read for a job.
    pub search_time: Duration,
}

impl From<flood::Puzzle> for Puzzle {
    fn from(puzzle: flood::Puzzle) -> Self {
        Self { puzzle: Arc::new(puzzle), search_time: Duration::ZERO }
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        flood::Puzzle::new(board).into()
    }
}

#[pymethods]
impl Puzzle {
    #[staticmethod]
    fn from_rows(rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        cells::board(rows).map(Self::from)
    }

    #[staticmethod]
    fn from_graph(labels: Vec<Bound<'_, PyAny>>, edges: Vec<(usize, usize)>) -> PyResult<Self> {
        cells::graph(&labels, edges).map(Self::from)
    }

    /// The inverse of `json`, with the rest of what a pickle holds.
    #[staticmethod]
    fn from_json(
        text: &str,
        played: Vec<String>,
        move_limit: Option<usize>,
        stored_shades: Vec<Shade>,
    ) -> PyResult<Self> {
        let reader = Reader::new(text.as_bytes()).format(Format::Json).free_moves(None);
        let read = reader.single().map_err(invalid)?.puzzle;
        let target = read.target().map(|color| read.board().label(color).to_owned());
        let board = read.into_board();
        let labels: Vec<String> = board.colors().map(|color| board.label(color).into()).collect();
        let puzzle = flood::Puzzle::new(shades::restore(board, &labels, Some(&stored_shades)));
        let puzzle = puzzle.with_move_limit(move_limit).with_played(played).map_err(invalid)?;
        target
            .iter()
            .try_fold(puzzle, |own, label| own.with_target(label))
            .map(Self::from)
            .map_err(invalid)
    }

    /// The opening in the format `json`, if it is more than version 1 of a pickle can hold.
    fn json(&self) -> PyResult<Option<String>> {
        let opening = self.puzzle.opening();
        let is_square = matches!(opening.rules().neighbors.count(), 4 | 8);
        if is_square && self.shape() == (None, None, None, false) {
            return Ok(None);
        }
        let puzzle = flood::Puzzle::new(opening.clone());
        let puzzle =
            self.shape().2.into_iter().try_fold(puzzle, |own, label| own.with_target(label));
        let written = Writer::new(Format::Json).write(&puzzle.map_err(invalid)?, None);
        Ok(Some(written.map_err(invalid)?.text))
    }

    /// A graph's edges, the label of the holes, the target, and whether the first cell is a
    /// triangle that points right.
    #[getter]
    fn shape(&self) -> Shape<'_> {
        let board = self.puzzle.board();
        let edges = board.is_graph().then(|| board.edges().collect());
        let target = self.puzzle.target().map(|color| board.label(color));
        (edges, board.hole_label(), target, !board.points_left(0, 0))
    }

    /// The inverse of `packed`, with the rest of what a pickle holds.
    #[staticmethod]
    fn unpack(
        width: usize,
        colors: Vec<String>,
        cells: PyBackedBytes,
        rules: SettingsText,
        played: Vec<String>,
        move_limit: Option<usize>,
        stored_shades: Option<Vec<Shade>>,
    ) -> PyResult<Self> {
        let (pairs, odd) = cells.as_chunks();
        let label = |&pair| colors.get(usize::from(u16::from_le_bytes(pair)));
        let labels: Option<Vec<&String>> = pairs.iter().map(label).collect();
        let labels = labels.filter(|_| width > 0 && odd.is_empty());
        let labels = labels.ok_or_else(|| invalid("the pickled board is damaged"))?;
        let board = Board::from_rows(labels.chunks(width)).map_err(invalid)?;
        let board = shades::restore(board, &colors, stored_shades.as_deref());
        let board = board.with_rules(changed(Rules::default(), rules)?).map_err(invalid)?;
        let puzzle = flood::Puzzle::new(board).with_move_limit(move_limit);
        puzzle.with_played(played).map(Self::from).map_err(invalid)
    }

    /// The labels, and two bytes for each cell, of the opening or of the board as it stands. The
    /// label of any holes comes last.
    fn packed<'py>(&self, py: Python<'py>, opening: bool) -> (Vec<&str>, Bound<'py, PyBytes>) {
        let board = if opening { self.puzzle.opening() } else { self.puzzle.board() };
        let bytes = |at: usize| {
            let index = board.cell(at / board.width(), at % board.width()).index();
            (index.min(board.colors().len()) as u16).to_le_bytes()
        };
        let cells: Vec<u8> = (0..board.width() * board.height()).flat_map(bytes).collect();
        (labels(board).collect(), PyBytes::new(py, &cells))
    }

    /// The same board under other rules, and a note if that dropped its history.
    fn with_rules(&self, rules: SettingsText) -> Outcome<(Self, Option<String>)> {
        let (puzzle, note) =
            read::Request::parse(&Settings(rules))?.apply((*self.puzzle).clone())?;
        Ok((puzzle.into(), note.as_ref().map(worded)))
    }

    #[getter]
    fn width(&self) -> usize {
        self.puzzle.board().width()
    }

    #[getter]
    fn height(&self) -> usize {
        self.puzzle.board().height()
    }

    /// The start, counted from 0, the number of neighbors, and whether the edges wrap.
    #[getter]
    fn rules(&self) -> ((usize, usize), usize, bool) {
        let board = self.puzzle.board();
        (board.start(), board.rules().neighbors.count(), board.rules().wrap)
    }

    #[getter]
    fn colors(&self) -> Vec<&str> {
        let board = self.puzzle.opening();
        board.colors().map(|color| board.label(color)).collect()
    }

    /// The shade of each of `colors`.
    #[getter]
    fn shades(&self) -> Vec<(u8, u8, u8)> {
        shades::all(self.puzzle.opening()).into_iter().map(Into::into).collect()
    }

    #[getter]
    fn played(&self) -> &[String] {
        self.puzzle.played()
    }

    #[getter]
    fn move_limit(&self) -> Option<usize> {
        self.puzzle.move_limit()
    }

    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let board = self.puzzle.board();
        let labels: Vec<_> = labels(board).map(|label| PyString::new(py, label)).collect();
        self.table(py, |row, column| &labels[board.cell(row, column).index().min(labels.len() - 1)])
    }

    fn flooded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let game = Game::new(self.puzzle.board());
        self.table(py, |row, column| game.is_flooded(row, column))
    }

    fn distances<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let distances = self.puzzle.board().distances();
        self.table(py, |row, column| distances[row * self.width() + column])
    }

    #[getter]
    fn is_from_tatham(&self) -> bool {
        self.puzzle.is_from_tatham()
    }

    fn with_tatham_origin(&self) -> Self {
        (*self.puzzle).clone().with_tatham_origin(true).into()
    }

    fn cells_left(&self) -> usize {
        Game::new(self.puzzle.board()).cells_left()
    }

    /// Each color that would gain cells, and how many.
    fn options(&self) -> Vec<(&str, usize)> {
        let board = self.puzzle.board();
        let game = Game::new(board);
        let gains = board.colors().map(|color| (board.label(color), game.clone().play(color)));
        gains.filter(|&(_, gain)| gain > 0).collect()
    }

    fn play(&self, moves: &Bound<'_, PyAny>) -> Outcome<Self> {
        Ok(cells::moves(moves)?.play_on(&self.puzzle)?.into())
    }

    fn verify(&self, moves: &Bound<'_, PyAny>) -> Outcome<Record> {
        record(moves.py(), &verify::run(&cells::moves(moves)?, &self.puzzle)?)
    }

    fn review(&self, moves: &Bound<'_, PyAny>, budget: &Budget) -> Outcome<Record> {
        let (played, own) = (cells::moves(moves)?, self.clone());
        budget.run(moves.py(), move |budget| {
            review::run(&played, &own.puzzle, &budget.after(own.search_time))
        })
    }

    fn verify_free(&self, moves: &Bound<'_, PyAny>) -> Outcome<Record> {
        record(moves.py(), &free::verify::run(&cells::moves(moves)?, &self.puzzle)?)
    }

    fn review_free(&self, moves: &Bound<'_, PyAny>, budget: &Budget) -> Outcome<Record> {
        let (played, puzzle) = (cells::moves(moves)?, Arc::clone(&self.puzzle));
        budget.run(moves.py(), move |budget| free::review::run(&played, &puzzle, budget))
    }

    /// With `free_moves`, it is the sheet of those moves.
    fn svg(
        &self,
        py: Python<'_>,
        cell_size: Option<usize>,
        free_moves: Option<Bound<'_, PyAny>>,
    ) -> Outcome<String> {
        let moves = free_moves.as_ref().map(cells::moves).transpose()?;
        let moves = moves.map(|moves| moves.free(self.puzzle.board())).transpose()?;
        let picture =
            moves.iter().fold(self.picture(cell_size), |own, moves| own.free_moves(moves));
        Ok(detached(py, || picture.svg().map_err(invalid))??)
    }

    fn png(&self, py: Python<'_>, cell_size: Option<usize>) -> PyResult<Vec<u8>> {
        detached(py, || self.picture(cell_size).png().map_err(invalid))?
    }
}

impl Puzzle {
    fn table<'py, T: IntoPyObject<'py>>(
        &self,
        py: Python<'py>,
        cell: impl Fn(usize, usize) -> T,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let row = |row| PyTuple::new(py, (0..self.width()).map(|column| cell(row, column)));
        PyTuple::new(py, (0..self.height()).map(row).collect::<PyResult<Vec<_>>>()?)
    }

    fn picture(&self, cell_size: Option<usize>) -> Picture<'_> {
        cell_size.into_iter().fold(Picture::new(self.puzzle.board()), Picture::cell_size)
    }
}

/// The size and the rules of seeded boards.
#[pyclass(frozen, module = "bestplay._core")]
pub struct Spec {
    spec: BoardSpec,
    rules: Rules,
    #[pyo3(get)]
    cells: usize,
    /// The size in full, such as `14x14c6`.
    #[pyo3(get)]
    size: String,
}

#[pymethods]
impl Spec {
    #[new]
    fn new(size: &str, rules: SettingsText) -> Outcome<Self> {
        let spec: BoardSpec =
            size.parse().map_err(|cause| Error::bad_value("size", size, cause))?;
        let rules = changed(Rules::default(), rules)?;
        let spec =
            Self { spec, rules, cells: spec.width() * spec.height(), size: spec.to_string() };
        // Other rules fit any size, and making a large board takes a while.
        if matches!(spec.rules.start, Start::Cell { .. })
            || spec.rules.wrap && spec.rules.neighbors.count().is_multiple_of(3)
        {
            spec.board("")?;
        }
        Ok(spec)
    }

    /// The labels that cells are drawn from.
    #[getter]
    fn labels(&self) -> Vec<String> {
        (0..self.spec.colors()).map(|color| self.spec.label(color)).collect()
    }

    #[staticmethod]
    fn nth_seed(seed: &str, place: u64) -> String {
        BoardSpec::nth_seed(seed, place)
    }

    /// The boards at these places in a seed's run.
    fn boards(&self, py: Python<'_>, seed: &str, places: Vec<u64>) -> PyResult<Vec<Puzzle>> {
        let board = |at| self.board(&BoardSpec::nth_seed(seed, at));
        detached(py, || places.into_iter().map(board).collect())?
    }
}

impl Spec {
    fn board(&self, seed: &str) -> PyResult<Puzzle> {
        self.spec.generate(seed).with_rules(self.rules).map(Puzzle::from).map_err(invalid)
    }
}
