//! Bit slicing: a layout of states in which one instruction works on 512 of them.
//!
//! A state is stored as a *row* of bits, one for each region that it may have reached (`rows.rs`).
//! To work on a *block* of 512 states, their rows are transposed into *slices*. A slice holds one
//! region's bit for every state, and a state's position in it is its *lane*.
//!
//! ```text
//!            rows                           slices
//!             region a b c d                  lane 0 1 2 ... 511
//!     state 0        1 1 0 1        region a       1 1 1 ...
//!     state 1        1 0 0 1   <->  region b       1 0 1 ...
//!     state 2        1 1 1 0        region c       0 0 1 ...
//!     ...                           region d       1 1 0 ...
//!
//!     a slice:  [ word 0: lanes 0-63 | word 1: lanes 64-127 | ... | word 7: lanes 448-511 ]
//! ```
//!
//! "Reach c wherever a or d is reached" is then `c |= a | d`, for all the states at once. A slice
//! also serves as a set of lanes. A block's size is the same on every CPU, so that no answer can depend
//! on the CPU.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use fearless_simd_macros::simd;

use super::rows::Rows;
use super::width::{Bits, Width};

/// The states in a block: as many as the bits in a cache line, or in the widest vector register.
pub const LANES: usize = 512;

/// One bit for each state in a block, in registers.
pub type Vector<S> = u64x8<S>;

/// One bit for each state in a block, in memory: exactly one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Slice(pub [u64; 8]);

impl Slice {
    pub const NONE: Self = Self([0; 8]);
    pub const ALL: Self = Self([!0; 8]);

    /// The lanes below `count`.
    #[inline(always)]
    pub fn first(count: usize) -> Self {
        static FIRST: [Slice; LANES + 1] = {
            let mut table = [Slice::NONE; LANES + 1];
            let mut lane = 0;
            while lane < LANES {
                table[lane + 1] = table[lane];
                table[lane + 1].insert(lane);
                lane += 1;
            }
            table
        };
        FIRST[count.min(LANES)]
    }

    #[inline(always)]
    pub fn load<W: Width>(&self, simd: W) -> W::Vector {
        simd.load(&self.0)
    }

    #[inline(always)]
    pub fn store(&mut self, vector: impl Bits) {
        vector.store(&mut self.0);
    }

    #[inline(always)]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub const fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, lane: usize) {
        self.0[lane / 64] &= !(1 << (lane % 64));
    }

    #[inline(always)]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    pub fn with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The lanes that are set, in rising order.
    #[inline(always)]
    pub fn list<'a>(&self, buffer: &'a mut [u16; LANES]) -> &'a [u16] {
        let mut count = 0;
        for (word, &set) in self.0.iter().enumerate() {
            for bit in bits(set) {
                // `count` is always in range, and the remainder spares a bounds check.
                buffer[count % LANES] = (64 * word + bit) as u16;
                count += 1;
            }
        }
        &buffer[..count]
    }

    /// How many of the lanes below this one are set.
    #[inline(always)]
    pub fn count_below(&self, lane: usize) -> usize {
        self.0
            .iter()
            .zip(Self::first(lane).0)
            .map(|(set, below)| (set & below).count_ones() as usize)
            .sum()
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl<V: Bits> From<V> for Slice {
    #[inline(always)]
    fn from(vector: V) -> Self {
        let mut slice = Self::NONE;
        slice.store(vector);
        slice
    }
}

/// Whether no lane is set.
#[inline(always)]
pub fn none(vector: impl Bits) -> bool {
    vector.is_empty()
}

/// The lowest lane that is set.
#[inline(always)]
pub fn lowest<S: Simd>(vector: Vector<S>) -> Option<usize> {
    let word = (!vector.simd_eq(0).to_bitmask()).trailing_zeros() as usize;
    vector.as_array().get(word).map(|bits| 64 * word + bits.trailing_zeros() as usize)
}

/// The positions of a word's set bits, in rising order.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The positions of the set bits in a run of words, in rising order.
#[inline(always)]
pub fn ones(words: &[u64]) -> Ones<'_> {
    Ones { words, at: 0, bits: words.first().copied().unwrap_or(0) }
}

pub struct Ones<'a> {
    words: &'a [u64],
    at: usize,
    bits: u64,
}

impl Iterator for Ones<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.at += 1;
            self.bits = *self.words.get(self.at)?;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(64 * self.at + bit)
    }
}

