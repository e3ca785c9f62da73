//! Measuring what each strategy costs against the optimum, over many boards.
//!
//! Call [`run`] for each board on any thread, add each trial to one [`Comparison`], and ask for
//! its [`summaries`]. [`BoardRow`] is the record of one trial.

use std::collections::BTreeMap;

use bestplay_flood::study::{self, Comparison, Trial};
use bestplay_flood::{Board, Strategy};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use crate::{Budget, Error, Result, records};

/// The strategies that are compared if none is named.
pub const DEFAULT_STRATEGIES: &str =
    "random,cells,cells:2,share,share:2,reach,border,tatham,beam,optimal";

records! {
    /// How one strategy did. Its *excess* on a board is the moves that it took beyond the
    /// optimum, or beyond the best known if the optimum was not proved. A *margin* is half the
    /// width of a mean's 95% confidence interval, and needs two boards.
    pub struct Summary {
        pub strategy: String,
        pub boards: usize,
        pub mean_moves: f64,
        pub moves_margin: Option<f64>,
        pub mean_excess: f64,
        pub excess_margin: Option<f64>,
        pub worst_excess: usize,
        /// The boards on which it is proved to have been optimal.
        pub optimal_boards: usize,
        pub optimal_rate: f64,
        pub seconds_per_board: f64,
        /// The boards on which a budget cut it short.
        pub stopped_boards: usize,
        /// The boards whose optimum was not proved.
        pub unproved_boards: usize,
        /// The number of boards at each excess.
        pub excesses: BTreeMap<usize, usize>,
    }
}

/// Plays a board with each strategy. After a cancel there is no trial, since an interrupted
/// game says nothing about its strategy.
pub fn run(strategies: &[Strategy], board: &Board, budget: &Budget) -> Result<Option<Trial>> {
    let trial = budget.solver().trial(board, strategies)?;
    Ok((!budget.is_canceled()).then_some(trial))
}

/// One record for each strategy.
pub fn summaries(comparison: &Comparison) -> Vec<Summary> {
    let record = |summary: study::Summary| Summary {
        strategy: summary.strategy,
        boards: comparison.boards(),
        mean_moves: summary.mean_moves,
        moves_margin: summary.moves_margin,
        mean_excess: summary.mean_excess,
        excess_margin: summary.excess_margin,
        worst_excess: summary.worst_excess,
        optimal_boards: summary.optimal_boards,
        optimal_rate: summary.optimal_boards as f64 / comparison.boards() as f64,
        seconds_per_board: summary.mean_time.as_secs_f64(),
        stopped_boards: summary.stopped_boards,
        unproved_boards: comparison.unproved(),
        excesses: summary.excesses.into_iter().collect(),
    };
    comparison.summaries().into_iter().map(record).collect()
}

/// Where a board came from.
pub enum Origin {
    Seed(String),
    /// An input's name, and the board's line if the input is a file.
    File(String, Option<usize>),
    Unknown,
}

/// One board's keys and values, in the order of a table's columns. Each strategy's length is under
/// that strategy's name.
pub struct BoardRow(pub Vec<(String, Value)>);

impl BoardRow {
    const OWN_KEYS: [&str; 8] =
        ["board", "seed", "file", "line", "best_length", "lower_bound", "proved", "cut_short"];

    /// Refuses names of strategies that would not be a column each.
    pub fn check_names(names: &[String]) -> Result<()> {
        for (at, name) in names.iter().enumerate() {
            if Self::OWN_KEYS.contains(&&**name) || names[..at].contains(name) {
                let cause = format!("a row for each board would have two columns named {name}");
                return Err(Error::invalid(cause).about("strategies"));
            }
        }
        Ok(())
    }

    /// `number` is the board's place among those compared.
    pub fn new(number: usize, origin: Origin, names: &[String], trial: &Trial) -> Self {
        let mut row = vec![("board", number.into())];
        match origin {
            Origin::Seed(seed) => row.push(("seed", seed.into())),
            Origin::File(file, line) => row.extend([("file", file.into()), ("line", line.into())]),
            Origin::Unknown => {}
        }
        let best = trial.best();
        let games = || names.iter().map(String::as_str).zip(trial.games());
        let cut_short: Vec<&str> =
            games().filter(|(_, game)| game.1).map(|(name, _)| name).collect();
        row.extend([
            ("best_length", best.best.into()),
            ("lower_bound", best.lower_bound.into()),
            ("proved", best.is_proved().into()),
        ]);
        row.extend(games().map(|(name, (length, _))| (name, length.into())));
        row.push(("cut_short", cut_short.into()));
        Self(row.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

impl Serialize for BoardRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        self.0.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}
