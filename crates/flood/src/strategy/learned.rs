//! `learned`: scores the position after each move with a small neural network.
//!
//! The network's *inputs* are the measures of `outlook.rs`, each less its mean over the moves to
//! choose from. `study/training.rs` makes the weights, which are in `learned_weights.txt`.

use std::array::from_fn;
use std::sync::LazyLock;

use super::advice;
use super::next_moves::{NextMoves, Score};
use super::outlook::{Outlook, Weighing};
use super::rule::Rule;
use crate::{Color, Position};

/// From nearly counting the regions to nearly looking only at the deepest. Values a third higher
/// or lower play as well, within 0.03 moves a game.
pub const WEIGHING: Weighing =
    Weighing { growth: [1.3, 1.8, 3.0, 6.0], relief: [0.1, 0.25, 0.5, 0.8] };

/// Nine measures in four ways of weighing, six counts, three numbers that say how far the game has
/// to go, and a constant 1.
pub const INPUTS: usize = 46;
/// The units of the hidden layer. With none, a game on 14x14 with 6 colors is 0.06 moves longer.
pub const UNITS: usize = 16;

/// With a greater depth or more colors to go, a position is far from any that the network was
/// trained on. It then plays worse than the advice for players does, so that takes over.
const MAX_DEPTH: usize = 24;
const MAX_COLORS: usize = 15;

/// The input that plays best alone: the soft depth in the third way of weighing.
#[cfg(any(test, feature = "unstable-training"))]
pub const BEST_INPUT: usize = 2;

pub type Inputs = [f32; INPUTS];

/// A network with one hidden layer of rectified units, and a direct path from each input.
#[derive(Clone)]
pub struct Network {
    /// A row for each input: its weight in each unit, and last its direct weight. One more row has
    /// the units' weights in the score.
    pub rows: [[f32; UNITS + 1]; INPUTS + 1],
}

impl Network {
    /// Reads a row from each line that is no comment.
    fn parse(text: &str) -> Self {
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let mut row = |_| {
            let mut words = lines.next().unwrap_or_default().split_whitespace();
            from_fn(|_| words.next().and_then(|word| word.parse().ok()).expect("it is a weight"))
        };
        Self { rows: from_fn(&mut row) }
    }

    /// The units' values, and last the sum over the direct path.
    pub fn hidden(&self, inputs: &Inputs) -> [f32; UNITS + 1] {
        let mut sums = [0.0; UNITS + 1];
        for (row, input) in self.rows.iter().zip(inputs) {
            sums = from_fn(|unit| sums[unit] + row[unit] * input);
        }
        sums[..UNITS].iter_mut().for_each(|sum| *sum = sum.max(0.0));
        sums
    }

    /// The score, given the result of [`Self::hidden`]. Greater is better.
    pub fn output(&self, hidden: &[f32; UNITS + 1]) -> f32 {
        let units = hidden[..UNITS].iter().zip(&self.rows[INPUTS]);
        units.fold(hidden[UNITS], |sum, (unit, weight)| sum + unit * weight)
    }
}

/// The network's inputs for each of a position's moves, given the outlook after each.
pub fn inputs(outlooks: &[Outlook]) -> Vec<Inputs> {
    /// The inputs before this one differ from move to move. The rest are the same for all.
    const SHARED: usize = INPUTS - 4;
    let mut all: Vec<Inputs> = outlooks.iter().map(measures).collect();
    let sums = all.iter().fold([0.0; INPUTS], |sums, own| from_fn(|at| sums[at] + own[at]));
    let means = sums.map(|sum| sum / outlooks.len() as f32);
    for own in &mut all {
        *own = from_fn(|at| if at < SHARED { own[at] - means[at] } else { means[at] });
    }
    all
}

fn measures(outlook: &Outlook) -> Inputs {
    let &Outlook { concentration, overlap, .. } = outlook;
    let weighed = [
        outlook.soft_depth,
        outlook.easiest_color.map(|share| share.sqrt().sqrt()),
        outlook.color_evenness,
        outlook.best_next_move,
        concentration[0],
        concentration[1],
        concentration[2],
        overlap[0],
        overlap[1],
    ];
    let counts = [outlook.colors, outlook.depth, outlook.nearest_color].map(|count| count as f32);
    let [colors, depth, _] = counts;
    let unreached = outlook.unreached.map(|count| (count as f32).sqrt());
    let shared = [1.0 / colors, 1.0 / depth, 8.0 / (8.0 + depth), 1.0];
    let mut inputs = [0.0; INPUTS];
    let mut rest = &mut inputs[..];
    for part in [weighed.as_flattened(), &counts, &unreached, &shared] {
        let own;
        (own, rest) = rest.split_at_mut(part.len());
        own.copy_from_slice(part);
    }
    inputs
}

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::parse(include_str!("learned_weights.txt")));

#[derive(Clone, Default)]
pub struct Learned(NextMoves);

impl Rule for Learned {
    type Score = Score;

    fn score(&mut self, position: &mut Position<'_>, color: Color) -> Score {
        let score = |inputs: &Inputs| TRAINED.output(&TRAINED.hidden(inputs));
        let judge = |_: &[Color], outlooks: &[Outlook]| {
            if outlooks.iter().any(|own| own.depth > MAX_DEPTH || own.colors > MAX_COLORS) {
                return outlooks.iter().map(|own| advice::worth(own, 1)).collect();
            }
            inputs(outlooks).iter().map(score).collect()
        };
        self.0.score(position, color, &WEIGHING, judge)
    }
}
