//! Drops every state that another state in its layer contains.
//!
//! Any moves that finish a state also finish a state that has reached more, so the
//! smaller one is never needed. Of equal states, the first stays.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::lanes::{self, LANES, Slice, Tile, Vector};
use super::rows::Rows;
use super::{Shop, cluster};
use crate::Stop;

/// How many of a state's columns are tried on slices before whole rows are compared.
const PROBES: usize = 16;

/// Up to 512 similar states, largest first, both as rows and as slices.
struct Leaf {
    ids: Vec<u32>,
    rows: Rows,
    tiles: Vec<Tile>,
}

impl Leaf {
    #[inline(always)]
    fn new<S: Simd>(simd: S, rows: &Rows, ids: &[u32]) -> Self {
        let mut ranked: Vec<u64> = Vec::with_capacity(ids.len());
        for &id in ids {
            let lacking: u32 = rows.row(id as usize).iter().map(|word| word.count_zeros()).sum();
            ranked.push(u64::from(lacking) << 32 | u64::from(id));
        }
        ranked.sort_unstable();
        let ids: Vec<u32> = ranked.into_iter().map(|rank| rank as u32).collect();
        let rows = rows.select(&ids);
        let mut tiles = vec![[Slice::NONE; 64]; rows.words()];
        lanes::slice_rows(simd, rows.iter(), Slice::NONE, &mut tiles);
        Self { ids, rows, tiles }
    }

    /// Whether one of the states in `among` contains `row`.
    #[inline(always)]
    fn covers<S: Simd>(&self, simd: S, row: &[u64], probes: &Probes, among: Vector<S>) -> bool {
        let slices = self.tiles.as_flattened();
        let mut left = probes.filter(simd, slices, among);
        // Each state that fails names a column that rules out others like it.
        'next: while let Some(lane) = lanes::lowest(left) {
            for (word, (&ours, &theirs)) in row.iter().zip(self.rows.row(lane)).enumerate() {
                if ours & !theirs != 0 {
                    left &=
                        slices[64 * word + (ours & !theirs).trailing_zeros() as usize].load(simd);
                    continue 'next;
                }
            }
            return true;
        }
        false
    }
}

/// A state's rarest columns.
struct Probes(Option<[u32; PROBES]>);

impl Probes {
    #[inline(always)]
    fn of(row: &[u64]) -> Self {
        let mut columns = lanes::ones(row);
        let Some(first) = columns.next() else { return Self(None) };
        let mut probes = [first as u32; PROBES];
        for (probe, column) in probes[1..].iter_mut().zip(columns) {
            *probe = column as u32;
        }
        Self(Some(probes))
    }

    /// The lanes of `left` that have all these columns.
    #[inline(always)]
    fn filter<S: Simd>(&self, simd: S, slices: &[Slice], mut left: Vector<S>) -> Vector<S> {
        if let Some(probes) = &self.0 {
            for &column in probes {
                left &= slices[column as usize].load(simd);
            }
        }
        left
    }
}

/// The states that no other contains, among at most 512.
fn maximal_few(level: Level, rows: &Rows, ids: &[u32]) -> Vec<u32> {
    dispatch!(level, simd => {
        let leaf = Leaf::new(simd, rows, ids);
        let mut kept = Vec::with_capacity(ids.len());
        let mut among = Slice::NONE;
        for (lane, row) in leaf.rows.iter().enumerate() {
            if !leaf.covers(simd, row, &Probes::of(row), among.load(simd)) {
                kept.push(leaf.ids[lane]);
            }
            among = Slice::first(lane + 1);
        }
        kept
    })
}

/// A quick first sifting: the states that no other in their run of 512 contains.
pub fn maximal_nearby(level: Level, rows: &Rows) -> Vec<u32> {
    let ids: Vec<u32> = (0..rows.len() as u32).collect();
    ids.chunks(LANES).flat_map(|ids| maximal_few(level, rows, ids)).collect()
}

/// The most that a child takes while [`maximal`] runs: its row, a copy, its part
/// of a leaf's slices, and its link and numbers.
pub fn bytes_per_state(words: usize) -> usize {
    4 * 8 * words + 32
}

/// The states that no other contains, with similar ones side by side.
pub fn maximal(shop: &Shop<'_>, rows: &Rows) -> Result<Vec<u32>, Stop> {
    let level = shop.level;
    let mut ids: Vec<u32> = (0..rows.len() as u32).collect();
    if ids.len() <= LANES {
        return Ok(maximal_few(level, rows, &ids));
    }
    let groups = cluster::groups(shop, rows, &mut ids)?;
    let hands = &mut vec![(); shop.crew.hands()];
    let leaves: Vec<Leaf> = shop.crew.map(
        hands,
        groups.into_iter(),
        |(), ids| dispatch!(level, simd => Leaf::new(simd, rows, ids)),
    );
    let mut unions = Rows::new(rows.words());
    for leaf in &leaves {
        unions.grow(1).copy_from_slice(&leaf.rows.common_and_union().1);
    }
    let mut index = vec![[Slice::NONE; 64]; leaves.len().div_ceil(LANES) * rows.words()];
    for (at, tiles) in index.chunks_mut(rows.words()).enumerate() {
        dispatch!(level, simd => lanes::slice_rows(simd, unions.iter().skip(at * LANES).take(LANES), Slice::NONE, tiles));
    }
    let kept = shop.crew.map(hands, 0..leaves.len(), |(), at| {
        shop.watch.check()?;
        Ok(dispatch!(level, simd => sift(simd, &leaves, &index, at)))
    });
    Ok(kept.into_iter().collect::<Result<Vec<_>, Stop>>()?.concat())
}

#[simd]
fn sift<S: Simd>(simd: S, leaves: &[Leaf], index: &[Tile], at: usize) -> Vec<u32> {
    let leaf = &leaves[at];
    let mut kept = Vec::with_capacity(leaf.ids.len());
    'rows: for (lane, row) in leaf.rows.iter().enumerate() {
        let probes = Probes::of(row);
        if leaf.covers(simd, row, &probes, Slice::first(lane).load(simd)) {
            continue;
        }
        for page in (0..at.div_ceil(LANES)).rev() {
            let unions = index[page * row.len()..][..row.len()].as_flattened();
            let earlier = Slice::first(at - page * LANES).load(simd);
            let others = Slice::from(probes.filter(simd, unions, earlier));
            for other in lanes::ones(&others.0) {
                let other = &leaves[page * LANES + other];
                if other.covers(simd, row, &probes, Slice::first(other.ids.len()).load(simd)) {
                    continue 'rows;
                }
            }
        }
        kept.push(leaf.ids[lane]);
    }
    kept
}
