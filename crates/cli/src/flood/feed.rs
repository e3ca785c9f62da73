//! Boards on their way from the input to the solver's threads.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use bestplay_flood::Cancel;

use super::input::{BoardFlags, Loaded};
use super::meter::Mark;

const POLL: Duration = Duration::from_millis(20);

/// Reads on a thread of its own, so that Ctrl-C ends even a wait for input.
pub fn boards(
    files: Vec<Result<PathBuf>>,
    flags: BoardFlags,
    memory: usize,
    cancel: Cancel,
) -> impl Iterator<Item = (Mark, Result<Loaded>)> {
    // Several boards of slack keep the threads fed, if there is room for the largest.
    let (sender, receiver) = mpsc::sync_channel(if memory > 256 << 20 { 16 } else { 1 });
    std::thread::spawn(move || {
        for (file, path) in files.into_iter().enumerate() {
            let send = |loaded: Result<Loaded>| {
                let line = loaded.as_ref().map_or(0, |loaded| loaded.line);
                sender.send((Mark { file, line }, loaded)).is_ok()
            };
            let wanted = match path.and_then(|path| flags.read_all(&path, memory)) {
                Ok(mut boards) => boards.all(send),
                Err(error) => send(Err(error)),
            };
            if !wanted {
                break;
            }
        }
    });
    std::iter::from_fn(move || {
        loop {
            match receiver.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) if !cancel.is_canceled() => {}
                received => return received.ok(),
            }
        }
    })
}

/// The bytes of the answers that wait behind a slow board.
#[derive(Default)]
pub struct Backlog(AtomicUsize);

impl Backlog {
    pub fn add(&self, bytes: usize) {
        self.0.fetch_add(bytes, Ordering::Relaxed);
    }

    pub fn remove(&self, bytes: usize) {
        self.0.fetch_sub(bytes, Ordering::Relaxed);
    }

    pub fn wait_until_under(&self, bytes: usize) {
        while self.0.load(Ordering::Relaxed) > bytes {
            std::thread::sleep(POLL);
        }
    }
}
