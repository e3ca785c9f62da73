//! Measures how hard a position looks. `learned` and `advice` score moves by these measures.
//!
//! A *region* is a connected patch of one color, and is *reached* once it is flooded or touches the
//! flood. Its *depth* is the fewest edges from a reached region to it. Its *parents* are its
//! neighbors that are one less deep.
//!
//! - An unreached region's *hardness* grows by a factor with each step of depth. It is lower if the
//!   region has parents of several colors, since any of those colors will reach it.
//! - The position's *soft depth* is the depth of one region as hard as all of them together.
//! - A region's *load* is the share of all hardness that lies behind it. Each region hands its own
//!   hardness and its load to its parents, and most of it to the easiest.
//!
//! If the load at some depth lies on regions of one color, a single move advances all of it.
//!
//! Only arithmetic that IEEE 754 defines exactly is used, so every machine gets the same numbers.

use std::array::from_fn;

use crate::Position;
use crate::regions::{Region, Regions};

/// One number for each of the four ways of weighing in a [`Weighing`].
pub type Four = [f32; 4];

/// Four ways of weighing regions. They are worked out side by side, as one vector.
pub struct Weighing {
    /// The factor by which hardness grows with each step of depth. It is more than 1.
    pub growth: Four,
    /// How much a parent of a further color helps: from 0 for nothing to 1 for as much as the first.
    pub relief: Four,
}

/// On a huge board, ease and the weight of shallow regions are cut off here, so that no product
/// leaves the range of `f32`.
const MAX_FACTOR: f32 = 1e9;

/// The measures of an unfinished position that has no color to remove.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub soft_depth: Four,
    /// The least share of all hardness that one unfinished color's regions have.
    pub easiest_color: Four,
    /// The sum of the square roots of the colors' shares, which is greater the more even they are.
    pub color_evenness: Four,
    /// The greatest load on the reached regions of one color.
    pub best_next_move: Four,
    /// The sum of the squares of the colors' loads: at depth 0, at depth 1, and over all depths.
    pub concentration: [Four; 3],
    /// The sum, over the colors, of its load at one depth times its load at the next: for depth 0,
    /// and over all depths. Where that is high, one move advances a part of both.
    pub overlap: [Four; 2],
    /// The colors that have unreached regions.
    pub colors: usize,
    /// The greatest depth of any region.
    pub depth: usize,
    /// The least depth within which all the regions of some unfinished color lie.
    pub nearest_color: usize,
    /// The unreached regions: of depth 1, of depth 2, and in all.
    pub unreached: [usize; 3],
}

/// What is worked out for one region.
#[derive(Clone, Copy, Default)]
struct Node {
    /// How many times less hard it is than a region of its depth with a single way to it.
    ease: Four,
    /// The sum of its parents' ease.
    parent_ease: Four,
    /// On the way out, the greatest ease of a parent. On the way back, its load.
    value: Four,
    parents: u32,
    /// A bit for each parent's color. Colors that are 32 apart share one.
    parent_colors: u32,
}

/// The buffers for measuring one position after another.
#[derive(Clone, Default)]
pub struct Measurer {
    /// By region: its place in `order`.
    places: Vec<u32>,
    /// The unflooded regions, by rising depth.
    order: Vec<Region>,
    /// By place: the region's color.
    colors: Vec<u16>,
    /// By place.
    nodes: Vec<Node>,
    /// The places of each parent and child, by rising depth.
    edges: Vec<(u32, u32)>,
    /// By depth: where its regions start in `order`, and where the edges out of them start. Two
    /// more entries mark the ends.
    starts: Vec<(usize, usize)>,
    by_color: Vec<ColorSums>,
}

#[derive(Clone, Copy, Default)]
struct ColorSums {
    hardness: Four,
    depth: usize,
    load: Four,
    deeper_load: Four,
}

impl Measurer {
    /// An upper bound on its memory for each cell of a grid: a node, and the entries of its lists.
    pub const BYTES_PER_CELL: usize = size_of::<Node>() + 64;

