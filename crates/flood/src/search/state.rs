//! The game as the search sees it, one state at a time.
//!
//! A *region* is a connected patch of one color. It is *reached* once it is flooded or touches the
//! flood.
//!
//! **A state is the set of reached regions.** Playing a color floods the reached regions of that
//! color, and so reaches their neighbors. The state does not say which regions are flooded already,
//! and need not: their neighbors are all reached, so flooding them again changes nothing. Positions
//! that differ only in whether a dead end is flooded thus become one state.
//!
//! **Each color has a closing move, its last.** Every color must be played once after its last
//! region is reached, and that move floods all that is left of it. Playing it at once only reaches
//! regions sooner, and a state that has reached more never needs more moves. So the search always
//! plays these closing moves at once, and counts only the others, the *paid* moves. A solution's
//! length is its paid moves plus [`closing_moves`].

use crate::regions::{Region, Regions};

/// A state with no closing move left to play, and the moves that led to it. A whole game takes time
/// linear in the size of the graph.
pub struct ReachState<'a> {
    regions: &'a Regions,
    reached: Vec<bool>,
    /// By color: reached regions that are not yet flooded.
    waiting: Vec<Vec<Region>>,
    /// By color: regions not yet reached.
    missing: Vec<u32>,
    /// The colors whose regions are all reached, and whose closing move is not yet played.
    due: Vec<u16>,
    /// Every reached region, in the order reached.
    order: Vec<Region>,
    moves: Vec<u16>,
}

impl<'a> ReachState<'a> {
    /// The state before the first paid move.
    pub fn new(regions: &'a Regions) -> Self {
        let mut reach = Self {
            regions,
            reached: vec![false; regions.len()],
            waiting: (0..regions.color_count()).map(|_| Vec::with_capacity(16)).collect(),
            missing: regions.counts_by_color().to_vec(),
            due: Vec::new(),
            order: Vec::with_capacity(regions.len()),
            moves: Vec::new(),
        };
        reach.reached[0] = true;
        reach.order.push(0);
        reach.spread(&[0]);
        reach.play_closing_moves();
        reach
    }

    /// Plays a paid move and the closing ones that follow. A color that floods
    /// nothing is skipped.
    pub fn play(&mut self, color: u16) {
        if !self.waiting[usize::from(color)].is_empty() {
            self.flood(color);
            self.play_closing_moves();
        }
    }

    pub fn is_finished(&self) -> bool {
        self.order.len() == self.regions.len()
    }

    /// The reached regions, in the order reached.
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

    /// All the moves so far, paid and closing.
    pub fn into_moves(self) -> Vec<u16> {
        self.moves
    }

    fn play_closing_moves(&mut self) {
        while let Some(color) = self.due.pop() {
            self.flood(color);
        }
    }

    fn flood(&mut self, color: u16) {
        self.moves.push(color);
        let mut flooded = std::mem::take(&mut self.waiting[usize::from(color)]);
        self.spread(&flooded);
        // No region of this color was just reached, so its list is empty and can be reused.
        flooded.clear();
        self.waiting[usize::from(color)] = flooded;
    }

    /// Reaches the neighbors of the regions just flooded. It takes three passes instead of one, so
    /// that the CPU can overlap the cache misses of a huge board.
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

/// The number of closing moves in every solution: one for each color that has a region besides the
/// start.
pub fn closing_moves(regions: &Regions) -> usize {
    regions.counts_by_color().iter().filter(|&&count| count > 0).count()
}
