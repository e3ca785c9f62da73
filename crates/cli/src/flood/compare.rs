//! `bestplay flood compare`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bestplay_flood::study::{Comparison, Trial};
use bestplay_flood::{BoardSpec, Strategy};
use bestplay_jobs::Budget;
use bestplay_jobs::flood::compare::{self, BoardRow, DEFAULT_STRATEGIES, Origin};
use bestplay_jobs::flood::generate;
use bestplay_jobs::flood::render::Kind;

use super::batch::{Batch, BatchFlags};
use super::generate::for_each_seed;
use super::input::Loaded;
use super::progress::{InputPosition, ProgressLine};
use super::{render, report};
use crate::files::{self, AtomicFile};
use crate::units::count;
use crate::{Status, interrupt, output};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood compare --random 14x14c6 --count 1000 --plot costs.svg
  bestplay flood compare boards.txt --strategies cells,cells:3,tatham --csv
  bestplay flood compare --random 14x14c6 --strategies cells,learned --per-board --csv";

#[derive(clap::Args)]
#[command(mut_arg("free", |arg| arg.hide(true)), mut_arg("target", |arg| arg.hide(true)))]
pub struct Args {
    /// Use random boards of this width, height and colors, such as 14x14c6
    #[arg(long, value_name = "SIZE", conflicts_with = "inputs")]
    random: Option<BoardSpec>,

    /// How many random boards
    #[arg(long, value_name = "N", default_value_t = 100, requires = "random", value_parser = clap::value_parser!(u32).range(1..), allow_hyphen_values = true)]
    count: u32,

    /// The random boards' seed, as in `generate` [default: a random one, which is shown]
    #[arg(long, value_name = "TEXT", requires = "random", allow_negative_numbers = true)]
    seed: Option<String>,

    /// The strategies, split by commas; see `solve --help`
    #[arg(long, alias = "strategy", value_name = "NAMES", value_delimiter = ',', default_value = DEFAULT_STRATEGIES)]
    strategies: Vec<Strategy>,

    /// Print CSV in place of the table
    #[arg(long)]
    csv: bool,

    /// In place of the means, give a row for each board, with each strategy's length
    #[arg(long)]
    per_board: bool,

    /// Also draw excess against time, and its distribution, as .svg or .png
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,

    #[command(flatten)]
    batch: BatchFlags,
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    ensure!(!json || !args.csv, "--csv and --json ask for different output");
    args.batch.boards.refuse_free("compare")?;
    let kind = |path: &PathBuf| {
        let kind = render::kind_of(path).ok().filter(|&kind| kind != Kind::Gif);
        kind.context("the plot's name must end with .svg or .png")
    };
    let kind = args.plot.as_ref().map(kind).transpose()?;
    let plot = args.plot.as_deref().map(AtomicFile::new).transpose()?;
    let names: Vec<String> = args.strategies.iter().map(Strategy::to_string).collect();
    if args.per_board {
        BoardRow::check_names(&names)?;
    }
    let mut comparison = Comparison::new(&args.strategies);
    let mut add = |origin: Origin, trial: Option<Trial>| {
        let Some(trial) = trial else { return };
        comparison.add(&trial);
        if args.per_board {
            let number = comparison.boards();
            let row = BoardRow::new(number, origin, &names, &trial);
            output::print(&match (json, args.csv) {
                (true, _) => output::json_line(&row),
                (_, true) => report::board_csv(&row, number == 1),
                _ => report::board_line(&row, number == 1),
            });
        }
    };
    let status = match args.random {
        Some(spec) => add_random_boards(args, spec, &mut add)?,
        None => {
            let play = |loaded: Loaded, budget: &Budget, _: &ProgressLine| {
                let trial = compare::run(&args.strategies, loaded.board(), budget)?;
                let origin = Origin::File(loaded.file.to_string(), loaded.line);
                Ok(((loaded.drawing(), origin, trial), 0))
            };
            let add = |(drawing, origin, trial): (String, Origin, Option<Trial>)| {
                output::print(&drawing);
                add(origin, trial);
                Ok(())
            };
            let mut batch = Batch::start(&args.batch)?;
            args.plot.iter().try_for_each(|plot| files::keep_inputs(plot, &batch.paths))?;
            if !json && !args.csv && !args.per_board {
                batch.draw_first_boards();
            }
            batch.run(json, play, add).status
        }
    };
    if comparison.boards() == 0 {
        return Ok(status);
    }

    let title = match args.random {
        Some(spec) => format!("{} of {spec}", count(comparison.boards(), "random board")),
        None => count(comparison.boards(), "board"),
    };
    if let Some(plot) = plot {
        plot.finish_with(&match kind {
            Some(Kind::Png) => comparison.plot_png(&title)?,
            _ => comparison.plot(&title).into_bytes(),
        })?;
    }
    if args.per_board {
        return Ok(status);
    }
    let summaries = compare::summaries(&comparison);
    let text = if json {
        summaries.iter().map(output::json_line).collect()
    } else if args.csv {
        report::csv(&summaries)
    } else {
        report::table(&summaries, &title)
    };
    output::print_or_exit(&text, status);
    Ok(status)
}

fn add_random_boards(
    args: &Args,
    spec: BoardSpec,
    add: &mut (impl FnMut(Origin, Option<Trial>) + Send),
) -> Result<Status> {
    let budget = args.batch.budget.apply();
    interrupt::catch(&budget)?;
    let threads = generate::boards_at_once(spec, None, &budget)?;
    let rules = args.batch.boards.rules();
    let bar = ProgressLine::counting(args.count as usize);
    let play = |seed: String| {
        let board = spec.generate(&seed).with_rules(rules)?;
        Ok((seed, compare::run(&args.strategies, &board, &budget)?))
    };
    let mut done = 0;
    let add = |(seed, trial): (String, Option<Trial>)| {
        done += 1;
        let show = || add(Origin::Seed(seed), trial);
        bar.advance(InputPosition { file: 0, line: done }, done, true, show);
        Ok(())
    };
    let outcome =
        for_each_seed(args.seed.as_deref(), args.count as usize, threads, &budget, play, add);
    bar.finish();
    outcome?;
    Ok(interrupt::overriding(Status::Answered))
}
