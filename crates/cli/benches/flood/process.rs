//! Runs a program, and takes its time and peak memory.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use wait4::Wait4;

pub struct Measured {
    pub stdout: String,
    /// Wall time, start-up included.
    pub seconds: f64,
    pub megabytes: f64,
}

/// A child's peak memory starts at its parent's, so a fresh copy of this program
/// stands between: see [`relay`].
pub fn measure(command: &Command) -> Result<Measured> {
    let mut relay = Command::new(std::env::current_exe()?);
    relay.args(["relay", "--"]).arg(command.get_program()).args(command.get_args());
    relay.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    let output = relay.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    let text = String::from_utf8(output.stdout)?;
    let (stdout, figures) = text.rsplit_once('\n').context("no figures")?;
    let (seconds, megabytes) = serde_json::from_str(figures)?;
    Ok(Measured { stdout: stdout.into(), seconds, megabytes })
}

/// Runs a program, and adds its seconds and megabytes as a last line of output.
pub fn relay(program: &OsStr, args: &[OsString]) -> Result<()> {
    let started = Instant::now();
    let ended = Command::new(program)
        .args(args)
        .spawn()
        .with_context(|| format!("cannot run {program:?}"))?
        .wait4()?;
    ensure!(ended.status.success(), "{program:?} ended with {}", ended.status);
    print!(
        "\n[{},{}]",
        started.elapsed().as_secs_f64(),
        ended.rusage.maxrss as f64 / f64::from(1 << 20)
    );
    Ok(())
}

#[derive(Deserialize)]
pub struct Answer {
    pub moves: Vec<String>,
    pub lower_bound: usize,
    pub optimal: bool,
    pub states: u64,
    pub simd: String,
}

pub struct Solved {
    pub answers: Vec<Answer>,
    pub seconds: f64,
    pub megabytes: f64,
}

impl Solved {
    pub fn moves(&self) -> usize {
        self.answers.iter().map(|answer| answer.moves.len()).sum()
    }

    pub fn proved(&self) -> usize {
        self.answers.iter().filter(|answer| answer.optimal).count()
    }

    pub fn states(&self) -> u64 {
        self.answers.iter().map(|answer| answer.states).sum()
    }

    pub fn has_same_moves(&self, other: &Self) -> bool {
        self.answers
            .iter()
            .map(|answer| &answer.moves)
            .eq(other.answers.iter().map(|answer| &answer.moves))
    }
}

/// `bestplay flood solve`, with flags split at spaces.
pub fn solve(input: &Path, flags: &str) -> Result<Solved> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.args(["flood", "solve", "--json", "--stats"]).args(flags.split_whitespace()).arg(input);
    let Measured { stdout, seconds, megabytes } = measure(&command)?;
    let answers = stdout.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok(Solved { answers, seconds, megabytes })
}

/// The run with the median time.
pub fn median(mut runs: Vec<Solved>) -> Solved {
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(runs.len() / 2)
}

/// Cargo runs a benchmark in its crate's folder, but paths are typed at the workspace's root.
pub fn from_root(path: &str) -> std::io::Result<PathBuf> {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path).canonicalize()
}

pub fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
