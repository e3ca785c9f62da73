//! "These one or two regions can be reached in time", as a test on slices.

use fearless_simd::Simd;

use super::lanes::{Slice, Vector};
use super::pairs::{Ball, PairTable};

/// A region that every state has reached.
pub const ALWAYS: u32 = u32::MAX - 1;
/// A region that no state has reached.
pub const NEVER: u32 = u32::MAX;

/// Met by a state that has one of the `lone` columns, or both columns of a pair.
#[derive(Default)]
pub struct Demand {
    lone: Vec<u32>,
    /// Each first column, and where its seconds end.
    firsts: Vec<(u32, u32)>,
    seconds: Vec<u32>,
}

impl Demand {
    /// That the ball's target lies within its radius. `columns` gives each region's
    /// column, [`ALWAYS`] or [`NEVER`]. `None` if every state meets it.
    ///
    /// A state is connected and holds the start, so one that is inside the ball
    /// crosses its rim, and only the rim need be looked at.
    pub fn single(ball: &Ball, columns: &[u32]) -> Option<Self> {
        if ball.regions.iter().any(|&region| columns[region as usize] == ALWAYS) {
            return None;
        }
        let inner = ball.ends.iter().rev().nth(1).copied().unwrap_or(0);
        let rim = ball.regions[inner..].iter().map(|&region| columns[region as usize]);
        Some(Self { lone: rim.filter(|&column| column != NEVER).collect(), ..Self::default() })
    }

    /// That both targets lie within `moves`, which is at most the table's radius.
    /// Likewise only the pairs at exactly that distance need be looked at.
    pub fn pair(table: &PairTable, moves: usize, columns: &[u32]) -> Option<Self> {
        // The places that every state has, and those that some have, with their columns.
        let present = |ball: &Ball| {
            let (mut sure, mut some) =
                (Vec::with_capacity(ball.ends[moves]), Vec::with_capacity(ball.ends[moves]));
            for (place, &region) in ball.regions[..ball.ends[moves]].iter().enumerate() {
                match columns[region as usize] {
                    NEVER => {}
                    ALWAYS => sure.push(place),
                    column => some.push((place, column)),
                }
            }
            (sure, some)
        };
        let ((sure_us, us), (sure_vs, mut vs)) = (present(&table.a), present(&table.b));
        let suffices = |u: usize, v: usize| usize::from(table.row(u)[v]) <= moves;
        if sure_us.iter().any(|&u| sure_vs.iter().any(|&v| suffices(u, v))) {
            return None;
        }

        let mut demand = Self {
            lone: Vec::with_capacity(us.len() + vs.len()),
            firsts: Vec::with_capacity(us.len()),
            seconds: Vec::with_capacity(8 * vs.len()),
        };
        demand
            .lone
            .extend(vs.extract_if(.., |v| sure_us.iter().any(|&u| suffices(u, v.0))).map(|v| v.1));
        for (u, first) in us {
            if sure_vs.iter().any(|&v| suffices(u, v)) {
                demand.lone.push(first);
                continue;
            }
            let (row, begin) = (table.row(u), demand.seconds.len());
            let mut end = begin;
            demand.seconds.resize(begin + vs.len(), 0);
            for &(v, second) in &vs {
                demand.seconds[end] = second;
                end += usize::from(usize::from(row[v]) == moves);
            }
            demand.seconds.truncate(end);
            if end > begin {
                demand.firsts.push((first, end as u32));
            }
        }
        Some(demand)
    }

    /// The slices that a test reads.
    pub fn cost(&self) -> usize {
        self.lone.len() + 4 * self.firsts.len() + self.seconds.len()
    }

    /// The lanes that meet it.
    #[inline(always)]
    pub fn test<S: Simd>(&self, simd: S, slices: &[Slice]) -> Vector<S> {
        let mut met = any(simd, slices, &self.lone);
        let mut begin = 0;
        for &(first, end) in &self.firsts {
            met |= slices[first as usize].load(simd)
                & any(simd, slices, &self.seconds[begin..end as usize]);
            begin = end as usize;
        }
        met
    }
}

#[inline(always)]
fn any<S: Simd>(simd: S, slices: &[Slice], columns: &[u32]) -> Vector<S> {
    let mut any = Slice::NONE.load(simd);
    for &column in columns {
        any |= slices[column as usize].load(simd);
    }
    any
}
