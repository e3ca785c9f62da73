//! The jobs. Each takes its settings as text, and gives its record as a dictionary.

use bestplay_flood::study::Graph;
use bestplay_jobs::flood::{self, analyze, convert, counterexample, cover, free, render, solve};
use bestplay_jobs::numbers::text::row;
use bestplay_jobs::numbers::{
    can_i_win, flowers, game24, losing_targets, mice, new21, stopping_points,
};
use bestplay_jobs::{Error, Message, Settings};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::Serialize;

use crate::budget::Budget;
use crate::call::{Outcome, Record, SettingsText, detached, invalid, record, worded};
use crate::cells::{self, describe, whole_float};
use crate::flood::puzzle::Puzzle;

/// Runs the job of this name. Flood's jobs take a puzzle.
#[pyfunction]
#[pyo3(signature = (job, settings, budget, puzzle = None))]
pub fn run(
    py: Python<'_>,
    job: &str,
    settings: SettingsText,
    budget: &Budget,
    puzzle: Option<Puzzle>,
) -> Outcome<Record> {
    let settings = Settings(settings);
    let spent = puzzle.as_ref().map(|puzzle| puzzle.search_time);
    let budget = Budget(budget.0.after(spent.unwrap_or_default()));
    match (job, puzzle.map(|puzzle| puzzle.puzzle)) {
        ("solve", Some(puzzle)) => budget.run(py, move |budget| {
            solve::run(&solve::Request::parse(&settings)?, &puzzle, budget, |_| {})
        }),
        ("analyze", Some(puzzle)) => budget.run(py, move |budget| {
            analyze::run(&analyze::Request::parse(&settings)?, &puzzle, budget)
        }),
        ("free solve", Some(puzzle)) => budget.run(py, move |budget| {
            free::solve::run(&solve::Request::parse(&settings)?, &puzzle, budget, |_| {})
        }),
        ("free analyze", Some(puzzle)) => {
            budget.run(py, move |budget| free::analyze::run(&puzzle, budget))
        }
        ("convert", Some(puzzle)) => budget.run(py, move |budget| {
            let written = convert::run(&convert::Request::parse(&settings)?, &puzzle, budget)?;
            let notes: Vec<String> = written.notes.iter().map(worded).collect();
            Ok(serde_json::json!({ "text": written.text, "notes": notes }))
        }),
        ("counterexample", None) => budget.run(py, move |budget| {
            counterexample::run(&counterexample::Request::parse(&settings)?, budget)
        }),
        ("can-i-win table", None) => budget.run(py, move |budget| {
            losing_targets::run(&can_i_win::Pool::parse(&settings)?, budget, |_, _| {})
        }),
        ("24 census", None) => budget.run(py, move |budget| {
            let totals = game24::census::run(&game24::census::Request::parse(&settings)?, budget)?;
            totals.with_lines(&settings)
        }),
        ("new21 compare", None) => budget.run(py, move |budget| {
            stopping_points::run(&stopping_points::Request::parse(&settings)?, budget)
        }),
        ("can-i-win", None) => budget
            .run(py, move |budget| can_i_win::run(&can_i_win::Request::parse(&settings)?, budget)),
        ("24", None) => budget.run(py, move |budget| {
            game24::solve::run(&game24::solve::Request::parse(&settings)?, budget)
        }),
        ("24 check", None) => {
            let request = game24::check::Request::parse(&settings)?;
            record(py, &detached(py, || game24::check::run(&request))??)
        }
        ("24 grade", None) => {
            let request = game24::grade::Request::parse(&settings)?;
            // A small hand is decided in less time than it takes to start a thread.
            if request.puzzle.cards().len() <= 5 {
                return record(py, &detached(py, || game24::grade::run(&request, &budget.0))??);
            }
            budget.run(py, move |budget| game24::grade::run(&request, budget))
        }
        ("24 deal", None) => budget.run(py, move |budget| {
            let mut dealt = game24::deal::run(&game24::deal::Request::parse(&settings)?, budget)?;
            dealt.notes.iter_mut().for_each(|note| note.text = worded(note));
            Ok(dealt)
        }),
        ("new21", None) => {
            budget.run(py, move |budget| new21::run(&new21::Request::parse(&settings)?, budget))
        }
        ("mice", None) => {
            let request = mice::Request::parse(&settings)?;
            // Floats take less time than starting a thread that Ctrl-C could leave behind.
            if !request.exact && !request.explain && request.simulation.is_none() {
                return record(py, &mice::run(&request, &budget.0)?);
            }
            budget.run(py, move |budget| mice::run(&request, budget))
        }
        _ => Err(invalid(format!("there is no job {job:?}")).into()),
    }
}

