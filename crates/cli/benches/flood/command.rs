//! Runs `bestplay flood solve` on files, and reads its answers.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use bestplay_flood::BoardSpec;
use bestplay_flood::format::{self, Format};
use serde::Deserialize;
use tempfile::NamedTempFile;

use crate::process::{self, Measured};

/// The JSON line for one board.
#[derive(Deserialize)]
pub struct Answer {
    pub moves: Vec<String>,
    pub lower_bound: usize,
    pub optimal: bool,
    /// `analyze` has neither of these.
    #[serde(default)]
    pub states: u64,
    #[serde(default)]
    pub simd: String,
}

/// One run of the command, with an answer for each board.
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
    run(Path::new(env!("CARGO_BIN_EXE_bestplay")), input, &format!("solve --stats {flags}"))
}

/// A subcommand of `flood` with its flags, in any build of the command.
pub fn run(program: &Path, input: &Path, words: &str) -> Result<Solved> {
    let mut command = Command::new(program);
    command.arg("flood").args(words.split_whitespace()).arg("--json").arg(input);
    let Measured { stdout, seconds, megabytes } = process::measure(&command)?;
    let answers = stdout.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok(Solved { answers, seconds, megabytes })
}

/// The run with the median time.
pub fn median(runs: Vec<Solved>) -> Solved {
    process::median(runs, |run| run.seconds)
}

/// Cargo runs a benchmark in its crate's folder, but paths are typed at the workspace's root.
pub fn from_root(path: &str) -> std::io::Result<PathBuf> {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path).canonicalize()
}

/// A file's name without its folder and extension.
pub fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A temporary file with the board for a seed.
pub fn generate(spec: BoardSpec, seed: &str) -> Result<NamedTempFile> {
    generate_run(spec, seed, 1)
}

/// A temporary file with the first boards of a seed's run.
pub fn generate_run(spec: BoardSpec, seed: &str, count: usize) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    let write = |seed| format::write(&spec.generate(seed), Format::Ufpr);
    let boards: Result<String, _> = BoardSpec::seeds(seed).take(count).map(write).collect();
    std::fs::write(&file, boards?)?;
    Ok(file)
}
