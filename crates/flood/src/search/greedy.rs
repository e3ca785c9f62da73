//! A first solution in linear time, so that there is always an answer to give.

use super::reach::Reach;
use crate::regions::{Region, Regions};

/// Plays on to the end, each time with the color that has the most behind it.
///
/// A region weighs as much as all that hangs from it in a breadth-first tree from
/// the start, so the flood heads for open ground instead of tidying up.
pub fn finish(regions: &Regions, mut reach: Reach<'_>) -> Vec<u16> {
    let behind = subtree_sizes(regions);
    let mut weights = Weights::new(regions.color_count());
    let mut counted = 1;
    while !reach.is_finished() {
        for &region in &reach.reached()[counted..] {
            weights.add(regions.color(region), behind[region as usize]);
        }
        counted = reach.reached().len();
        reach.play(weights.take_heaviest());
    }
    reach.into_moves()
}

const GROUP: usize = 32;

/// A weight for each color, in groups so that a move need not look at them all.
struct Weights {
    /// The weight in the high bits, and the color in the low 16.
    entries: Vec<u64>,
    /// The greatest entry of each group.
    peaks: Vec<u64>,
}

impl Weights {
    fn new(colors: usize) -> Self {
        Self { entries: (0..colors as u64).collect(), peaks: vec![0; colors.div_ceil(GROUP)] }
    }

    fn add(&mut self, color: usize, weight: u32) {
        self.entries[color] += u64::from(weight) << 16;
        self.peaks[color / GROUP] = self.peaks[color / GROUP].max(self.entries[color]);
    }

    fn take_heaviest(&mut self) -> u16 {
        let greatest = |entries: &[u64]| entries.iter().copied().max().unwrap_or(0);
        let color = greatest(&self.peaks) as u16;
        let group = usize::from(color) / GROUP;
        self.entries[usize::from(color)] = u64::from(color);
        self.peaks[group] = self.entries.chunks(GROUP).nth(group).map_or(0, greatest);
        color
    }
}

fn subtree_sizes(regions: &Regions) -> Vec<u32> {
    let mut sizes = vec![1; regions.len()];
    for region in (1..regions.len() as Region).rev() {
        // Regions are numbered breadth first, so the lowest neighbor is the parent.
        let parent = regions.neighbors(region).iter().min().expect("the graph is connected");
        sizes[*parent as usize] += sizes[region as usize];
    }
    sizes
}
