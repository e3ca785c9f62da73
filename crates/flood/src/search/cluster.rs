//! Sorts states into groups of similar ones, each small enough for one block.

use fearless_simd::{Level, dispatch};

use super::Shop;
use super::lanes::{self, LANES, Slice, Tile};
use super::rows::Rows;
use crate::Stop;

/// The states looked at to choose a column.
const SAMPLE: usize = 128;

/// Halves `ids` by one column after another. The half that has the column comes
/// first, so a state's supersets are all in its own group or an earlier one. Of
/// more equal states than fit a group, only the first is kept.
pub fn groups<'a>(
    shop: &Shop<'_>,
    rows: &Rows,
    ids: &'a mut [u32],
) -> Result<Vec<&'a [u32]>, Stop> {
    let mut tiles = vec![[Slice::NONE; 64]; rows.words()];
    let mut scratch = vec![0; ids.len()];
    let (mut groups, mut pending) = (Vec::new(), vec![ids]);
    while let Some(ids) = pending.pop() {
        if ids.len() <= LANES {
            groups.push(&*ids);
            continue;
        }
        shop.watch.check()?;
        match even_column(shop.level, rows, ids, &mut tiles).or_else(|| any_column(rows, ids)) {
            Some(column) => {
                let middle = partition(rows, ids, column, &mut scratch);
                let (with, without) = ids.split_at_mut(middle);
                pending.extend([without, with]);
            }
            None => groups.push(&ids[..1]),
        }
    }
    Ok(groups)
}

/// The column that splits a sample most evenly, if any splits it.
fn even_column(level: Level, rows: &Rows, ids: &[u32], tiles: &mut [Tile]) -> Option<usize> {
    let sample = ids.iter().step_by(ids.len().div_ceil(SAMPLE)).map(|&id| rows.row(id as usize));
    let size = sample.len() as u32;
    dispatch!(level, simd => {
        lanes::slice_rows(simd, sample, Slice::NONE, tiles);
        let mut best = (0, None);
        for (column, slice) in tiles.as_flattened().iter().enumerate() {
            let with = slice.0[0].count_ones() + slice.0[1].count_ones();
            if with.min(size - with) > best.0 {
                best = (with.min(size - with), Some(column));
            }
        }
        best.1
    })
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
