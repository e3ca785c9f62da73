//! The threads that share the work on one board.

#[cfg(feature = "threads")]
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Lends idle cores to a search. While a batch keeps every core busy with a
/// board of its own, work stays on the calling thread.
#[derive(Debug)]
pub(crate) struct Crew {
    threads: usize,
    searches: AtomicUsize,
    /// Started on first use, which an easy board never gets to.
    #[cfg(feature = "threads")]
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

/// Counts one search as running until dropped.
pub(crate) struct Shift<'a>(&'a Crew);

impl Drop for Shift<'_> {
    fn drop(&mut self) {
        self.0.searches.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Crew {
    pub fn new(threads: usize) -> Self {
        Self {
            threads: if cfg!(feature = "threads") { threads } else { 1 },
            searches: AtomicUsize::new(0),
            #[cfg(feature = "threads")]
            pool: OnceLock::new(),
        }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn enter(&self) -> Shift<'_> {
        self.searches.fetch_add(1, Ordering::Relaxed);
        Shift(self)
    }

    /// How many threads a search may use right now.
    pub fn hands(&self) -> usize {
        let others = self.searches.load(Ordering::Relaxed).saturating_sub(1);
        self.threads.saturating_sub(others).max(1)
    }

    /// Maps `jobs` in order, on as many threads as there are `tools`. Each thread
    /// has one tool to itself.
    pub fn map<T: Send, J: Send, R: Send>(
        &self,
        tools: &mut [T],
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(&mut T, J) -> R + Sync,
    ) -> Vec<R> {
        #[cfg(feature = "threads")]
        if tools.len().min(jobs.len()) > 1
            && let Some(pool) = self.pool()
        {
            use rayon::prelude::*;
            let hands = tools.len().min(jobs.len());
            let queue = std::sync::Mutex::new(jobs.enumerate());
            let next = || queue.lock().ok()?.next();
            let drain = |tool: &mut T| -> Vec<(usize, R)> {
                std::iter::from_fn(next).map(|(at, job)| (at, work(tool, job))).collect()
            };
            let mut done: Vec<(usize, R)> =
                pool.install(|| tools[..hands].par_iter_mut().flat_map_iter(drain).collect());
            done.sort_unstable_by_key(|&(at, _)| at);
            return done.into_iter().map(|(_, result)| result).collect();
        }
        jobs.map(|job| work(&mut tools[0], job)).collect()
    }

    /// `None` if the system has no threads to give.
    #[cfg(feature = "threads")]
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        self.pool.get_or_init(start).as_ref()
    }
}
