//! Finding a solution to a board, and proving it shortest where the strategy can.

use std::collections::BTreeMap;
use std::time::Duration;

use bestplay_flood::{self as flood, Board, Choice, Progress, Puzzle, SimdLevel, Stop, Strategy};

use super::labels::labels;
use super::shades;
use crate::{Budget, Result, Settings, records};

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub strategy: Strategy,
    /// Whether to give the strategy's score for each color at each move.
    pub explain: bool,
    /// Whether to say what the search cost.
    pub stats: bool,
    pub simd: SimdLevel,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        Ok(Self {
            strategy: settings.get("strategy", str::parse)?.unwrap_or_default(),
            explain: settings.flag("explain")?,
            stats: settings.flag("stats")?,
            simd: settings.get("simd", str::parse)?.unwrap_or_default(),
        })
    }

    /// What a search cost, if that was asked for.
    pub(super) fn stats(&self, states: u64, elapsed: Duration) -> Option<Stats> {
        let seconds = elapsed.as_secs_f64();
        self.stats.then(|| Stats { states, seconds, simd: self.simd.to_string() })
    }
}

records! {
    /// Moves that finish a board, and what is proved about them. Several records include this.
    pub struct Solution {
        pub moves: Vec<String>,
        pub length: usize,
        /// It is proved that no solution is shorter.
        pub lower_bound: usize,
        pub optimal: bool,
        /// The budget that ended the search, if one did.
        pub stopped?: &'static str,
        /// The same solution as the library's writers and pictures take it.
        #[serde(skip)]
        pub checked: flood::Solution,
    }

    pub struct Answer {
        #[serde(flatten)]
        pub solution: Solution,
        /// How many moves a saved game had already, if it had any.
        pub played?: usize,
        pub move_limit?: usize,
        /// What the solution leaves of the move limit. It is negative if the limit is broken.
        pub spare_moves?: i128,
        /// Each color's shade as `#rrggbb`, if the board came with shades, as a screenshot does.
        pub shades?: BTreeMap<String, String>,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Stats>"))]
        pub stats: Option<Stats>,
        /// On request, one for each move. They end early if a budget ran out.
        pub steps?: Vec<Step>,
        /// With `steps`, for the strategy `bfs`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub layers: Vec<Layer>,
    }

    pub struct Stats {
        /// How many states the search expanded.
        pub states: u64,
        pub seconds: f64,
        /// The vector instructions that it used.
        pub simd: String,
    }

    /// The color that was played at one move, and all those that would have gained a cell.
    pub struct Step {
        pub color: String,
        pub options: Vec<Scored>,
    }

    pub struct Scored {
        pub color: String,
        /// The cells that it would flood.
        pub gain: usize,
        /// What the strategy made of it, in words. A beam gives none.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        pub score: String,
    }

    /// What became of the states that a breadth-first search found after some number of moves.
    pub struct Layer {
        pub kept: usize,
        pub duplicates: usize,
        /// Dropped because their flood is a part of a kept state's.
        pub contained: usize,
    }
}

impl Solution {
    pub fn new(board: &Board, checked: flood::Solution) -> Self {
        Self {
            moves: labels(board, checked.moves()),
            length: checked.moves().len(),
            lower_bound: checked.lower_bound(),
            optimal: checked.is_optimal(),
            stopped: checked.stopped().map(Stop::name),
            checked,
        }
    }
}

/// Solves the board as it stands. `report` gets the best so far during a long search.
pub fn run(
    request: &Request,
    puzzle: &Puzzle,
    budget: &Budget,
    report: impl FnMut(Progress),
) -> Result<Answer> {
    let board = puzzle.board();
    let solver = budget.solver().clone().strategy(request.strategy.clone()).simd(request.simd);
    if !request.explain {
        return Ok(answer(request, puzzle, solver.solve_with_progress(board, report)?));
    }

    let flood::Explanation { solution, turns, layers, .. } = solver.explain(board)?;
    let scored = |Choice { color, gain, score, .. }| Scored {
        color: board.label(color).into(),
        gain,
        score,
    };
    let steps = solution.moves().iter().zip(turns).map(|(&color, turn)| Step {
        color: board.label(color).into(),
        options: turn.into_iter().map(scored).collect(),
    });
    let layer =
        |flood::Layer { kept, duplicates, contained, .. }| Layer { kept, duplicates, contained };
    Ok(Answer {
        steps: Some(steps.collect()),
        layers: layers.into_iter().map(layer).collect(),
        ..answer(request, puzzle, solution)
    })
}

fn answer(request: &Request, puzzle: &Puzzle, solution: flood::Solution) -> Answer {
    Answer {
        played: Some(puzzle.played().len()).filter(|&played| played > 0),
        move_limit: puzzle.move_limit(),
        spare_moves: puzzle.spare_moves(solution.moves().len()),
        shades: shades::given(puzzle.board()),
        stats: request.stats(solution.states(), solution.elapsed()),
        steps: None,
        layers: Vec::new(),
        solution: Solution::new(puzzle.board(), solution),
    }
}
