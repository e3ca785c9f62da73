//! `advice:N`: follows the first N pieces of the advice for players in `docs/greedy.md`.
//!
//! 1. Remove a color if you can. With no more advice than this, flood the most cells otherwise.
//! 2. Bring far regions nearer: each counts twice as much as one that is a step nearer.
//! 3. Prefer a position in which one next move advances the ways to most of the far regions.
//! 4. Count a region as a little nearer if several colors lead to it.
//!
//! `outlook.rs` defines the measures that stand for the last three.

use super::next_moves::{NextMoves, Score};
use super::outlook::{Outlook, Weighing};
use super::rule::Rule;
use crate::{Color, Position};

pub const PIECES: u64 = 4;

/// The first way of weighing counts depth alone, and the others also the ways to a region.
const WEIGHING: Weighing = Weighing { growth: [2.0; 4], relief: [0.0, 0.15, 0.15, 0.15] };

/// What a position gains, in steps of depth, if a single next move advances every far region.
const WORTH_OF_ONE_COLOR: f32 = 0.5;

/// How good a position is by the advice, in one of the ways of weighing.
pub fn worth(outlook: &Outlook, way: usize) -> f32 {
    WORTH_OF_ONE_COLOR * outlook.best_next_move[way] - outlook.soft_depth[way]
}

#[derive(Clone)]
pub struct Advice {
    pieces: u64,
    next_moves: NextMoves,
}

impl Advice {
    pub fn new(pieces: u64) -> Self {
        Self { pieces, next_moves: NextMoves::default() }
    }
}

impl Rule for Advice {
    type Score = Score;

    fn score(&mut self, position: &mut Position<'_>, color: Color) -> Score {
        if self.pieces == 1 {
            let is_removal = position.gain(color) == position.cells_left_of(color);
            let cells = Score::Cells(position.gain(color));
            return if is_removal { Score::Removes } else { cells };
        }
        let value = |outlook: &Outlook| match self.pieces {
            2 => -outlook.soft_depth[0],
            3 => worth(outlook, 0),
            _ => worth(outlook, 1),
        };
        let judge = |_: &[Color], outlooks: &[Outlook]| outlooks.iter().map(value).collect();
        self.next_moves.score(position, color, &WEIGHING, judge)
    }
}
