//! The relaxed bound, for one state: a lower bound on the paid moves that it still needs. It is
//! Aaron and Simon Puchert's. States and their paid and closing moves are defined in `state.rs`.
//!
//! In the *relaxed game*, a *step* plays every color at once, and then the closing moves. A step
//! reaches all that any one paid move would, and having reached more never hurts. So the real game
//! needs at least as many paid moves as the relaxed game needs steps, and a state that has fewer
//! moves left can be dropped.

use crate::regions::{Region, Regions};

/// The record of one relaxed game.
#[derive(Default)]
pub struct RelaxedGame {
    /// The regions in the order reached, starting with the given ones.
    pub order: Vec<Region>,
    /// How much of `order` is reached after 0, 1, 2... steps.
    pub ends: Vec<u32>,
    /// By color: the step that reaches its last region, or `u32::MAX` if none was played that does.
    pub complete_at: Vec<u32>,
    /// By region.
    reached: Vec<bool>,
    /// By color: how many regions are not yet reached.
    missing: Vec<u32>,
    buffer: Vec<Region>,
    /// The new regions of a color that is having its closing move.
    closed: Vec<Region>,
}

impl RelaxedGame {
    /// Plays from a set of reached regions that includes the start, to the end or for `most_steps`,
    /// and returns the number of steps. That is a lower bound on the paid moves if the set has no
    /// closing move left to play; any that it has come with the first step.
    ///
    /// The first `interior` regions of the set must have no neighbor outside it, and are skipped.
    pub fn play(
        &mut self,
        regions: &Regions,
        from: impl Iterator<Item = Region>,
        interior: usize,
        most_steps: usize,
    ) -> usize {
        let Self { order, ends, complete_at, reached, missing, buffer, closed } = self;
        reached.clear();
        reached.resize(regions.len(), false);
        missing.clear();
        missing.extend(regions.counts_by_color());
        complete_at.clear();
        complete_at.resize(regions.color_count(), 0);
        order.clear();
        order.extend(from);
        for &region in order.iter() {
            reached[region as usize] = true;
            missing[regions.color(region)] -= u32::from(region != 0);
        }
        ends.clear();
        ends.push(order.len() as u32);
        let mut done = interior;
        while order.len() < regions.len() && ends.len() <= most_steps {
            let front = order.len();
            order.extend(regions.meet_neighbors(&order[done..], reached, buffer));
            done = front;
            // When a color's last region is reached, its closing move spreads from its new regions
            // within the same step.
            let mut counted = front;
            while let Some(&region) = order.get(counted) {
                let color = regions.color(region);
                counted += 1;
                missing[color] -= 1;
                if missing[color] == 0 {
                    complete_at[color] = ends.len() as u32;
                    if order.len() < regions.len() {
                        closed.clear();
                        closed.extend(
                            order[front..counted].iter().filter(|&&at| regions.color(at) == color),
                        );
                        order.extend(regions.meet_neighbors(closed, reached, buffer));
                    }
                }
            }
            ends.push(order.len() as u32);
        }
        for (step, _) in complete_at.iter_mut().zip(missing).filter(|(_, missing)| **missing > 0) {
            *step = u32::MAX;
        }
        ends.len() - 1
    }
}
