//! Tests whether a state can reach one or two *target* regions within some number of moves.
//!
//! A state is a set of reached regions, stored as a row of bits with a *column* for each region
//! that only some states have. `ball.rs` gives the regions near a target, and `pair_table.rs` the
//! *corners*, the pairs of them from which both targets are just in reach. Those are turned here
//! into a formula on columns, which is run on 512 states at once, each in its own *lane*
//! (`lanes.rs`). The test is exact for a game with no closing moves. `pair_bound.rs` says why
//! failing it matters.

use fearless_simd::Simd;

use super::ball::Ball;
use super::lanes::{self, LANES, Slice, Vector};
use super::pair_table::{MAX_PARTS, PairTable};

/// Stands for the column of a region that every state has reached.
pub const ALWAYS: u32 = u32::MAX - 1;
/// Stands for the column of a region that no state has reached.
pub const NEVER: u32 = u32::MAX;

/// A state meets it if it has one of the `singles` columns, or both a column of `firsts` and one of
/// that column's `seconds`.
#[derive(Default)]
pub struct PairCondition {
    singles: Vec<u32>,
    /// Each first column, and the index in `seconds` where its partners end.
    firsts: Vec<(u32, u32)>,
    seconds: Vec<u32>,
}

impl PairCondition {
    /// The condition that a state can reach a ball's target within `moves`. `columns` gives each
    /// region's column, [`ALWAYS`] or [`NEVER`]. Returns `None` if every state meets it, or if the
    /// ball does not go that far.
    ///
    /// Otherwise the start is farther away. A state is connected and holds the start, so one that
    /// has any region within `moves` edges has one at exactly that many, and only those are tested.
    pub fn single(ball: &Ball, moves: usize, columns: &[u32]) -> Option<Self> {
        let near = &ball.regions[..ball.within(moves)?];
        if near.iter().any(|&region| columns[region as usize] == ALWAYS) {
            return None;
        }
        let inner = moves.checked_sub(1).and_then(|fewer| ball.within(fewer)).unwrap_or(0);
        let ring = near[inner..].iter().map(|&region| columns[region as usize]);
        Some(Self { singles: ring.filter(|&column| column != NEVER).collect(), ..Self::default() })
    }

    /// The condition that a state can reach the targets of both balls within `moves`: it has one of
    /// their table's corners for that many. Returns `None` if every state meets it.
    pub fn pair(
        table: &PairTable,
        [a, b]: [&Ball; 2],
        moves: usize,
        columns: &[u32],
    ) -> Option<Self> {
        if table.from_start.is_some_and(|need| need <= moves) {
            return None;
        }
        let column = |ball: &Ball, index: usize| columns[ball.regions[index] as usize];
        let seconds: Vec<u32> = (0..b.within(moves)?).map(|v| column(b, v)).collect();
        // The indices in `b` that every state has, and those that only some have.
        let (mut common, mut varying) = ([Slice::NONE; MAX_PARTS], [Slice::NONE; MAX_PARTS]);
        for (word, seconds) in seconds.chunks(64).enumerate() {
            let set = |test: fn(u32) -> bool| {
                seconds.iter().rev().fold(0, |set, &own| set << 1 | u64::from(test(own)))
            };
            common[word / 8].0[word % 8] = set(|column| column == ALWAYS);
            varying[word / 8].0[word % 8] = set(|column| column < ALWAYS);
        }
        let rows = || table.corners(moves).enumerate().map(|(u, row)| (column(a, u), row));
        let meets_common = |row: &[Slice]| {
            row.iter().zip(&common).any(|(row, common)| row.without(common) != *row)
        };

        // A region whose partner is in every state is enough by itself. Those, and the ones that no
        // state or every state has, are `unpaired`: no first column lists them.
        let mut unpaired = varying.map(|varying| Slice::ALL.without(&varying));
        let mut condition = Self::default();
        let mut buffer = [0; LANES];
        let mut add_columns = |to: &mut Vec<u32>, row: &[Slice], except: &[Slice]| {
            for ((row, except), seconds) in row.iter().zip(except).zip(seconds.chunks(LANES)) {
                to.extend(
                    row.without(except).list(&mut buffer).iter().map(|&v| seconds[usize::from(v)]),
                );
            }
        };
        for (_, row) in rows().filter(|&(first, _)| first == ALWAYS) {
            if meets_common(row) {
                return None;
            }
            add_columns(&mut condition.singles, row, &unpaired);
            unpaired.iter_mut().zip(row).for_each(|(own, row)| *own = own.with(row));
        }
        for (first, row) in rows().filter(|&(first, _)| first < ALWAYS) {
            let before = condition.seconds.len();
            if meets_common(row) {
                condition.singles.push(first);
            } else {
                add_columns(&mut condition.seconds, row, &unpaired);
            }
            if condition.seconds.len() > before {
                condition.firsts.push((first, condition.seconds.len() as u32));
            }
        }
        Some(condition)
    }

    /// An estimate of the time that a test takes, in slices read.
    pub fn cost(&self) -> usize {
        self.singles.len() + 4 * self.firsts.len() + self.seconds.len()
    }

    /// The lanes in `among` whose states meet the condition. `slices` is indexed by column.
    #[inline(always)]
    pub fn test<S: Simd>(&self, simd: S, slices: &[Slice], among: Vector<S>) -> Vector<S> {
        let mut open = among & !any(simd, slices, &self.singles);
        let mut begin = 0;
        for &(first, end) in &self.firsts {
            let has_first = slices[first as usize].load(simd) & open;
            if !lanes::none(has_first) {
                open ^= has_first & any(simd, slices, &self.seconds[begin..end as usize]);
            }
            begin = end as usize;
        }
        among ^ open
    }
}

/// The lanes that have at least one of the columns.
#[inline(always)]
fn any<S: Simd>(simd: S, slices: &[Slice], columns: &[u32]) -> Vector<S> {
    let mut any = Slice::NONE.load(simd);
    for &column in columns {
        any |= slices[column as usize].load(simd);
    }
    any
}
