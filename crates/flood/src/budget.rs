//! What stops a search early: the time limit, the memory limit and the caller.
//!
//! Memory is counted, not measured. A solver has one [`MemoryPool`], each search takes a
//! [`Reservation`] from it, and each large data structure of that search has an [`Allocation`],
//! which is resized before the structure grows.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

/// The budget that ended a search before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    TimeLimit,
    /// Going on would have broken the memory limit.
    MemoryLimit,
    /// [`Cancel::cancel`] was called.
    Canceled,
}

impl Stop {
    /// `time-limit`, `memory-limit` or `interrupted`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::Canceled => "interrupted",
        }
    }
}

/// A switch that stops searches from any thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not yet canceled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every search that holds this switch, now or later, return its best so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_canceled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Tells a search when to stop: once its time limit has passed, or it is canceled.
pub(crate) struct StopSignal {
    started: Instant,
    limit: Option<Duration>,
    cancel: Cancel,
}

impl StopSignal {
    pub fn start(limit: Option<Duration>, cancel: Cancel) -> Self {
        Self { started: Instant::now(), limit, cancel }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The time that is left, if there is a limit.
    pub fn left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.elapsed()))
    }

    /// Runs `wait` with the clock stopped.
    pub fn pause<R>(&mut self, wait: impl FnOnce() -> R) -> R {
        let paused = Instant::now();
        let result = wait();
        self.started += paused.elapsed();
        result
    }

    /// Brings the time limit forward, to leave time for work after the search.
    pub fn shorten_by(&mut self, time: Duration) {
        self.limit = self.limit.map(|limit| limit.saturating_sub(time));
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.is_canceled() {
            Err(Stop::Canceled)
        } else if self.limit.is_some_and(|limit| self.elapsed() >= limit) {
            Err(Stop::TimeLimit)
        } else {
            Ok(())
        }
    }
}

/// The memory limit, shared by all of a solver's searches so that one hard
/// board can use what the easy ones leave.
#[derive(Debug)]
pub(crate) struct MemoryPool {
    limit: usize,
    used: Mutex<usize>,
    /// Held while waiting for a reservation, so that small ones cannot keep a large one out.
    queue: Mutex<()>,
    freed: Condvar,
}

impl MemoryPool {
    pub fn new(limit: usize) -> Self {
        Self { limit, used: Mutex::new(0), queue: Mutex::new(()), freed: Condvar::new() }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Sets aside `guaranteed` bytes, or the whole limit if that is less, for one search. It waits
    /// until other searches have freed that much.
    pub fn reserve(&self, guaranteed: usize) -> Reservation<'_> {
        let guaranteed = guaranteed.min(self.limit);
        let _turn = self.queue.lock();
        let mut used = self.lock();
        while self.limit - *used < guaranteed {
            used = self.freed.wait(used).unwrap_or_else(PoisonError::into_inner);
        }
        *used += guaranteed;
        Reservation {
            pool: self,
            guaranteed,
            allocated: AtomicUsize::new(0),
            blocked_by_others: AtomicBool::new(false),
        }
    }

    fn lock(&self) -> MutexGuard<'_, usize> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One search's part of the [`MemoryPool`]. It holds its guaranteed bytes or the sum of its
/// allocations, whichever is greater.
pub(crate) struct Reservation<'a> {
    pool: &'a MemoryPool,
    guaranteed: usize,
    allocated: AtomicUsize,
    blocked_by_others: AtomicBool,
}

impl Reservation<'_> {
    /// Whether the last allocation to fail would have fit if no other search held memory.
    pub fn was_blocked_by_others(&self) -> bool {
        self.blocked_by_others.load(Ordering::Relaxed)
    }

    /// The limit of the whole pool.
    pub fn limit(&self) -> usize {
        self.pool.limit
    }

    /// A new allocation, of no bytes yet.
    pub fn allocation(&self) -> Allocation<'_> {
        Allocation { reservation: self, bytes: 0 }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *self.pool.lock() -= self.guaranteed;
        self.pool.freed.notify_all();
    }
}

/// The bytes counted for one data structure. Dropping it gives them back.
pub(crate) struct Allocation<'a> {
    reservation: &'a Reservation<'a>,
    bytes: usize,
}

impl Allocation<'_> {
    /// Sets the bytes. If the pool lacks them, this fails rather than waits, since two searches
    /// could wait for each other.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Stop> {
        let Reservation { pool, guaranteed, allocated, blocked_by_others } = self.reservation;
        let before = allocated.load(Ordering::Relaxed);
        let after = (before - self.bytes).saturating_add(bytes);
        if before.max(after) > *guaranteed {
            let mut used = pool.lock();
            let others = *used - before.max(*guaranteed);
            if after > pool.limit - others {
                blocked_by_others.store(after <= pool.limit, Ordering::Relaxed);
                return Err(Stop::MemoryLimit);
            }
            *used = others + after.max(*guaranteed);
        }
        allocated.store(after, Ordering::Relaxed);
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Allocation<'_> {
    fn drop(&mut self) {
        // Shrinking cannot fail.
        let _ = self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_share_one_limit() {
        let pool = MemoryPool::new(100);
        let hard = pool.reserve(10);
        let easy = pool.reserve(10);
        let mut large = hard.allocation();
        let mut small = easy.allocation();
        assert_eq!(large.resize(101), Err(Stop::MemoryLimit));
        assert!(!hard.was_blocked_by_others());
        assert_eq!(large.resize(91), Err(Stop::MemoryLimit));
        assert!(hard.was_blocked_by_others());
        assert_eq!(large.resize(90), Ok(()));
        assert_eq!(small.resize(10), Ok(()), "the guaranteed bytes are always there");
        assert_eq!(small.resize(11), Err(Stop::MemoryLimit));
        drop(large);
        assert_eq!(small.resize(90), Ok(()));
        drop(small);
        drop((hard, easy));
        assert_eq!(*pool.lock(), 0);
    }
}
