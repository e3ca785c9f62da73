//! The studies, against brute force on cells.

use std::time::Duration;

use bestplay_flood::study::{Comparison, Difficulty, Graph, Hunt, Judgment, StudyError};
use bestplay_flood::{Board, BoardSpec, Color, Puzzle, Solver, Stop, Strategy};
use fastrand::Rng;

use crate::common;

use crate::common::paint::{cells_of, flood, is_one_color, options, repaint, shortest};

fn indices(moves: &[Color]) -> Vec<usize> {
    moves.iter().map(|color| color.index()).collect()
}

fn spec(text: &str) -> BoardSpec {
    text.parse().unwrap()
}

#[test]
fn analysis_and_census_agree_with_brute_force() {
    let mut rng = Rng::with_seed(40);
    let solver = Solver::new();
    for _ in 0..400 {
        let board = common::board(&mut rng, 4, 5);
        let cells = cells_of(&board);
        let lengths: Vec<_> = options(&board, &cells)
            .iter()
            .map(|(color, after)| (*color, 1 + shortest(&board, after)[0].len(), true))
            .collect();
        let analysis = solver.analyze(&board).unwrap();
        let found: Vec<_> = analysis
            .options
            .iter()
            .map(|option| (option.color.index(), option.length, option.is_proved()))
            .collect();
        assert_eq!(found, lengths, "{board:?}");

        let all = shortest(&board, &cells);
        let census = solver.census(&board, usize::MAX).unwrap();
        assert!(all.contains(&indices(analysis.solution.moves())));
        assert_eq!((census.count, census.is_complete), (all.len() as u128, true), "{board:?}");
        assert_eq!(
            census.solutions.iter().map(|moves| indices(moves)).collect::<Vec<_>>(),
            all,
            "{board:?}"
        );
    }
    let strip = Board::from_rows([(0..200_000).map(|at| ["a", "b"][at % 2])]).unwrap();
    assert!(solver.census(&strip, 1).is_ok_and(|census| census.is_complete && census.count == 1));
    assert_eq!(solver.census(&"123/312/231".parse().unwrap(), 0).unwrap().count, 8);
}

#[test]
fn on_larger_boards_each_option_is_the_optimum_of_its_own_board() {
    let mut rng = Rng::with_seed(41);
    let solver = Solver::new();
    for _ in 0..60 {
        let board = common::board(&mut rng, 11, 6);
        let analysis = solver.analyze(&board).unwrap();
        let mut ways = 0;
        for option in &analysis.options {
            let after =
                Puzzle::new(board.clone()).with_played([board.label(option.color)]).unwrap();
            assert_eq!(option.length, 1 + solver.solve(after.board()).unwrap().moves().len());
            if option.length == analysis.solution.moves().len() {
                ways += solver.census(after.board(), 0).unwrap().count;
            }
        }
        assert_eq!(solver.census(&board, 0).unwrap().count, ways.max(1), "{board:?}");
    }
}

#[test]
fn a_count_too_large_to_hold_is_not_called_exact() {
    let comb = |teeth: usize| {
        Board::from_rows([
            vec!["0".to_owned(); teeth],
            (1..=teeth).map(|n| n.to_string()).collect(),
        ])
        .unwrap()
    };
    let census = |teeth| {
        Solver::new()
            .census(&comb(teeth), 1)
            .map(|census| (census.count, census.is_complete))
            .unwrap()
    };
    assert_eq!([census(20), census(40)], [(2_432_902_008_176_640_000, true), (u128::MAX, false)]);
}

#[test]
fn a_review_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(42);
    let solver = Solver::new();
    for _ in 0..300 {
        let board = common::board(&mut rng, 4, 4);
        let played: Vec<Color> =
            (0..rng.usize(..9)).map(|_| rng.choice(board.colors()).unwrap()).collect();
        let puzzle = Puzzle::new(board.clone())
            .with_played(played.iter().map(|&color| board.label(color)))
            .unwrap();
        let review = solver.review(&puzzle).unwrap();
        let mut cells = cells_of(&board);
        assert_eq!(
            (review.length, review.moves.len()),
            (shortest(&board, &cells)[0].len(), played.len())
        );
        for (at, (color, judged)) in played.iter().zip(&review.moves).enumerate() {
            let best = shortest(&board, &cells);
            cells = repaint(&board, &cells, color.index());
            let is_best = best.iter().any(|line| line.first() == Some(&color.index()));
            assert_eq!(
                judged.judgment,
                if is_best { Judgment::Best } else { Judgment::Lost },
                "{puzzle:?}"
            );
            assert_eq!(judged.length, at + 1 + shortest(&board, &cells)[0].len());
            assert!(if is_best {
                judged.better.is_empty()
            } else {
                best.contains(&indices(&judged.better))
            });
        }
    }
}

