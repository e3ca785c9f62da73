//! The length of the game after each possible move, and the number of shortest solutions.

use bestplay_flood::study::Candidate;
use bestplay_flood::{Puzzle, Stop};
use web_time::Instant;

use super::labels::labels;
use super::solve::Solution;
use crate::{Budget, Result, Settings, records};

#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// Whether to count the shortest solutions. Counting gets the time that the rest leaves.
    pub count: bool,
    /// Count them, and list this many.
    pub list: Option<usize>,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        Ok(Self { count: settings.flag("count")?, list: settings.get("list", str::parse)? })
    }
}

records! {
    pub struct Analysis {
        /// One for each color that gains a cell, in label order.
        pub options: Vec<NextMove>,
        /// The solution's first move, unless the board is finished.
        pub hint: Option<String>,
        /// Its `stopped` names the budget that left any part of the analysis undone.
        #[serde(flatten)]
        pub solution: Solution,
        /// How many moves a saved game had already, if it had any. No length here counts them.
        pub played?: usize,
        pub move_limit?: usize,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<ShortestSolutions>"))]
        pub shortest: Option<ShortestSolutions>,
    }

    pub struct NextMove {
        pub color: String,
        /// The shortest game found that starts with this move, the move included.
        pub length: usize,
        /// Whether `length` is proved.
        pub optimal: bool,
        /// Whether it is proved that no move is better.
        pub best: bool,
        pub lower_bound: usize,
        /// The cells that it floods.
        pub gain: usize,
    }

    pub struct ShortestSolutions {
        pub count: u128,
        /// If false, there are at least `count`.
        pub count_is_exact: bool,
        /// On request, the first ones in label order.
        pub solutions?: Vec<Vec<String>>,
        /// The budget that ended the counting or the listing, if one did.
        pub count_stopped?: &'static str,
    }
}

pub fn run(request: &Request, puzzle: &Puzzle, budget: &Budget) -> Result<Analysis> {
    let board = puzzle.board();
    let started = Instant::now();
    let analysis = budget.solver().analyze(board)?;
    let mut solution = Solution::new(board, analysis.solution);
    solution.stopped = analysis.stopped.map(Stop::name);

    let mut shortest = None;
    if request.count || request.list.is_some() {
        let budget = budget.after(started.elapsed());
        let census = budget.solver().census(board, request.list.unwrap_or(0))?;
        let listed = census.solutions.iter().map(|moves| labels(board, moves));
        let count_stopped = census.stopped.map(Stop::name);
        solution.stopped = solution.stopped.or(count_stopped);
        shortest = Some(ShortestSolutions {
            count: census.count,
            count_is_exact: census.is_complete,
            solutions: request.list.map(|_| listed.collect()),
            count_stopped,
        });
    }

    let next_move = |option: &Candidate| NextMove {
        color: board.label(option.color).into(),
        length: option.length,
        optimal: option.is_proved(),
        best: option.length == solution.lower_bound,
        lower_bound: option.lower_bound,
        gain: option.gain,
    };
    Ok(Analysis {
        options: analysis.options.iter().map(next_move).collect(),
        hint: solution.moves.first().cloned(),
        solution,
        played: Some(puzzle.played().len()).filter(|&played| played > 0),
        move_limit: puzzle.move_limit(),
        shortest,
    })
}
