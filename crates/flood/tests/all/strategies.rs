//! Every strategy, against its definition played out on cells.

use std::collections::BTreeSet;
use std::time::Duration;

use bestplay_flood::{Board, BoardSpec, Color, Position, Rule, Solver, Stop, Strategy};
use fastrand::Rng;

use crate::common;

use crate::common::paint::{cells_of, flood, is_one_color, options, patch, repaint, touch};

const CLASSIC: &str = "WWYgGBD/ORYgGBD/YYRgGBD/gggRGBD/GGGGRBD/BBBBBRD/DDDDDDR";

fn solver(strategy: &str) -> Solver {
    Solver::new().strategy(strategy.parse().unwrap())
}

fn moves(strategy: &str, board: &Board) -> Vec<usize> {
    solver(strategy).solve(board).unwrap().moves().iter().map(|color| color.index()).collect()
}

#[test]
fn the_classic_boards_give_their_known_lengths() {
    let boards: [Board; 2] =
        [CLASSIC, &CLASSIC.replace('D', "O")].map(|text| text.parse().unwrap());
    for (strategy, lengths) in [
        ("optimal", [7, 7]),
        ("cells", [12, 11]),
        ("share", [7, 10]),
        ("share:2", [7, 7]),
        ("reach", [9, 8]),
        ("border", [7, 11]),
    ] {
        assert_eq!(
            boards.each_ref().map(|board| moves(strategy, board).len()),
            lengths,
            "{strategy}"
        );
    }
    let kept = |board: &Board| {
        solver("bfs")
            .explain(board)
            .unwrap()
            .layers
            .iter()
            .map(|layer| layer.kept)
            .collect::<Vec<_>>()
    };
    assert_eq!(boards.each_ref().map(kept), [[3, 5, 6, 7, 8, 8, 1], [3, 5, 6, 7, 8, 7, 1]]);
}

/// Plays the first color with the greatest score.
fn play<S: Ord>(board: &Board, score: impl Fn(&[usize], usize) -> S) -> Vec<usize> {
    let mut cells = cells_of(board);
    let mut moves = Vec::new();
    while let Some((color, after)) =
        options(board, &cells).into_iter().rev().max_by_key(|&(color, _)| score(&cells, color))
    {
        moves.push(color);
        cells = after;
    }
    moves
}

fn left(board: &Board, cells: &[usize], color: usize) -> usize {
    let flood = flood(board, cells);
    (0..cells.len()).filter(|cell| cells[*cell] == color && !flood.contains(cell)).count()
}

/// The best line: how soon it finishes, its sum of shares if they count, and its cells.
fn line(
    board: &Board,
    cells: &[usize],
    color: usize,
    depth: usize,
    shares: bool,
) -> (usize, u128, usize) {
    // The least common multiple of 1 to 36 makes every share a whole number.
    const WHOLE: u128 = 144_403_552_893_600;
    let after = repaint(board, cells, color);
    let gain = flood(board, &after).len() - flood(board, cells).len();
    let share = u128::from(shares) * WHOLE / left(board, cells, color) as u128 * gain as u128;
    let rest = options(board, &after)
        .into_iter()
        .filter(|_| depth > 1)
        .map(|(next, _)| line(board, &after, next, depth - 1, shares));
    let rest = rest.max().unwrap_or((if is_one_color(&after) { depth } else { 0 }, 0, 0));
    (rest.0, rest.1 + share, rest.2 + gain)
}

fn border(board: &Board, cells: &[usize]) -> Vec<usize> {
    let flood = flood(board, cells);
    (0..cells.len())
        .filter(|cell| !flood.contains(cell) && flood.iter().any(|&by| touch(board, by, *cell)))
        .collect()
}

fn added(board: &Board, cells: &[usize], color: usize) -> usize {
    let frontier = |cells: &[usize]| -> BTreeSet<usize> {
        border(board, cells).into_iter().flat_map(|cell| patch(board, cells, cell)).collect()
    };
    frontier(&repaint(board, cells, color)).difference(&frontier(cells)).count()
}

