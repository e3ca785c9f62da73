//! Questions beyond one solution: what each move costs, how the strategies compare, which boards a
//! strategy gets wrong, and how a vertex cover reduces to a game.
//!
//! Each study is a method of [`Solver`](crate::Solver), and keeps to its budgets.

mod analysis;
mod census;
pub(crate) mod climb;
mod comparison;
mod counterexample;
mod cover;
mod difficulty;
mod edge_list;
mod error;
mod graph;
mod plot;
pub(crate) mod position_solver;
pub(crate) mod reason;
mod review;
mod small_board;
mod statistics;
#[cfg(any(test, feature = "unstable-training"))]
#[doc(hidden)]
pub mod training;

pub use self::analysis::{Analysis, Candidate};
pub use self::census::Census;
pub use self::comparison::{Comparison, Run, Summary, Trial};
pub use self::counterexample::{Counterexample, Hunt};
pub use self::cover::Cover;
pub use self::difficulty::{Difficulty, Graded, Level};
pub use self::error::StudyError;
pub use self::graph::Graph;
pub use self::reason::Reason;
pub use self::review::{Judgment, Review, Reviewed};
