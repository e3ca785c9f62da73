//! The arguments that every job on one board has.

use bestplay_flood::format::{Entry, ReadError};
use bestplay_flood::{Progress, Puzzle};
use bestplay_jobs::flood::{Moves, read};
use bestplay_jobs::{Budget, Error, Settings};
use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::{Outcome, send};

/// The best so far in a long search.
#[derive(Serialize, Tsify)]
pub struct SearchProgress {
    /// The length of the best solution found.
    length: usize,
    /// It is proved that no solution is shorter.
    lower_bound: usize,
}

pub fn progress(report: &Function) -> impl Fn(Progress) {
    |Progress { length, lower_bound, .. }| send(report, SearchProgress { length, lower_bound })
}

/// A board that was read, once `report` has had the notes on how.
pub fn noted(entry: Result<Entry, ReadError>, report: &Function) -> Outcome<Entry> {
    let entry = entry.map_err(Error::from)?;
    read::notes(&entry).into_iter().for_each(|note| send(report, note));
    Ok(entry)
}

pub struct Call {
    pub settings: Settings,
    /// What reading the board has left of it.
    pub budget: Budget,
    pub puzzle: Puzzle,
}

impl Call {
    pub fn new(input: &[u8], settings: Ts<Settings>, report: &Function) -> Outcome<Self> {
        let settings = settings.to_rust()?;
        let budget = Budget::parse(&settings)?;
        let reader = read::Request::parse(&settings)?.reader(input, Some(&budget));
        let entry = noted(reader.single(), report)?;
        Ok(Self { settings, budget: budget.after(entry.search_time), puzzle: entry.puzzle })
    }

    /// The setting `moves`: a JSON array with a text for each, or else one text.
    pub fn moves(&self) -> Option<Moves> {
        let text = self.settings.text("moves")?;
        Some(serde_json::from_str(text).map_or_else(|_| Moves::Text(text.into()), Moves::Labels))
    }

    pub fn moves_or_none(&self) -> Moves {
        self.moves().unwrap_or(Moves::Labels(Vec::new()))
    }
}
