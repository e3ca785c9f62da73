//! The results of free moves in words.

use bestplay_jobs::flood::free::FreeMove;
use bestplay_jobs::flood::free::analyze::FreeAnalysis;
use bestplay_jobs::flood::free::review::FreeReview;
use bestplay_jobs::flood::free::solve::{FreeAnswer, FreeSolution};

use super::answer::{cost, ending, losses, proof, range};
use super::drawing::Drawing;
use super::input::Loaded;
use super::table::Table;
use crate::output::{BAD, GOOD, UNSURE};
use crate::units::{count, stop_words};

/// More steps than this go on one line, since nobody would follow them on a screen.
const MAX_STEPS: usize = 100;

/// A solution's length, and what is proved about it.
pub fn verdict(solution: &FreeSolution) -> String {
    proof(solution.length, solution.lower_bound, solution.stopped)
}

/// One line, or if the board is drawn, its spots and a line for each move.
pub fn answer(loaded: &Loaded, answer: &FreeAnswer) -> String {
    let FreeAnswer { solution, stats, .. } = answer;
    let summary =
        verdict(solution) + &cost(solution.checked.elapsed(), stats.as_ref(), loaded.is_drawn);
    if !loaded.is_drawn {
        let colon = if solution.length > 0 { ": " } else { "" };
        return format!("{}: {summary}{colon}{}\n", loaded.tag(), spelled(&solution.moves));
    }
    let drawing = loaded.drawn().with_spots(solution.checked.moves());
    let digits = solution.length.to_string().len();
    let step = |(at, next): (usize, &FreeMove)| {
        // The board shows only the first number of a spot that is played again.
        let first = solution.moves.iter().position(|other| other.place() == next.place());
        let spot = first.unwrap_or(at) + 1;
        format!("{:digits$}. {} on [{spot}], {}\n", at + 1, drawing.chip(&next.color), next.place())
    };
    let steps: String = match solution.length {
        0 => String::new(),
        1..=MAX_STEPS => solution.moves.iter().enumerate().map(step).collect::<String>() + "\n",
        _ => spelled(&solution.moves) + "\n\n",
    };
    format!("{}\n{}\n{steps}{summary}\n", loaded.tag(), drawing.board())
}

pub fn analysis(loaded: &Loaded, analysis: &FreeAnalysis) -> String {
    let FreeAnalysis { options, options_left, hint, solution } = analysis;
    let Some(hint) = hint else { return "The board is finished already.\n".into() };
    let drawing = loaded.drawn();
    let mut options: Vec<_> = options.iter().collect();
    options.sort_by_key(|option| option.length);
    let mut table = Table::new("<<>><", &["Patch", "Color", "Joins", "Moves in all"]);
    for option in options {
        let remark = match option.lower_bound.saturating_sub(solution.length) {
            _ if option.best => format!("{GOOD}best{GOOD:#}"),
            0 => format!("{UNSURE}not proved{UNSURE:#}"),
            lost => format!("loses {}", loss(lost, option.optimal && solution.optimal)),
        };
        let (place, color) = (option.next.place(), drawing.chip(&option.next.color));
        let length = range(option.lower_bound, option.length);
        table.add([place, color, option.gain.to_string(), length, remark]);
    }
    let left = options_left.map_or(String::new(), |left| {
        format!(
            "{} could not be tried{}.\n",
            count(left, "other move"),
            stop_words(solution.stopped)
        )
    });
    let (hint, moves) = (in_words(&drawing, hint), spelled(&solution.moves));
    format!("{}{left}\nHint: play {hint}. {}: {moves}\n", table.finish(), verdict(solution))
}

pub fn review(loaded: &Loaded, review: &FreeReview) -> String {
    let Some(last) = review.moves.last() else { return String::new() };
    let drawing = loaded.drawn();
    let mut table = Table::new("><<>><", &["Move", "Patch", "Color", "Joins", "Best finish"]);
    let mut before = (review.lower_bound, review.length);
    for (number, own) in (1usize..).zip(&review.moves) {
        let is_exact = before.0 == before.1 && own.lower_bound == own.length;
        let lost = || format!("{BAD}lost {}{BAD:#}", loss(own.lower_bound - before.1, is_exact));
        let remark = match (own.lost, &own.better) {
            (Some(false), _) => String::new(),
            (Some(true), Some(better)) => {
                format!("{}; better: {}", lost(), in_words(&drawing, better))
            }
            (Some(true), None) => format!("{}; the board was finished", lost()),
            (None, _) => format!("{UNSURE}not judged{UNSURE:#}"),
        };
        let (place, color) = (own.played.place(), drawing.chip(&own.played.color));
        let length = range(own.lower_bound, own.length);
        table.add([number.to_string(), place, color, own.gain.to_string(), length, remark]);
        before = (own.lower_bound, own.length);
    }
    let unknown = review.moves.iter().filter(|own| own.lost.is_none()).count();
    let lost = losses(review.lost_moves.len(), unknown, review.stopped);
    let ending = ending(review.finished, last.lower_bound, last.length);
    let optimum = range(review.lower_bound, review.length);
    format!("{}\n{lost} {ending}; the optimum is {optimum}.\n", table.finish())
}

fn loss(moves: usize, is_exact: bool) -> String {
    let moves = if moves == 1 { "a move".into() } else { count(moves, "move") };
    if is_exact { moves } else { format!("at least {moves}") }
}

fn in_words(drawing: &Drawing<'_>, next: &FreeMove) -> String {
    format!("{} on {}", drawing.chip(&next.color), next.place())
}

/// The moves as `--moves` takes them.
pub fn spelled(moves: &[FreeMove]) -> String {
    moves.iter().map(FreeMove::to_string).collect::<Vec<_>>().join(" ")
}
