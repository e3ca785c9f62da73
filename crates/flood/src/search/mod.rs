//! The fast solver. `docs/search.md` explains it; `reach.rs` is the place to start reading.

mod block;
mod children;
mod circuit;
mod cluster;
mod dominance;
mod greedy;
mod lanes;
mod layer;
#[cfg(test)]
mod plain;
mod reach;
mod relaxed;
mod rows;
mod schedule;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use self::reach::Reach;
use self::relaxed::Relaxed;
pub(crate) use self::schedule::{beam, optimal};
use crate::budget::{Lease, Watch};
use crate::crew::Crew;
use crate::regions::Regions;
use crate::standing::Standing;

/// All that a search on one board works with.
#[derive(Clone, Copy)]
pub(crate) struct Shop<'a> {
    pub regions: &'a Regions,
    pub level: Level,
    pub watch: &'a Watch,
    pub crew: &'a Crew,
    pub lease: &'a Lease<'a>,
}

/// A solution and a lower bound, in linear time.
pub(crate) fn first_standing(regions: &Regions) -> Standing {
    let start = Reach::new(regions);
    let steps = Relaxed::default().play(regions, start.reached().iter().copied());
    Standing::new(greedy::finish(regions, start), reach::free_moves(regions) + steps)
}
