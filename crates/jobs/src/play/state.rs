//! What a session knows of its game, as records.

use bestplay_flood::session::{self, Session, Status};
use bestplay_flood::study::{Judgment, Reviewed};
use bestplay_flood::{Board, Color};

use super::saved::Limit;
use crate::flood::review;
use crate::{Error, Result, records};

records! {
    /// All that changes with a move or with the result of a search.
    #[serde(rename_all = "camelCase")]
    pub struct GameState {
        pub played: Vec<usize>,
        /// The flood's color.
        pub color: usize,
        pub can_redo: bool,
        pub cells_left: usize,
        /// Whether the board is finished within the move limit.
        pub is_won: bool,
        /// Whether the board is unfinished at or past the move limit. Play may go on.
        pub is_out_of_moves: bool,
        pub limit: Limit,
        /// The limit as a number of moves, given what is known of par.
        pub move_limit: Option<usize>,
        /// The fewest moves that finish the opening board.
        pub par: GameLength,
        /// The shortest whole game that starts with the moves played.
        pub outlook: GameLength,
        /// Whether the game can still end on par, if that is proved either way.
        pub is_on_par: Option<bool>,
        pub hint: Option<usize>,
    }

    /// The length of the shortest game found, and a proved lower bound on any.
    #[serde(rename_all = "camelCase")]
    pub struct GameLength {
        pub best: usize,
        pub lower_bound: usize,
        pub is_proved: bool,
    }

    /// A move played, and whether it made the shortest possible game longer.
    pub struct JudgedMove {
        /// The cells that it flooded.
        pub gain: usize,
        #[cfg_attr(feature = "typescript", tsify(type = r#""best" | "lost" | "unknown""#))]
        pub judgment: &'static str,
        /// A better move and the rest of its game, if one is proved better.
        pub better: Vec<usize>,
        /// Why it lost, if there is a simple reason.
        pub why: Option<String>,
    }

    /// What is known of the position after `played`: the shortest finish found, and a proved
    /// lower bound on any. A search takes one and returns a better one.
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "camelCase")]
    pub struct Finding {
        pub played: Vec<usize>,
        pub rest: Vec<usize>,
        pub lower_bound: usize,
    }
}

impl GameState {
    pub fn of(session: &Session) -> Self {
        let length = |length: session::Length| GameLength {
            best: length.best,
            lower_bound: length.lower_bound,
            is_proved: length.is_proved(),
        };
        Self {
            played: indices(session.played()),
            color: session.color().index(),
            can_redo: !session.undone().is_empty(),
            cells_left: session.game().cells_left(),
            is_won: session.status() == Status::Won,
            is_out_of_moves: session.status() == Status::OutOfMoves,
            limit: session.limit().into(),
            move_limit: session.move_limit(),
            par: length(session.par()),
            outlook: length(session.outlook()),
            is_on_par: session.is_on_par(),
            hint: session.hint().map(Color::index),
        }
    }
}

impl JudgedMove {
    pub fn of(board: &Board, reviewed: &Reviewed) -> Self {
        let judgment = match reviewed.judgment {
            Judgment::Best => "best",
            Judgment::Lost => "lost",
            _ => "unknown",
        };
        let why = review::reason(board, reviewed).map(|(_, why)| why);
        Self { gain: reviewed.gain, judgment, better: indices(&reviewed.better), why }
    }
}

impl Finding {
    pub fn of(finding: &session::Finding) -> Self {
        let session::Finding { played, rest, lower_bound, .. } = finding;
        Self { played: indices(played), rest: indices(rest), lower_bound: *lower_bound }
    }

    pub fn open(&self, board: &Board) -> Result<session::Finding> {
        let played = colors(board, &self.played)?;
        Ok(session::Finding::new(played, colors(board, &self.rest)?, self.lower_bound))
    }
}

/// The board's colors with these indices.
pub fn colors(board: &Board, indices: &[usize]) -> Result<Vec<Color>> {
    let colors: Option<_> = indices.iter().map(|&index| board.colors().nth(index)).collect();
    colors.ok_or_else(|| Error::invalid("a move has no color"))
}

fn indices(colors: &[Color]) -> Vec<usize> {
    colors.iter().map(|color| color.index()).collect()
}
