//! *Dominance*: drops every state that another state of the same layer contains.
//!
//! A state is a set of reached regions, and the states of a layer have used the same number of
//! moves. Any moves that finish a state also finish one that has reached more, so a shortest
//! solution survives the loss of the smaller one. Of equal states, the first stays.
//!
//! Comparing every pair would be too slow. `cluster.rs` sorts the states into *groups* of up to 512
//! similar ones, and each is compared with only a few like it. Within a group, a state is a *lane*,
//! and a *slice* holds one *column*, or region, for all lanes (`lanes.rs`). ANDing the slices of a
//! state's columns leaves the lanes that contain it. `containment.rs` works within one group, and
//! this file between groups.

use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;

use super::context::SearchContext;
use super::lanes::{self, LANES, Slice, Vector};
use super::rows::Rows;
use super::{cluster, containment};
use crate::Stop;

/// How many of a state's columns in each 64-bit word are ANDed before whole rows are compared. More
/// probes leave fewer rows to compare, but every state pays for them.
const PROBES: usize = 8;

/// A group is compared with this many others, those most likely to contain its states. That keeps
/// the time linear in the layer's size. On 40x40 boards, comparing with all would drop 1% more.
const LIKELIEST_GROUPS: usize = 24;

/// Up to so many words in all, states are compared as rows, with no groups.
const FEW_WORDS: usize = 200;

/// The fewest groups that repay waking a thread.
const GROUPS_PER_THREAD: usize = 4;

/// An upper bound on the memory that [`maximal`] takes for each state whose row has `words` words:
/// twice the row's size, to allow for groups that are not full, and room for the state's indices.
pub fn bytes_per_state(words: usize) -> usize {
    16 * words + 16
}

/// The states among `ids` that no other contains, with similar ones side by side. This is exact for
/// up to [`LIKELIEST_GROUPS`] groups. With more, a few contained states may stay too, which is safe.
pub fn maximal(
    context: &SearchContext<'_>,
    rows: &Rows,
    mut ids: Vec<u32>,
) -> Result<Vec<u32>, Stop> {
    if ids.len() * rows.words() <= FEW_WORDS {
        dispatch!(context.level, simd => containment::keep_maximal_of_few(simd, rows, &mut ids));
        return Ok(ids);
    }
    let parts = cluster::groups(context, rows, &mut ids)?;
    let is_ranked = parts.len() > LIKELIEST_GROUPS;
    let groups = context.map(
        parts.into_iter(),
        GROUPS_PER_THREAD,
        |ids| dispatch!(context.level, simd => Group::new(simd, rows, ids, is_ranked)),
    )?;
    // A group is compared with those before it, so the last take longest and start first.
    let mut kept = context.map(
        (0..groups.len()).rev(),
        GROUPS_PER_THREAD,
        |at| dispatch!(context.level, simd => groups[at].undominated(simd, rows, &groups[..at])),
    )?;
    kept.reverse();
    Ok(kept.concat())
}

/// Up to 512 similar states, transposed into slices.
struct Group<'a> {
    /// By lane: the index of its row.
    ids: &'a [u32],
    /// The lanes that no other in this group contains.
    alive: Slice,
    /// For each word of the rows: a slice for each column, and a last one with every lane set. A
    /// probe that has run out of columns gets index 64 from `trailing_zeros`, and so rules out
    /// nothing without a branch.
    slices: Vec<[Slice; 65]>,
    /// For each word of the rows. They lie apart from the slices, so that ranking reads little.
    summaries: Vec<Summary>,
}

/// Sixty-four columns of a group: those that all of its states have, most of them, and any.
#[derive(Clone, Copy)]
struct Summary {
    common: u64,
    /// Empty unless the groups are ranked.
    usual: u64,
    union: u64,
}

impl<'a> Group<'a> {
    /// Transposes the rows at `ids`, and drops the states that another among them contains.
    #[simd]
    fn new<S: Simd>(simd: S, rows: &Rows, ids: &'a [u32], is_ranked: bool) -> Self {
        let mut slices = vec![[Slice::NONE; 65]; rows.words()];
        let mut summaries = Vec::with_capacity(rows.words());
        let mut containers = vec![Slice::first(ids.len()); ids.len()];
        let mut buffer = [0; LANES];
        let words = &mut buffer[..ids.len()];
        for (at, [tile @ .., last]) in slices.iter_mut().enumerate() {
            *last = Slice::ALL;
            words.iter_mut().zip(ids).for_each(|(word, &id)| *word = rows.word(id as usize, at));
            for (group, words) in (0..8).zip(words.chunks(64)) {
                tile.iter_mut().zip(words).for_each(|(slice, &word)| slice.0[group] = word);
            }
            lanes::transpose(simd, tile);
            let common = words.iter().fold(!0, |all, word| all & word);
            let union = words.iter().fold(0, |any, word| any | word);
            let mut usual = 0;
            for (bit, slice) in tile.iter().enumerate().filter(|_| is_ranked) {
                usual |= u64::from(2 * slice.count() as usize > ids.len()) << bit;
            }
            summaries.push(Summary { common, usual, union });
            if common != union {
                containment::narrow_containers(simd, words, tile, &mut containers);
            }
        }
        Self { ids, alive: containment::maximal_lanes(simd, &containers), slices, summaries }
    }

