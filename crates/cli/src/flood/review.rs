//! `bestplay flood review`

use anyhow::Result;
use bestplay_flood::Puzzle;
use bestplay_jobs::flood::review::{self, Review, ReviewedMove};
use bestplay_jobs::flood::{Moves, free};

use super::answer::{ending, losses, range};
use super::drawing::Drawing;
use super::input::BoardFlags;
use super::moves::GameFlags;
use super::table::Table;
use crate::budget::BudgetFlags;
use crate::output::{self, BAD, UNSURE};
use crate::{Status, interrupt};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flood review game.sav
  bestplay flood review 4x3:012011202201,4 --moves 1,0,2,0,1
  bestplay flood review aba/bcb --free --moves '1,1,b 2,2,b 1,3,b'

A save or a ColorFill ID brings its own moves, and --moves goes on from them.";

const INPUT_HELP: &str = "A save, a file with one board, a game ID, a link, or rows such as 123/331; `-` or nothing reads standard input";

#[derive(clap::Args)]
#[command(mut_arg("input", |input| input.help(INPUT_HELP)))]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,

    #[command(flatten)]
    boards: BoardFlags,

    #[command(flatten)]
    budget: BudgetFlags,
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let budget = args.budget.apply();
    let moves = args.game.moves(&budget)?.unwrap_or(Moves::Labels(Vec::new()));
    let loaded = args.boards.load(&args.game.input, Some(&budget))?;
    let drawing =
        if loaded.is_free { loaded.drawn() } else { Drawing::new(loaded.puzzle.opening()) };
    output::print(&drawing.if_watched(json));
    interrupt::catch(&budget)?;
    if loaded.is_free {
        let review = free::review::run(&moves, &loaded.puzzle, &budget)?;
        output::print(&if json {
            output::json_line(&review)
        } else {
            super::free::review(&loaded, &review)
        });
        return Ok(Status::Answered);
    }
    let review = review::run(&moves, &loaded.puzzle, &loaded.remaining(&budget))?;
    let text = if json { output::json_line(&review) } else { describe(&loaded.puzzle, &review) };
    output::print(&text);
    Ok(Status::Answered)
}

fn describe(puzzle: &Puzzle, review: &Review) -> String {
    let Some(last) = review.moves.last() else { return String::new() };
    let drawing = Drawing::new(puzzle.opening());
    let mut table = Table::new("><>><", &["Move", "Color", "Floods", "Best finish"]);
    for (number, played) in (1usize..).zip(&review.moves) {
        let remark = match (played.lost, &played.better) {
            (Some(false), _) => String::new(),
            (Some(true), better) => {
                let better =
                    better.as_ref().map(|better| format!("; better: {}", drawing.chip(better)));
                format!("{BAD}lost a move{BAD:#}{}", better.unwrap_or_default())
            }
            (None, _) => format!("{UNSURE}not judged{UNSURE:#}"),
        };
        table.add([
            number.to_string(),
            drawing.chip(&played.color),
            played.gain.to_string(),
            range(played.lower_bound, played.length),
            remark,
        ]);
    }

    let ending = ending(review.finished, last.lower_bound, last.length);
    let limit =
        puzzle.move_limit().map_or(String::new(), |limit| format!(", and the limit is {limit}"));
    let unknown = review.moves.iter().filter(|played| played.lost.is_none()).count();
    let lost = losses(review.lost_moves.len(), unknown, review.stopped);
    let optimum = range(review.lower_bound, review.length);
    let why = |(number, played): (usize, &ReviewedMove)| {
        Some(format!("At move {number}, {}.\n", played.why.as_ref()?))
    };
    let reasons: String = (1..).zip(&review.moves).filter_map(why).collect();
    let gap = if reasons.is_empty() { "" } else { "\n" };
    format!("{}\n{reasons}{gap}{lost} {ending}; the optimum is {optimum}{limit}.\n", table.finish())
}
