//! The exact number of moves to reach two given regions.
//!
//! The relaxed game lets every part of the front advance at once. Really, two paths
//! share a move only where they need the same color, and for two targets that can
//! be worked out for every pair of places that the paths might start from.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::lanes::{self, LANES, Slice};
use crate::regions::{Region, Regions};

/// Farther than a table's radius.
pub const FAR: u8 = u8::MAX;

/// The regions near a target, nearest first. A region's *place* is its index here.
pub struct Ball {
    pub regions: Vec<Region>,
    /// How many lie within 0, 1, 2... edges, up to the radius.
    pub ends: Vec<usize>,
    /// Each place's neighbors within the ball.
    offsets: Vec<u32>,
    edges: Vec<u16>,
}

impl Ball {
    /// `None` if the ball would not fit in a slice.
    pub fn new(graph: &Regions, target: Region, radius: usize) -> Option<Self> {
        let mut places = vec![u16::MAX; graph.len()];
        places[target as usize] = 0;
        let mut regions = Vec::with_capacity(LANES.min(graph.len()));
        let mut offsets = Vec::with_capacity(regions.capacity() + 1);
        let mut edges = Vec::with_capacity(5 * regions.capacity());
        let mut ends = Vec::with_capacity(radius + 1);
        regions.push(target);
        offsets.push(0);
        for distance in 0..=radius {
            ends.push(regions.len());
            for at in offsets.len() - 1..regions.len() {
                for &next in graph.neighbors(regions[at]) {
                    let place = &mut places[next as usize];
                    if *place == u16::MAX {
                        if distance == radius {
                            continue;
                        } else if regions.len() == LANES {
                            return None;
                        }
                        *place = regions.len() as u16;
                        regions.push(next);
                    }
                    edges.push(*place);
                }
                offsets.push(edges.len() as u32);
            }
        }
        Some(Self { regions, ends, offsets, edges })
    }

    #[inline(always)]
    fn neighbors(&self, place: usize) -> &[u16] {
        &self.edges[self.offsets[place] as usize..self.offsets[place + 1] as usize]
    }
}

pub struct PairTable {
    pub a: Ball,
    pub b: Ball,
    /// For each place `u` near `a` and `v` near `b`: the fewest moves after which a
    /// state that had reached `u` has reached `a`, and one that had reached `v` has reached `b`.
    moves: Vec<u8>,
}

impl PairTable {
    /// The most that one takes, while it is being made.
    pub const MAX_BYTES: usize = LANES * (LANES + 512);

    /// The balls have one radius, which is less than [`FAR`].
    ///
    /// A breadth-first search back from the targets. A move takes `u` to a neighbor,
    /// or `v`, or both if they have the same color.
    #[simd]
    pub fn new<S: Simd>(simd: S, graph: &Regions, a: Ball, b: Ball) -> Self {
        let width = b.regions.len();
        let mut adjacent = vec![Slice::NONE; width];
        let mut of_color = vec![Slice::NONE; graph.color_count()];
        for (v, &region) in b.regions.iter().enumerate() {
            b.neighbors(v).iter().for_each(|&next| adjacent[v].insert(usize::from(next)));
            of_color[graph.color(region)].insert(v);
        }

        let mut moves = vec![FAR; a.regions.len() * width];
        // By `u`: the `v` within the moves so far, their neighbors, and the `v` just found.
        let mut within = vec![Slice::NONE; a.regions.len()];
        let (mut beside, mut found) = (within.clone(), within.clone());
        found[0].insert(0);
        for distance in 0..a.ends.len() {
            for u in 0..a.ends[distance] {
                let row = &mut moves[u * width..][..width];
                let mut grown = beside[u].load(simd);
                for v in lanes::ones(&found[u].0[..width.div_ceil(64)]) {
                    row[v] = distance as u8;
                    grown |= adjacent[v].load(simd);
                }
                beside[u].store(grown);
                let now = within[u].load(simd) | found[u].load(simd);
                within[u].store(now);
            }
            for u in 0..a.ends.get(distance + 1).copied().unwrap_or(0) {
                let (mut alone, mut together) = (beside[u].load(simd), Slice::NONE.load(simd));
                for &next in a.neighbors(u) {
                    alone |= within[usize::from(next)].load(simd);
                    together |= beside[usize::from(next)].load(simd);
                }
                together &= of_color[graph.color(a.regions[u])].load(simd);
                found[u].store((alone | together) & !within[u].load(simd));
            }
        }
        Self { a, b, moves }
    }

    pub fn targets(&self) -> (Region, Region) {
        (self.a.regions[0], self.b.regions[0])
    }

    pub fn radius(&self) -> usize {
        self.a.ends.len() - 1
    }

    /// The moves from place `u` near `a` and each place near `b`.
    pub fn row(&self, u: usize) -> &[u8] {
        &self.moves[u * self.b.regions.len()..][..self.b.regions.len()]
    }

    pub fn bytes(&self) -> usize {
        self.moves.len() + 32 * (self.a.regions.capacity() + self.b.regions.capacity())
    }
}
