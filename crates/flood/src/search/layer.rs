//! The states that a search holds after some number of paid moves.

use fearless_simd::dispatch;

use super::Shop;
use super::lanes::{self, LANES, Slice};
use super::rows::Rows;
use crate::Stop;
use crate::regions::{Region, Regions};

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
    /// How many of them, at the front, have no unsettled neighbor.
    pub inland: usize,
    is_settled: Vec<bool>,
    /// The region in each column of `rows`.
    pub columns: Vec<Region>,
    /// The columns that differ among the states, commonest first.
    pub varying: Vec<u32>,
    pub rows: Rows,
}

impl Layer {
    /// A layer of one state.
    pub fn root(regions: &Regions, reached: &[Region]) -> Self {
        let mut rows = Rows::new(1);
        rows.grow(1);
        let is_settled = vec![false; regions.len()];
        let mut layer = Self {
            settled: Vec::new(),
            inland: 0,
            is_settled,
            columns: Vec::new(),
            varying: Vec::new(),
            rows,
        };
        layer.settle(regions, reached.iter().copied());
        layer
    }

    /// The settled regions that have an unsettled neighbor.
    pub fn shore(&self) -> &[Region] {
        &self.settled[self.inland..]
    }

    fn settle(&mut self, regions: &Regions, more: impl Iterator<Item = Region>) {
        for region in more {
            self.settled.push(region);
            self.is_settled[region as usize] = true;
        }
        for at in self.inland..self.settled.len() {
            if regions
                .neighbors(self.settled[at])
                .iter()
                .all(|&other| self.is_settled[other as usize])
            {
                self.settled.swap(self.inland, at);
                self.inland += 1;
            }
        }
    }

    pub fn bytes(&self) -> usize {
        4 * (self.settled.capacity() + self.columns.capacity() + self.varying.capacity())
            + self.is_settled.len()
            + self.rows.bytes()
    }

    /// Moves on to the children at `ids`, of which there is at least one.
    pub fn advance(
        &mut self,
        shop: &Shop<'_>,
        columns: &[Region],
        children: &Rows,
        ids: &[u32],
    ) -> Result<(), Stop> {
        let words = children.words();
        self.rows = Rows::new(words);
        let jobs = ids.chunks(LANES).zip(self.rows.grow(ids.len()).chunks_mut(LANES * words));
        let (mut common, mut union) = (vec![!0; words], vec![0; words]);
        for summary in shop.map(jobs, 16, |(ids, out)| children.copy_out(ids, out))? {
            for (word, (all, any)) in summary.into_iter().enumerate() {
                common[word] &= all;
                union[word] |= any;
            }
        }
        self.settle(shop.regions, lanes::ones(&common).map(|column| columns[column]));

        let (sample, mut tile) = (self.rows.sample(), [Slice::NONE; 64]);
        let mut ranked: Vec<u64> = Vec::with_capacity(columns.len());
        dispatch!(shop.level, simd => {
            for word in (0..words).filter(|&word| common[word] != union[word]) {
                lanes::slice_word(simd, &self.rows, &sample, word, &mut tile);
                for bit in lanes::bits(common[word] ^ union[word]) {
                    let lacking = LANES as u32 - tile[bit].count();
                    ranked.push(u64::from(lacking) << 32 | (64 * word + bit) as u64);
                }
            }
        });
        ranked.sort_unstable();

        self.varying.clear();
        self.varying.extend(ranked.into_iter().map(|rank| rank as u32));
        self.columns.clear();
        self.columns.extend(columns);
        Ok(())
    }
}