#[test]
fn out_of_time_a_study_claims_only_what_holds() {
    let board = spec("16x16c6").generate("late");
    let hurried = Solver::new().time_limit(Some(Duration::ZERO));
    let rough = hurried.analyze(&board).unwrap();
    let exact = Solver::new().analyze(&board).unwrap();
    assert_eq!(rough.stopped, Some(Stop::TimeLimit));
    assert_eq!(rough.options.len(), exact.options.len());
    for (rough, exact) in rough.options.iter().zip(&exact.options) {
        assert!((rough.lower_bound..=rough.length).contains(&exact.length));
    }
    let census = hurried.census(&board, 5).unwrap();
    assert!(!census.is_complete && census.solutions.is_empty());

    let greedy = Solver::new().strategy("cells".parse().unwrap()).solve(&board).unwrap();
    let puzzle = Puzzle::new(board.clone())
        .with_played(greedy.moves().iter().map(|&color| board.label(color)))
        .unwrap();
    let rough = hurried.review(&puzzle).unwrap();
    let exact = Solver::new().review(&puzzle).unwrap();
    assert!(rough.moves.iter().any(|judged| judged.judgment == Judgment::Unknown));
    assert!(
        rough
            .moves
            .iter()
            .zip(&exact.moves)
            .all(|(a, b)| [b.judgment, Judgment::Unknown].contains(&a.judgment))
    );
}

#[test]
fn a_comparison_sums_its_games() {
    let strategies: [Strategy; 2] = ["cells", "optimal"].map(|name| name.parse().unwrap());
    let solver = Solver::new();
    let mut comparison = Comparison::new(&strategies);
    for text in ["123/331", "123/331", "12/22"] {
        comparison.add(&solver.trial(&text.parse().unwrap(), &strategies).unwrap());
    }
    let [cells, optimal] = &comparison.summaries()[..] else { panic!() };
    assert_eq!(
        (cells.mean_moves, cells.worst_excess, cells.optimal_boards, optimal.optimal_boards),
        (3.0, 1, 1, 3)
    );
    assert_eq!((&cells.excesses[..], comparison.unproved()), (&[(0, 1), (1, 2)][..], 0));
    assert!(
        comparison.plot("<b>").contains("&lt;b&gt;") && !comparison.plot("").contains("best known")
    );

    let hurried = solver.time_limit(Some(Duration::ZERO));
    comparison.add(&hurried.trial(&spec("30x30c6").generate("a"), &strategies).unwrap());
    assert_eq!((comparison.unproved(), comparison.summaries()[1].optimal_boards), (1, 3));
    assert!(comparison.plot("").contains("best known"));
}

/// The shortest game that floods the most cells at every move.
fn greedy_at_best(board: &Board, cells: &[usize]) -> usize {
    let size = |after: &[usize]| flood(board, after).len();
    let options = options(board, cells);
    let most = options.iter().map(|(_, after)| size(after)).max();
    let tied = options.iter().filter(|(_, after)| Some(size(after)) == most);
    tied.map(|(_, after)| 1 + greedy_at_best(board, after)).min().unwrap_or(0)
}

#[test]
fn a_counterexample_fails_under_every_tie_break_and_none_is_smaller() {
    let loss = |board: &Board| {
        greedy_at_best(board, &cells_of(board)) - shortest(board, &cells_of(board))[0].len()
    };
    for gap in [1, 2, 3] {
        let mut hunt = Hunt::default();
        hunt.gap = gap;
        hunt.exhaust = 8;
        let found = Solver::new().strategy("cells".parse().unwrap()).counterexample(&hunt).unwrap();
        assert!(
            found.under_every_tie_break && found.optimal.is_optimal() && loss(&found.board) >= gap
        );
        let cells = found.board.width() * found.board.height();
        assert_eq!(found.is_smallest(), cells <= 9, "{:?}", found.board);
        assert!(gap > 1 || cells == 6);
    }
    // No board of four or five cells fails. Each number's digits are one board's colors.
    for (width, size) in [(2, 4u32), (4, 4), (5, 5)] {
        for number in 0..size.pow(size) {
            let cells: Vec<String> =
                (0..size).map(|at| (number / size.pow(at) % size).to_string()).collect();
            assert_eq!(loss(&Board::from_rows(cells.chunks(width)).unwrap()), 0);
        }
    }
}

#[test]
fn no_counterexample_is_overclaimed() {
    let hunt =
        |name: &str| Solver::new().strategy(name.parse().unwrap()).counterexample(&Hunt::default());
    let random = hunt("random").unwrap();
    assert!(!random.under_every_tie_break && !random.is_smallest());
    assert!(matches!(hunt("bfs"), Err(StudyError::Impossible(_))));
    let hurried = Solver::new().strategy("cells".parse().unwrap()).time_limit(Some(Duration::ZERO));
    assert_eq!(
        hurried.counterexample(&Hunt::default()).err(),
        Some(StudyError::NotFound(Stop::TimeLimit))
    );
}

