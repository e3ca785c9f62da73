//! Settings and budgets, and the way from a board to a checked solution.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::{MemoryPool, Reservation, StopSignal};
use crate::explanation::{ExplanationBuilder, Notes};
use crate::incumbent::{Incumbent, Tracker};
use crate::position::RegionMap;
use crate::regions::Regions;
use crate::search::{self, SearchContext};
use crate::workers::WorkerPool;
use crate::{Board, Cancel, Position, Progress, SimdLevel, Solution, SolveError, Stop, Strategy};

/// The memory set aside for each search beyond what its board takes, which is enough to prove an
/// easy board. More protects more boards from a hard one in the same batch, but lets fewer run at
/// once under a tight limit.
const GUARANTEED_MEMORY: usize = 4 << 20;

/// Solves boards within budgets.
///
/// The defaults are the optimal strategy, 30 seconds a board, 2 GiB, every core and
/// the [default](SimdLevel) vector instructions. Clones share the memory limit and the threads.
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
    pub(crate) strategy: Strategy,
    time_limit: Option<Duration>,
    simd: SimdLevel,
    pub(crate) cancel: Cancel,
    memory: Arc<MemoryPool>,
    pub(crate) workers: Arc<WorkerPool>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            strategy: Strategy::default(),
            time_limit: Some(Duration::from_secs(30)),
            simd: SimdLevel::default(),
            cancel: Cancel::new(),
            memory: Arc::new(MemoryPool::new(2 << 30)),
            workers: Arc::new(WorkerPool::new(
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
        Self { memory: Arc::new(MemoryPool::new(bytes)), ..self }
    }

    /// Sets the threads for one board or a batch. Without the `threads` feature there is one.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { workers: Arc::new(WorkerPool::new(threads.get())), ..self }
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
        self.run(board, &mut report, &mut None)
    }

    /// Starts the time limit for one board or one study.
    pub(crate) fn start_clock(&self) -> StopSignal {
        StopSignal::start(self.time_limit, self.cancel.clone())
    }

    /// Gives `work` a board's opening position, and a context in which to search from it or from
    /// later ones. One time limit and one reservation of memory cover all of `work`.
    pub(crate) fn with_position<T>(
        &self,
        board: &Board,
        work: impl FnOnce(&SearchContext<'_>, Position<'_>) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.with_budgets(board, 2 * Position::BYTES_PER_CELL, |context| {
            check_reachable(board)?;
            let map = RegionMap::new(board);
            work(&context.with_regions(&map.regions), Position::new(&map, context.signal))
        })
    }

    /// Gives `work` a context that has no graph yet, with memory set aside for a board and
    /// `extra` more bytes for each of its cells.
    pub(crate) fn with_budgets<T>(
        &self,
        board: &Board,
        extra: usize,
        work: impl FnOnce(&SearchContext<'_>) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let needed = linear_bytes(board, extra);
        let reservation = self.reserve(needed)?;
        let mut allocation = reservation.allocation();
        allocation.resize(needed).expect("these bytes are guaranteed");
        let signal = self.start_clock();
        let _busy = self.workers.enter();
        let empty = Regions::empty(0);
        work(&SearchContext::new(&empty, self.simd.level, &signal, &self.workers, &reservation))
    }

    fn reserve(&self, needed: usize) -> Result<Reservation<'_>, SolveError> {
        if needed > self.memory.limit() {
            return Err(SolveError::TooLarge { needed });
        }
        Ok(self.memory.reserve(needed + GUARANTEED_MEMORY))
    }

    /// Solves a board, and fills `notes` for an explanation unless it is `None`.
    pub(crate) fn run(
        &self,
        board: &Board,
        report: &mut dyn FnMut(Progress),
        notes: &mut Option<Notes>,
    ) -> Result<Solution, SolveError> {
        let reservation = self.reserve(linear_bytes(board, self.strategy.bytes_per_cell()))?;
        check_reachable(board)?;
        let mut signal = self.start_clock();
        let (mut incumbent, mut stop) =
            self.search(board, &reservation, &mut signal, report, notes);
        let is_rule = self.strategy.is_rule();
        if stop == Some(Stop::MemoryLimit) && reservation.was_blocked_by_others() {
            // Other boards held the memory that this one needed. Wait, with the clock stopped,
            // until all of it is free, and try again. A rule's second game replaces its first,
            // since the first was finished by other means.
            drop(reservation);
            let reservation = signal.pause(|| self.memory.reserve(usize::MAX));
            let report = &mut |progress| report(incumbent.merge_progress(progress));
            let (retry, retry_stop) = self.search(board, &reservation, &mut signal, report, notes);
            incumbent = if is_rule { retry } else { incumbent.merge_retry(retry) };
            stop = retry_stop;
        }
        // A rule that was cut short did not make these moves, however good they are.
        let stop = stop.filter(|_| is_rule || incumbent.lower_bound < incumbent.moves.len());
        Solution::checked(board, incumbent, stop, signal.elapsed())
    }

    /// One attempt at a board. Returns the best that it found, and the budget that stopped it.
    fn search(
        &self,
        board: &Board,
        reservation: &Reservation<'_>,
        signal: &mut StopSignal,
        report: &mut dyn FnMut(Progress),
        notes: &mut Option<Notes>,
    ) -> (Incumbent, Option<Stop>) {
        let mut allocation = reservation.allocation();
        let fits = allocation.resize(linear_bytes(board, self.strategy.bytes_per_cell()));
        let _busy = self.workers.enter();
        let began = signal.elapsed();
        let map = self.strategy.map(board);
        let incumbent = search::first_incumbent(&map.regions);
        // Finishing a game that is cut short, and replaying it, take about as long as the first
        // solution just did. Stopping that much early keeps the whole within the time limit.
        signal.shorten_by(signal.elapsed() - began);

        let mut tracker = Tracker::new(incumbent, signal, report);
        let context =
            SearchContext::new(&map.regions, self.simd.level, signal, &self.workers, reservation);
        let mut explanation = notes.is_some().then(|| ExplanationBuilder::new(reservation));
        let outcome = fits
            .and_then(|()| self.strategy.run(&map, &context, &mut tracker, explanation.as_mut()));
        *notes = explanation.map(|explanation| explanation.notes);
        (tracker.into_incumbent(), outcome.err())
    }
}

fn check_reachable(board: &Board) -> Result<(), SolveError> {
    let place = board.unreachable_cell().map(|cell| board.place(cell));
    place.map_or(Ok(()), |place| Err(SolveError::Unreachable { place }))
}

/// An upper bound on the memory that the board, its graph, a first solution and the replay take
/// together, with `extra` more bytes for each cell.
fn linear_bytes(board: &Board, extra: usize) -> usize {
    let per_cell = if board.rules().neighbors.count() <= 4 { 64 } else { 80 };
    // A cell of a grid brings about two edges, so an edge costs less than half of a cell.
    let per_edge = 24 + extra / 4;
    (per_cell + extra) * board.cells().len()
        + per_edge * board.edge_count()
        + 256 * board.colors().len()
}
