//! Makes the allocator hand freed memory back, when the memory limit is tight.
//!
//! glibc keeps freed memory for each thread that once needed it. That saves page
//! faults, but it took batches on several threads 30 to 55% past their limit.

use std::sync::Mutex;
use std::time::{Duration, Instant};

const TRIM_EVERY: Duration = Duration::from_millis(5);

pub struct Lean {
    trimmed: Mutex<Instant>,
}

impl Lean {
    /// Call this before starting any thread.
    pub fn start() -> Self {
        system::unmap_large_blocks();
        Self { trimmed: Mutex::new(Instant::now()) }
    }

    /// Call this often; it acts only now and then.
    pub fn tidy(&self) {
        if let Ok(mut trimmed) = self.trimmed.try_lock()
            && trimmed.elapsed() > TRIM_EVERY
        {
            system::trim();
            *trimmed = Instant::now();
        }
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "there is no safe interface to these calls")]
mod system {
    pub fn unmap_large_blocks() {
        // SAFETY: this takes two integers, and changes only the allocator's settings.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
            libc::mallopt(libc::M_TRIM_THRESHOLD, 512 << 10);
        }
    }

    pub fn trim() {
        // SAFETY: this releases only memory that is already free, and is thread-safe.
        unsafe { libc::malloc_trim(0) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub fn unmap_large_blocks() {}

    pub fn trim() {}
}
