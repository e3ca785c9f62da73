//! Drops states that can finish no color in time.
//!
//! Until a state's next free move every move is paid, and that free move needs all
//! the regions of its color reached. So with `n` paid moves left, some unfinished
//! color must have every region, and so every pair of regions, within `n` real moves.
//! Testing only some regions and pairs is safe; `hardest.rs` picks them.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::demand::Demand;
use super::lanes::{self, LANES, Slice};
use super::rows::Rows;

/// What finishing one color next asks of a state.
pub struct Terms {
    /// The columns of the color's unsettled regions, if a state may have them all.
    pub members: Option<Vec<u32>>,
    pub demands: Vec<Demand>,
}

impl Terms {
    /// The lanes in `among` that have yet to finish the color, and might in time.
    #[inline(always)]
    pub fn met<S: Simd>(&self, simd: S, slices: &[Slice], among: Slice) -> Slice {
        let mut met = among.load(simd);
        if let Some(members) = &self.members {
            let mut finished = met;
            for &column in members {
                finished &= slices[column as usize].load(simd);
            }
            met ^= finished;
        }
        for demand in &self.demands {
            if lanes::none(met) {
                break;
            }
            met &= demand.test(simd, slices);
        }
        met.into()
    }
}

/// The rows that meet some color's terms. A finished board meets none.
#[simd]
pub fn passing<S: Simd>(simd: S, colors: &[Terms], rows: &Rows) -> Vec<u32> {
    let all: Vec<u32> = (0..rows.len() as u32).collect();
    let (mut passed, mut tiles, mut buffer) =
        (Vec::with_capacity(all.len()), Vec::new(), [0; LANES]);
    for ids in all.chunks(LANES) {
        lanes::slice_rows(simd, rows, ids, &mut tiles);
        let mut failing = Slice::first(ids.len());
        for terms in colors {
            failing = failing.without(&terms.met(simd, tiles.as_flattened(), failing));
        }
        let lanes = Slice::first(ids.len()).without(&failing).list(&mut buffer);
        passed.extend(lanes.iter().map(|&lane| ids[usize::from(lane)]));
    }
    passed
}
