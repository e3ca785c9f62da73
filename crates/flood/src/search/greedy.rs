//! A first solution in linear time, so that there is always an answer to give.

use super::reach::Reach;
use crate::regions::{Region, Regions};

/// Plays on to the end, each time with the color that has the most behind it.
///
/// A region weighs as much as all that hangs from it in a breadth-first tree from
/// the start, so the flood heads for open ground instead of tidying up.
pub fn finish(regions: &Regions, mut reach: Reach<'_>) -> Vec<u16> {
    let behind = subtree_sizes(regions);
    let mut weights = vec![0u64; regions.color_count()];
    // The colors with a weight, which on a long thin board are few.
    let mut options: Vec<u16> = Vec::new();
    let mut counted = 1;
    while !reach.is_finished() {
        for &region in &reach.reached()[counted..] {
            let color = regions.color(region);
            if weights[color] == 0 {
                options.push(color as u16);
            }
            weights[color] += u64::from(behind[region as usize]);
        }
        counted = reach.reached().len();
        let heaviest = (0..options.len()).max_by_key(|&at| weights[usize::from(options[at])]);
        let color = options.swap_remove(heaviest.expect("an unfinished board has a border"));
        weights[usize::from(color)] = 0;
        reach.play(color);
    }
    reach.into_moves()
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
