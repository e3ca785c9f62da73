//! `bestplay flood counterexample`

use anyhow::Result;
use bestplay_flood::Strategy;
use bestplay_flood::format::find_moves;
use bestplay_flood::study::Hunt;
use bestplay_jobs::flood::counterexample::{self, Counterexample, Request};

use super::drawing::Drawing;
use super::generate::not_found;
use super::table::Table;
use crate::budget::BudgetFlags;
use crate::units::stop_words;
use crate::{Status, interrupt, output};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood counterexample --strategy cells
  bestplay flood counterexample --strategy share:2 --gap 2";

#[derive(clap::Args)]
pub struct Args {
    /// The strategy to catch out; see `solve --help`
    #[arg(long, value_name = "NAME", default_value = "cells")]
    strategy: Strategy,

    /// The moves that it must lose, at least
    #[arg(long, value_name = "N", default_value_t = Hunt::default().gap, allow_hyphen_values = true)]
    gap: usize,

    /// The most colors on the board
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    colors: Option<usize>,

    /// Try every board of up to N cells; each further cell costs about six times as much
    #[arg(long, value_name = "N", default_value_t = Hunt::default().exhaust, allow_hyphen_values = true)]
    exhaust: usize,

    /// The seed of the random search among larger boards
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,

    #[command(flatten)]
    budget: BudgetFlags,
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let budget = args.budget.apply();
    interrupt::catch(&budget)?;
    let mut hunt = Hunt::default();
    hunt.gap = args.gap;
    hunt.colors = args.colors;
    hunt.exhaust = args.exhaust;
    hunt.seed = args.seed.clone().unwrap_or_default();
    let found =
        match counterexample::run(&Request { strategy: args.strategy.clone(), hunt }, &budget) {
            Ok(found) => found,
            Err(error) => return not_found(error, json),
        };
    if json {
        output::print_json(&found);
    } else {
        output::print(&(side_by_side(&found)? + &claims(args, &found)));
    }
    Ok(Status::Answered)
}

/// The board after each move of both games.
fn side_by_side(found: &Counterexample) -> Result<String> {
    let board = &found.board;
    let drawing = Drawing::new(board);
    let played = find_moves(board, &found.strategy_moves)?;
    let optimal = find_moves(board, &found.optimal_moves)?;
    let mut table = Table::new("><", &["Move", &found.strategy, "", "", "optimal"]);
    for number in 1..=played.len() {
        let frame = |game: &[_]| match game.get(..number) {
            Some(moves) => {
                (format!("plays {}", board.label(moves[number - 1])), drawing.after(moves))
            }
            None => (String::new(), vec![String::new(); board.height()]),
        };
        let (played_caption, left) = frame(&played);
        let (optimal_caption, right) = frame(&optimal);
        // Only a frame's first row has captions.
        let mut captions = [number.to_string(), played_caption, optimal_caption];
        for (left, right) in left.into_iter().zip(right) {
            let [number, played, optimal] = std::mem::take(&mut captions);
            table.add([number, played, left, "  ".into(), optimal, right]);
        }
        table.add([]);
    }
    Ok(format!("{}\n{}", drawing.board(), table.finish()))
}

fn claims(args: &Args, found: &Counterexample) -> String {
    let Counterexample { board, strategy, strategy_length, optimal_length, fewest_cells, .. } =
        found;
    let gap = if args.gap > 1 { format!(" by {} or more", args.gap) } else { String::new() };
    let ties = if found.every_tie_break {
        format!("It fails{gap} under every tie-break.")
    } else {
        "This depends on the strategy's own seed or order of ties.".into()
    };
    let colors = args.colors.map_or(String::new(), |colors| format!(" and up to {colors} colors"));
    let smaller = format!("with fewer than {fewest_cells} cells{colors}");
    let size = if found.smallest {
        format!("Smallest, proved by exhaustion: no board {smaller} does so.")
    } else if *fewest_cells > 1 {
        let within = stop_words(found.stopped);
        format!("Not proved smallest{within}: exhaustion rules out only boards {smaller}.")
    } else {
        "Not proved smallest.".into()
    };

    let comma = if board.colors().all(|color| board.label(color).len() == 1) { "" } else { "," };
    let row = |row| {
        let labels = (0..board.width()).map(|column| board.label(board.cell(row, column)));
        labels.collect::<Vec<_>>().join(comma)
    };
    let typed = (0..board.height()).map(row).collect::<Vec<_>>().join("/");
    format!(
        "On {typed}, {strategy} takes {strategy_length} moves and the optimum is {optimal_length}.\n\
         {ties}\n{size}\n"
    )
}
