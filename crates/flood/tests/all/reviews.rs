//! A review claims only what is true, also when it is cut short.

use std::time::Duration;

use bestplay_flood::study::{Judgment, Reason};
use bestplay_flood::{Board, BoardSpec, Puzzle, Solver};

#[test]
fn a_review_is_sound_wherever_its_time_ends() {
    let mut rng = fastrand::Rng::with_seed(5);
    for seed in BoardSpec::seeds("review").take(25) {
        let board = "12x12c5".parse::<BoardSpec>().unwrap().generate(seed);
        let solver = Solver::new().time_limit(None);
        // The game follows a shortest solution for a while, and then strays.
        let mut moves = solver.solve(&board).unwrap().moves()[..rng.usize(..8)].to_vec();
        moves.extend((0..rng.usize(1..30)).map(|_| rng.choice(board.colors()).unwrap()));
        let labels = moves.iter().map(|&color| board.label(color));
        let puzzle = Puzzle::new(board.clone()).with_played(labels).unwrap();
        let exact = solver.review(&puzzle).unwrap();
        for micros in [0, 100, 300, 1000, 3000, 10_000] {
            let hurried = solver.clone().time_limit(Some(Duration::from_micros(micros)));
            let rough = hurried.review(&puzzle).unwrap();
            assert!((rough.lower_bound..=rough.length).contains(&exact.length));
            assert!(rough.stopped.is_some() || rough.moves == exact.moves);
            for (rough, exact) in rough.moves.iter().zip(&exact.moves) {
                assert!((rough.lower_bound..=rough.length).contains(&exact.length));
                assert!([exact.judgment, Judgment::Unknown].contains(&rough.judgment));
            }
        }
    }
}

#[test]
fn every_reason_is_true_on_the_board() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut counts = [0; 4];
    for seed in BoardSpec::seeds("reasons").take(60) {
        let board = "8x7c5".parse::<BoardSpec>().unwrap().generate(seed);
        let moves: Vec<&str> =
            (0..25).map(|_| board.label(rng.choice(board.colors()).unwrap())).collect();
        let game = |moves: &[&str]| Puzzle::new(board.clone()).with_played(moves).unwrap();
        let review = Solver::new().review(&game(&moves)).unwrap();
        for (at, reviewed) in review.moves.iter().enumerate() {
            let Some(reason) = reviewed.reason else { continue };
            assert_eq!(reviewed.judgment, Judgment::Lost);
            let line: Vec<&str> = reviewed.better.iter().map(|&color| board.label(color)).collect();
            let then = |more: &[&str]| game(&[&moves[..at], more].concat()).into_board();
            assert_eq!(then(&line).colors().len(), 1);
            assert_eq!(at + line.len() + 1, reviewed.length);
            let [before, played] = [then(&[]), then(&moves[at..=at])].map(|own| own.distances());
            let better: Board = then(&line[..line.len().min(1)]);
            let within = |distances: &[Option<u32>], most| {
                distances.iter().filter(|&&own| own <= Some(most)).count()
            };
            let kind = match reason {
                Reason::GainedNothing => {
                    assert_eq!(before, played);
                    0
                }
                Reason::CouldRemove => {
                    let has_color =
                        |at: usize| better.label(better.cell(at / 8, at % 8)) == line[0];
                    let cells = (0..56).filter(|&at| has_color(at)).count();
                    assert_eq!(cells, within(&better.distances(), 0));
                    1
                }
                Reason::OpenedNothing => {
                    assert_eq!(within(&before, 1), within(&played, 1));
                    2
                }
                Reason::FellBehind { row, column, distance, .. } => {
                    let (cell, far) = (8 * row + column, Some(distance as u32));
                    assert_eq!((before.iter().max(), played[cell]), (Some(&far), far));
                    assert!(better.distances()[cell] < far);
                    3
                }
                _ => unreachable!(),
            };
            counts[kind] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}
