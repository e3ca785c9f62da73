//! The relaxed game behind the lower bound, for one state.
//!
//! A *blind* step plays every color at once for the price of one paid move. It
//! reaches all that any real move would, so the real game never needs fewer paid
//! moves than this one needs steps. This is Aaron and Simon Puchert's bound.

use crate::regions::{Region, Regions};

/// The record of one relaxed game.
#[derive(Default)]
pub struct Relaxed {
    /// The regions in the order reached, starting with the given ones.
    pub order: Vec<Region>,
    /// How much of `order` is reached after 0, 1, 2... steps.
    pub ends: Vec<u32>,
    /// By color: the step that reaches its last region.
    pub complete_at: Vec<u32>,
    reached: Vec<bool>,
    missing: Vec<u32>,
}

impl Relaxed {
    /// Plays from a set of reached regions that includes the start, and returns
    /// the steps taken. Free moves still due in that set come with the first step.
    /// The first `inland` regions are known to have no neighbor outside the set.
    pub fn play(
        &mut self,
        regions: &Regions,
        from: impl Iterator<Item = Region>,
        inland: usize,
    ) -> usize {
        let Self { order, ends, complete_at, reached, missing } = self;
        reached.clear();
        reached.resize(regions.len(), false);
        missing.clear();
        missing.extend(regions.census());
        complete_at.clear();
        complete_at.resize(regions.color_count(), 0);
        order.clear();
        order.extend(from);
        for &region in order.iter() {
            reached[region as usize] = true;
            missing[regions.color(region)] -= u32::from(region != 0);
        }
        let mut len = order.len();
        // One spare place, so that a neighbor can be written before it is known to be new.
        order.resize(regions.len() + 1, 0);
        let mut spread = |region: Region, order: &mut [Region], len: &mut usize| {
            for &next in regions.neighbors(region) {
                order[*len] = next;
                *len += usize::from(!std::mem::replace(&mut reached[next as usize], true));
            }
        };

        ends.clear();
        ends.push(len as u32);
        let mut done = inland;
        while len < regions.len() {
            let front = len;
            for at in done..front {
                spread(order[at], order, &mut len);
            }
            done = front;
            let mut counted = front;
            while counted < len {
                let color = regions.color(order[counted]);
                counted += 1;
                missing[color] -= 1;
                if missing[color] == 0 {
                    complete_at[color] = ends.len() as u32;
                    for at in front..counted {
                        if regions.color(order[at]) == color {
                            spread(order[at], order, &mut len);
                        }
                    }
                }
            }
            ends.push(len as u32);
        }
        order.truncate(len);
        ends.len() - 1
    }
}
