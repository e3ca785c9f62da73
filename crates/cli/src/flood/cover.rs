//! `bestplay flood vertex-cover`

use std::path::PathBuf;

use anyhow::{Context, Result};
use bestplay_flood::render::Picture;
use bestplay_flood::study::Graph;
use bestplay_jobs::Message;
use bestplay_jobs::flood::cover::{self, Cover};
use bestplay_jobs::flood::render::Kind;

use super::answer::verdict;
use super::render;
use crate::budget::BudgetFlags;
use crate::files::{self, AtomicFile};
use crate::output::{self, GOOD, UNSURE};
use crate::units::count;
use crate::{Status, interrupt};

pub const EXAMPLES: &str = "\
Example:
  printf 'a b\\nb c\\nc a\\n' | bestplay flood vertex-cover --picture triangle.svg";

#[derive(clap::Args)]
pub struct Args {
    /// A file with an edge `u v` on each line; `-` or nothing reads standard input
    #[arg(value_name = "EDGES", default_value = "-", hide_default_value = true)]
    edges: PathBuf,

    /// Also write the graph's board, as a grid
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Also draw the board as .svg or .png, or its solution as .gif
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    budget: BudgetFlags,
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let budget = args.budget.apply();
    let kind = args.picture.as_deref().map(render::kind_of).transpose()?;
    for output in args.board.iter().chain(&args.picture) {
        files::keep_inputs(output, [&args.edges])?;
    }
    let keep_outputs_apart = || match (&args.board, &args.picture) {
        (Some(board), Some(picture)) => files::keep_apart(board, picture),
        _ => Ok(()),
    };
    keep_outputs_apart()?;
    let name = files::name(&args.edges);
    let graph = Graph::read_within(files::open(&args.edges)?, budget.reading_memory())
        .context(name.clone())?;
    for note in graph.notes() {
        let message = Message { line: note.line(), ..note.into() };
        output::note(&format!("{name}: {}", output::worded(&message)));
    }
    interrupt::catch(&budget)?;
    // A bad path should waste no search.
    args.picture.as_deref().map(AtomicFile::new).transpose()?;
    if let Some(path) = &args.board {
        AtomicFile::new(path)?.finish_with(cover::grid(&graph, &budget)?.as_bytes())?;
        // Where names ignore case, only a file that exists shows that two of them are one.
        keep_outputs_apart()?;
    }

    let cover = cover::run(&graph, &budget)?;
    if let Some((path, kind)) = args.picture.as_deref().zip(kind) {
        let moves = if kind == Kind::Gif { cover.solution.checked.moves() } else { &[] };
        render::write(
            kind,
            &Picture::new(&cover.board).moves(moves),
            Some(AtomicFile::new(path)?),
        )?;
    }
    output::print(&if json { output::json_line(&cover) } else { describe(&cover) });
    Ok(Status::Answered)
}

fn describe(
    Cover { cover, solution, cover_lower_bound, vertices, edges, board }: &Cover,
) -> String {
    let size = cover.len();
    let mut text = format!(
        "The graph's {} make{} a {}x{} board.\n{}: {}\n",
        count(*edges, "edge"),
        if *edges == 1 { "s" } else { "" },
        board.width(),
        board.height(),
        verdict(solution),
        solution.moves.join(" "),
    );
    if solution.optimal {
        text += &format!(
            "That is {size} for the cover, 1 for the background and {vertices} for the vertices.\n"
        );
    }
    let proof = if size == *cover_lower_bound {
        format!("{GOOD}Minimum cover, proved{GOOD:#}")
    } else {
        format!(
            "{UNSURE}Cover, not proved minimum{UNSURE:#} (that is at least {cover_lower_bound})"
        )
    };
    format!("{text}{proof}, {size} of {vertices}: {}\n", cover.join(" "))
}
