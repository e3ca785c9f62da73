//! The *pair bound*: drops the states that cannot finish any color in the moves that they have
//! left.
//!
//! A color's last move is a *closing* move, and all other moves are *paid* (`state.rs`). Take a
//! state with `n` paid moves left, and any solution of it. Every move before its next closing move
//! is paid, and that closing move needs all the regions of its color to be reached. So for some
//! unfinished color, every region, and hence every pair of regions, can be reached within `n`
//! moves. A state that has no such color has no solution within the limit.
//!
//! Testing only some of the pairs can only let more states pass, so it is safe. `pair_selector.rs`
//! picks them. The tests run on 512 states at once: a state is a *lane*, and a *slice* holds one
//! column of their rows (`lanes.rs`).

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::lanes::{self, LANES, Slice};
use super::pair_condition::PairCondition;
use super::rows::Rows;

/// A necessary condition for one color to be the next one finished within the moves left. A state
/// that fails it for every color is dropped.
pub struct ColorCondition {
    /// The columns of the color's regions, leaving out those that every state has. A state that has
    /// them all has finished the color already. `None` if no state can have them all.
    pub region_columns: Option<Vec<u32>>,
    /// Regions and pairs of this color, all of which must be reachable in time.
    pub pairs: Vec<PairCondition>,
}

impl ColorCondition {
    /// The lanes in `among` that have not finished the color, and meet all its pair conditions.
    /// `slices` is indexed by column.
    #[inline(always)]
    pub fn met<S: Simd>(&self, simd: S, slices: &[Slice], among: Slice) -> Slice {
        let mut met = among.load(simd);
        if let Some(region_columns) = &self.region_columns {
            let mut finished = met;
            for &column in region_columns {
                finished &= slices[column as usize].load(simd);
            }
            met ^= finished;
        }
        for condition in &self.pairs {
            if lanes::none(met) {
                break;
            }
            met = condition.test(simd, slices, met);
        }
        met.into()
    }
}

/// The indices of the rows that meet some color's condition. A finished board meets none, so the
/// caller must look for one first.
#[simd]
pub fn passing<S: Simd>(simd: S, colors: &[ColorCondition], rows: &Rows) -> Vec<u32> {
    let all: Vec<u32> = (0..rows.len() as u32).collect();
    let mut passed = Vec::with_capacity(all.len());
    let mut tiles = Vec::new();
    let mut buffer = [0; LANES];
    for ids in all.chunks(LANES) {
        lanes::slice_rows(simd, rows, ids, &mut tiles);
        let mut failing = Slice::first(ids.len());
        for color in colors {
            failing = failing.without(&color.met(simd, tiles.as_flattened(), failing));
        }
        let lanes = Slice::first(ids.len()).without(&failing).list(&mut buffer);
        passed.extend(lanes.iter().map(|&lane| ids[usize::from(lane)]));
    }
    passed
}