/// Runs `solve` or `analyze` on each board with each of the settings, on the calling thread. It
/// ends at a cancel, or at a board that cannot be solved, and then gives that error's message too.
#[pyfunction]
pub fn run_all(
    py: Python<'_>,
    job: &str,
    puzzles: Vec<Puzzle>,
    settings: Vec<SettingsText>,
    budget: &Budget,
) -> Outcome<(Record, Option<String>)> {
    let settings = settings.into_iter().map(Settings);
    if job == "analyze" {
        let requests =
            settings.map(|own| analyze::Request::parse(&own)).collect::<Result<_, _>>()?;
        return on_each(py, &puzzles, requests, budget, analyze::run);
    }
    let requests = settings.map(|own| solve::Request::parse(&own)).collect::<Result<_, _>>()?;
    on_each(py, &puzzles, requests, budget, |how, puzzle, budget| {
        solve::run(how, puzzle, budget, |_| {})
    })
}

fn on_each<R: Sync, T: Serialize + Send>(
    py: Python<'_>,
    puzzles: &[Puzzle],
    requests: Vec<R>,
    budget: &Budget,
    job: impl Fn(&R, &bestplay_flood::Puzzle, &bestplay_jobs::Budget) -> Result<T, Error> + Sync,
) -> Outcome<(Record, Option<String>)> {
    let mut answers: Vec<Vec<T>> = Vec::new();
    let outcome: Result<(), Error> = detached(py, || {
        for puzzle in puzzles.iter().take_while(|_| !budget.0.is_canceled()) {
            let budget = budget.0.after(puzzle.search_time);
            let answer = |request| job(request, &puzzle.puzzle, &budget);
            answers.push(requests.iter().map(answer).collect::<Result<_, _>>()?);
        }
        Ok(())
    })?;
    Ok((record(py, &answers)?, outcome.err().map(|error| worded(&error.0))))
}

/// A board of a given difficulty, and what else its record has.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    seed: String,
    settings: SettingsText,
    like: Option<Puzzle>,
    budget: &Budget,
) -> Outcome<(Puzzle, Record)> {
    let mut request = flood::generate::Request::parse(&Settings(settings))?;
    if let Some(like) = like {
        request = request.like(like.puzzle.board().clone())?;
    }
    let (board, rest) = budget.wait(py, move |budget| {
        let flood::generate::Generated { board, seed, par, strategy_length, solution, .. } =
            flood::generate::run(&request, &seed, budget)?;
        Ok((request.puzzle(board), (seed, par, strategy_length, solution)))
    })?;
    Ok((board.into(), record(py, &rest)?))
}

/// The bytes of a picture's file.
#[pyfunction]
pub fn draw(
    py: Python<'_>,
    puzzle: Puzzle,
    settings: SettingsText,
    moves: Option<Bound<'_, PyAny>>,
    budget: &Budget,
) -> Outcome<Vec<u8>> {
    let moves = moves.as_ref().map(cells::moves).transpose()?;
    let request = render::Request::parse(&Settings(settings), moves)?;
    budget.wait(py, move |budget| {
        let drawing = render::run(&request, &puzzle.puzzle, &budget.after(puzzle.search_time))?;
        let mut bytes = Vec::new();
        request.to.write(&drawing.picture(), &mut bytes).map(|()| bytes)
    })
}

/// A graph as the bytes of its text, or as the names of each edge.
#[derive(FromPyObject)]
pub enum Edges {
    Text(PyBackedBytes),
    Names(Vec<Vec<String>>),
}

/// The job `vertex-cover`: its record, the graph's board, and the notes on the graph's text.
#[pyfunction]
pub fn vertex_cover(
    py: Python<'_>,
    edges: Edges,
    budget: &Budget,
) -> Outcome<(Record, Puzzle, Vec<String>)> {
    let (found, notes) = budget.wait(py, move |budget| {
        let graph = match edges {
            Edges::Text(text) => Graph::read_within(&*text, budget.reading_memory())?,
            Edges::Names(names) => Graph::from_edges(names)?,
        };
        let placed =
            |note: &bestplay_flood::format::Note| Message { line: note.line(), ..note.into() };
        let notes = graph.notes().iter().map(|note| worded(&placed(note))).collect();
        Ok((cover::run(&graph, budget)?, notes))
    })?;
    Ok((record(py, &found)?, found.board.into(), notes))
}

/// The job `flowers` on Python's own numbers, since a long row would be gigabytes of text.
#[pyfunction]
pub fn flowers_of(
    py: Python<'_>,
    items: &Bound<'_, PyAny>,
    explain: bool,
    budget: &Budget,
) -> Outcome<Record> {
    if items.len().is_ok_and(|length| length > row::MAX_VALUES) {
        return Err(row::too_long().into());
    }
    let mut values = Vec::new();
    for (at, item) in (1..).zip(items.try_iter()?) {
        let item = item?;
        values.push(item.extract().ok().or_else(|| whole_float(&item)).ok_or_else(|| {
            invalid(format!("value {at}: {} is not a whole number of 64 bits", describe(&item)))
        })?);
        if at > row::MAX_VALUES {
            return Err(row::too_long().into());
        } else if at % 65_536 == 0 {
            py.check_signals()?;
            flowers::check_reading(at, &budget.0)?;
        }
    }
    budget.run(py, move |budget| {
        flowers::run(&flowers::Request { values, note: None, explain }, budget)
    })
}
