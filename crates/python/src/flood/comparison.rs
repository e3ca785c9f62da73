//! The sums of a comparison, over games that may have been played anywhere.

use std::time::Duration;

use bestplay_flood::study::{self, Run, Trial};
use bestplay_jobs::flood::compare::{self, BoardRow, Origin};
use pyo3::prelude::*;

use crate::call::{Outcome, Record, invalid, record};

/// What a comparison needs of a record of `solve`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Game {
    length: usize,
    lower_bound: usize,
    seconds: f64,
    #[pyo3(default)]
    stopped: Option<String>,
}

impl From<Game> for Run {
    fn from(game: Game) -> Self {
        let elapsed = Duration::try_from_secs_f64(game.seconds).unwrap_or_default();
        Self::new(game.length, game.lower_bound, elapsed, game.stopped.is_some())
    }
}

#[pyclass(module = "bestplay._core")]
pub struct Comparison {
    sums: study::Comparison,
    /// The strategies' names, if a row is wanted for each board.
    columns: Option<Vec<String>>,
}

#[pymethods]
impl Comparison {
    #[new]
    fn new(names: Vec<String>, per_board: bool) -> Outcome<Self> {
        let columns = per_board.then(|| names.clone());
        columns.as_deref().map(BoardRow::check_names).transpose()?;
        Ok(Self { sums: study::Comparison::named(names), columns })
    }

    /// Counts one board: the optimal strategy's game, and one for each name. It gives that
    /// board's row if those are wanted.
    fn add(
        &mut self,
        py: Python<'_>,
        optimal: Game,
        games: Vec<Game>,
        seed: Option<String>,
    ) -> Outcome<Option<Record>> {
        let trial = Trial::new(optimal.into(), games.into_iter().map(Run::from).collect());
        let place = self.sums.boards();
        self.sums.add(&trial);
        let origin = seed.map_or(Origin::Unknown, Origin::Seed);
        let row = self.columns.as_ref().map(|names| BoardRow::new(place, origin, names, &trial));
        row.map(|row| record(py, &row)).transpose()
    }

    #[getter]
    fn boards(&self) -> usize {
        self.sums.boards()
    }

    fn summaries(&self, py: Python<'_>) -> Outcome<Record> {
        record(py, &compare::summaries(&self.sums))
    }

    fn plot(&self, title: &str) -> String {
        self.sums.plot(title)
    }

    fn png(&self, title: &str) -> PyResult<Vec<u8>> {
        self.sums.plot_png(title).map_err(invalid)
    }
}
