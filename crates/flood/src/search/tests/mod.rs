//! Tests each rule of the search against a plain version of it. Solving whole boards is not enough:
//! the beam nearly always finds the optimum, which would hide a proof that prunes too much.

mod beams;
mod layers;
mod pair_conditions;
mod plain;
mod proofs;
mod savings;

use self::plain::State;
use super::layer::Layer;
use super::sweep::Kind;
use super::{SearchContext, lanes, state};
use crate::budget::{MemoryPool, StopSignal};
use crate::regions::Regions;
use crate::workers::WorkerPool;
use crate::{Board, BoardSpec, Cancel, SimdLevel, Solver, Strategy};

/// A sweep that keeps to the real game.
const EXACT: Kind = Kind::Bounded { fills_pockets: false };

fn in_context<R>(
    regions: &Regions,
    simd: SimdLevel,
    threads: usize,
    work: impl FnOnce(SearchContext<'_>) -> R,
) -> R {
    let signal = StopSignal::start(None, Cancel::new());
    let memory = MemoryPool::new(usize::MAX);
    work(SearchContext::new(
        regions,
        simd.level,
        &signal,
        &WorkerPool::new(threads),
        &memory.reserve(0),
    ))
}

/// Runs a check at each vector level, on one thread and on several by turns.
fn in_every_context(board: &Board, mut check: impl FnMut(SearchContext<'_>)) {
    let regions = Regions::new(board);
    for (at, simd) in SimdLevel::available().into_iter().enumerate() {
        in_context(&regions, simd, 1 + at % 2 * 2, &mut check);
    }
}

fn generate(spec: &str, seed: &str) -> Board {
    spec.parse::<BoardSpec>().unwrap().generate(seed)
}

fn states(regions: &Regions, layer: &Layer) -> Vec<State> {
    let reached = |at| lanes::ones(layer.rows.row(at)).map(|column| layer.columns[column]);
    (0..layer.rows.len())
        .map(|at| plain::state(regions, reached(at).chain(layer.common.clone())))
        .collect()
}

fn paid_optimum(board: &Board, strategy: Strategy) -> usize {
    let solution = Solver::new().strategy(strategy).time_limit(None).solve(board).unwrap();
    assert!(solution.is_optimal());
    solution.moves().len() - state::closing_moves(&Regions::new(board))
}