    /// The ids of this group's states that none in the likeliest of the `earlier` groups contains.
    /// Later groups cannot contain any: see [`cluster::groups`].
    #[simd]
    fn undominated<S: Simd>(&self, simd: S, rows: &Rows, earlier: &[Self]) -> Vec<u32> {
        let mut alive = self.alive;
        // For each of our states that is suspected: the other group's lanes that might contain it.
        let mut by_suspect = Vec::new();
        let mut buffer = [0; LANES];
        for other in self.likeliest(earlier) {
            // Only their states that have all our common columns can contain one of ours, and only
            // our states that lie within their union can be contained.
            let mut candidates = other.alive.load(simd);
            let mut within = alive.load(simd);
            for (at, (ours, theirs)) in self.summaries.iter().zip(&other.summaries).enumerate() {
                for bit in lanes::bits(ours.common & !theirs.common) {
                    candidates &= other.slices[at][bit].load(simd);
                }
                for bit in lanes::bits(ours.union & !theirs.union) {
                    within &= !self.slices[at][bit].load(simd);
                }
            }
            if lanes::none(candidates) {
                continue;
            }
            let count = Slice::from(within).list(&mut buffer).len();
            by_suspect.clear();
            by_suspect.resize(count, Slice::from(candidates));
            let count = self.probe(simd, rows, other, &mut buffer[..count], &mut by_suspect);
            for (&lane, candidates) in buffer[..count].iter().zip(&by_suspect) {
                let row = rows.row(self.ids[usize::from(lane)] as usize);
                if other.contains(simd, rows, row, candidates.load(simd)) {
                    alive.remove(lane.into());
                }
            }
        }
        alive.list(&mut buffer).iter().map(|&lane| self.ids[usize::from(lane)]).collect()
    }

    /// The groups that lack the fewest of the columns that our states usually have. Those that
    /// wholly lack a column which all of ours have are left out.
    #[inline(always)]
    fn likeliest<'b>(&self, groups: &'b [Self]) -> impl Iterator<Item = &'b Self> {
        let mut ranks: Vec<u64> = Vec::with_capacity(groups.len());
        for (back, other) in groups.iter().rev().enumerate() {
            let (mut impossible, mut lacking) = (0, 0);
            for (ours, theirs) in self.summaries.iter().zip(&other.summaries) {
                impossible |= ours.common & !theirs.union;
                lacking += (ours.usual & !theirs.usual).count_ones();
            }
            ranks.extend((impossible == 0).then_some(u64::from(lacking) << 32 | back as u64));
        }
        if ranks.len() > LIKELIEST_GROUPS {
            ranks.select_nth_unstable(LIKELIEST_GROUPS);
            ranks.truncate(LIKELIEST_GROUPS);
        }
        ranks.sort_unstable();
        ranks.into_iter().map(|rank| &groups[groups.len() - 1 - rank as u32 as usize])
    }

    /// Narrows each suspect's `candidates`, the lanes of `other` that might contain it, by a few of
    /// its columns in each word. Those are a word's lowest, which tend to be its rarest. It moves
    /// the suspects that have a candidate left to the front, and counts them.
    #[inline(always)]
    fn probe<S: Simd>(
        &self,
        simd: S,
        rows: &Rows,
        other: &Self,
        suspects: &mut [u16],
        candidates: &mut [Slice],
    ) -> usize {
        let mut count = suspects.len();
        for (at, (ours, theirs)) in self.summaries.iter().zip(&other.summaries).enumerate() {
            let telling = ours.union & !(ours.common | theirs.common);
            if telling == 0 {
                continue;
            }
            let slices = &other.slices[at];
            let mut kept = 0;
            for from in 0..count {
                let lane = suspects[from];
                let mut bits = rows.word(self.ids[usize::from(lane)] as usize, at) & telling;
                let mut left = candidates[from].load(simd);
                for _ in 0..PROBES {
                    left &= slices[bits.trailing_zeros() as usize].load(simd);
                    bits &= bits.wrapping_sub(1);
                }
                candidates[kept].store(left);
                suspects[kept] = lane;
                kept += usize::from(!lanes::none(left));
            }
            count = kept;
        }
        count
    }

    /// Whether the state in one of this group's `candidates` lanes contains `row`.
    #[inline(always)]
    fn contains<S: Simd>(
        &self,
        simd: S,
        rows: &Rows,
        row: &[u64],
        mut candidates: Vector<S>,
    ) -> bool {
        // A candidate that fails lacks some column, and that column's slice rules out every other
        // candidate that lacks it too.
        'next: while let Some(lane) = lanes::lowest(candidates) {
            let theirs = rows.row(self.ids[lane] as usize);
            for ((slices, ours), theirs) in self.slices.iter().zip(row).zip(theirs) {
                if ours & !theirs != 0 {
                    candidates &= slices[(ours & !theirs).trailing_zeros() as usize].load(simd);
                    continue 'next;
                }
            }
            return true;
        }
        false
    }
}
