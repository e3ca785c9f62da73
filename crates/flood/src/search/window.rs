//! A *window*: the part of a huge board that lies just ahead of the flood, as a small graph of its
//! own.
//!
//! A beam search scores each state by playing a relaxed game over the whole graph, which is too
//! slow on a million cells. A window keeps only the regions near the flood. It makes up for the
//! rest by giving each region on its far edge the weight of the regions behind it.
//!
//! A region is *reached* if it is flooded or touches the flood. The *frontier* is the reached
//! regions that touch an unreached one, and distances are counted in edges from it.

use super::far_weights;
use super::state::ReachState;
use crate::regions::{Region, Regions};

/// The weight of the board's farthest region, where one inside the window weighs 1. Those between
/// weigh in proportion to their distance, since far regions decide when the game ends. A higher
/// value heads for them sooner, and leaves more near regions for later.
const FAR_WEIGHT: f32 = 8.0;

const UNSEEN: u32 = u32::MAX;

pub struct Window {
    /// Region 0 is the flood. The colors are the board's.
    pub regions: Regions,
    /// By region: the base-2 logarithm of its weight in a beam's score.
    pub weights: Vec<u8>,
    /// Whether the window holds every region that is not yet reached.
    pub is_whole: bool,
}

/// Makes the windows of one board, reusing its buffers.
pub struct WindowBuilder<'a> {
    board: &'a Regions,
    /// The frontier and every unreached region, nearest first.
    order: Vec<Region>,
    /// By region.
    distances: Vec<u32>,
    /// By region: the weight outside the window whose shortest paths pass through it.
    behind: Vec<f32>,
    /// By region: its number in the window, or [`UNSEEN`].
    numbers: Vec<Region>,
}

impl<'a> WindowBuilder<'a> {
    /// An upper bound on the memory of a builder and one window.
    pub fn bytes(board: &Regions) -> usize {
        32 * board.len() + 8 * board.edge_count()
    }

    pub fn new(board: &'a Regions) -> Self {
        let unseen = vec![UNSEEN; board.len()];
        Self {
            board,
            order: Vec::new(),
            distances: unseen.clone(),
            behind: Vec::new(),
            numbers: unseen,
        }
    }

    /// The window of the regions up to `depth` edges beyond the frontier of an unfinished game.
    pub fn window(&mut self, reach: &ReachState<'_>, depth: u32) -> Window {
        self.measure_distances(reach);
        let within =
            |depth| self.order.partition_point(|&region| self.distances[region as usize] <= depth);
        let frontier = within(0) as Region;
        let last = within(depth) as Region;

        let Self { board, order, distances, behind, numbers } = self;
        let (inside, outside) = order.split_at(last as usize);
        let per_edge = FAR_WEIGHT / order.last().map_or(1, |&at| distances[at as usize]) as f32;
        far_weights::pass_back(board, outside, distances, |edges| per_edge * edges as f32, behind);
        let mut beyond = reach.missing().to_vec();
        for (number, &region) in (1..).zip(inside) {
            numbers[region as usize] = number;
            beyond[board.color(region)] -= u32::from(number > frontier);
        }
        // A color that goes on beyond the window must not look finished inside it, so each such
        // color gets a placeholder region behind the window's last.
        let beyond: Vec<usize> = (0..beyond.len()).filter(|&color| beyond[color] > 0).collect();

        let mut regions = Regions::empty(board.color_count());
        let mut weights = vec![0];
        regions.push(board.color(0), 1..=frontier);
        for (number, &region) in (1..).zip(inside) {
            let flood = (number <= frontier).then_some(0);
            let others = board.neighbors(region).iter().map(|&other| numbers[other as usize]);
            let placeholders = (last + 1..).take(if number == last { beyond.len() } else { 0 });
            regions.push(
                board.color(region),
                others.filter(|&other| other != UNSEEN).chain(flood).chain(placeholders),
            );
            weights.push(far_weights::exponent(behind[region as usize]));
        }
        beyond.iter().for_each(|&color| regions.push(color, [last]));
        inside.iter().for_each(|&region| numbers[region as usize] = UNSEEN);
        Window { regions, weights, is_whole: beyond.is_empty() }
    }

    /// Fills `order` and `distances`.
    fn measure_distances(&mut self, reach: &ReachState<'_>) {
        let Self { board, order, distances, .. } = self;
        distances.fill(UNSEEN);
        reach.reached().iter().for_each(|&region| distances[region as usize] = 0);
        let is_frontier = |&region: &Region| {
            board.neighbors(region).iter().any(|&other| distances[other as usize] == UNSEEN)
        };
        order.clear();
        order.extend(reach.unflooded().filter(is_frontier));
        board.breadth_first(order, distances);
    }
}