    /// Measures a position that has an unreached region.
    pub fn measure(&mut self, position: &Position<'_>, weighing: &Weighing) -> Outlook {
        let regions = &position.map().regions;
        self.list_by_depth(position, regions);
        self.spread_ease(weighing);
        self.by_color.clear();
        self.by_color.resize(regions.color_count(), ColorSums::default());

        let depth = self.starts.len() - 2;
        let count = |from: usize, to: usize| {
            self.starts[to.min(depth + 1)].0 - self.starts[from.min(depth + 1)].0
        };
        let unreached = [count(1, 2), count(2, 3), count(1, usize::MAX)];
        let mut outlook = Outlook { depth, unreached, ..Outlook::default() };
        let total = self.weigh(weighing, &mut outlook);
        self.gather_loads(total, &mut outlook);
        outlook
    }

    /// A breadth-first search from the reached regions, which fills `order`, `edges` and `starts`.
    fn list_by_depth(&mut self, position: &Position<'_>, regions: &Regions) {
        const UNMET: u32 = u32::MAX;
        let Self { places, order, colors, edges, starts, .. } = self;
        places.clear();
        places.resize(regions.len(), UNMET);
        // Each list has a spare place, so that an entry can be written before it is known to count.
        order.resize(regions.len() + 1, 0);
        edges.resize(regions.edge_count() / 2 + 1, (0, 0));
        let (places, order, edges) = (&mut places[..], &mut order[..], &mut edges[..]);
        let (mut len, mut edge_count) = (0, 0);
        for &region in position.reached() {
            places[region as usize] = 0;
            order[len] = region;
            len += usize::from(!position.has_flooded(region));
        }
        starts.clear();
        let mut begin = 0;
        while begin < len {
            starts.push((begin, edge_count));
            let end = len;
            for parent in begin..end {
                for &next in regions.neighbors(order[parent]) {
                    let place = &mut places[next as usize];
                    order[len] = next;
                    let known = *place;
                    *place = known.min(len as u32);
                    len += usize::from(known == UNMET);
                    edges[edge_count] = (parent as u32, *place);
                    edge_count += usize::from(*place >= end as u32);
                }
            }
            begin = end;
        }
        starts.push((len, edge_count));
        colors.clear();
        colors.extend(order[..len].iter().map(|&region| regions.color(region) as u16));
    }

    /// Works out each region's ease from its parents', from the flood outward.
    fn spread_ease(&mut self, weighing: &Weighing) {
        self.nodes.clear();
        self.nodes.resize(self.colors.len(), Node { ease: [1.0; 4], ..Node::default() });
        let nodes = &mut self.nodes[..];
        for depths in self.starts.windows(3) {
            for &(parent, child) in &self.edges[depths[0].1..depths[1].1] {
                let ease = nodes[parent as usize].ease;
                let node = &mut nodes[child as usize];
                node.parent_ease = add(node.parent_ease, ease);
                node.value = max(node.value, ease);
                node.parents += 1;
                node.parent_colors |= 1 << (self.colors[parent as usize] % 32);
            }
            for node in &mut nodes[depths[1].0..depths[2].0] {
                // Of the parents besides the easiest, only this share brings a further color.
                let further = (node.parent_colors.count_ones() - 1) as f32;
                let share = further / (node.parents - 1).max(1) as f32;
                let others = from_fn(|at| share * (node.parent_ease[at] - node.value[at]));
                node.ease = min(add(node.value, mul(weighing.relief, others)), [MAX_FACTOR; 4]);
            }
        }
    }

