//! What each strategy costs, in moves and in time, over many boards.

use std::collections::BTreeMap;
use std::time::Duration;

use super::statistics::Sample;
use crate::incumbent::Length;
use crate::strategy::Method;
use crate::{Board, Solution, SolveError, Solver, Strategy};

/// Several strategies' games on one board. See [`Solver::trial`].
#[derive(Clone, Debug)]
pub struct Trial {
    runs: Vec<Run>,
    best: Length,
}

/// What a comparison needs to know of one game. It lets games that were played elsewhere, such as
/// on another machine, make up a [`Trial`].
#[derive(Clone, Copy, Debug)]
pub struct Run {
    length: usize,
    lower_bound: usize,
    elapsed: Duration,
    is_stopped: bool,
}

impl Run {
    /// A game of `length` moves, which proved that none is shorter than `lower_bound`.
    /// `is_stopped` says that a budget cut it short.
    pub fn new(length: usize, lower_bound: usize, elapsed: Duration, is_stopped: bool) -> Self {
        Self { length, lower_bound, elapsed, is_stopped }
    }
}

impl From<Solution> for Run {
    fn from(solution: Solution) -> Self {
        let is_stopped = solution.stopped().is_some();
        Self::new(solution.moves().len(), solution.lower_bound(), solution.elapsed(), is_stopped)
    }
}

impl Trial {
    /// The strategies' games on one board, and the optimal strategy's to measure them against.
    pub fn new(optimal: Run, runs: Vec<Run>) -> Self {
        let best = runs.iter().map(|run| run.length).fold(optimal.length, usize::min);
        let bound = runs.iter().map(|run| run.lower_bound).fold(optimal.lower_bound, usize::max);
        Self { runs, best: Length { best, lower_bound: bound } }
    }

    /// The shortest game that any strategy found, and the best proved bound.
    pub fn best(&self) -> Length {
        self.best
    }

    /// The length of each strategy's game, and whether a budget cut that game short.
    pub fn games(&self) -> impl ExactSizeIterator<Item = (usize, bool)> {
        self.runs.iter().map(|run| (run.length, run.is_stopped))
    }
}

impl Solver {
    /// Plays a board with each strategy, and with the optimal one to measure them against.
    /// Each gets the whole time limit.
    pub fn trial(&self, board: &Board, strategies: &[Strategy]) -> Result<Trial, SolveError> {
        let run = |strategy: &Strategy| {
            self.clone().strategy(strategy.clone()).solve(board).map(Run::from)
        };
        let optimal = run(&Strategy::default())?;
        let each = |strategy: &Strategy| match strategy.method {
            Method::Optimal => Ok(optimal),
            _ => run(strategy),
        };
        Ok(Trial::new(optimal, strategies.iter().map(each).collect::<Result<_, _>>()?))
    }
}

/// The sums over many [`Trial`]s. Its memory does not grow with their number.
///
/// ```
/// use bestplay_flood::study::Comparison;
/// use bestplay_flood::{BoardSpec, Solver};
///
/// let strategies = ["cells".parse()?, "optimal".parse()?];
/// let (solver, spec) = (Solver::new(), "10x10c6".parse::<BoardSpec>()?);
/// let mut comparison = Comparison::new(&strategies);
/// for seed in BoardSpec::seeds("abc").take(20) {
///     comparison.add(&solver.trial(&spec.generate(seed), &strategies)?);
/// }
/// assert!(comparison.summaries()[0].mean_excess > 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    tallies: Vec<Tally>,
    boards: usize,
    unproved: usize,
}

/// The sums for one strategy.
#[derive(Clone, Debug, Default)]
struct Tally {
    name: String,
    moves: Sample,
    excess: Sample,
    excesses: BTreeMap<usize, usize>,
    optimal: usize,
    stopped: usize,
    elapsed: Duration,
}

/// One strategy's record. An *excess* is the moves that it took beyond the optimum,
/// or beyond the best known on a board with no proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The strategy's name.
    pub strategy: String,
    /// The mean number of moves.
    pub mean_moves: f64,
    /// Half the width of that mean's 95% confidence interval. It takes two boards.
    pub moves_margin: Option<f64>,
    /// The mean excess.
    pub mean_excess: f64,
    /// Half the width of that mean's 95% confidence interval.
    pub excess_margin: Option<f64>,
    /// The greatest excess.
    pub worst_excess: usize,
    /// Each excess that occurred, in rising order, with its number of boards.
    pub excesses: Vec<(usize, usize)>,
    /// The boards on which it is proved to have been optimal.
    pub optimal_boards: usize,
    /// The boards on which a budget cut it short.
    pub stopped_boards: usize,
    /// The mean time for a board.
    pub mean_time: Duration,
}

impl Comparison {
    /// A comparison of these strategies, on no boards yet.
    pub fn new(strategies: &[Strategy]) -> Self {
        Self::named(strategies.iter().map(Strategy::to_string))
    }

    /// Like [`new`](Self::new), for strategies that are played elsewhere and known only by name.
    pub fn named(names: impl IntoIterator<Item = String>) -> Self {
        let tally = |name| Tally { name, ..Tally::default() };
        Self { tallies: names.into_iter().map(tally).collect(), boards: 0, unproved: 0 }
    }

    /// Counts a trial of the same strategies. Panics if their number differs.
    pub fn add(&mut self, trial: &Trial) {
        assert_eq!(trial.runs.len(), self.tallies.len(), "the trial is of other strategies");
        self.boards += 1;
        self.unproved += usize::from(!trial.best.is_proved());
        for (tally, run) in self.tallies.iter_mut().zip(&trial.runs) {
            let excess = run.length - trial.best.best;
            tally.moves.add(run.length);
            tally.excess.add(excess);
            *tally.excesses.entry(excess).or_default() += 1;
            tally.optimal += usize::from(excess == 0 && trial.best.is_proved());
            tally.stopped += usize::from(run.is_stopped);
            tally.elapsed += run.elapsed;
        }
    }

    /// The boards counted.
    pub fn boards(&self) -> usize {
        self.boards
    }

    /// The boards whose optimum was not proved.
    pub fn unproved(&self) -> usize {
        self.unproved
    }

    /// Each strategy's record, in the order given.
    pub fn summaries(&self) -> Vec<Summary> {
        let summary = |tally: &Tally| Summary {
            strategy: tally.name.clone(),
            mean_moves: tally.moves.mean(),
            moves_margin: tally.moves.margin(),
            mean_excess: tally.excess.mean(),
            excess_margin: tally.excess.margin(),
            worst_excess: tally.excesses.keys().next_back().copied().unwrap_or(0),
            excesses: tally.excesses.iter().map(|(&excess, &boards)| (excess, boards)).collect(),
            optimal_boards: tally.optimal,
            stopped_boards: tally.stopped,
            mean_time: tally.elapsed.div_f64(self.boards.max(1) as f64),
        };
        self.tallies.iter().map(summary).collect()
    }
}
