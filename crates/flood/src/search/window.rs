//! The ground just ahead of the flood, as a small board of its own.
//!
//! A relaxed game over a million cells is too slow to play after every move. A
//! window keeps the regions near the flood, and stands in for the rest by weighting
//! each region on its far edge with what lies behind it.

use super::reach::Reach;
use crate::regions::{Region, Regions};

/// How much more the farthest region weighs than one inside a window. The weight
/// grows with distance, since far regions decide when the game ends.
const FAR_WEIGHT: f32 = 8.0;

const UNSEEN: u32 = u32::MAX;

pub struct Window {
    /// Region 0 is the flood. The colors are the board's.
    pub regions: Regions,
    /// By region: the power of two that it counts for in a score.
    pub weights: Vec<u8>,
    /// Whether nothing lies beyond.
    pub is_whole: bool,
}

/// Cuts windows from one board.
pub struct Surveyor<'a> {
    board: &'a Regions,
    /// The flood's front and every unreached region, nearest first.
    order: Vec<Region>,
    /// By region.
    distances: Vec<u32>,
    /// By region: the weight outside the window whose shortest paths pass through it.
    behind: Vec<f32>,
    /// By region: its number in the window, or [`UNSEEN`].
    numbers: Vec<Region>,
}

impl<'a> Surveyor<'a> {
    /// The most that one takes, with a window.
    pub fn bytes(board: &Regions) -> usize {
        32 * board.len() + 8 * board.edge_count()
    }

    pub fn new(board: &'a Regions) -> Self {
        let unseen = vec![UNSEEN; board.len()];
        Self {
            board,
            order: Vec::new(),
            distances: unseen.clone(),
            behind: vec![0.0; board.len()],
            numbers: unseen,
        }
    }

    /// The regions up to `depth` edges beyond an unfinished flood.
    pub fn window(&mut self, reach: &Reach<'_>, depth: u32) -> Window {
        self.explore(reach);
        let within =
            |depth| self.order.partition_point(|&region| self.distances[region as usize] <= depth);
        let (front, last) = (within(0) as Region, within(depth) as Region);
        self.share_out(last as usize);

        let Self { board, order, behind, numbers, .. } = self;
        let inside = &order[..last as usize];
        let mut beyond = reach.missing().to_vec();
        for (number, &region) in (1..).zip(inside) {
            numbers[region as usize] = number;
            beyond[board.color(region)] -= u32::from(number > front);
        }
        // A color that goes on beyond the window must not look finished, so each
        // gets one more region, behind the last.
        let beyond: Vec<usize> = (0..beyond.len()).filter(|&color| beyond[color] > 0).collect();

        let (mut regions, mut weights) = (Regions::empty(board.color_count()), vec![0]);
        regions.push(board.color(0), 1..=front);
        for (number, &region) in (1..).zip(inside) {
            let flood = (number <= front).then_some(0);
            let others = board.neighbors(region).iter().map(|&other| numbers[other as usize]);
            let stand_ins = (last + 1..).take(if number == last { beyond.len() } else { 0 });
            regions.push(
                board.color(region),
                others.filter(|&other| other != UNSEEN).chain(flood).chain(stand_ins),
            );
            // The nearest power of two, without `log2`, on which CPUs may differ.
            weights.push(((1.4 * behind[region as usize]) as u64 + 1).ilog2() as u8);
        }
        beyond.iter().for_each(|&color| regions.push(color, [last]));
        inside.iter().for_each(|&region| numbers[region as usize] = UNSEEN);
        Window { regions, weights, is_whole: beyond.is_empty() }
    }

    fn explore(&mut self, reach: &Reach<'_>) {
        let Self { board, order, distances, .. } = self;
        distances.fill(UNSEEN);
        reach.reached().iter().for_each(|&region| distances[region as usize] = 0);
        let is_front = |&region: &Region| {
            board.neighbors(region).iter().any(|&other| distances[other as usize] == UNSEEN)
        };
        order.clear();
        order.extend(reach.unflooded().filter(is_front));
        board.breadth_first(order, distances);
    }

    /// Passes the weight of each region from `order[first]` on back along its shortest paths.
    fn share_out(&mut self, first: usize) {
        let Self { board, order, distances, behind, .. } = self;
        behind.fill(0.0);
        let per_edge =
            FAR_WEIGHT / order.last().map_or(1, |&region| distances[region as usize]) as f32;
        for &region in order[first..].iter().rev() {
            let (distance, others) = (distances[region as usize], board.neighbors(region));
            // Arithmetic instead of branches, which would be mispredicted.
            let nearer =
                |&other: &Region| f32::from(u8::from(distances[other as usize] < distance));
            let share = (behind[region as usize] + per_edge * distance as f32)
                / others.iter().map(nearer).sum::<f32>();
            others.iter().for_each(|other| behind[*other as usize] += share * nearer(other));
        }
    }
}
