//! The exact number of moves that reach two *target* regions, from any two regions near them.
//!
//! One target takes as many moves as a shortest path to it has edges. Two targets can take more
//! than the farther one, since their paths share a move only where both need the same color. A
//! pair of regions `(u, v)` *needs* the length of the shortest sequence of colors that leads both
//! from `u` to the first target and from `v` to the second. Closing moves (`state.rs`) play no part
//! here.
//!
//! A state can reach both targets in `n` moves if it has a pair that needs at most `n`. It then
//! also has a *corner*: a pair that needs exactly `n`, and of which each region is the start or has
//! a neighbor that would need more in its place. To find one, walk both regions back to the start
//! through the state's own regions, for as long as either can take a step and still need at most
//! `n`. A step raises the need by at most one, so this ends at a corner, unless both get to the
//! start. A table therefore holds only the corners.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::ball::{self, Ball};
use super::lanes::{LANES, Slice};
use crate::regions::{Region, Regions};

/// The most slices in a set of a ball's regions.
pub const MAX_PARTS: usize = ball::MAX_REGIONS / LANES;

/// Sets of indices in a ball. Each is held in `parts` slices of 512.
#[derive(Clone)]
struct Sets {
    parts: usize,
    slices: Vec<Slice>,
}

impl Sets {
    /// `count` empty sets of indices below `width`.
    fn new(count: usize, width: usize) -> Self {
        let parts = width.div_ceil(LANES);
        Self { parts, slices: vec![Slice::NONE; count * parts] }
    }

    fn insert(&mut self, set: usize, index: usize) {
        self.slices[set * self.parts + index / LANES].insert(index % LANES);
    }

    fn has(&self, set: usize, index: usize) -> bool {
        self.slices[set * self.parts + index / LANES].has(index % LANES)
    }
}

/// The corners of two targets. `u` is an index in the first one's ball, and `v` in the second's.
pub struct PairTable {
    pub targets: (Region, Region),
    /// For each number of moves, and each `u` within so many edges of its target: the `v` with
    /// which it makes a corner. They share one allocation, since many small ones would scatter the
    /// heap, and keep freed memory from being returned.
    corners: Sets,
    /// For each number of moves: where its sets start in `corners`. One more entry is the end.
    starts: Vec<usize>,
    /// The moves that the start needs, if it is within the table.
    pub from_start: Option<usize>,
}

impl PairTable {
    /// The memory of a table for so many moves, and of making it, unless a ball does not go that
    /// far.
    pub fn bytes_to_make(graph: &Regions, [a, b]: [&Ball; 2], moves: usize) -> Option<usize> {
        let (height, width) = (a.within(moves)?, b.within(moves)?);
        let kept: usize = a.ends[..=moves].iter().sum();
        let searched = 3 * (height + 1) + width + graph.color_count() + 1;
        Some(size_of::<Slice>() * (kept + searched) * width.div_ceil(LANES))
    }

    /// Makes the table for up to so many moves, unless a ball does not go that far. This is a
    /// breadth-first search over pairs, back from the targets.
    #[simd]
    pub fn new<S: Simd>(
        simd: S,
        graph: &Regions,
        [a, b]: [&Ball; 2],
        moves: usize,
    ) -> Option<Self> {
        let (height, width) = (a.within(moves)?, b.within(moves)?);
        let mut search = Search::new(graph, [a, b], [height, width]);
        let parts = search.found.parts;
        let mut starts = vec![0];
        a.ends[..=moves].iter().for_each(|rows| starts.push(starts[starts.len() - 1] + rows));
        let mut corners = Sets::new(starts[moves + 1], width);
        let mut from_start = None;
        let mut last = 0..0;
        for need in 0..=moves {
            search.take_found(simd, a.ends[need], &mut corners.slices[last]);
            if search.start.is_some_and(|(u, v)| search.found.has(u, v)) {
                from_start = Some(need);
            }
            last = starts[need] * parts..starts[need + 1] * parts;
            let rows = a.ends[moves.min(need + 1)];
            search.find_next(simd, graph, a, rows, &mut corners.slices[last.clone()]);
        }
        search.take_found(simd, height, &mut corners.slices[last]);
        Some(Self { targets: (a.regions[0], b.regions[0]), corners, starts, from_start })
    }

    /// For each `u` in turn: the `v` with which it makes a corner for so many moves.
    pub fn corners(&self, moves: usize) -> impl Iterator<Item = &[Slice]> {
        let parts = self.corners.parts;
        self.corners.slices[self.starts[moves] * parts..self.starts[moves + 1] * parts]
            .chunks(parts)
    }

    /// Forgets the corners for more than so many moves, and says whether it has those for that many.
    pub fn cut_to(&mut self, moves: usize) -> bool {
        let Some(&end) = self.starts.get(moves + 1) else { return false };
        self.starts.truncate(moves + 2);
        let slices = &mut self.corners.slices;
        slices.truncate(end * self.corners.parts);
        if 2 * slices.len() < slices.capacity() {
            slices.shrink_to_fit();
        }
        true
    }