#[test]
fn generated_boards_have_the_level_and_a_par_in_the_range() {
    let length = |strategy: &str, board: &Board| {
        Solver::new().strategy(strategy.parse().unwrap()).solve(board).unwrap().moves().len()
    };
    for (level, matches_par) in [("easy", "reach"), ("medium", "tatham"), ("hard", "none")] {
        for seed in BoardSpec::seeds("levels").take(4) {
            let mut difficulty = Difficulty::default();
            (difficulty.par, difficulty.max_par) = (Some(9), Some(10));
            difficulty.level = level.parse().ok();
            let board = Solver::new().generate(spec("8x8c5"), seed, &difficulty).unwrap().board;
            let par = length("bfs", &board);
            let first = ["reach", "tatham"].into_iter().find(|name| length(name, &board) == par);
            assert_eq!(((9..=10).contains(&par), first.unwrap_or("none")), (true, matches_par));
        }
    }
}

#[test]
fn generated_boards_have_the_difficulty_asked_for() {
    let solver = Solver::new();
    let cells = "cells".parse::<Strategy>().unwrap();
    let make = |size: &str, par, loses: Option<usize>| {
        let mut difficulty = Difficulty::default();
        difficulty.par = par;
        difficulty.loses = loses.map(|loses| (cells.clone(), loses));
        solver.generate(spec(size), "abc", &difficulty).map(|graded| graded.board)
    };
    let length = |strategy: &str, board: &Board| {
        Solver::new().strategy(strategy.parse().unwrap()).solve(board).unwrap().moves().len()
    };
    assert_eq!(make("9x9c6", None, None), Ok(spec("9x9c6").generate("abc")));
    for par in [1, 4, 9, 13] {
        let board = make("6x6c5", Some(par), None).unwrap();
        assert!(length("bfs", &board) == par && !is_one_color(&cells_of(&board)));
    }
    let board = make("6x6c5", Some(8), Some(6)).unwrap();
    assert!(length("bfs", &board) == 8 && length("cells", &board) >= 14);
    // Stored seeds rest on this.
    assert_eq!(
        common::show(&make("4x4c4", Some(2), None).unwrap()),
        "3 3 3 3/1 3 1 1/1 0 1 1/1 1 0 0"
    );
    for (size, par, loses) in [
        ("3x3", Some(0), None),
        ("3x3", Some(9), None),
        ("9x9c2", None, Some(1)),
        ("3x3", None, Some(8)),
    ] {
        assert!(matches!(make(size, par, loses), Err(StudyError::Impossible(_))));
    }
}

fn assert_cover(vertices: usize, edges: &[(usize, usize)]) -> usize {
    let covers = |set: u32| edges.iter().all(|&(u, v)| set >> u & 1 == 1 || set >> v & 1 == 1);
    let least =
        (0..1 << vertices).filter(|&set| covers(set)).map(u32::count_ones).min().unwrap() as usize;
    let lines = (0..vertices)
        .map(|v| format!("{v}\n"))
        .chain(edges.iter().map(|(u, v)| format!("{u} {v}\n")));
    let cover = Solver::new().cover(&lines.collect::<String>().parse().unwrap()).unwrap();
    assert!(
        cover.solution.is_optimal() && cover.solution.moves().len() == least + 1 + vertices,
        "{edges:?}"
    );
    assert!(
        covers(cover.vertices.iter().map(|name| 1 << name.parse::<u32>().unwrap()).sum()),
        "{edges:?}"
    );
    assert_eq!((cover.vertices.len(), cover.lower_bound), (least, least), "{edges:?}");
    least
}

#[test]
fn every_small_graph_and_the_petersen_graph_get_a_minimum_cover() {
    for vertices in 2..=5 {
        let pairs: Vec<_> = (0..vertices).flat_map(|v| (0..v).map(move |u| (u, v))).collect();
        for set in 1..1u32 << pairs.len() {
            let edges: Vec<_> =
                (0..pairs.len()).filter(|at| set >> at & 1 == 1).map(|at| pairs[at]).collect();
            assert_cover(vertices, &edges);
        }
    }
    let petersen: Vec<_> =
        (0..5).flat_map(|v| [(v, (v + 1) % 5), (v, v + 5), (v + 5, (v + 2) % 5 + 5)]).collect();
    assert_eq!(assert_cover(10, &petersen), 6);
    assert_eq!(assert_cover(3, &[(0, 0), (1, 2), (2, 1)]), 2);
}

#[test]
fn edges_are_read_as_people_write_them() {
    let plain: Graph = "a b\nb .".parse().unwrap();
    assert_eq!(
        "\u{feff}# a path\r\n\"a\",\"b\"\r\n\r\nb -- .; # last\r\nb\ta".parse(),
        Ok(plain.clone())
    );
    assert_eq!(Solver::new().cover(&plain).unwrap().vertices, ["b"]);
    let many: String = (0..1024).map(|vertex| format!("{vertex}\n")).collect();
    for (text, fault) in [
        ("a b\na b 3", "line 2: expected an edge"),
        ("a-b", "expected an edge"),
        ("a\nb", "no edge"),
        (&many, "1023 vertices"),
    ] {
        assert!(text.parse::<Graph>().unwrap_err().to_string().contains(fault), "{text}");
    }
}
