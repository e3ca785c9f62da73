//! `bestplay flood render`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bestplay_flood::Strategy;
use bestplay_flood::render::{Picture, check_nodes};
use bestplay_jobs::flood::render::{self, Kind, Request};

use super::answer::verdict;
use super::input::BoardFlags;
use super::moves::GameFlags;
use crate::budget::BudgetFlags;
use crate::files::{self, AtomicFile};
use crate::{Status, interrupt, output};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood render board.txt -o board.svg
  bestplay flood render board.txt --moves 2,3 -o later.png
  bestplay flood render screenshot.png --strategy optimal -o steps.png
  bestplay flood render '12x12c6m0#12345' -o solution.gif
  bestplay flood render kami2.png --free -o steps.png

A GIF plays the solution. An SVG or a PNG lists its moves below the board.
With --free, it is a sheet with the board before each move of the solution, or of --moves.";

#[derive(clap::Args)]
pub struct Args {
    /// The picture to write: .svg, .png or .gif; `-` is standard output
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,

    /// The kind of picture [default: by the file's ending, or svg for standard output]
    #[arg(long, value_name = "svg|png|gif")]
    to: Option<Kind>,

    #[command(flatten)]
    game: GameFlags,

    /// Show this strategy's solution, after any --moves; see `solve --help` [default: optimal for a
    /// GIF without --moves, else none]
    #[arg(long, value_name = "NAME")]
    strategy: Option<Strategy>,

    /// The width of a cell [default: up to 40, to fit 1,000 pixels]
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<usize>,

    /// Leave the labels off the cells
    #[arg(long)]
    no_marks: bool,

    /// A line of text below the board
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,

    #[command(flatten)]
    boards: BoardFlags,

    #[command(flatten)]
    budget: BudgetFlags,
}

/// The kind of picture that a file's ending names.
pub fn kind_of(path: &Path) -> Result<Kind> {
    path.extension().and_then(|ending| ending.to_str()?.parse().ok()).with_context(|| {
        format!("{}: a picture's name must end with .svg, .png or .gif", files::name(path))
    })
}

/// Draws a picture into a file, or onto standard output if there is none. It has no best so far,
/// so an interrupt ends the process.
pub fn write(kind: Kind, picture: &Picture<'_>, file: Option<AtomicFile>) -> Result<()> {
    let draw = |out: &mut dyn Write| interrupt::without_catching(|| kind.write(picture, out));
    let Some(mut file) = file else { return Ok(output::stream(draw)?) };
    draw(&mut file)?;
    file.finish()
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let is_piped = files::is_stdin(&args.output);
    let kind =
        args.to.or(is_piped.then_some(Kind::Svg)).map_or_else(|| kind_of(&args.output), Ok)?;
    ensure!(!is_piped || !json, "the picture and --json cannot both go to standard output");
    ensure!(
        !is_piped || kind == Kind::Svg || !io::stdout().is_terminal(),
        "a terminal cannot show this picture; name a file"
    );
    if !is_piped {
        files::keep_inputs(&args.output, args.game.paths())?;
    }
    let budget = args.budget.apply();
    let request = Request {
        to: kind,
        free: args.boards.free,
        moves: args.game.moves(&budget)?,
        strategy: args.strategy.clone(),
        cell_size: args.cell_size,
        marks: !args.no_marks,
        caption: args.caption.clone(),
    };
    request.check()?;
    let loaded = args.boards.load(&args.game.input, Some(&budget))?;
    check_nodes(loaded.board()).map_err(bestplay_jobs::Error::from)?;
    interrupt::catch(&budget)?;
    let file = || (!is_piped).then(|| AtomicFile::new(&args.output)).transpose();
    // A bad path should waste no search.
    file()?;
    if !is_piped {
        output::print(&loaded.drawn().if_watched(json));
    }

    let drawing = render::run(&request, &loaded.puzzle, &loaded.remaining(&budget))?;
    if let Some(solution) = drawing.solution.as_ref().filter(|solution| !solution.optimal) {
        output::note(&verdict(solution));
    }
    if let Some(solution) = drawing.free_solution.as_ref().filter(|solution| !solution.optimal) {
        output::note(&super::free::verdict(solution));
    }
    write(kind, &drawing.picture(), file()?)?;
    if json {
        output::print_json(&serde_json::json!({ "file": args.output.to_string_lossy() }));
    }
    Ok(Status::Answered)
}
