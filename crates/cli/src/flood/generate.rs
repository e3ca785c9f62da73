//! `bestplay flood generate`

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bestplay_flood::format::Format;
use bestplay_flood::study::Level;
use bestplay_flood::{BoardSpec, Neighbors, Start, Strategy};
use bestplay_jobs::flood::convert::Converter;
use bestplay_jobs::flood::generate::{self, Generated, GeneratedMoves, Request};
use bestplay_jobs::{Budget, Error};
use serde::Serialize;

use super::convert::{show_notes, writable_formats};
use super::input::BoardFlags;
use crate::budget::BudgetFlags;
use crate::{Status, interrupt, output, seed};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood generate 14x14c6 --seed abc
  bestplay flood generate 18x18c6 --count 1000 --seed abc --to lines
  bestplay flood generate 12x12c6 --par 15 --spare 2 --to tatham-link
  bestplay flood generate 12x12c6 --par 14-16 --difficulty hard --start center --solution --json
  bestplay flood generate 8x8c5 --greedy-loses 6
  bestplay flood generate 10x8c4 --neighbors 6 --free --par 5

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

    #[arg(long, value_name = "FORMAT", help = writable_formats().join(", ") + " [default: grid, or json if the board needs it]")]
    to: Option<Format>,

    /// top-left, top-right, bottom-left, bottom-right, center, or ROW,COL counted from 1 [default:
    /// top-left]
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help_heading = "Shape")]
    start: Option<Start>,

    /// 4 or 8 for squares, 6 for hexagons, 3 for triangles [default: 4]
    #[arg(long, alias = "neighbours", value_name = "3|4|6|8", help_heading = "Shape")]
    neighbors: Option<Neighbors>,

    /// Let opposite edges touch
    #[arg(long, help_heading = "Shape")]
    wrap: bool,

    /// In place of SIZE, a board or a graph whose shape, rules and colors are used
    #[arg(long, value_name = "INPUT", conflicts_with = "spec", help_heading = "Shape")]
    like: Option<PathBuf>,

    /// The label of the holes in --like
    #[arg(long, value_name = "LABEL", requires = "like", allow_hyphen_values = true)]
    #[arg(help_heading = "Shape")]
    hole: Option<String>,

    /// Prove each board's par for moves that repaint any patch, as in KAMI
    #[arg(long, help_heading = "Difficulty")]
    free: bool,

    /// With --free, the color that the board must end in
    #[arg(long, value_name = "COLOR", requires = "free", allow_hyphen_values = true)]
    #[arg(help_heading = "Difficulty")]
    target: Option<String>,

    /// Prove each board's par, the length of its shortest solution, and show it
    #[arg(long, help_heading = "Difficulty")]
    proved: bool,

    /// Prove each board's par, and give a shortest solution too
    #[arg(long, help_heading = "Difficulty")]
    solution: bool,

    /// Make boards with this par, or with any in a range such as 15-18
    #[arg(long, value_name = "N|N-M", value_parser = generate::par, allow_hyphen_values = true)]
    #[arg(help_heading = "Difficulty")]
    par: Option<RangeInclusive<usize>>,

    /// easy: the simple rule `reach` matches par; medium: only `tatham`, which looks three moves
    /// ahead, does; hard: neither does
    #[arg(long, value_name = "LEVEL", help_heading = "Difficulty")]
    difficulty: Option<Level>,

    /// Make boards on which --strategy takes at least N moves more than par
    #[arg(long, value_name = "N", help_heading = "Difficulty", allow_hyphen_values = true)]
    greedy_loses: Option<usize>,

    /// The greedy rule that must lose; see `solve --help`
    #[arg(long, value_name = "NAME", default_value = "cells", requires = "greedy_loses")]
    #[arg(help_heading = "Difficulty")]
    strategy: Strategy,

    /// For Tatham's formats: the moves that the limit allows beyond par [default: 0]
    #[arg(long, value_name = "N", help_heading = "Difficulty", allow_hyphen_values = true)]
    spare: Option<u16>,

    #[command(flatten)]
    budget: BudgetFlags,
}

