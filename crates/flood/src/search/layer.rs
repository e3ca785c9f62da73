//! A *layer*: the states that a breadth-first search holds after some number of moves.
//!
//! A state is a set of reached regions (`state.rs`). The states of a layer differ only near the
//! edge of the flood, so the regions that are *common* to all of them are stored once. Each state
//! is a row of bits, with a *column* for each region near that edge. A region that is neither
//! common nor in a column is reached by no state.

use fearless_simd::dispatch;

use super::context::SearchContext;
use super::lanes::{self, LANES, Slice};
use super::rows::Rows;
use crate::Stop;
use crate::regions::{Region, Regions};

/// The move that made a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The index, in the layer before, of the state that it was played on.
    pub parent: u32,
    pub color: u16,
    /// Whether closing moves followed it. Only then can the same color reach anything on the next
    /// move.
    pub had_closing_moves: bool,
}

#[derive(Clone)]
pub struct Layer {
    /// The regions reached in every state: first the interior, then the [frontier](Self::frontier).
    pub common: Vec<Region>,
    /// The number of *interior* regions: common ones whose neighbors are all common, and which can
    /// therefore never lead anywhere new.
    pub interior: usize,
    /// By region: its neighbors among the first `counted` of `common`.
    common_neighbors: Vec<u32>,
    counted: usize,
    /// The region in each column of `rows`.
    pub columns: Vec<Region>,
    /// The columns that some states have and others lack. The commonest come first: in a large
    /// layer by a count in a sample, and in a small one by the order of the layer before.
    pub varying: Vec<u32>,
    pub rows: Rows,
}

impl Layer {
    /// A layer of one state.
    pub fn root(regions: &Regions, reached: &[Region]) -> Self {
        let mut rows = Rows::new(1);
        rows.grow(1);
        let mut layer = Self {
            common: reached.to_vec(),
            interior: 0,
            common_neighbors: vec![0; regions.len()],
            counted: 0,
            columns: Vec::new(),
            varying: Vec::new(),
            rows,
        };
        layer.find_interior(regions);
        layer
    }

    /// The common regions that have a neighbor which is not common.
    pub fn frontier(&self) -> &[Region] {
        &self.common[self.interior..]
    }

    /// Takes in the regions just added to `common`, and moves to the interior those that no longer
    /// touch any other kind.
    fn find_interior(&mut self, regions: &Regions) {
        for &region in &self.common[self.counted..] {
            for &next in regions.neighbors(region) {
                self.common_neighbors[next as usize] += 1;
            }
        }
        self.counted = self.common.len();
        for at in self.interior..self.common.len() {
            let region = self.common[at];
            self.common.swap(self.interior, at);
            let neighbors = regions.edges_of(region).len();
            self.interior +=
                usize::from(self.common_neighbors[region as usize] as usize == neighbors);
        }
    }

    pub fn bytes(&self) -> usize {
        4 * (self.common.capacity() + self.columns.capacity() + self.varying.capacity())
            + 4 * self.common_neighbors.len()
            + self.rows.bytes()
    }

    /// Replaces the states with the rows of `children` at `ids`, of which there is at least one.
    /// `columns` gives the region in each column of those rows.
    pub fn advance(
        &mut self,
        context: &SearchContext<'_>,
        columns: &[Region],
        children: &Rows,
        ids: &[u32],
    ) -> Result<(), Stop> {
        let words = children.words();
        self.rows = Rows::new(words);
        let chunks = ids.chunks(LANES).zip(self.rows.grow(ids.len()).chunks_mut(LANES * words));
        // For each word: the columns that all the states have, and those that any has.
        let parts = context.map(chunks, 16, |(ids, out)| children.copy_out(ids, out))?;
        let summary = parts.into_iter().reduce(|mut summary, part| {
            summary
                .iter_mut()
                .zip(part)
                .for_each(|(own, part)| *own = (own.0 & part.0, own.1 | part.1));
            summary
        });
        let summary = summary.unwrap_or_default();
        for (columns, &(all, _)) in columns.chunks(64).zip(&summary) {
            self.common.extend(lanes::bits(all).map(|bit| columns[bit]));
        }
        self.find_interior(context.regions);

        self.columns.clear();
        self.columns.extend(columns);
        self.varying.clear();
        let varying: Vec<u64> = summary.into_iter().map(|(all, any)| all ^ any).collect();
        if ids.len() <= LANES / 2 {
            self.varying.extend(lanes::ones(&varying).map(|column| column as u32));
            self.varying.reverse();
            return Ok(());
        }

        let sample = lanes::sample(&self.rows);
        let mut tile = [Slice::NONE; 64];
        // Each key holds the number of lanes that lack a column, above the column itself.
        let mut ranked: Vec<u64> = Vec::with_capacity(columns.len());
        dispatch!(context.level, simd => {
            for word in (0..words).filter(|&word| varying[word] != 0) {
                lanes::slice_word(simd, &self.rows, &sample, word, &mut tile);
                for bit in lanes::bits(varying[word]) {
                    let lacking = LANES as u32 - tile[bit].count();
                    ranked.push(u64::from(lacking) << 32 | (64 * word + bit) as u64);
                }
            }
        });
        ranked.sort_unstable();
        self.varying.extend(ranked.into_iter().map(|rank| rank as u32));
        Ok(())
    }
}
