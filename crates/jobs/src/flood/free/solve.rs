//! Finding the fewest free moves that finish a board.

use std::collections::BTreeMap;

use bestplay_flood::{Progress, Puzzle, Stop, Strategy, free};

use super::FreeMove;
use crate::flood::shades;
use crate::flood::solve::{Request, Stats};
use crate::{Budget, Error, Result, records};

/// What a move takes in the record, and in a front end's text.
const BYTES_PER_MOVE: usize = 256;

records! {
    /// Free moves that finish a board, and what is proved about them.
    pub struct FreeSolution {
        pub moves: Vec<FreeMove>,
        pub length: usize,
        /// It is proved that no solution is shorter.
        pub lower_bound: usize,
        pub optimal: bool,
        /// The budget that ended the search, if one did.
        pub stopped?: &'static str,
        /// The color that the board must end in, if there is one.
        pub target?: String,
        /// The same solution as the library's pictures take it.
        #[serde(skip)]
        pub checked: free::Solution,
    }

    pub struct FreeAnswer {
        #[serde(flatten)]
        pub solution: FreeSolution,
        /// Each color's shade as `#rrggbb`, if the board came with shades, as a screenshot does.
        pub shades?: BTreeMap<String, String>,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Stats>"))]
        pub stats: Option<Stats>,
    }
}

impl FreeSolution {
    pub(super) fn new(puzzle: &Puzzle, checked: free::Solution, budget: &Budget) -> Result<Self> {
        budget.check_memory("listing the moves", BYTES_PER_MOVE * checked.moves().len())?;
        let board = puzzle.board();
        Ok(Self {
            moves: FreeMove::all(board, checked.moves()),
            length: checked.moves().len(),
            lower_bound: checked.lower_bound(),
            optimal: checked.is_optimal(),
            stopped: checked.stopped().map(Stop::name),
            target: puzzle.target().map(|color| board.label(color).into()),
            checked,
        })
    }
}

/// Refuses the settings that belong to the game with a fixed start. [`run`] does this too.
pub fn check(request: &Request) -> Result<()> {
    if request.strategy.to_string() != Strategy::default().to_string() {
        Err(Error::invalid("free moves have only the strategy optimal").about("strategy"))
    } else if request.explain {
        Err(Error::invalid(
            "free moves have no scores to show; analyze gives the length after each",
        )
        .about("explain"))
    } else {
        Ok(())
    }
}

/// `report` gets the best so far during a long search.
pub fn run(
    request: &Request,
    puzzle: &Puzzle,
    budget: &Budget,
    report: impl FnMut(Progress),
) -> Result<FreeAnswer> {
    check(request)?;
    let solver = budget.solver().clone().simd(request.simd);
    let checked = solver.solve_free_with_progress(&super::game(puzzle), report)?;
    Ok(FreeAnswer {
        shades: shades::given(puzzle.board()),
        stats: request.stats(checked.states(), checked.elapsed()),
        solution: FreeSolution::new(puzzle, checked, budget)?,
    })
}
