//! Finding a small board on which a strategy takes more moves than the optimum.

use bestplay_flood::study::Hunt;
use bestplay_flood::{Board, Stop, Strategy};

use super::labels::{labels, rows};
use crate::{Budget, Result, Settings, records};

pub struct Request {
    pub strategy: Strategy,
    /// How many moves the strategy must lose, and which boards to try.
    pub hunt: Hunt,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        let mut hunt = Hunt::default();
        hunt.gap = settings.get("gap", str::parse)?.unwrap_or(hunt.gap);
        hunt.colors = settings.get("colors", str::parse)?;
        hunt.exhaust = settings.get("exhaust", str::parse)?.unwrap_or(hunt.exhaust);
        hunt.seed = settings.text("seed").unwrap_or_default().into();
        Ok(Self { strategy: settings.require("strategy", str::parse)?, hunt })
    }
}

records! {
    pub struct Counterexample {
        pub strategy: String,
        pub width: usize,
        pub height: usize,
        #[serde(rename = "rows", serialize_with = "rows")]
        #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
        pub board: Board,
        pub strategy_moves: Vec<String>,
        pub strategy_length: usize,
        pub optimal_moves: Vec<String>,
        pub optimal_length: usize,
        /// Whether the strategy loses however it breaks ties.
        pub every_tie_break: bool,
        /// Whether it is proved that no board with fewer cells will do.
        pub smallest: bool,
        /// Every board with fewer cells than this was tried.
        pub fewest_cells: usize,
        pub stopped?: &'static str,
    }
}

pub fn run(Request { strategy, hunt }: &Request, budget: &Budget) -> Result<Counterexample> {
    let solver = budget.solver().clone().strategy(strategy.clone());
    let found = solver.counterexample(hunt)?;
    Ok(Counterexample {
        strategy: strategy.to_string(),
        width: found.board.width(),
        height: found.board.height(),
        strategy_moves: labels(&found.board, found.played.moves()),
        strategy_length: found.played.moves().len(),
        optimal_moves: labels(&found.board, found.optimal.moves()),
        optimal_length: found.optimal.moves().len(),
        every_tie_break: found.under_every_tie_break,
        smallest: found.is_smallest(),
        fewest_cells: found.fewest_cells,
        stopped: found.stopped.map(Stop::name),
        board: found.board,
    })
}
