//! The fast solver: finds a short solution, then proves that none is shorter. `docs/search.md`
//! explains the design with an example.
//!
//! A *region* is a connected patch of one color, and is *reached* once it is flooded or touches the
//! flood. A *state* is a set of reached regions. The last move of each color is a *closing* move:
//! every solution has one, so only the other, *paid* moves are counted.
//!
//! A *sweep* is a breadth-first search. It holds one *layer*, the states after some number of paid
//! moves, and plays every color on them to get their *children*. Three rules then drop children
//! without losing the optimum: the relaxed bound, the pair bound and dominance. A sweep that drops
//! nothing else is a proof. It may also merge states by filling *pockets*, and must then replay any
//! solution that it finds (`sweep.rs`). A *beam* keeps only its best-scored states, and so finds
//! good solutions quickly.
//!
//! | Files, in reading order | Job |
//! |---|---|
//! | `state`, `relaxed` | The game and the relaxed bound, one state at a time |
//! | `schedule`, `greedy` | The entry points: which sweep runs next, and the first solution |
//! | `sweep`, `layer`, `children` | The breadth-first search and what it holds |
//! | `rows`, `lanes`, `width` | States as bits, and the layout that handles 512 at once |
//! | `expand`, `moves`, `block` | Playing the moves, with the relaxed bound, on 512 states at once |
//! | `plan`, `gates`, `counters` | The order of that work, its form of the graph, and its scores |
//! | `pair_bound`, `pair_condition`, `pair_table`, `ball`, `pair_selector` | The pair bound |
//! | `dominance`, `cluster`, `containment` | Dropping the states that another contains |
//! | `far_weights`, `window_beam`, `window` | Beams on boards too large to score whole |
//! | `context`, `scratch` | Budgets, threads and reusable buffers |
//!
//! No tuning constant here can make a proof wrong. Each one's comment says what it trades. A
//! constant whose comment gives no figure was not tuned precisely. Run the benchmarks of
//! `docs/performance.md` when you change one.

mod ball;
mod block;
mod children;
mod cluster;
mod containment;
mod context;
mod counters;
pub(crate) mod dominance;
mod expand;
mod far_weights;
mod gates;
mod greedy;
pub(crate) mod lanes;
mod layer;
mod moves;
mod pair_bound;
mod pair_condition;
mod pair_selector;
mod pair_table;
mod plan;
mod relaxed;
pub(crate) mod rows;
mod schedule;
mod scratch;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod width;
mod window;
mod window_beam;

pub(crate) use self::context::SearchContext;
pub(crate) use self::schedule::{beam, first_incumbent, optimal};