    /// Sets each region's `value` to its hardness, as a multiple of that of a deepest region with a
    /// single way to it. Fills in the measures of hardness, and returns its sum.
    fn weigh(&mut self, weighing: &Weighing, outlook: &mut Outlook) -> Four {
        let mut weight = [1.0; 4];
        for depth in (1..=outlook.depth).rev() {
            let places = self.starts[depth].0..self.starts[depth + 1].0;
            for (node, &color) in self.nodes[places.clone()].iter_mut().zip(&self.colors[places]) {
                node.value = div(weight, node.ease);
                let sums = &mut self.by_color[usize::from(color)];
                sums.hardness = add(sums.hardness, node.value);
                sums.depth = sums.depth.max(depth);
            }
            weight = max(div(weight, weighing.growth), [1.0 / MAX_FACTOR; 4]);
        }

        let unfinished = || self.by_color.iter().filter(|sums| sums.depth > 0);
        let total = unfinished().map(|sums| sums.hardness).fold([0.0; 4], add);
        let shares = || unfinished().map(|sums| div(sums.hardness, total));
        let depth = outlook.depth as f32;
        outlook.soft_depth = from_fn(|at| depth + log2(total[at]) / log2(weighing.growth[at]));
        outlook.easiest_color = shares().fold([1.0; 4], min);
        outlook.color_evenness = shares().map(|share| share.map(f32::sqrt)).fold([0.0; 4], add);
        outlook.colors = unfinished().count();
        outlook.nearest_color = unfinished().map(|sums| sums.depth).min().unwrap_or(0);
        total
    }

    /// Hands the hardness from the deepest regions back to the flood, and fills in the measures of
    /// load.
    fn gather_loads(&mut self, total: Four, outlook: &mut Outlook) {
        let nodes = &mut self.nodes[..];
        let per_total = div([1.0; 4], total);
        for depth in (0..outlook.depth).rev() {
            for &(parent, child) in &self.edges[self.starts[depth].1..self.starts[depth + 1].1] {
                let Node { value, parent_ease, .. } = nodes[child as usize];
                let node = &mut nodes[parent as usize];
                let load = mul(value, div(node.ease, parent_ease));
                node.value = add(node.value, load);
                let sums = &mut self.by_color[usize::from(self.colors[parent as usize])];
                sums.load = add(sums.load, load);
            }
            let (mut greatest, mut concentration, mut overlap) = ([0.0; 4], [0.0; 4], [0.0; 4]);
            for sums in &mut self.by_color {
                let load = mul(std::mem::take(&mut sums.load), per_total);
                greatest = max(greatest, load);
                concentration = add(concentration, mul(load, load));
                overlap = add(overlap, mul(load, sums.deeper_load));
                sums.deeper_load = load;
            }
            let [first, _, all] = outlook.concentration;
            outlook.concentration = [concentration, first, add(all, concentration)];
            outlook.overlap = [overlap, add(outlook.overlap[1], overlap)];
            outlook.best_next_move = greatest;
        }
    }
}

#[inline(always)]
fn add(a: Four, b: Four) -> Four {
    from_fn(|at| a[at] + b[at])
}

#[inline(always)]
fn mul(a: Four, b: Four) -> Four {
    from_fn(|at| a[at] * b[at])
}

#[inline(always)]
fn div(a: Four, b: Four) -> Four {
    from_fn(|at| a[at] / b[at])
}

/// Unlike `f32::max`, this compiles to one instruction, since it need not allow for NaN.
#[inline(always)]
fn max(a: Four, b: Four) -> Four {
    from_fn(|at| if a[at] > b[at] { a[at] } else { b[at] })
}

#[inline(always)]
fn min(a: Four, b: Four) -> Four {
    from_fn(|at| if a[at] < b[at] { a[at] } else { b[at] })
}

