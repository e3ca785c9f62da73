//! What `learned` and `advice` share: removing a color if possible, and otherwise measuring the
//! position after each move.
//!
//! A move *removes* a color if it floods all that is left of it. That is always a best move. So a
//! position is measured only after any removals that a move allows, since those will follow.

use std::fmt;

use super::outlook::{Measurer, Outlook, Weighing};
use crate::words::counted;
use crate::{Color, Position};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// It brings no new region to touch the flood, so any other move is at least as good.
    OpensNothing,
    /// Another move is known to be best, so this one was not measured.
    Passed,
    /// The cells that it floods.
    Cells(usize),
    /// The rule's own score, in ten-thousandths.
    Measured(i32),
    /// Only removals are left after it.
    Finishes,
    Removes,
}

/// The scores of one position's moves.
#[derive(Clone, Default)]
pub struct NextMoves {
    /// The number of flooded regions when the colors were last scored.
    flooded: usize,
    /// By color.
    scores: Vec<Score>,
    /// The moves that are measured, and the outlook after each.
    measured: Vec<Color>,
    outlooks: Vec<Outlook>,
    measurer: Measurer,
}

impl NextMoves {
    /// A color's score. `judge` is called once for each position that leaves a choice. It gets the
    /// moves to choose from with their outlooks, and gives a number for each: greater is better.
    pub fn score(
        &mut self,
        position: &mut Position<'_>,
        color: Color,
        weighing: &Weighing,
        judge: impl FnOnce(&[Color], &[Outlook]) -> Vec<f32>,
    ) -> Score {
        if self.flooded != position.flooded().len() {
            self.flooded = position.flooded().len();
            self.measure(position, weighing);
            if !self.measured.is_empty() {
                for (color, value) in
                    self.measured.iter().zip(judge(&self.measured, &self.outlooks))
                {
                    self.scores[color.index()] = Score::Measured((1e4 * value) as i32);
                }
            }
        }
        self.scores[color.index()]
    }

    /// Scores the moves that need no measuring. Unless one of them is best, it measures the rest.
    fn measure(&mut self, position: &mut Position<'_>, weighing: &Weighing) {
        self.scores.clear();
        self.scores.resize(position.board().colors().len(), Score::Passed);
        self.measured.clear();
        self.outlooks.clear();
        if position.removals().next().is_some() {
            position.removals().for_each(|color| self.scores[color.index()] = Score::Removes);
            return;
        }
        let (moves, reached) = (position.moves().len(), position.reached().len());
        let options = position.options();
        for &color in &options {
            position.play(color);
            position.play_removals();
            if position.is_finished() {
                self.scores[color.index()] = Score::Finishes;
            } else if position.reached().len() == reached {
                self.scores[color.index()] = Score::OpensNothing;
            } else if options.len() > 1 && !position.should_stop() {
                self.measured.push(color);
                self.outlooks.push(self.measurer.measure(position, weighing));
            }
            while position.moves().len() > moves {
                position.undo();
            }
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OpensNothing => f.write_str("opens nothing"),
            Self::Passed => f.write_str("not scored"),
            Self::Cells(cells) => f.write_str(&counted(cells, "cell")),
            Self::Measured(value) => write!(f, "{:.2}", f64::from(value) / 1e4),
            Self::Finishes => f.write_str("only removals left"),
            Self::Removes => f.write_str("removes it"),
        }
    }
}
