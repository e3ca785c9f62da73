//! `bestplay._core`, which is private to the Python package.
//!
//! Settings arrive as the text of the command's flags, and results leave as dictionaries
//! that the package turns into its own types.

mod budget;
mod call;
mod cells;
mod flood;
mod jobs;

#[pyo3::pymodule]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        budget::Budget,
        flood::comparison::Comparison,
        flood::puzzle::{Puzzle, Spec},
        flood::reader::{Reader, is_typed_board},
        flood::rule::{play, strategy_name},
        jobs::{draw, flowers_of, generate, run, run_all, vertex_cover},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const STRATEGIES: &str = bestplay_jobs::flood::compare::DEFAULT_STRATEGIES;
    #[pymodule_export]
    const MAX_CELLS: usize = bestplay_flood::Board::MAX_CELLS;

    /// With an `__all__`, the stub would have to list every name a second time.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.delattr("__all__")
    }
}
