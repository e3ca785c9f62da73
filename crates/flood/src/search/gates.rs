//! The region graph as a circuit of OR gates, which is the form that `block.rs` runs.
//!
//! A region is reached when one of its neighbors is flooded, so its next value is the OR of its
//! neighbors. Giving every gate exactly four inputs lets the loop over them run with no branch.

use crate::regions::{Region, Regions, concatenate};

/// ORs four neighbors into a region. A region with more neighbors has several gates, and a gate
/// with fewer repeats one.
#[derive(Clone, Copy, Default)]
pub struct Gate {
    pub to: Region,
    pub from: [Region; 4],
}

pub struct GateGraph {
    gates: Vec<Gate>,
    /// Region `r`'s gates are `gates[offsets[r]..offsets[r + 1]]`.
    offsets: Vec<u32>,
    /// The 64-bit words in a set of regions, which has one bit for each.
    pub words: usize,
    /// By color: the set of its regions, then the set of those that touch them.
    sets: Vec<u64>,
}

impl GateGraph {
    /// An upper bound on the number of gates.
    pub fn max_gates(regions: &Regions) -> usize {
        (3 * regions.len() + regions.edge_count()) / 4
    }

    /// An upper bound on the memory that [`Self::new`] takes.
    pub fn bytes(regions: &Regions) -> usize {
        let sets = (regions.len() / 4 + 16).saturating_mul(regions.color_count());
        sets.saturating_add(size_of::<Gate>() * Self::max_gates(regions) + 4 * regions.len())
    }

    pub fn new(regions: &Regions) -> Self {
        let words = regions.len().div_ceil(64);
        let mut gates = Vec::with_capacity(Self::max_gates(regions));
        let mut offsets = Vec::with_capacity(regions.len() + 1);
        let mut sets = vec![0; 2 * words * regions.color_count()];
        for to in 0..regions.len() as Region {
            let mut add_to = |set: usize| sets[set * words + to as usize / 64] |= 1 << (to % 64);
            add_to(2 * regions.color(to));
            regions.neighbors(to).iter().for_each(|&other| add_to(2 * regions.color(other) + 1));
            offsets.push(gates.len() as u32);
            for four in regions.neighbors(to).chunks(4) {
                gates.push(Gate { to, from: [0, 1, 2, 3].map(|at| four[at.min(four.len() - 1)]) });
            }
        }
        offsets.push(gates.len() as u32);
        Self { gates, offsets, words, sets }
    }

    /// The number of a region's gates.
    #[inline(always)]
    pub fn count(&self, region: Region) -> u32 {
        self.offsets[region as usize + 1] - self.offsets[region as usize]
    }

    /// Puts the gates of each of these regions in turn at the start of `buffer`.
    pub fn list(&self, regions: &[Region], buffer: &mut Vec<Gate>) {
        let offset = |region: Region| self.offsets[region as usize] as usize;
        let ranges = regions.iter().map(|&region| offset(region)..offset(region + 1));
        concatenate::<_, 2>(&self.gates, ranges, buffer);
    }

    /// The set of a color's regions, and the set of the regions that touch them.
    #[inline(always)]
    pub fn sets(&self, color: usize) -> (&[u64], &[u64]) {
        self.sets[2 * color * self.words..][..2 * self.words].split_at(self.words)
    }
}
