//! The moves to try on some states, laid out for `block.rs`, which plays one in each *lane*.

use std::ops::Range;

use super::layer::Link;

/// The moves, sorted into *runs* that play the same color.
pub struct Moves {
    /// For each move, the index in the layer of the state to play it on.
    pub parents: Vec<u32>,
    /// Each run's color, and the index in `parents` where it ends.
    runs: Vec<(u16, usize)>,
}

impl Moves {
    /// Each of the `colors` on each of the `parents`. `links` has the move that made each state of
    /// the layer, or is empty for the first layer.
    pub fn new(parents: impl Iterator<Item = usize>, colors: &[u16], links: &[Link]) -> Self {
        // A move floods every reached region of its color, and reaches only regions of other
        // colors. So playing that color again reaches nothing and can be skipped, unless closing
        // moves have come between. A filled pocket may have that color, but leads nowhere.
        let last_color = |parent: usize| {
            links
                .get(parent)
                .filter(|link| !link.had_closing_moves)
                .map_or(u16::MAX, |link| link.color)
        };
        let parents: Vec<(u32, u16)> =
            parents.map(|parent| (parent as u32, last_color(parent))).collect();
        let mut lanes = vec![0; parents.len() * colors.len()];
        let mut runs = Vec::with_capacity(colors.len());
        let mut len = 0;
        for &color in colors {
            for &(parent, last_color) in &parents {
                lanes[len] = parent;
                len += usize::from(color != last_color);
            }
            runs.push((color, len));
        }
        lanes.truncate(len);
        Self { parents: lanes, runs }
    }

    /// The color and the lanes of each run, in the block that holds the moves in `range`.
    pub fn runs_in(&self, range: Range<usize>) -> impl Iterator<Item = (u16, Range<usize>)> {
        let lane = move |index: usize| index.saturating_sub(range.start);
        let begins = [0].into_iter().chain(self.runs.iter().map(|run| run.1));
        let overlapping = begins
            .zip(&self.runs)
            .filter(move |&(begin, run)| begin < range.end && run.1 > range.start);
        overlapping.map(move |(begin, &(color, end))| (color, lane(begin)..lane(end)))
    }
}
