//! Measures the release command from outside. `docs/performance.md` has the results.

mod against;
mod colorfill;
mod command;
mod free;
mod hard;
#[path = "../common/process.rs"]
mod process;
mod sets;
mod studies;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench flood --")]
struct Cli {
    #[command(subcommand)]
    bench: Bench,

    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true, global = true)]
    _bench: bool,
}

#[derive(Subcommand)]
enum Bench {
    /// Run beside ColorFill 1.3.3 on the same boards, and check both answers
    Colorfill(colorfill::Args),
    /// Run beside another build of the command, on the same boards
    Against(against::Args),
    /// Solve whole sets with each level of vector instructions
    Levels(sets::Args),
    /// Solve whole sets on one thread, on two, and with the beam alone
    Sets(sets::Args),
    /// Count the seeded boards of each size that are proved in time
    Hardest(hard::Hardest),
    /// Solve single hard boards on one thread and on two
    Threads(hard::Threads),
    /// Give boards too large to prove a fixed time
    Large(hard::Large),
    /// Time `compare`, `analyze`, `review` and the one-move rules
    Studies(studies::Args),
    /// Solve published levels with free moves
    FreeLevels(free::Levels),
    /// Count the seeded boards of each size that are proved in time with free moves
    FreeRandom(free::Random),
    /// Used by `process::measure`
    #[command(hide = true)]
    RunAndReport { program: OsString, args: Vec<OsString> },
}

fn main() -> anyhow::Result<()> {
    match Cli::parse().bench {
        Bench::Colorfill(args) => colorfill::run(&args),
        Bench::Against(args) => against::run(&args),
        Bench::Levels(args) => sets::levels(&args),
        Bench::Sets(args) => sets::run(&args),
        Bench::Hardest(args) => hard::hardest(&args),
        Bench::Threads(args) => hard::threads(&args),
        Bench::Large(args) => hard::large(&args),
        Bench::Studies(args) => studies::run(&args),
        Bench::FreeLevels(args) => free::levels(&args),
        Bench::FreeRandom(args) => free::random(&args),
        Bench::RunAndReport { program, args } => process::run_and_report(&program, &args),
    }
}