/// As the game does it, with the moves that gain nothing. Less is better.
fn tatham(board: &Board, cells: &[usize], color: usize, depth: usize) -> (isize, usize, usize) {
    let mut cells = repaint(board, cells, color);
    if is_one_color(&cells) {
        return (depth as isize - 9, 0, 0);
    } else if depth < 3 {
        let others = (0..board.colors().len()).filter(|&next| next != color);
        return others.map(|next| tatham(board, &cells, next, depth + 1)).min().unwrap();
    }
    let left = cells.len() - flood(board, &cells).len();
    let mut distance = 0;
    let mut farthest = 0;
    let original = cells.clone();
    let mut reached = flood(board, &cells).len();
    while reached < cells.len() {
        let next = border(board, &cells).into_iter().flat_map(|cell| patch(board, &original, cell));
        next.chain(flood(board, &cells))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|cell| cells[cell] = 99);
        let now = flood(board, &cells).len();
        distance += 1;
        farthest = now - reached;
        reached = now;
    }
    (distance, farthest, left)
}

#[test]
fn each_rule_plays_as_it_is_defined() {
    let mut rng = Rng::with_seed(30);
    for round in 0..150 {
        let board = &common::board(&mut rng, 6, 6);
        for (depth, name) in
            [1, 2, 3].into_iter().flat_map(|depth| [(depth, "cells"), (depth, "share")])
        {
            if depth < 3 || round % 5 == 0 {
                let plain =
                    play(board, |cells, color| line(board, cells, color, depth, name == "share"));
                assert_eq!(
                    moves(&format!("{name}:{depth}"), board),
                    plain,
                    "{name}:{depth} {board:?}"
                );
            }
        }
        let reach = play(board, |cells, color| {
            let after = repaint(board, cells, color);
            let next =
                options(board, &after).into_iter().map(|(next, _)| added(board, &after, next));
            (added(board, cells, color), next.max().unwrap_or(0))
        });
        assert_eq!(moves("reach", board), reach, "{board:?}");
        let widest = play(board, |cells, color| {
            let after = repaint(board, cells, color);
            if left(board, &after, color) == 0 { usize::MAX } else { border(board, &after).len() }
        });
        assert_eq!(moves("border", board), widest, "{board:?}");
    }
}

#[test]
fn tatham_plays_as_the_game_does() {
    let mut rng = Rng::with_seed(31);
    // Eight colors touch the start, which makes more than the 128 lines that are scored at once.
    let many_lines: Board = "00000000/12345678/23456781".parse().unwrap();
    for board in (0..25).map(|_| common::board(&mut rng, 5, 4)).chain([many_lines]) {
        let plain = play(&board, |cells, color| std::cmp::Reverse(tatham(&board, cells, color, 1)));
        assert_eq!(moves("tatham", &board), plain, "{board:?}");
    }
}

#[test]
fn the_exact_methods_agree_and_no_other_beats_them() {
    let mut rng = Rng::with_seed(32);
    for _ in 0..400 {
        let board = common::board(&mut rng, 4, 5);
        let optimum = moves("bfs", &board).len();
        for strategy in ["backtrack", "branch-and-bound", "beam:1000"] {
            let solution = solver(strategy).solve(&board).unwrap();
            assert_eq!(
                (solution.moves().len(), solution.is_optimal()),
                (optimum, true),
                "{strategy} {board:?}"
            );
        }
        for strategy in ["beam:1", "beam:3", "random", "cells", "tatham"] {
            let solution = solver(strategy).solve(&board).unwrap();
            assert!(
                (solution.lower_bound()..=solution.moves().len()).contains(&optimum),
                "{strategy} {board:?}"
            );
        }
    }
}

#[test]
fn learned_plays_the_same_on_every_machine() {
    let board = "14x14c6".parse::<BoardSpec>().unwrap().generate("abc");
    let expected = [1, 0, 3, 2, 1, 2, 5, 4, 3, 2, 1, 5, 0, 3, 1, 4, 2, 0, 3, 5];
    assert_eq!(moves("learned", &board), expected);
}

#[test]
fn each_piece_of_advice_helps_and_learned_beats_them_all() {
    let total = |strategy: &str, size: &str, count: usize| -> usize {
        let spec = size.parse::<BoardSpec>().unwrap();
        BoardSpec::seeds("new")
            .take(count)
            .map(|seed| moves(strategy, &spec.generate(seed)).len())
            .sum()
    };
    let order = ["greedy", "advice:1", "tatham", "advice:3", "advice", "learned"];
    let totals = order.map(|strategy| total(strategy, "14x14c6", 300));
    assert!(totals.is_sorted_by(|worse, better| worse > better), "{totals:?}");
    // Far outside the sizes that it was trained on, it keeps up with `tatham`.
    for size in ["70x70c5", "18x18c25"] {
        assert!(total("learned", size, 3) <= total("tatham", size, 3) + 3, "{size}");
    }
}

