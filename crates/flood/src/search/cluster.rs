//! Sorts states into groups of similar ones, each small enough for one block.

use fearless_simd::{Level, dispatch};

use super::Shop;
use super::lanes::{self, LANES, Slice};
use super::rows::Rows;
use crate::Stop;

/// The states looked at to choose a column: two words of a slice.
const SAMPLE: usize = 128;

/// Halves `ids` by one column after another. The half that has the column comes
/// first, so a state's supersets are all in its own group or an earlier one. Of
/// more equal states than fit a group, only the first is kept.
pub fn groups<'a>(
    shop: &Shop<'_>,
    rows: &Rows,
    ids: &'a mut [u32],
) -> Result<Vec<&'a mut [u32]>, Stop> {
    let mut parts = vec![ids];
    // Rounds of a few halvings each, so that threads can share all but the first.
    while parts.iter().any(|part| part.len() > LANES) {
        let most =
            (parts.iter().map(|part| part.len()).max().unwrap_or(0) / parts.len().min(8) * 3 / 4)
                .max(LANES);
        let split = shop.map(parts.into_iter(), if most > 4 * LANES { 1 } else { 16 }, |part| {
            split(shop.level, rows, part, most)
        })?;
        parts = split.into_iter().flatten().collect();
    }
    Ok(parts)
}

/// Halves `ids` into parts of at most `most`.
fn split<'a>(level: Level, rows: &Rows, ids: &'a mut [u32], most: usize) -> Vec<&'a mut [u32]> {
    let mut scratch = Vec::new();
    let (mut parts, mut pending) = (Vec::new(), vec![ids]);
    while let Some(ids) = pending.pop() {
        if ids.len() <= most {
            parts.push(ids);
        } else if let Some(column) = even_column(level, rows, ids).or_else(|| any_column(rows, ids))
        {
            scratch.resize(scratch.len().max(ids.len()), 0);
            let middle = partition(rows, ids, column, &mut scratch);
            let (with, without) = ids.split_at_mut(middle);
            pending.extend([without, with]);
        } else {
            parts.push(&mut ids[..1]);
        }
    }
    parts
}

/// The column that splits a sample most evenly, if any splits it.
fn even_column(level: Level, rows: &Rows, ids: &[u32]) -> Option<usize> {
    let sample: [u32; SAMPLE] =
        std::array::from_fn(|at| ids[(at as u64 * ids.len() as u64 / SAMPLE as u64) as usize]);
    let (mut tile, mut best) = ([Slice::NONE; 64], (0, None));
    dispatch!(level, simd => {
        for word in 0..rows.words() {
            lanes::slice_word(simd, rows, &sample, word, &mut tile);
            for (bit, slice) in tile.iter().enumerate() {
                let with = slice.0[0].count_ones() + slice.0[1].count_ones();
                let smaller = with.min(SAMPLE as u32 - with);
                if smaller > best.0 {
                    best = (smaller, Some(64 * word + bit));
                }
            }
        }
    });
    best.1
}

fn any_column(rows: &Rows, ids: &[u32]) -> Option<usize> {
    let first = rows.row(ids[0] as usize);
    let other = ids.iter().map(|&id| rows.row(id as usize)).find(|&row| row != first)?;
    let differ: Vec<u64> = first.iter().zip(other).map(|(a, b)| a ^ b).collect();
    lanes::ones(&differ).next()
}

/// Moves the states that have a column to the front, keeping their order, and counts them.
fn partition(rows: &Rows, ids: &mut [u32], column: usize, without: &mut [u32]) -> usize {
    let mut with = 0;
    for at in 0..ids.len() {
        // Writing to both sides spares a branch that is a coin toss by design.
        let id = ids[at];
        (ids[with], without[at - with]) = (id, id);
        with += usize::from(rows.has(id as usize, column));
    }
    let rest = &mut ids[with..];
    rest.copy_from_slice(&without[..rest.len()]);
    with
}
