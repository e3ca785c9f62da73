//! Finds the states that no other contains, among at most 512. `dominance.rs` says why.
//!
//! A state is a row of bits, named by its index or *id*, and contains another if it has each of
//! that one's *columns*. Of equal states, the first stays.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::lanes::{self, Slice, Tile, Vector};
use super::rows::Rows;

/// Keeps in `ids` the states that no other of them contains. It compares each state with all the
/// others, eight at a time, which for a few states is quicker than transposing them.
#[simd]
pub fn keep_maximal_of_few<S: Simd>(simd: S, rows: &Rows, ids: &mut Vec<u32>) {
    let words = rows.words();
    // For each eight states, and each word: the columns that each of them lacks.
    let mut lacking = vec![[!0; 8]; ids.len().div_ceil(8) * words];
    for (at, &id) in ids.iter().enumerate() {
        for (eight, bits) in lacking[at / 8 * words..].iter_mut().zip(rows.row(id as usize)) {
            eight[at % 8] = !bits;
        }
    }
    // For each eight states: all ones for those that are dropped or past the end.
    let mut absent = vec![[!0; 8]; ids.len().div_ceil(8)];
    absent.as_flattened_mut()[..ids.len()].fill(0);
    // Last to first, so that the first of equal states is the one left.
    for (at, &id) in ids.iter().enumerate().rev() {
        let row = rows.row(id as usize);
        let mut containers = Slice::NONE.load(simd);
        for (eight, absent) in lacking.chunks_exact(words).zip(&absent) {
            let mut missed = Vector::load_array_ref(simd, absent);
            for (lacking, &bits) in eight.iter().zip(row) {
                missed |= Vector::load_array_ref(simd, lacking) & bits;
            }
            containers += missed.simd_eq(0).select(Vector::splat(simd, 1), Vector::splat(simd, 0));
        }
        // A state contains itself.
        let is_contained = containers.as_array().iter().sum::<u64>() > 1;
        absent[at / 8][at % 8] = u64::from(is_contained).wrapping_neg();
    }
    let mut kept = 0;
    for at in 0..ids.len() {
        ids[kept] = ids[at];
        kept += usize::from(absent[at / 8][at % 8] == 0);
    }
    ids.truncate(kept);
}

/// Narrows each lane's `containers` to the lanes that have all its columns in one word of the rows.
/// `words` has that word for each lane, and `tile` has the same bits as a slice for each column.
///
/// A table for each four columns gives the lanes that have any one subset of them. So a state takes
/// 16 lookups and no branch, however many columns it has.
#[simd]
pub fn narrow_containers<S: Simd>(simd: S, words: &[u64], tile: &Tile, containers: &mut [Slice]) {
    let mut tables = [[Slice::ALL; 16]; 16];
    for (table, columns) in tables.iter_mut().zip(tile.as_chunks::<4>().0) {
        for (bit, column) in columns.iter().enumerate() {
            let column = column.load(simd);
            for without in 0..1 << bit {
                let with = table[without].load(simd) & column;
                table[without + (1 << bit)].store(with);
            }
        }
    }
    for (containers, &bits) in containers.iter_mut().zip(words) {
        let mut found = containers.load(simd);
        for (four, table) in tables.iter().enumerate() {
            found &= table[(bits >> (4 * four)) as usize % 16].load(simd);
        }
        containers.store(found);
    }
}

/// The lanes whose states no other contains, given all the lanes that contain each.
#[simd]
pub fn maximal_lanes<S: Simd>(simd: S, containers: &[Slice]) -> Slice {
    // First drop the states that an earlier one contains, which leaves only the first of equal
    // ones. Any other state that is left and contains one is then larger.
    let mut alive = Slice::first(containers.len());
    for is_first_pass in [true, false] {
        let before = alive.load(simd);
        for (word, (alive, containers)) in alive.0.iter_mut().zip(containers.chunks(64)).enumerate()
        {
            let mut kept = 0;
            for (bit, containers) in containers.iter().enumerate() {
                let lane = 64 * word + bit;
                let others = if is_first_pass {
                    Slice::first(lane).load(simd)
                } else {
                    before & !Slice::first(lane + 1).load(simd)
                };
                kept |= u64::from(lanes::none(containers.load(simd) & others)) << bit;
            }
            *alive &= kept;
        }
    }
    alive
}
