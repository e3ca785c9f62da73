//! Holds the sweep to plain twins. Whole solves cannot do that alone: the beam
//! nearly always finds the optimum, which would hide a proof that prunes too much.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::plain::{self, State};
use super::reach::{self, Reach};
use super::rows::Rows;
use super::sweep::{Step, Sweep, Tools};
use super::{Shop, dominance, first_standing};
use crate::budget::{Memory, Watch};
use crate::crew::Crew;
use crate::regions::Regions;
use crate::{Board, BoardSpec, Cancel, SimdLevel, Solver, Strategy, random};

/// Runs a check at each vector level, on one thread and on several by turns.
fn in_every_shop(board: &Board, mut check: impl FnMut(&Shop<'_>)) {
    let regions = Regions::new(board);
    let (watch, memory) = (Watch::start(None, Cancel::new()), Memory::new(usize::MAX));
    for (at, simd) in SimdLevel::available().into_iter().enumerate() {
        let (crew, lease) = (Crew::new(1 + at % 2 * 2), memory.lease(0));
        check(&Shop {
            regions: &regions,
            level: simd.level,
            watch: &watch,
            crew: &crew,
            lease: &lease,
        });
    }
}

fn paid_optimum(board: &Board, strategy: Strategy) -> usize {
    let solution = Solver::new().strategy(strategy).time_limit(None).solve(board).unwrap();
    assert!(solution.is_optimal());
    solution.moves().len() - reach::free_moves(&Regions::new(board))
}

/// The length of what a full-width sweep finds within `limit` paid moves.
fn prove(shop: &Shop<'_>, limit: usize) -> Option<usize> {
    let mut reach = Reach::new(shop.regions);
    let (mut sweep, mut tools) = (Sweep::new(shop, reach.reached(), None), Tools::new(shop));
    loop {
        match sweep.step(shop, &mut tools, limit).unwrap() {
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
    let paid = paid_optimum(board, Strategy::Bfs);
    in_every_shop(board, |shop| {
        let first = first_standing(shop.regions);
        let optimum = paid + reach::free_moves(shop.regions);
        assert!((first.lower_bound..=first.moves.len()).contains(&optimum), "{board:?}");
        if paid > 0 {
            assert_eq!(prove(shop, paid - 1), None, "{board:?}");
            assert_eq!(prove(shop, paid), Some(paid), "{board:?}");
            assert_eq!(prove(shop, paid + 2), Some(paid), "{board:?}");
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
                let (height, colors) = (rng.usize(2..=4), rng.usize(3..=4));
                let width = rng.usize(3 * wanted / 2..3 * wanted) / height;
                let board = random::cells(&mut rng, width, height, colors);
                // From a corner a long board has one front, which the reference can afford.
                if wanted < 100 { random::with_any_rules(&mut rng, board) } else { board }
            };
            assert_proof_is_tight(&std::iter::repeat_with(draw).find(has_size).unwrap());
        }
    }
}

/// Checks each layer against the plain rules, and returns the row widths and the most states met.
fn assert_layers_match(board: &Board, limit: usize) -> (BTreeSet<usize>, usize) {
    let regions = Regions::new(board);
    let mut layers = vec![BTreeSet::from([plain::root(&regions)])];
    let finished = |layer: &BTreeSet<State>| layer.iter().any(State::is_full);
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty() && !finished(layer)) {
        let mut children = BTreeSet::new();
        for state in layer {
            let moves = (0..regions.color_count()).map(|color| plain::play(&regions, state, color));
            children.extend(moves.filter(|child| child != state));
        }
        children.retain(|child| layers.len() + plain::relaxed_game(&regions, child).len() <= limit);
        layers.push(plain::maximal(&children));
    }

    let mut widths = BTreeSet::new();
    in_every_shop(board, |shop| {
        let root = Reach::new(&regions).reached().to_vec();
        let (mut sweep, mut tools) = (Sweep::new(shop, &root, None), Tools::new(shop));
        assert_eq!(plain::state(&regions, root), plain::root(&regions));
        for (depth, expected) in layers.iter().enumerate().skip(1) {
            match sweep.step(shop, &mut tools, limit).unwrap() {
                Step::Solved(_) => assert!(finished(expected), "{board:?}"),
                Step::Empty => assert!(expected.is_empty(), "{board:?}"),
                Step::Open(bound) => {
                    let mut states = sweep.layer().states(&regions);
                    states.sort();
                    assert!(states.iter().eq(expected), "layer {depth} of {board:?}");
                    let steps =
                        expected.iter().map(|state| plain::relaxed_game(&regions, state).len());
                    assert_eq!(bound, depth + steps.min().unwrap());
                    widths.insert(sweep.layer().columns.len());
                }
            }
        }
    });
    (widths, layers.iter().map(BTreeSet::len).max().unwrap())
}

#[test]
fn layers_hold_exactly_what_the_plain_rules_keep() {
    let mut rng = Rng::with_seed(3);
    let mut widths = BTreeSet::new();
    for round in 0..500 {
        let board = if round < 440 {
            random::board(&mut rng, 9, 9)
        } else {
            let board = random::cells(&mut rng, 14, 13, 5);
            random::with_any_rules(&mut rng, board)
        };
        let paid = paid_optimum(&board, Strategy::Optimal);
        widths.append(&mut assert_layers_match(&board, paid.saturating_sub(round % 2)).0);
    }
    assert!([63, 64, 65].iter().all(|width| widths.contains(width)), "{widths:?}");
}

#[test]
fn layers_of_many_blocks_and_words_match_too() {
    let board = "16x16c6".parse::<BoardSpec>().unwrap().generate("wide");
    let (widths, states) = assert_layers_match(&board, paid_optimum(&board, Strategy::Optimal));
    assert!(states > 512 && widths.last() > Some(&128), "{states} {widths:?}");
}

#[test]
fn dominance_keeps_the_first_of_each_maximal_row() {
    let mut rng = Rng::with_seed(4);
    let board = "ab".parse().unwrap();
    for (count, words, variety) in [
        (1, 1, 1),
        (512, 1, 9),
        (513, 2, 12),
        (3000, 3, 16),
        (3000, 1, 2),
        (700, 2, 0),
        (6000, 5, 40),
    ] {
        // Unions of a few patterns give many subsets and duplicates.
        let mut pattern =
            || (0..words).map(|_| rng.u64(..) & rng.u64(..) & rng.u64(..) & rng.u64(..)).collect();
        let patterns: Vec<Vec<u64>> = (0..variety).map(|_| pattern()).collect();
        let mut rows = Rows::new(words);
        for _ in 0..count {
            let row = rows.grow(1);
            for _ in 0..rng.usize(..=variety.min(4)) {
                row.iter_mut()
                    .zip(&patterns[rng.usize(..variety)])
                    .for_each(|(word, bits)| *word |= bits);
            }
        }
        let inside =
            |a: usize, b: usize| rows.row(a).iter().zip(rows.row(b)).all(|(a, b)| a & !b == 0);
        let beaten = |a: usize| (0..count).any(|b| inside(a, b) && (b < a || !inside(b, a)));
        let expected: Vec<u32> = (0..count).filter(|&at| !beaten(at)).map(|at| at as u32).collect();
        in_every_shop(&board, |shop| {
            let mut kept = dominance::maximal(shop, &rows).unwrap();
            kept.sort_unstable();
            assert_eq!(kept, expected, "{count} rows of {words} words");
        });
    }
}