#[test]
fn advice_plays_as_it_is_defined() {
    let mut rng = Rng::with_seed(34);
    for _ in 0..150 {
        let board = &common::board(&mut rng, 6, 6);
        let first = play(board, |cells, color| {
            let after = repaint(board, cells, color);
            if left(board, &after, color) == 0 { usize::MAX } else { flood(board, &after).len() }
        });
        assert_eq!(moves("advice:1", board), first, "{board:?}");
        // Whatever else they do, they remove a color whenever they can.
        for strategy in ["advice:2", "advice", "learned"] {
            let mut cells = cells_of(board);
            for color in moves(strategy, board) {
                let removes = |color| left(board, &repaint(board, &cells, color), color) == 0;
                let can = options(board, &cells).iter().any(|&(color, _)| removes(color));
                assert_eq!(removes(color), can, "{strategy} {board:?}");
                cells = repaint(board, &cells, color);
            }
        }
    }
}

#[test]
fn random_follows_its_seed() {
    let board = "6x6c6".parse::<BoardSpec>().unwrap().generate("abc");
    assert_eq!(moves("random", &board), [4, 2, 1, 4, 5, 3, 5, 1, 5, 4, 1, 5, 3, 2, 0, 1]);
    assert_ne!(moves("random:1", &board), moves("random", &board));
}

#[test]
fn an_explanation_has_every_option_and_the_best_is_played() {
    let board: Board = CLASSIC.parse().unwrap();
    let first_turn = |strategy| {
        let explanation = solver(strategy).explain(&board).unwrap();
        assert_eq!(explanation.turns.len(), explanation.solution.moves().len());
        let played = explanation.solution.moves()[0];
        let choices = explanation.turns[0].iter().map(|choice| {
            let mark = if choice.color == played { "*" } else { "" };
            format!("{mark}{}: {}", board.label(choice.color), choice.score)
        });
        choices.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(first_turn("cells"), "O: 1 cell, R: 1 cell, *Y: 2 cells");
    assert_eq!(first_turn("share"), "*O: 100.0% (1 cell), R: 16.7% (1 cell), Y: 50.0% (2 cells)");
    assert_eq!(first_turn("optimal"), "*O: 7 moves, R: 8 moves, Y: 8 moves");
}

#[test]
fn a_rule_of_ones_own_sees_a_true_position() {
    #[derive(Clone)]
    struct TwoMoves;

    impl Rule for TwoMoves {
        type Score = usize;

        fn score(&mut self, position: &mut Position<'_>, color: Color) -> usize {
            let board = position.board();
            let left = position.cells_left();
            let cells = (0..board.height())
                .flat_map(|row| (0..board.width()).map(move |column| (row, column)));
            assert_eq!(
                cells.filter(|&(row, column)| !position.is_flooded(row, column)).count(),
                left
            );
            position.after(color, |next| {
                let most = next.options().into_iter().map(|color| next.gain(color)).max();
                most.map_or(usize::MAX, |most| left - next.cells_left() + most)
            })
        }
    }

    let mut rng = Rng::with_seed(33);
    let own = Solver::new().strategy(Strategy::from_rule("mine", TwoMoves));
    for _ in 0..200 {
        let board = common::board(&mut rng, 8, 6);
        assert_eq!(
            own.solve(&board).unwrap().moves(),
            solver("cells:2").solve(&board).unwrap().moves()
        );
    }
}

#[test]
fn each_slow_strategy_stops_at_the_time_limit_with_a_solution() {
    let board = "60x60c30".parse::<BoardSpec>().unwrap().generate("slow");
    for strategy in
        ["cells:12", "share:12", "tatham", "backtrack", "branch-and-bound", "beam:1000000"]
    {
        let solution =
            solver(strategy).time_limit(Some(Duration::from_millis(20))).solve(&board).unwrap();
        assert_eq!(
            (solution.stopped(), solution.is_optimal()),
            (Some(Stop::TimeLimit), false),
            "{strategy}"
        );
    }
}

#[test]
fn a_long_game_does_not_overflow_the_stack() {
    let board = Board::from_rows([(0..50_000).map(|at| ["a", "b"][at % 2])]).unwrap();
    for strategy in ["backtrack", "branch-and-bound", "cells:32", "reach", "border"] {
        assert_eq!(moves(strategy, &board).len(), 49_999);
    }
}

#[test]
fn bad_names_are_refused() {
    for name in [
        "",
        "best",
        "advice:5",
        "learned:1",
        "cells:0",
        "cells:33",
        "cells:",
        "beam:0",
        "reach:2",
        "random:-1",
    ] {
        assert!(name.parse::<Strategy>().is_err(), "{name}");
    }
}
