//! Finding the moves of a played game that made its best finish longer.

use bestplay_flood::study::{self, Judgment, Reason};
use bestplay_flood::{Board, Puzzle, Stop};

use super::Moves;
use super::labels::labels;
use crate::{Budget, Error, Result, records};

/// What a played move takes as a label, in the record, and in a front end's text.
const BYTES_PER_MOVE: usize = 1024;

records! {
    pub struct Review {
        pub moves: Vec<ReviewedMove>,
        /// The numbers of the moves that are proved to have lost one, counted from 1.
        pub lost_moves: Vec<usize>,
        pub finished: bool,
        /// The shortest solution found from the opening.
        pub length: usize,
        pub lower_bound: usize,
        pub optimal: bool,
        pub stopped?: &'static str,
    }

    pub struct ReviewedMove {
        pub color: String,
        /// The cells that it flooded.
        pub gain: usize,
        /// Whether it made the best finish longer, or nothing if that is not proved either way.
        pub lost: Option<bool>,
        /// The shortest whole game found once this move is made.
        pub length: usize,
        pub lower_bound: usize,
        /// A move that is proved better, if there is one.
        pub better?: String,
        /// That move and the rest of its game.
        pub better_line?: Vec<String>,
        /// The name of a simple reason why it lost, if there is one.
        pub reason?: &'static str,
        /// That reason in words.
        pub why?: String,
    }
}

/// Reviews the puzzle's own moves, followed by `moves`.
pub fn run(moves: &Moves, puzzle: &Puzzle, budget: &Budget) -> Result<Review> {
    check(puzzle.played().len() + moves.colors(puzzle.opening())?.len(), budget)?;
    let game = moves.play_on(puzzle)?;
    let review = budget.solver().review(&game)?;
    let reviewed = |(color, played): (&String, &study::Reviewed)| {
        let line = labels(game.opening(), &played.better);
        let (reason, why) = reason(game.opening(), played).unzip();
        ReviewedMove {
            reason,
            why,
            color: color.clone(),
            gain: played.gain,
            lost: (played.judgment != Judgment::Unknown)
                .then_some(played.judgment == Judgment::Lost),
            length: played.length,
            lower_bound: played.lower_bound,
            better: line.first().cloned(),
            better_line: (!line.is_empty()).then_some(line),
        }
    };
    Ok(Review {
        moves: game.played().iter().zip(&review.moves).map(reviewed).collect(),
        lost_moves: lost_moves(review.moves.iter().map(|played| played.judgment)),
        finished: game.board().colors().len() == 1,
        length: review.length,
        lower_bound: review.lower_bound,
        optimal: review.length == review.lower_bound,
        stopped: review.stopped.map(Stop::name),
    })
}

/// Why a move lost, if there is a simple reason: its name, and a clause in words.
pub fn reason(board: &Board, played: &study::Reviewed) -> Option<(&'static str, String)> {
    Some(match played.reason? {
        Reason::GainedNothing => ("gained-nothing", "it gained nothing".into()),
        Reason::CouldRemove => ("could-remove", "a color could have been removed".into()),
        Reason::OpenedNothing => ("opened-nothing", "it brought no new patch within reach".into()),
        Reason::FellBehind { row, column, distance, .. } => {
            let place = match board.is_graph() {
                true => format!("node {column}"),
                false => format!("row {}, column {}", row + 1, column + 1),
            };
            (
                "fell-behind",
                format!("the far side fell behind: {place} stayed {distance} patches away"),
            )
        }
        _ => return None,
    })
}

/// Refuses a game of no moves, or of too many for the memory limit.
pub(super) fn check(moves: usize, budget: &Budget) -> Result<()> {
    if moves == 0 {
        let error = Error::invalid("this game has no moves to review");
        return Err(error.remedy("to give them", "moves", None));
    }
    budget.check_memory("reviewing this game", BYTES_PER_MOVE * moves)
}

/// The numbers of the moves that are proved to have lost ground, counted from 1.
pub(super) fn lost_moves(judgments: impl Iterator<Item = Judgment>) -> Vec<usize> {
    let lost = (1..).zip(judgments).filter(|&(_, judgment)| judgment == Judgment::Lost);
    lost.map(|(number, _)| number).collect()
}
