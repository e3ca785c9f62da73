//! `bestplay flood ...`

mod answer;
mod feed;
mod generate;
mod input;
mod meter;
mod palette;
mod picture;
mod solve;
mod verify;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the shortest solution to each board, and prove it
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// Check whether a list of moves finishes a board
    #[command(after_help = verify::EXAMPLES)]
    Verify(verify::Args),
    /// Make random boards; a seed always gives the same ones
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Args),
}

impl Command {
    pub fn run(self, json: bool) -> anyhow::Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args, json),
            Self::Verify(args) => verify::run(&args, json),
            Self::Generate(args) => generate::run(args, json),
        }
    }
}
