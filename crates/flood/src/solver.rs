//! Settings and budgets, and the way from a board to a checked solution.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::{Lease, Memory, Watch};
use crate::crew::Crew;
use crate::regions::Regions;
use crate::search::{self, Shop};
use crate::standing::{Standing, Tracker};
use crate::{Board, Cancel, Neighbors, Progress, SimdLevel, Solution, Stop, Strategy, bfs};

/// Enough to prove an easy board, set aside for each so that a hard one in the
/// same batch cannot starve it.
const STARTING_MEMORY: usize = 4 << 20;

/// Why a board got no solution at all. Running out of budget is not an error:
/// see [`Solution::stop`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board alone does not fit in the memory limit.
    #[error("a board this large needs at least {} MB of memory for its search", .needed.div_ceil(1 << 20))]
    #[non_exhaustive]
    TooLarge {
        /// The least limit that would do, in bytes.
        needed: usize,
    },
    /// The answer failed its check on the real board, which would be a bug in this library.
    #[error("internal error: the solution failed its replay; please report this board")]
    FailedReplay,
}

/// Solves boards within budgets.
///
/// The defaults are the optimal strategy, 30 seconds a board, 2 GiB, every core and
/// the widest vector instructions. Clones share the memory limit and the threads.
/// A search that hits no budget gives the same moves on any CPU and thread count.
///
/// ```
/// use std::time::Duration;
/// use bestplay_flood::{BoardSpec, Solver};
///
/// let board = "14x14c6".parse::<BoardSpec>()?.generate("abc");
/// let solution = Solver::new().time_limit(Some(Duration::from_secs(5))).solve(&board)?;
/// assert!(solution.is_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    strategy: Strategy,
    time_limit: Option<Duration>,
    simd: SimdLevel,
    pub(crate) cancel: Cancel,
    memory: Arc<Memory>,
    pub(crate) crew: Arc<Crew>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            strategy: Strategy::default(),
            time_limit: Some(Duration::from_secs(30)),
            simd: SimdLevel::default(),
            cancel: Cancel::new(),
            memory: Arc::new(Memory::new(2 << 30)),
            crew: Arc::new(Crew::new(
                std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            )),
        }
    }
}

impl Solver {
    /// A solver with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how to look for moves.
    #[must_use]
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Sets the time for each board. A first solution, which takes linear time, is
    /// found even if the limit is zero.
    #[must_use]
    pub fn time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Sets the bytes that all of this solver's searches may hold together.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory: Arc::new(Memory::new(bytes)), ..self }
    }

    /// Sets the threads for one board or a batch. Without the `threads` feature there is one.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { crew: Arc::new(Crew::new(threads.get())), ..self }
    }

    /// Sets the vector instructions, so that a narrower level can be tested or measured.
    #[must_use]
    pub fn simd(self, simd: SimdLevel) -> Self {
        Self { simd, ..self }
    }

    /// Sets the switch that stops this solver's searches.
    #[must_use]
    pub fn cancel_with(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Finds a solution, and proves it shortest if the strategy and budgets allow.
    pub fn solve(&self, board: &Board) -> Result<Solution, SolveError> {
        self.solve_with_progress(board, |_| {})
    }

    /// Like [`solve`](Self::solve), calling `report` on this thread with the first
    /// solution and after each layer of the search.
    pub fn solve_with_progress(
        &self,
        board: &Board,
        mut report: impl FnMut(Progress),
    ) -> Result<Solution, SolveError> {
        self.run(board, &mut report)
    }

    fn run(&self, board: &Board, report: &mut dyn FnMut(Progress)) -> Result<Solution, SolveError> {
        let needed = linear_bytes(board);
        if needed > self.memory.limit() {
            return Err(SolveError::TooLarge { needed });
        }
        let lease = self.memory.lease(needed + STARTING_MEMORY);
        let mut watch = Watch::start(self.time_limit, self.cancel.clone());
        let (standing, stop) = self.search(board, &lease, &mut watch, report);
        if stop == Some(Stop::MemoryLimit) && lease.was_crowded() {
            // Other boards held the memory, so start again once it is all free.
            drop(lease);
            let lease = watch.pause(|| self.memory.lease(usize::MAX));
            let (again, why) = self.search(board, &lease, &mut watch, &mut |progress| {
                report(standing.before(progress))
            });
            return Solution::checked(board, standing.followed_by(again), why, watch.elapsed());
        }
        Solution::checked(board, standing, stop, watch.elapsed())
    }

    fn search(
        &self,
        board: &Board,
        lease: &Lease<'_>,
        watch: &mut Watch,
        report: &mut dyn FnMut(Progress),
    ) -> (Standing, Option<Stop>) {
        let mut claim = lease.claim();
        let fits = claim.resize(linear_bytes(board));
        let _shift = self.crew.enter();
        let began = watch.elapsed();
        let regions = Regions::new(board);
        let standing = search::first_standing(&regions);
        // Finishing a cut-short game and replaying it take about as long as that did.
        watch.keep_back(watch.elapsed() - began);

        let mut tracker = Tracker::new(standing, watch, report);
        let shop = Shop::new(&regions, self.simd.level, watch, &self.crew, lease);
        let outcome = fits.and_then(|()| match self.strategy {
            Strategy::Optimal => search::optimal(&shop, &mut tracker),
            Strategy::Beam => search::beam(&shop, &mut tracker),
            Strategy::Bfs => bfs::solve(&shop, &mut tracker),
        });
        (tracker.into_standing(), outcome.err())
    }
}

/// The most that the board, its graph, a first solution and the replay take together.
fn linear_bytes(board: &Board) -> usize {
    let per_cell = if board.rules().neighbors == Neighbors::Four { 64 } else { 80 };
    per_cell * board.cells().len() + 256 * board.colors().len()
}
