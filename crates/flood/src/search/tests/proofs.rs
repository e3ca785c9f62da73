//! A sweep that is not a beam finds the optimum, and nothing shorter.

use fastrand::Rng;

use super::{EXACT, generate, in_context, in_every_context, paid_optimum};
use crate::incumbent::{Incumbent, Tracker};
use crate::regions::Regions;
use crate::search::scratch::Scratch;
use crate::search::state::{self, ReachState};
use crate::search::sweep::{Kind, Step, Sweep};
use crate::search::{SearchContext, first_incumbent, optimal};
use crate::{Board, BoardSpec, SimdLevel, Solver, Strategy, random};

/// The paid moves of what an exact sweep finds within `limit`.
fn prove(context: &SearchContext<'_>, limit: usize) -> Option<usize> {
    prove_counting(context, limit, &mut 0)
}

/// Like [`prove`], adding the states that it expands to `states`.
fn prove_counting(context: &SearchContext<'_>, limit: usize, states: &mut usize) -> Option<usize> {
    let mut reach = ReachState::new(context.regions);
    let mut sweep = Sweep::new(context, reach.reached(), EXACT);
    let mut scratch = Scratch::new(context).unwrap();
    loop {
        *states += sweep.len();
        match sweep.step(context, &mut scratch, limit).unwrap() {
            Step::Solved(paid) => {
                paid.iter().for_each(|&color| reach.play(color));
                assert!(reach.is_finished());
                return Some(paid.len());
            }
            Step::Empty => return None,
            Step::Open(bound) => assert!(bound <= limit),
        }
    }
}

fn assert_proof_is_tight(board: &Board) {
    let paid = paid_optimum(board, "bfs".parse().unwrap());
    in_every_context(board, |context| {
        let first = first_incumbent(context.regions);
        let optimum = paid + state::closing_moves(context.regions);
        assert!((first.lower_bound..=first.moves.len()).contains(&optimum), "{board:?}");
        for pair_bound_from in [1, usize::MAX].into_iter().filter(|_| paid > 0) {
            let context = &SearchContext { pair_bound_from, ..context };
            assert_eq!(prove(context, paid - 1), None, "{board:?}");
            assert_eq!(prove(context, paid), Some(paid), "{board:?}");
            assert_eq!(prove(context, paid + 2), Some(paid), "{board:?}");
        }
    });
}

#[test]
fn the_proof_alone_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        assert_proof_is_tight(&random::board(&mut rng, 8, 6));
    }
}

#[test]
fn the_proof_agrees_on_both_sides_of_each_word_boundary() {
    let mut rng = Rng::with_seed(2);
    for boundary in [64, 128, 192, 256, 320, 512] {
        for wanted in boundary - 1..=boundary + 2 {
            let has_size = |board: &Board| Regions::new(board).len() == wanted;
            let draw = || {
                let height = rng.usize(2..=4);
                let colors = rng.usize(3..=4);
                let width = rng.usize(3 * wanted / 2..3 * wanted) / height;
                let board = random::cells(&mut rng, width, height, colors);
                // From a corner a long board has one front, which the reference can afford.
                if wanted < 100 { random::with_any_rules(&mut rng, board) } else { board }
            };
            assert_proof_is_tight(&std::iter::repeat_with(draw).find(has_size).unwrap());
        }
    }
}

/// Only layers of hundreds of states get pair tables and span several chunks.
#[test]
fn the_pair_bound_loses_no_solution_on_boards_too_large_for_the_reference() {
    let mut rng = Rng::with_seed(5);
    let mut states = [0; 2];
    for (round, seed) in BoardSpec::seeds("deadlines").take(240).enumerate() {
        let board = random::with_any_rules(
            &mut rng,
            generate(["17x17c6", "11x11c12", "14x13c8"][round % 3], &seed),
        );
        let upper = paid_optimum(&board, Strategy::default());
        in_context(&Regions::new(&board), SimdLevel::default(), 1, |context| {
            let limit = upper + round % 2;
            for (pair_bound_from, states) in [usize::MAX, 1].into_iter().zip(&mut states) {
                let context = SearchContext { pair_bound_from, ..context };
                assert_eq!(prove_counting(&context, limit, states), Some(upper), "{board:?}");
            }
        });
    }
    let [without, with] = states;
    assert!(with < without * 9 / 10, "the bound must drop states to be tested: {states:?}");
}

/// The sweep is given room for a solution, and must find one. If that leaves a pocket unflooded, the
/// search as a whole must notice, and still get from a solution one move too long to the optimum.
#[test]
fn filling_pockets_loses_no_solution_and_a_false_one_is_noticed() {
    let mut false_solutions = 0;
    for seed in BoardSpec::seeds("pockets").take(900) {
        let board = generate("10x10c10", &seed);
        let regions = &Regions::new(&board);
        let closing = state::closing_moves(regions);
        let solution = Solver::new().strategy("beam:10000".parse().unwrap()).solve(&board).unwrap();
        in_context(regions, SimdLevel::default(), 1, |context| {
            let paid = prove(&context, solution.moves().len() - closing).unwrap();
            let mut reach = ReachState::new(regions);
            let kind = Kind::Bounded { fills_pockets: true };
            let mut sweep = Sweep::new(&context, reach.reached(), kind);
            let mut scratch = Scratch::new(&context).unwrap();
            let found = loop {
                match sweep.step(&context, &mut scratch, paid).unwrap() {
                    Step::Solved(found) => break found,
                    Step::Empty => panic!("{seed}: the solution was lost"),
                    Step::Open(bound) => assert!(bound <= paid),
                }
            };
            found.iter().for_each(|&color| reach.play(color));
            false_solutions += usize::from(!reach.is_finished());

            // At a gap of one, the proof runs before any beam.
            let too_long = solution.moves().iter().map(|color| color.0).chain([0]).collect();
            let mut quiet = |_| {};
            let given = Incumbent::new(too_long, closing + paid);
            let mut tracker = Tracker::new(given, context.signal, &mut quiet);
            optimal(&context, &mut tracker).unwrap();
            let Incumbent { moves, lower_bound, .. } = tracker.into_incumbent();
            let mut reach = ReachState::new(regions);
            moves.iter().for_each(|&color| reach.play(color));
            assert!(reach.is_finished(), "{seed}");
            assert_eq!([moves.len(), lower_bound], [closing + paid; 2], "{seed}");
        });
    }
    assert!(false_solutions >= 1, "only {false_solutions} false solutions were met");
}

#[test]
fn a_board_that_needs_no_paid_move_is_solved_from_a_longer_solution() {
    let regions = Regions::new(&Board::from_rows([["a", "b", "c"]]).unwrap());
    in_context(&regions, SimdLevel::default(), 1, |context| {
        let mut quiet = |_| {};
        let mut tracker =
            Tracker::new(Incumbent::new(vec![2, 1, 2], 2), context.signal, &mut quiet);
        optimal(&context, &mut tracker).unwrap();
        assert_eq!(
            (&*tracker.incumbent().moves, tracker.incumbent().lower_bound),
            (&[1, 2][..], 2)
        );
    });
}