/// The base-2 logarithm of a positive number, within 0.00002. The standard library's may differ
/// in its last bit from one system to another.
#[inline(always)]
fn log2(number: f32) -> f32 {
    let exponent = (number.to_bits() >> 23) as f32 - 127.0;
    let mantissa = f32::from_bits(number.to_bits() & 0x007f_ffff | 0x3f80_0000);
    // The series of 2 artanh(x), which is the natural logarithm of the mantissa.
    let x = (mantissa - 1.0) / (mantissa + 1.0);
    let square = x * x;
    let series = 1.0 + square * (1.0 / 3.0 + square * (1.0 / 5.0 + square / 7.0));
    exponent + 2.0 * std::f32::consts::LOG2_E * x * series
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::budget::StopSignal;
    use crate::position::RegionMap;
    use crate::{Cancel, random};

    /// The soft depth, the best next move, and the sums of concentration and overlap, straight from
    /// their definitions.
    fn plain(position: &Position<'_>, growth: f64, relief: f64) -> [f64; 4] {
        let regions = &position.map().regions;
        let depths = regions.distances_from(position.reached().to_vec());
        let depth = |region: usize| depths[region] as usize;
        let parents = |region: usize| -> Vec<usize> {
            let neighbors = regions.neighbors(region as Region).iter().map(|&next| next as usize);
            neighbors.filter(|&next| depth(next) + 1 == depth(region)).collect()
        };
        let mut unreached: Vec<usize> = (0..regions.len()).filter(|&at| depth(at) > 0).collect();
        unreached.sort_by_key(|&region| depth(region));
        let mut ease = vec![1.0; regions.len()];
        for &region in &unreached {
            let parents = parents(region);
            let colors: BTreeSet<_> = parents.iter().map(|&at| regions.color(at as u32)).collect();
            let best = parents.iter().map(|&at| ease[at]).fold(0.0, f64::max);
            let others = parents.iter().map(|&at| ease[at]).sum::<f64>() - best;
            let share = (colors.len() - 1) as f64 / (parents.len() - 1).max(1) as f64;
            ease[region] = best + relief * share * others;
        }
        let hardness = |region: usize| growth.powi(depth(region) as i32) / ease[region];
        let total: f64 = unreached.iter().map(|&region| hardness(region)).sum();
        let mut loads = vec![0.0; regions.len()];
        let mut by_depth = vec![vec![0.0; regions.color_count()]; regions.len()];
        for &region in unreached.iter().rev() {
            let all: f64 = parents(region).iter().map(|&at| ease[at]).sum();
            for parent in parents(region) {
                let load = (loads[region] + hardness(region) / total) * ease[parent] / all;
                loads[parent] += load;
                by_depth[depth(parent)][regions.color(parent as Region)] += load;
            }
        }
        let products = |gap: usize| {
            let pairs = by_depth.iter().zip(&by_depth[gap..]).flat_map(|(a, b)| a.iter().zip(b));
            pairs.map(|(a, b)| a * b).sum()
        };
        let best = by_depth[0].iter().copied().fold(0.0, f64::max);
        [total.log(growth), best, products(0), products(1)]
    }

    #[test]
    fn the_measures_are_as_defined() {
        let weighing = Weighing { growth: [1.3, 2.0, 3.0, 6.0], relief: [0.1, 0.0, 0.5, 1.0] };
        let signal = StopSignal::start(None, Cancel::new());
        let mut rng = fastrand::Rng::with_seed(1);
        let mut measurer = Measurer::default();
        let mut checked = 0;
        for _ in 0..100 {
            let board = random::board(&mut rng, 10, 8);
            let map = RegionMap::new(&board);
            let mut position = Position::new(&map, &signal);
            while position.reached().len() < map.regions.len() {
                let Outlook { soft_depth, best_next_move, concentration, overlap, .. } =
                    measurer.measure(&position, &weighing);
                for at in 0..4 {
                    let fast = [soft_depth, best_next_move, concentration[2], overlap[1]];
                    let slow =
                        plain(&position, weighing.growth[at].into(), weighing.relief[at].into());
                    for (fast, slow) in fast.iter().zip(slow) {
                        assert!((f64::from(fast[at]) - slow).abs() < 0.002, "{board:?}");
                    }
                }
                checked += 1;
                position.play(rng.choice(position.options()).unwrap());
            }
        }
        assert!(checked > 300);
    }
}
