//! Runs this build and another build of the command on the same boards, by turns.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bestplay_flood::BoardSpec;

use crate::command::{self, Solved};
use crate::sets;

/// The runs of each build on a set, of which the median counts.
const ROUNDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A release build of the command from another commit
    #[arg(value_parser = command::from_root)]
    other: PathBuf,

    /// Files or folders of boards, to solve on one thread
    #[arg(long, num_args = 1.., value_parser = command::from_root)]
    sets: Vec<PathBuf>,

    /// Sizes, of which 1,000 boards are solved and analyzed on one thread
    #[arg(long, num_args = 1..)]
    random: Vec<BoardSpec>,

    /// Sizes, of which the boards of the seeds 1 to 10 each get two threads and 60 s
    #[arg(long, num_args = 1..)]
    hardest: Vec<BoardSpec>,

    /// Files of one board too large to prove, which gets two threads and 10 s
    #[arg(long, num_args = 1.., value_parser = command::from_root)]
    large: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let both = |input: &Path, words: &str| -> Result<[Solved; 2]> {
        let ours = Path::new(env!("CARGO_BIN_EXE_bestplay"));
        Ok([command::run(&args.other, input, words)?, command::run(ours, input, words)?])
    };
    let whole_set = |name: &str, input: &Path, words: &str| {
        let words = format!("{words} --threads 1 --time-limit none");
        let rounds = (0..ROUNDS).map(|_| both(input, &words).map(<(_, _)>::from));
        let (other, ours) = rounds.collect::<Result<(Vec<_>, Vec<_>)>>()?;
        let runs = [other, ours].map(command::median);
        ensure!(runs[0].moves() == runs[1].moves(), "{name}: the builds disagree");
        print_row(name, runs.map(|run| vec![run]));
        Ok(())
    };

    println!("Each pair is the other build's figure and then this one's.\n");
    println!(
        "| Boards | Proved | Moves | Lower bound | Time | Ratio | Slowest run | Most memory |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for set in &args.sets {
        whole_set(&command::name(set), set, &format!("solve --start {}", sets::start_of(set)?))?;
    }
    for &spec in &args.random {
        let file = command::generate_run(spec, "1", 1000)?;
        whole_set(&spec.to_string(), file.path(), "solve")?;
        whole_set(&format!("{spec}, `analyze`"), file.path(), "analyze")?;
    }
    for &spec in &args.hardest {
        let solve = |seed: u32| {
            let file = command::generate(spec, &seed.to_string())?;
            both(file.path(), "solve --threads 2 --time-limit 60s").map(<(_, _)>::from)
        };
        let runs: (Vec<_>, Vec<_>) = (1..=10).map(solve).collect::<Result<_>>()?;
        print_row(&spec.to_string(), runs.into());
    }
    for file in &args.large {
        let runs = both(file, "solve --threads 2 --memory-limit 1G --time-limit 10s")?;
        print_row(&command::name(file), runs.map(|run| vec![run]));
    }
    Ok(())
}

fn print_row(name: &str, builds: [Vec<Solved>; 2]) {
    let sums = |figure: fn(&Solved) -> usize| {
        let [other, ours] = builds.each_ref().map(|runs| runs.iter().map(figure).sum::<usize>());
        format!("{other}, {ours}")
    };
    let greatest = |figure: fn(&Solved) -> f64| {
        builds.each_ref().map(|runs| runs.iter().map(figure).fold(0.0, f64::max))
    };
    let times = builds.each_ref().map(|runs| runs.iter().map(|run| run.seconds).sum::<f64>());
    let (slowest, memory) = (greatest(|run| run.seconds), greatest(|run| run.megabytes));
    println!(
        "| {name} | {} | {} | {} | {:.2} s, {:.2} s | {:.2} | {:.2} s, {:.2} s | {:.1} MB, {:.1} MB |",
        sums(Solved::proved),
        sums(Solved::moves),
        sums(|run| run.answers.iter().map(|answer| answer.lower_bound).sum()),
        times[0],
        times[1],
        times[0] / times[1],
        slowest[0],
        slowest[1],
        memory[0],
        memory[1],
    );
}
