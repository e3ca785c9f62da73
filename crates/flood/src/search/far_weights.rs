//! Lets the regions at some distance from the flood stand for all that lie behind them.
//!
//! A beam's score adds up the distances of the unreached regions. On a large board it is far
//! quicker to look only some way ahead, and to count each region there once for every farther one
//! whose shortest paths pass through it.

use crate::regions::{Region, Regions};

/// Fills `behind`, by region. Farthest first, each of the `far` regions splits its own weight, and
/// all that it was given, evenly among its nearer neighbors. `far` is in order of rising distance.
pub fn pass_back(
    graph: &Regions,
    far: &[Region],
    distances: &[u32],
    own_weight: impl Fn(u32) -> f32,
    behind: &mut Vec<f32>,
) {
    behind.clear();
    behind.resize(graph.len(), 0.0);
    for &region in far.iter().rev() {
        let distance = distances[region as usize];
        let others = graph.neighbors(region);
        // Arithmetic instead of branches, which would be mispredicted.
        let nearer = |&other: &Region| f32::from(u8::from(distances[other as usize] < distance));
        let ways = others.iter().map(nearer).sum::<f32>().max(1.0);
        let share = (behind[region as usize] + own_weight(distance)) / ways;
        others.iter().for_each(|other| behind[*other as usize] += share * nearer(other));
    }
}

/// About the base-2 logarithm of the weight of a region that has this much behind it. `log2` is
/// avoided because CPUs may differ on it, and the moves must not.
pub fn exponent(behind: f32) -> u8 {
    ((1.4 * behind) as u64 + 1).ilog2() as u8
}