/// The unit of transposing: 64 columns of 512 states. In *row form* it holds one word of each
/// state's row, placed by [`word_of`]. In *slice form* it holds a slice for each column.
pub type Tile = [Slice; 64];

/// A lane's word in a tile that is in row form. The `% 8` only spares a bounds check.
#[inline(always)]
pub fn word_of(tile: &mut Tile, lane: usize) -> &mut u64 {
    &mut tile[lane % 64].0[lane / 64 % 8]
}

/// Turns a tile from row form to slice form, or back. That is eight 64x64 bit transposes side by
/// side, each in six rounds that swap ever smaller squares across the diagonal.
#[simd]
pub fn transpose<W: Width>(simd: W, tile: &mut Tile) {
    swap_quarters::<W, 16>(simd, tile, 0x0000_0000_ffff_ffff, 0x0000_ffff_0000_ffff);
    swap_quarters::<W, 4>(simd, tile, 0x00ff_00ff_00ff_00ff, 0x0f0f_0f0f_0f0f_0f0f);
    swap_quarters::<W, 1>(simd, tile, 0x3333_3333_3333_3333, 0x5555_5555_5555_5555);
}

/// Two rounds of the transpose, at distances `2 * GAP` and `GAP`, in one trip through memory.
#[inline(always)]
fn swap_quarters<W: Width, const GAP: usize>(simd: W, tile: &mut Tile, wide: u64, narrow: u64) {
    for group in tile.chunks_exact_mut(4 * GAP) {
        for at in 0..GAP {
            let (a, c) = swap(group[at].load(simd), group[at + 2 * GAP].load(simd), 2 * GAP, wide);
            let (b, d) =
                swap(group[at + GAP].load(simd), group[at + 3 * GAP].load(simd), 2 * GAP, wide);
            let (a, b) = swap(a, b, GAP, narrow);
            let (c, d) = swap(c, d, GAP, narrow);
            group[at].store(a);
            group[at + GAP].store(b);
            group[at + 2 * GAP].store(c);
            group[at + 3 * GAP].store(d);
        }
    }
}

/// Trades the bits of `b` under `mask` for those of `a` that lie `shift` higher.
#[inline(always)]
fn swap<V: Bits>(a: V, b: V, shift: usize, mask: u64) -> (V, V) {
    let differ = ((a >> shift as u32) ^ b) & mask;
    (a ^ (differ << shift as u32), b ^ differ)
}

/// The indices of up to 512 evenly spaced rows.
pub fn sample(rows: &Rows) -> Vec<u32> {
    let len = rows.len() as u64;
    let size = len.min(LANES as u64);
    (0..size).map(|at| if len == size { at } else { at * len / LANES as u64 } as u32).collect()
}

/// Fills `tile` with the slices of one word of the rows at `ids`, of which there are at most 512.
/// Unused lanes are zero.
#[simd]
pub fn slice_word<W: Width>(simd: W, rows: &Rows, ids: &[u32], word: usize, tile: &mut Tile) {
    if ids.len() < LANES {
        tile.iter_mut().for_each(|slice| slice.store(Slice::NONE.load(simd)));
    }
    for (group, ids) in (0..8).zip(ids.chunks(64)) {
        for (slice, &id) in tile.iter_mut().zip(ids) {
            slice.0[group] = rows.word(id as usize, word);
        }
    }
    transpose(simd, tile);
}

/// Slices every word of the rows at `ids`, so that `tiles.as_flattened()` is indexed by column.
#[inline(always)]
pub fn slice_rows<W: Width>(simd: W, rows: &Rows, ids: &[u32], tiles: &mut Vec<Tile>) {
    tiles.resize(rows.words(), [Slice::NONE; 64]);
    for (word, tile) in tiles.iter_mut().enumerate() {
        slice_word(simd, rows, ids, word, tile);
    }
}

/// Appends the states in the given lanes to `rows`. This leaves the tiles in row form.
#[simd]
pub fn unslice_rows<W: Width>(simd: W, tiles: &mut [Tile], lanes: &[u16], rows: &mut Rows) {
    let words = rows.words();
    let added = rows.grow(lanes.len());
    for (word, tile) in tiles.iter_mut().enumerate() {
        transpose(simd, tile);
        for (row, &lane) in added.chunks_exact_mut(words).zip(lanes) {
            row[word] = *word_of(tile, usize::from(lane));
        }
    }
}
