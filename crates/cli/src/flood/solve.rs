//! `bestplay flood solve`

use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Result, ensure};
use bestplay_flood::format::Judge;
use bestplay_flood::{SimdLevel, Strategy};
use bestplay_jobs::Budget;
use bestplay_jobs::flood::free;
use bestplay_jobs::flood::solve::{self, Request};

use super::answer;
use super::batch::{Batch, BatchFlags};
use super::input::Loaded;
use super::progress::ProgressLine;
use crate::output::{self, InFile};
use crate::units::{count, duration, grouped};
use crate::{Status, allocator};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood solve board.txt screenshot.png game.sav
  bestplay flood solve '12x12c6m0#12345'
  bestplay flood solve 123/132/223 --strategy cells --explain
  bestplay flood solve kami2.png --free
  bestplay flood solve 12.1/2312 --hole . --free --target 3
  bestplay flood solve --start center --time-limit 2s --json boards.txt";

#[derive(clap::Args)]
pub struct Args {
    /// optimal; a rule: cells[:N] (or greedy), share[:N], reach, border, tatham, learned,
    /// advice[:N] or random[:SEED]; beam[:WIDTH]; or a plain exact search: bfs, backtrack or
    /// branch-and-bound
    #[arg(long, value_name = "NAME", default_value = "optimal")]
    strategy: Strategy,

    /// Show the score that the strategy gave each color at each move
    #[arg(long)]
    explain: bool,

    /// Print answers as a judge wants them: ufpr or poj
    #[arg(long, value_name = "NAME", conflicts_with_all = ["explain", "stats", "free"])]
    judge: Option<Judge>,

    /// Also give each board's search time and states expanded
    #[arg(long)]
    stats: bool,

    /// Vector instructions: auto, avx512, avx2, sse4.2, sse2, neon or portable
    #[arg(long, value_name = "LEVEL", default_value = "auto", env = "BESTPLAY_SIMD")]
    #[arg(hide_env_values = true)]
    simd: SimdLevel,

    #[command(flatten)]
    batch: BatchFlags,
}

/// An answer that is ready to print, so that its board need not wait in memory for its turn.
struct Printable {
    warning: Option<String>,
    text: String,
    is_drawn: bool,
    length: usize,
    optimal: bool,
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    ensure!(!json || args.judge.is_none(), "--judge and --json ask for different output");
    let started = Instant::now();
    let request = Request {
        strategy: args.strategy.clone(),
        explain: args.explain,
        stats: args.stats,
        simd: args.simd,
    };
    if args.batch.boards.free {
        free::solve::check(&request)?;
    }
    let mut batch = Batch::start(&args.batch)?;
    let with_file = batch.has_several_files;
    if !json && args.judge.is_none() {
        batch.draw_first_boards();
    }

    let solve = |loaded: Loaded, budget: &Budget, bar: &ProgressLine| {
        let report = |progress| {
            bar.searching(progress);
            allocator::release_freed_memory();
        };
        let file = with_file.then_some(&*loaded.file);
        if loaded.is_free {
            let record = free::solve::run(&request, &loaded.puzzle, budget, report)?;
            let (length, optimal) = (record.solution.length, record.solution.optimal);
            let text = if json {
                output::json_line(&InFile { record, file })
            } else {
                super::free::answer(&loaded, &record)
            };
            let bytes = text.capacity();
            let is_drawn = loaded.is_drawn;
            return Ok((Printable { warning: None, text, is_drawn, length, optimal }, bytes));
        }
        let record = solve::run(&request, &loaded.puzzle, budget, report)?;
        let solution = &record.solution;
        let text = match args.judge {
            Some(judge) => judge.answer(loaded.board(), &solution.checked),
            None if json => output::json_line(&InFile { record: &record, file }),
            None if loaded.is_drawn => {
                format!("{}\n{}", loaded.tag(), answer::picture(loaded.board(), &record))
            }
            None => answer::line(&loaded, &record),
        };
        // A judge's layout has no room to say that a solution is not proved.
        let warning = (args.judge.is_some() && !solution.optimal)
            .then(|| format!("{}: {}", loaded.place(), answer::verdict(solution)));
        let bytes = text.capacity();
        let (length, optimal) = (solution.length, solution.optimal);
        Ok((Printable { warning, text, is_drawn: loaded.is_drawn, length, optimal }, bytes))
    };
    let mut proved = 0;
    let mut moves = 0;
    let mut follows_drawing = false;
    let outcome = batch.run(json, solve, |answer| {
        proved += usize::from(answer.optimal);
        moves += answer.length;
        if let Some(warning) = &answer.warning {
            output::note(warning);
            // Each of these qualifies an answer, so none may be held back as a repeat.
            output::count_repeats();
        }
        if std::mem::replace(&mut follows_drawing, answer.is_drawn) {
            output::print("\n");
        }
        output::print(&answer.text);
        Ok(())
    });

    let boards = outcome.answered + outcome.errors;
    if boards > 1 && io::stderr().is_terminal() {
        let mut text = format!(
            "{} in {}: {} in all, {} proved optimal",
            count(boards, "board"),
            duration(started.elapsed()),
            count(moves, "move"),
            grouped(proved as u64)
        );
        if outcome.answered > proved {
            text += &format!(", {} not proved", grouped((outcome.answered - proved) as u64));
        }
        if outcome.errors > 0 {
            text += &format!(", {}", count(outcome.errors, "error"));
        }
        output::message(&text);
    }
    Ok(outcome.status)
}
