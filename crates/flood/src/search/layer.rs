//! The states that a search holds after some number of paid moves.

use fearless_simd::{Level, dispatch};

use super::lanes::{self, LANES, Slice};
use super::rows::Rows;
use crate::regions::Region;

/// How a state came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Its parent's place in the layer before.
    pub parent: u32,
    pub color: u16,
    /// Whether free moves followed. Only then can the same color gain again.
    pub closed: bool,
}

/// Rows hold only the regions near the flood's edge, a fraction of a large board.
pub struct Layer {
    /// The regions reached in every state.
    pub settled: Vec<Region>,
    /// The region in each column of `rows`.
    pub columns: Vec<Region>,
    /// The columns that differ among the states, commonest first.
    pub varying: Vec<u32>,
    pub rows: Rows,
}

impl Layer {
    /// A layer of one state.
    pub fn root(reached: &[Region]) -> Self {
        let mut rows = Rows::new(1);
        rows.grow(1);
        Self { settled: reached.to_vec(), columns: Vec::new(), varying: Vec::new(), rows }
    }

    #[cfg(test)]
    pub fn states(&self, regions: &crate::regions::Regions) -> Vec<super::plain::State> {
        let reached = |row| lanes::ones(row).map(|column| self.columns[column]);
        let state = |row| super::plain::state(regions, reached(row).chain(self.settled.clone()));
        self.rows.iter().map(state).collect()
    }

    pub fn bytes(&self) -> usize {
        4 * (self.settled.capacity() + self.columns.capacity() + self.varying.capacity())
            + self.rows.bytes()
    }

    /// Moves on to the children, of which there is at least one.
    pub fn advance(&mut self, level: Level, columns: &[Region], rows: Rows) {
        let (common, union) = rows.common_and_union();
        self.settled.extend(lanes::ones(&common).map(|column| columns[column]));
        let differ: Vec<u64> = common.iter().zip(&union).map(|(all, any)| all ^ any).collect();

        let mut tiles = vec![[Slice::NONE; 64]; rows.words()];
        let sample = rows.iter().step_by(rows.len().div_ceil(LANES));
        let mut ranked: Vec<u64> = dispatch!(level, simd => {
            lanes::slice_rows(simd, sample, Slice::NONE, &mut tiles);
            let mut ranked = Vec::with_capacity(columns.len());
            for column in lanes::ones(&differ) {
                let lacking = LANES as u32 - tiles.as_flattened()[column].count();
                ranked.push(u64::from(lacking) << 32 | column as u64);
            }
            ranked
        });
        ranked.sort_unstable();

        self.varying.clear();
        self.varying.extend(ranked.into_iter().map(|rank| rank as u32));
        self.columns.clear();
        self.columns.extend(columns);
        self.rows = rows;
    }
}
