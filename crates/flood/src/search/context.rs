//! The graph, budgets and threads that every part of a search is given.

use fearless_simd::Level;

use crate::Stop;
use crate::budget::{Reservation, StopSignal};
use crate::regions::Regions;
use crate::workers::WorkerPool;

/// The pair bound (`pair_bound.rs`) is first tried on a layer whose states times its moves left are
/// this many. Its tables take time to build, which fewer states or fewer layers cannot win back.
const PAIR_BOUND_FROM: usize = 5000;

/// All that a search on one board works with.
#[derive(Clone, Copy)]
pub(crate) struct SearchContext<'a> {
    pub regions: &'a Regions,
    /// By region: the base-2 logarithm of its weight in a beam's score. A region with no entry
    /// weighs 1. Only `window_beam.rs` sets any.
    pub(super) weights: &'a [u8],
    /// [`PAIR_BOUND_FROM`], except where a test turns that bound on or off.
    pub(super) pair_bound_from: usize,
    /// The vector instructions to use.
    pub level: Level,
    pub signal: &'a StopSignal,
    pub workers: &'a WorkerPool,
    pub memory: &'a Reservation<'a>,
}

impl<'a> SearchContext<'a> {
    pub fn new(
        regions: &'a Regions,
        level: Level,
        signal: &'a StopSignal,
        workers: &'a WorkerPool,
        memory: &'a Reservation<'a>,
    ) -> Self {
        Self {
            regions,
            weights: &[],
            pair_bound_from: PAIR_BOUND_FROM,
            level,
            signal,
            workers,
            memory,
        }
    }

    /// The same budgets and threads, for another graph.
    pub fn with_regions<'b>(&'b self, regions: &'b Regions) -> SearchContext<'b> {
        SearchContext { regions, ..*self }
    }

    /// Runs `work` on each item and returns the results in order, unless the search is stopped
    /// first. It uses at most one thread for every `items_per_thread` items, so callers give a
    /// larger number for quicker items, which would not repay waking a thread.
    pub fn map<Item: Send, R: Send>(
        &self,
        items: impl ExactSizeIterator<Item = Item> + Send,
        items_per_thread: usize,
        work: impl Fn(Item) -> R + Sync,
    ) -> Result<Vec<R>, Stop> {
        let threads =
            &mut vec![(); (items.len() / items_per_thread).clamp(1, self.workers.available())];
        self.workers
            .map(threads, items, |(), item| self.signal.check().map(|()| work(item)))
            .into_iter()
            .collect()
    }
}
