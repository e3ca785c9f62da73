//! Solves whole files or folders of boards.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bestplay_flood::format::Reader;
use bestplay_flood::{Board, Rules, SimdLevel};

use crate::command;

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders of boards
    #[arg(required = true, value_parser = command::from_root)]
    sets: Vec<PathBuf>,
}

/// The cell where the flood starts. As in ColorFill, a 19x19 board is taken to be from the code
/// golf contest, whose boards start at the center.
pub fn start(board: &Board) -> &'static str {
    if (board.width(), board.height()) == (19, 19) { "center" } else { "top-left" }
}

/// The start of all the boards in a file or a folder.
pub fn start_of(set: &Path) -> Result<&'static str> {
    Ok(if set.is_dir() { "top-left" } else { start(&read(set, 1)?[0]) })
}

/// The first boards of a file, at least one.
pub fn read(path: &Path, count: usize) -> Result<Vec<Board>> {
    ensure!(count > 0, "no boards were asked for");
    let entries = Reader::new(BufReader::new(File::open(path)?)).take(count);
    entries
        .map(|entry| {
            let board = entry?.puzzle.into_board();
            let mut rules = Rules::default();
            rules.start = start(&board).parse()?;
            Ok(board.with_rules(rules)?)
        })
        .collect()
}

pub fn run(args: &Args) -> Result<()> {
    println!(
        "| Set | Proved | Moves | States | One thread | Memory | Two threads | Beam alone | Beam's excess |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for set in &args.sets {
        let start = start_of(set)?;
        let solve =
            |flags| command::solve(set, &format!("--start {start} --time-limit none {flags}"));
        let mut one = Vec::new();
        let mut two = Vec::new();
        for _ in 0..3 {
            one.push(solve("--threads 1")?);
            two.push(solve("--threads 2")?);
        }
        let one = command::median(one);
        let two = command::median(two);
        ensure!(one.has_same_moves(&two), "the moves depend on the threads");
        let beam = solve("--threads 1 --strategy beam")?;
        println!(
            "| {} | {} of {} | {} | {} | {:.2} s | {:.0} MB | {:.2}x | {:.2} s | {:.2}% |",
            command::name(set),
            one.proved(),
            one.answers.len(),
            one.moves(),
            one.states(),
            one.seconds,
            one.megabytes,
            one.seconds / two.seconds,
            beam.seconds,
            100.0 * (beam.moves() as f64 / one.moves() as f64 - 1.0),
        );
    }
    Ok(())
}

/// Times each level of vector instructions that this CPU has. They take turns for five rounds.
pub fn levels(args: &Args) -> Result<()> {
    let levels = SimdLevel::available();
    let names: String = levels.iter().map(|level| format!(" {level} |")).collect();
    println!("The default is {}.\n\n| Set |{names}", SimdLevel::default());
    println!("|---|{}", "--:|".repeat(levels.len()));
    for set in &args.sets {
        let flags = format!("--start {} --time-limit none --threads 1", start_of(set)?);
        let mut runs: Vec<Vec<_>> = levels.iter().map(|_| Vec::new()).collect();
        for _ in 0..5 {
            for (level, runs) in levels.iter().zip(&mut runs) {
                runs.push(command::solve(set, &format!("{flags} --simd {level}"))?);
            }
        }
        let runs: Vec<_> = runs.into_iter().map(command::median).collect();
        ensure!(
            runs.iter().all(|run| run.has_same_moves(&runs[0])),
            "the moves depend on the level"
        );
        let times: String = runs.iter().map(|run| format!(" {:.2} s |", run.seconds)).collect();
        println!("| {} |{times}", command::name(set));
    }
    Ok(())
}
