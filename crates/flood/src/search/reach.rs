//! The game as the search sees it, one state at a time.
//!
//! **A state is the set of reached regions**: those flooded or touching the flood.
//! Playing a color adds the neighbors of every reached region of that color. This
//! folds dead ends away. A reached region whose neighbors are all reached opens
//! nothing, and its color's last move will take it if no earlier one does, so two
//! positions that differ only in such regions need the same moves.
//!
//! **Each color's last move is free.** Every color on the board must be played once
//! after its last region is reached, and never again. Playing it at once only
//! reaches regions sooner, and reaching more never hurts. So a state is always
//! *closed* under those moves, and a solution's length is the number of colors plus
//! the *paid* moves, which are all the others.

use crate::regions::{Region, Regions};

/// A closed state and the moves that led to it. A whole game takes linear time.
pub struct Reach<'a> {
    regions: &'a Regions,
    reached: Vec<bool>,
    /// By color: reached regions that are not yet flooded.
    waiting: Vec<Vec<Region>>,
    /// By color: regions not yet reached.
    missing: Vec<u32>,
    /// Colors whose free move is due.
    due: Vec<u16>,
    /// Every reached region, in the order reached.
    order: Vec<Region>,
    moves: Vec<u16>,
}

impl<'a> Reach<'a> {
    pub fn new(regions: &'a Regions) -> Self {
        let mut reach = Self {
            regions,
            reached: vec![false; regions.len()],
            waiting: vec![Vec::new(); regions.color_count()],
            missing: regions.census().to_vec(),
            due: Vec::new(),
            order: Vec::with_capacity(regions.len()),
            moves: Vec::new(),
        };
        reach.reached[0] = true;
        reach.order.push(0);
        reach.spread(&[0]);
        reach.close();
        reach
    }

    /// Plays a paid move and the free ones that follow. A color that floods
    /// nothing is skipped.
    pub fn play(&mut self, color: u16) {
        if !self.waiting[usize::from(color)].is_empty() {
            self.flood(color);
            self.close();
        }
    }

    pub fn is_finished(&self) -> bool {
        self.order.len() == self.regions.len()
    }

    pub fn reached(&self) -> &[Region] {
        &self.order
    }

    /// The regions that are reached but not flooded.
    pub fn unflooded(&self) -> impl Iterator<Item = Region> {
        self.waiting.iter().flatten().copied()
    }

    /// By color: how many regions are not yet reached.
    pub fn missing(&self) -> &[u32] {
        &self.missing
    }

    /// All the moves so far, paid and free.
    pub fn into_moves(self) -> Vec<u16> {
        self.moves
    }

    fn close(&mut self) {
        while let Some(color) = self.due.pop() {
            self.flood(color);
        }
    }

    fn flood(&mut self, color: u16) {
        self.moves.push(color);
        let flooded = std::mem::take(&mut self.waiting[usize::from(color)]);
        self.spread(&flooded);
    }

    /// In separate passes, whose cache misses on a huge board can overlap.
    fn spread(&mut self, flooded: &[Region]) {
        let first = self.order.len();
        for &region in flooded {
            self.order.extend(self.regions.neighbors(region));
        }
        let mut len = first;
        for at in first..self.order.len() {
            let next = self.order[at];
            self.order[len] = next;
            len += usize::from(!std::mem::replace(&mut self.reached[next as usize], true));
        }
        self.order.truncate(len);
        for &next in &self.order[first..] {
            let color = self.regions.color(next);
            self.waiting[color].push(next);
            self.missing[color] -= 1;
            if self.missing[color] == 0 {
                self.due.push(color as u16);
            }
        }
    }
}

/// The number of free moves in every solution.
pub fn free_moves(regions: &Regions) -> usize {
    regions.census().iter().filter(|&&count| count > 0).count()
}
