//! Each layer holds just the states that the bound and dominance leave.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::plain::{self, State};
use super::{generate, in_every_context, paid_optimum, states};
use crate::regions::Regions;
use crate::search::rows::Rows;
use crate::search::scratch::Scratch;
use crate::search::state::ReachState;
use crate::search::sweep::{FILL_POCKETS_FROM, Kind, Step, Sweep};
use crate::search::{SearchContext, dominance};
use crate::{Board, Strategy, random};

/// Checks each layer against the plain rules, and returns the row widths and the most states met.
fn assert_layers_match(
    board: &Board,
    limit: usize,
    fills_pockets: bool,
) -> (BTreeSet<usize>, usize) {
    let regions = Regions::new(board);
    let mut layers = vec![BTreeSet::from([plain::root(&regions)])];
    let finished = |layer: &BTreeSet<State>| layer.iter().any(State::is_full);
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty() && !finished(layer)) {
        let mut children = BTreeSet::new();
        // The children's rows have columns only for these regions.
        let union = plain::state(&regions, layer.iter().flat_map(State::ones).map(|at| at as u32));
        let near = plain::relaxed_step(&regions, &union);
        for state in layer {
            let fills = fills_pockets && layers.len() + FILL_POCKETS_FROM <= limit;
            let play = |color| match fills {
                true => plain::play_and_fill(&regions, state, color, &near),
                false => plain::play(&regions, state, color),
            };
            let gains = |&color: &usize| plain::play(&regions, state, color) != *state;
            let colors = (0..regions.color_count()).filter(gains);
            children.extend(colors.map(play));
        }
        children.retain(|child| layers.len() + plain::relaxed_game(&regions, child).len() <= limit);
        layers.push(plain::maximal(&children));
    }

    let mut widths = BTreeSet::new();
    in_every_context(board, |context| {
        let context = &SearchContext { pair_bound_from: usize::MAX, ..context };
        let root = ReachState::new(&regions).reached().to_vec();
        let mut sweep = Sweep::new(context, &root, Kind::Bounded { fills_pockets });
        let mut scratch = Scratch::new(context).unwrap();
        assert_eq!(plain::state(&regions, root), plain::root(&regions));
        for (depth, expected) in layers.iter().enumerate().skip(1) {
            match sweep.step(context, &mut scratch, limit).unwrap() {
                Step::Solved(_) => assert!(finished(expected), "{board:?}"),
                Step::Empty => assert!(expected.is_empty(), "{board:?}"),
                Step::Open(bound) => {
                    let mut states = states(&regions, sweep.layer());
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
        let paid = paid_optimum(&board, Strategy::default());
        widths.append(
            &mut assert_layers_match(&board, paid.saturating_sub(round % 2), round % 4 < 2).0,
        );
    }
    assert!([63, 64, 65].iter().all(|width| widths.contains(width)), "{widths:?}");
}

#[test]
fn layers_of_many_blocks_and_words_match_too() {
    let board = generate("16x16c6", "wide");
    let (widths, states) =
        assert_layers_match(&board, paid_optimum(&board, Strategy::default()), false);
    assert!(states > 512 && widths.last() > Some(&128), "{states} {widths:?}");
}

#[test]
fn dominance_keeps_the_first_of_each_maximal_row() {
    let mut rng = Rng::with_seed(4);
    // Parsing a board here would add every reader to the unit tests' build.
    let board = Board::from_rows([["a", "b"]]).unwrap();
    for (count, words, variety) in [
        (1, 1, 1),
        (37, 1, 5),
        (90, 2, 7),
        (512, 1, 9),
        (513, 2, 12),
        (3000, 3, 16),
        (3000, 1, 2),
        (700, 2, 0),
        (6000, 5, 40),
        (30_000, 2, 45),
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
        in_every_context(&board, |context| {
            let mut kept =
                dominance::maximal(&context, &rows, (0..count as u32).collect()).unwrap();
            kept.sort_unstable();
            if count < 10_000 {
                assert_eq!(kept, expected, "{count} rows of {words} words");
            } else {
                // With this many groups some comparisons are skipped, which may keep more rows but
                // never fewer.
                assert!(expected.iter().all(|id| kept.binary_search(id).is_ok()));
                assert!(
                    kept.len() < expected.len() * 11 / 10,
                    "{} of {}",
                    kept.len(),
                    expected.len()
                );
            }
        });
    }
}
