//! Drops every state that another state in its layer contains.
//!
//! Any moves that finish a state also finish a state that has reached more, so the
//! smaller one is never needed. Of equal states, the first stays.

use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;

use super::lanes::{self, LANES, Slice, Vector};
use super::rows::Rows;
use super::{Shop, cluster};
use crate::Stop;

/// How many columns from each word of a row are tried on slices before whole rows are compared.
const PROBES: usize = 8;

/// Past this many leaves, one that has fewer states than `FEWEST_RIVALS` that could
/// contain another's is not asked. That halves the work and misses few states.
const THOROUGH: usize = 32;
const FEWEST_RIVALS: u32 = 24;

/// The most that [`maximal`] takes for each state: its share of a leaf, and its numbers.
pub fn bytes_per_state(words: usize) -> usize {
    16 * words + 16
}

/// The states among `ids` that no other contains, with similar ones side by side.
/// In a large layer a few others may stay too, which is safe.
pub fn maximal(shop: &Shop<'_>, rows: &Rows, mut ids: Vec<u32>) -> Result<Vec<u32>, Stop> {
    let groups = cluster::groups(shop, rows, &mut ids)?;
    let leaves = shop.map(
        groups.into_iter(),
        4,
        |ids| dispatch!(shop.level, simd => Leaf::new(simd, rows, ids)),
    )?;
    // The last leaves take longest, so they start first.
    let mut kept = shop.map(
        (0..leaves.len()).rev(),
        4,
        |at| dispatch!(shop.level, simd => leaves[at].sift(simd, rows, &leaves[..at])),
    )?;
    kept.reverse();
    Ok(kept.concat())
}

/// Up to 512 similar states, sliced.
struct Leaf<'a> {
    ids: &'a [u32],
    /// The lanes that no other in this leaf contains.
    alive: Slice,
    words: Vec<Word>,
}

/// Sixty-four columns of a leaf.
#[derive(Clone, Copy)]
struct Word {
    /// One more than the columns: probing for a bit of an empty word finds all lanes.
    slices: [Slice; 65],
    /// The columns set in every state.
    common: u64,
    /// The columns set in any state.
    union: u64,
}

impl<'a> Leaf<'a> {
    #[simd]
    fn new<S: Simd>(simd: S, rows: &Rows, ids: &'a [u32]) -> Self {
        let all = Slice::first(ids.len());
        let mut words = vec![Word { slices: [Slice::ALL; 65], common: 0, union: 0 }; rows.words()];
        for (at, word) in words.iter_mut().enumerate() {
            let [tile @ .., _] = &mut word.slices;
            lanes::slice_word(simd, rows, ids, at, tile);
            for (bit, slice) in tile.iter().enumerate() {
                word.common |= u64::from(lanes::none(all.load(simd) ^ slice.load(simd))) << bit;
                word.union |= u64::from(!lanes::none(slice.load(simd))) << bit;
            }
        }
        let mut leaf = Self { ids, alive: all, words };
        let mut alive = all.load(simd);
        for (lane, &id) in ids.iter().enumerate().rev() {
            let own = Slice::first(lane + 1).load(simd) ^ Slice::first(lane).load(simd);
            if leaf.contains(simd, rows, rows.row(id as usize), &leaf, alive ^ own) {
                alive ^= own;
            }
        }
        leaf.alive = alive.into();
        leaf
    }

    /// The states here that none in the `earlier` leaves contains.
    #[simd]
    fn sift<S: Simd>(&self, simd: S, rows: &Rows, earlier: &[Self]) -> Vec<u32> {
        let mut alive = self.alive;
        let mut buffer = [0; LANES];
        for other in earlier.iter().rev() {
            let pairs = || self.words.iter().zip(&other.words);
            if pairs().any(|(ours, theirs)| ours.common & !theirs.union != 0) {
                continue;
            }
            // Only states inside the other leaf's union can be contained, and only
            // by those that have all this leaf's common columns.
            let mut among = other.alive.load(simd);
            for (ours, theirs) in pairs() {
                for bit in lanes::bits(ours.common & !theirs.common) {
                    among &= theirs.slices[bit].load(simd);
                }
            }
            if lanes::none(among)
                || (earlier.len() >= THOROUGH && Slice::from(among).count() < FEWEST_RIVALS)
            {
                continue;
            }
            let mut asked = alive.load(simd);
            for (ours, theirs) in pairs() {
                for bit in lanes::bits(ours.union & !theirs.union) {
                    asked &= !ours.slices[bit].load(simd);
                }
            }
            for &lane in Slice::from(asked).list(&mut buffer) {
                let lane = usize::from(lane);
                if other.contains(simd, rows, rows.row(self.ids[lane] as usize), self, among) {
                    alive.remove(lane);
                }
            }
        }
        alive.list(&mut buffer).iter().map(|&lane| self.ids[usize::from(lane)]).collect()
    }

    /// Whether a state in `among` contains `row`, which is from the leaf `home`.
    /// `among` has been narrowed by `home`'s common columns, so they are not probed.
    #[inline(always)]
    fn contains<S: Simd>(
        &self,
        simd: S,
        rows: &Rows,
        row: &[u64],
        home: &Self,
        mut among: Vector<S>,
    ) -> bool {
        let middle = row.len() / 2;
        for (at, ((word, home), bits)) in self.words.iter().zip(&home.words).zip(row).enumerate() {
            let mut bits = bits & !(word.common | home.common);
            for _ in 0..PROBES {
                among &= word.slices[bits.trailing_zeros() as usize].load(simd);
                bits &= bits.wrapping_sub(1);
            }
            if at == middle && lanes::none(among) {
                return false;
            }
        }
        if lanes::none(among) {
            return false;
        }
        // Each state that fails names a column that rules out others like it.
        'next: while let Some(lane) = lanes::lowest(among) {
            for ((word, ours), theirs) in
                self.words.iter().zip(row).zip(rows.row(self.ids[lane] as usize))
            {
                if ours & !theirs != 0 {
                    among &= word.slices[(ours & !theirs).trailing_zeros() as usize].load(simd);
                    continue 'next;
                }
            }
            return true;
        }
        false
    }
}