/// With `--to`, the JSON also has the board in that format.
#[derive(Serialize)]
struct WithText<'a> {
    #[serde(flatten)]
    record: Generated,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

/// Runs `work` on each of a run of seeds, on so many threads, and gives the results to `show` in
/// order until one fails. A random first seed has 15 digits, like those of Tatham's game.
pub fn for_each_seed<R: Send>(
    first: Option<&str>,
    count: usize,
    threads: NonZeroUsize,
    budget: &Budget,
    work: impl Fn(String) -> Result<R, Error> + Sync,
    mut show: impl FnMut(R) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let seeds = BoardSpec::seeds(&seed::or_random(first, 15)).take(count);
    let mut outcome = Ok(());
    budget.solver().clone().threads(threads).batch(seeds, work, |result| {
        outcome = result.and_then(&mut show);
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let budget = args.budget.apply();
    let shape =
        BoardFlags::of_shape(args.start, args.neighbors, args.wrap, args.hole.clone(), args.free);
    shape.request().check()?;
    let mut request = Request {
        size: args.spec,
        rules: shape.rules(),
        like: None,
        free: args.free,
        target: args.target.clone(),
        to: args.to.unwrap_or(Format::Grid),
        proved: args.proved,
        solution: args.solution,
        par: args.par.clone(),
        difficulty: args.difficulty,
        greedy_loses: args.greedy_loses,
        strategy: args.strategy.clone(),
        spare: args.spare,
    };
    if let Some(like) = &args.like {
        request = request.like(shape.load(like, Some(&budget))?.puzzle.into_board())?;
    }
    if args.to.is_none() && request.is_beyond_rows() {
        request.to = Format::Json;
    }
    request.check()?;
    ensure!(
        !request.to.holds_one_board() || args.count <= 1,
        "{} holds only one board",
        request.to
    );
    interrupt::catch(&budget)?;

    let format = (!json || args.to.is_some()).then_some(request.to);
    let threads = generate::boards_at_once(request.size, format, &budget)?;

    let mut converter = Converter::new(request.to);
    let show = |mut record: Generated| {
        let place = format!("seed {}", output::escaped(&record.seed));
        let mut text = None;
        if format.is_some() {
            let written;
            (record, written) = record.write(&request, &mut converter)?;
            text = Some(show_notes(written, &place));
        }
        if json {
            let text = text.as_deref().map(|text| text.trim_start_matches('\n'));
            output::print_json(&WithText { record, text });
            return Ok(());
        }
        output::print(&text.unwrap_or_default());
        if let Some(par) = record.par.filter(|_| request.is_graded()) {
            let played = record
                .strategy_length
                .map(|length| format!(", and {} takes {length}", args.strategy));
            let moves = record.solution.map(|moves| match moves {
                GeneratedMoves::Colors(labels) => format!("; solution: {}", labels.join(" ")),
                GeneratedMoves::Free(moves) => {
                    format!("; solution: {}", super::free::spelled(&moves))
                }
            });
            let more: String = played.into_iter().chain(moves).collect();
            output::message(&format!("{place}: par {par}, proved{more}"));
        }
        Ok(())
    };
    let work = |seed: String| generate::run(&request, &seed, &budget);
    let seed = args.seed.as_deref();
    if let Err(error) = for_each_seed(seed, args.count, threads, &budget, work, show) {
        return not_found(error, json);
    }
    if !json {
        output::print(converter.finish());
    }
    Ok(Status::Answered)
}

/// A search for a board that ran out of budget is not bad input, and has its own exit status.
pub fn not_found(error: Error, json: bool) -> Result<Status> {
    let error = match error.0.kind {
        "time-limit" if error.0.remedy.is_some() => error,
        "time-limit" => error.remedy("to search for longer", "time_limit", None),
        "memory-limit" => error.remedy("to search with more", "memory_limit", None),
        "interrupted" => error,
        _ => return Err(error.into()),
    };
    output::error(&output::worded(&error.0), json);
    Ok(Status::CheckFailed)
}