    pub fn bytes(&self) -> usize {
        size_of::<Slice>() * self.corners.slices.capacity()
    }
}

/// The search that makes a table. All of its sets are sets of `v`.
struct Search {
    /// By `v`: its neighbors.
    adjacent: Sets,
    of_color: Sets,
    /// One set: the start, and each `v` with a neighbor outside the table, which would need more.
    outer: Sets,
    /// The start as a pair, if it is in the table.
    start: Option<(usize, usize)>,
    /// By `u`: the `v` whose need is known, the neighbors of those, and the `v` that were found
    /// last. One more set of each stays empty, and stands for every `u` outside the table.
    known: Sets,
    beside: Sets,
    found: Sets,
}

impl Search {
    /// A search among the first `height` and `width` regions of the balls.
    fn new(graph: &Regions, [a, b]: [&Ball; 2], [height, width]: [usize; 2]) -> Self {
        let mut adjacent = Sets::new(width, width);
        let mut of_color = Sets::new(graph.color_count(), width);
        let mut outer = Sets::new(1, width);
        for (v, &region) in b.regions[..width].iter().enumerate() {
            for next in b.neighbors(v).iter().map(|&next| usize::from(next)) {
                if next < width { adjacent.insert(v, next) } else { outer.insert(0, v) }
            }
            of_color.insert(graph.color(region), v);
        }
        let start_in = |ball: &Ball, len: usize| ball.regions[..len].iter().position(|&at| at == 0);
        start_in(b, width).into_iter().for_each(|v| outer.insert(0, v));
        let start = start_in(a, height).zip(start_in(b, width));
        let known = Sets::new(height + 1, width);
        let (beside, mut found) = (known.clone(), known.clone());
        found.insert(0, 0);
        Self { adjacent, of_color, outer, start, known, beside, found }
    }

    /// Adds the pairs just found to those known, for each `u` below `rows`. They need one more than
    /// the `last` corners, of which it keeps those whose `v` is beside one of them or is outer.
    #[inline(always)]
    fn take_found<S: Simd>(&mut self, simd: S, rows: usize, last: &mut [Slice]) {
        let parts = self.found.parts;
        let mut buffer = [0; LANES];
        for u in 0..rows {
            let mut neighbors = [Slice::NONE; MAX_PARTS];
            for from in 0..parts {
                let found = self.found.slices[u * parts + from].list(&mut buffer);
                for (to, neighbors) in neighbors[..parts].iter_mut().enumerate() {
                    let adjacent = &self.adjacent.slices[from * LANES * parts + to..];
                    let mut any = neighbors.load(simd);
                    for &v in found {
                        any |= adjacent[usize::from(v) * parts].load(simd);
                    }
                    neighbors.store(any);
                }
            }
            for (at, (neighbors, outer)) in
                (u * parts..).zip(neighbors.iter().zip(&self.outer.slices))
            {
                if let Some(corners) = last.get_mut(at) {
                    corners.store(corners.load(simd) & (neighbors.load(simd) | outer.load(simd)));
                }
                self.beside.slices[at] = self.beside.slices[at].with(neighbors);
                self.known.slices[at] = self.known.slices[at].with(&self.found.slices[at]);
            }
        }
    }

    /// Finds the pairs that need one more, for each `u` below `rows`. A move takes `u` to a
    /// neighbor, or `v`, or both if they have the same color. `corners` gets the pairs that were
    /// found before, if their `u` is the start or has a neighbor that would need more.
    #[inline(always)]
    fn find_next<S: Simd>(
        &mut self,
        simd: S,
        graph: &Regions,
        a: &Ball,
        rows: usize,
        corners: &mut [Slice],
    ) {
        let parts = self.found.parts;
        let outside = self.known.slices.len() / parts - 1;
        let (known, beside) = (&self.known.slices[..], &self.beside.slices[..]);
        for (u, &region) in a.regions[..rows].iter().enumerate() {
            for part in 0..parts {
                let at = u * parts + part;
                let mut alone = beside[at].load(simd);
                let mut together = Slice::NONE.load(simd);
                let mut enclosed = if region == 0 { Slice::NONE } else { Slice::ALL }.load(simd);
                for &next in a.neighbors(u) {
                    let next = usize::from(next).min(outside) * parts + part;
                    alone |= known[next].load(simd);
                    enclosed &= known[next].load(simd);
                    together |= beside[next].load(simd);
                }
                together &= self.of_color.slices[graph.color(region) * parts + part].load(simd);
                let found = &mut self.found.slices[at];
                if let Some(corners) = corners.get_mut(at) {
                    corners.store(found.load(simd) & !enclosed);
                }
                found.store((alone | together) & !known[at].load(simd));
            }
        }
    }
}
