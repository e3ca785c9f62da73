//! What a session knows of its game, as records.

use bestplay_flood::session::{self, Status};
use bestplay_flood::study::{self, Judgment};
use bestplay_flood::{Board, free};

use super::game::{Game, either};
use super::moves::{Coded, MoveCode, codes, decoded};
use super::saved::Limit;
use crate::flood::review;
use crate::{Result, records};

records! {
    /// All that changes with a move or with the result of a search.
    #[serde(rename_all = "camelCase")]
    pub struct GameState {
        pub played: Vec<usize>,
        /// The flood's color, with a fixed start.
        pub color: Option<usize>,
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
        /// The cells that it added to the flood, or to its patch.
        pub gain: usize,
        #[cfg_attr(feature = "typescript", tsify(type = r#""best" | "lost" | "unknown""#))]
        pub judgment: &'static str,
        /// The moves that it lost, if it is proved how many. Only a free move can lose several.
        pub cost: Option<usize>,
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
    pub fn of(game: &Game) -> Self {
        let length = |length: session::Length| GameLength {
            best: length.best,
            lower_bound: length.lower_bound,
            is_proved: length.is_proved(),
        };
        let color = match game {
            Game::Fixed(session) => Some(session.color().index()),
            Game::Free(_) => None,
        };
        either!(game, session => Self {
            played: codes(session.opening(), session.played()),
            color,
            can_redo: !session.undone().is_empty(),
            cells_left: session.game().cells_left(),
            is_won: session.status() == Status::Won,
            is_out_of_moves: session.status() == Status::OutOfMoves,
            limit: session.limit().into(),
            move_limit: session.move_limit(),
            par: length(session.par()),
            outlook: length(session.outlook()),
            is_on_par: session.is_on_par(),
            hint: session.hint().map(|next| next.code(session.opening())),
        })
    }
}

impl JudgedMove {
    /// One for each move played.
    pub fn all(game: &Game) -> Vec<Self> {
        match game {
            Game::Fixed(session) => {
                let board = session.opening();
                let judged = |own: &study::Reviewed| Self {
                    cost: (own.judgment == Judgment::Lost).then_some(1),
                    why: review::reason(board, own).map(|(_, why)| why),
                    ..Self::new(own.gain, own.judgment, codes(board, &own.better))
                };
                session.review().moves.iter().map(judged).collect()
            }
            Game::Free(session) => {
                let review = session.review();
                let proved = |length, lower_bound| (length == lower_bound).then_some(length);
                let mut before = proved(review.length, review.lower_bound);
                let judged = |own: &free::Reviewed| {
                    let after = proved(own.length, own.lower_bound);
                    let cost = std::mem::replace(&mut before, after).zip(after);
                    Self {
                        cost: cost
                            .map(|(old, new)| new.saturating_sub(old))
                            .filter(|&cost| cost > 0),
                        ..Self::new(own.gain, own.judgment, codes(session.opening(), &own.better))
                    }
                };
                review.moves.iter().map(judged).collect()
            }
        }
    }

    fn new(gain: usize, judgment: Judgment, better: Vec<MoveCode>) -> Self {
        let judgment = match judgment {
            Judgment::Best => "best",
            Judgment::Lost => "lost",
            _ => "unknown",
        };
        Self { gain, judgment, cost: None, better, why: None }
    }
}

impl Finding {
    pub(super) fn new<M: Coded>(
        board: &Board,
        played: &[M],
        rest: &[M],
        lower_bound: usize,
    ) -> Self {
        Self { played: codes(board, played), rest: codes(board, rest), lower_bound }
    }

    /// The library's finding, which `new` makes from the same three parts.
    pub(super) fn open<M: Coded, F>(
        &self,
        board: &Board,
        new: fn(Vec<M>, Vec<M>, usize) -> F,
    ) -> Result<F> {
        Ok(new(decoded(board, &self.played)?, decoded(board, &self.rest)?, self.lower_bound))
    }
}
