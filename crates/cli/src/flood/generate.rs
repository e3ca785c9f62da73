//! `bestplay flood generate`

use anyhow::{Context, Result};
use bestplay_flood::format::{self, Format};
use bestplay_flood::{Board, BoardSpec};
use serde::Serialize;

use crate::{Status, output};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood generate 14x14c6 --seed abc
  bestplay flood generate 18x18c6 --count 1000 --seed abc --to lines

A seed gives the same board as in Simon Tatham's Flood: --seed abc is his #abc.
Further boards use the seeds abc-1, abc-2 and so on.";

#[derive(clap::Args)]
pub struct Args {
    /// Width, height and colors
    #[arg(value_name = "SIZE", default_value = "14x14c6")]
    spec: BoardSpec,

    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1, allow_hyphen_values = true)]
    count: usize,

    /// Any text [default: a random one, which is shown]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,

    /// grid, lines or ufpr
    #[arg(long, value_name = "FORMAT", default_value = "grid")]
    to: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    seed: &'a str,
    width: usize,
    height: usize,
    rows: Vec<Vec<&'a str>>,
}

pub fn run(args: Args, json: bool) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = fastrand::u64(100_000_000_000_000..1_000_000_000_000_000).to_string();
        output::note(&format!("to get this again, use --seed {seed}"));
        seed
    });
    for (at, seed) in BoardSpec::seeds(&seed).take(args.count).enumerate() {
        let board = args.spec.generate(&seed);
        output::print(&if json {
            to_json(&board, &seed)
        } else {
            let text = format::write(&board, args.to)
                .with_context(|| format!("cannot write {} that way", args.spec))?;
            if at == 0 { text } else { args.to.separator().to_owned() + &text }
        });
    }
    Ok(Status::Answered)
}

fn to_json(board: &Board, seed: &str) -> String {
    let (width, height) = (board.width(), board.height());
    let row = |row| (0..width).map(|column| board.label(board.cell(row, column))).collect();
    output::json_line(&Json { seed, width, height, rows: (0..height).map(row).collect() })
}
