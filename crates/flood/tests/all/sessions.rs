//! The game session, against brute force on cells.

use std::time::Duration;

use bestplay_flood::session::{Finding, Limit, Session, Status};
use bestplay_flood::study::Judgment;
use bestplay_flood::{Board, BoardSpec, Color, Puzzle, Solver};
use fastrand::Rng;

use crate::common;

use crate::common::paint::{cells_of, repaint, shortest};

fn session(text: &str) -> Session {
    Session::new(&text.parse().unwrap()).unwrap()
}

fn play(session: &mut Session, labels: &str) {
    for label in labels.split(' ') {
        assert!(session.play(session.opening().color(label).unwrap()), "{label}");
    }
}

/// Returns the number of searches that it took.
fn answer_questions(session: &mut Session, solver: &Solver) -> usize {
    let mut searches = 0;
    while let Some(question) = session.question() {
        session.learn(&solver.improve(session.opening(), &question, |_| {}).unwrap());
        searches += 1;
        assert!(searches <= session.played().len() + 1, "a question came twice");
    }
    searches
}

/// The fewest moves that finish after these, by brute force.
fn needed(board: &Board, moves: &[Color]) -> usize {
    let cells =
        moves.iter().fold(cells_of(board), |cells, color| repaint(board, &cells, color.index()));
    shortest(board, &cells)[0].len()
}

fn assert_claims_hold(session: &Session) {
    let board = session.opening();
    let played = session.played();
    let par = needed(board, &[]);
    let left = needed(board, played);
    assert!((session.par().lower_bound..=session.par().best).contains(&par));
    let outlook = session.outlook();
    assert!((outlook.lower_bound..=outlook.best).contains(&(played.len() + left)));
    assert_ne!(session.is_on_par(), Some(played.len() + left != par));
    let rest = session.finding(played.len()).unwrap().rest;
    assert_eq!((played.len() + rest.len(), rest.first().copied()), (outlook.best, session.hint()));
    assert_eq!(needed(board, &[played, &rest].concat()), 0);
    for (at, reviewed) in session.review().moves.iter().enumerate() {
        let before = needed(board, &played[..at]);
        let after = needed(board, &played[..=at]);
        assert_ne!(
            reviewed.judgment,
            if before == after { Judgment::Best } else { Judgment::Lost }
        );
        if !reviewed.better.is_empty() {
            assert_eq!(reviewed.better.len(), after);
            assert_eq!(needed(board, &[&played[..at], &reviewed.better].concat()), 0);
        }
    }
}

#[test]
fn every_claim_holds_whenever_answers_arrive() {
    let mut rng = Rng::with_seed(70);
    let solver = Solver::new();
    for _ in 0..200 {
        let board = common::board(&mut rng, 4, 4);
        let mut session = Session::new(&Puzzle::new(board.clone())).unwrap();
        let mut model = Vec::new();
        let mut at = 0usize;
        let mut late = Vec::new();
        for _ in 0..16 {
            match rng.u8(..10) {
                0 | 1 => assert_eq!(session.undo(), at.checked_sub(1).map(|to| at = to).is_some()),
                2 => at += usize::from(session.redo()),
                3 => late.extend(session.question()),
                4 if !late.is_empty() => {
                    let question = late.swap_remove(rng.usize(..late.len()));
                    session.learn(&solver.improve(&board, &question, |_| {}).unwrap());
                }
                _ => {
                    let color = rng.choice(board.colors().collect::<Vec<_>>()).unwrap();
                    if session.play(color) {
                        if model.get(at) != Some(&color) {
                            model.splice(at.., [color]);
                        }
                        at += 1;
                    }
                }
            }
            assert_eq!((session.played(), session.undone()), model.split_at(at));
            assert_claims_hold(&session);
        }
        for mut session in [Session::new(&session.puzzle()).unwrap(), session] {
            answer_questions(&mut session, &solver);
            assert_claims_hold(&session);
            assert!(session.par().is_proved() && session.outlook().is_proved());
            let plain = solver.review(&session.puzzle()).unwrap().moves;
            for (ours, plain) in session.review().moves.iter().zip(plain) {
                assert_eq!((ours.judgment, ours.length), (plain.judgment, plain.length));
                assert_eq!((ours.gain, ours.better.len()), (plain.gain, plain.better.len()));
            }
        }
    }
}

#[test]
fn hints_reach_par_after_one_search() {
    let mut session = Session::deal("14x14c6".parse().unwrap(), "abc").unwrap();
    session.set_limit(Limit::Spare(0));
    assert_eq!(answer_questions(&mut session, &Solver::new()), 1);
    while let Some(hint) = session.hint() {
        assert!(session.status() == Status::Playing && session.play(hint));
        assert_eq!((session.is_on_par(), session.question()), (Some(true), None));
    }
    let par = Solver::new().solve(session.opening()).unwrap().moves().len();
    assert_eq!((session.status(), session.played().len()), (Status::Won, par));
}

#[test]
fn a_deal_is_the_seed_s_board_counted_from_one() {
    let session = Session::deal("4x3c4".parse().unwrap(), "abc").unwrap();
    assert_eq!(common::show(session.opening()), "4 3 2 2/3 2 1 4/4 3 2 3");
}

#[test]
fn the_limit_decides_the_status() {
    let mut game = session("3x1:012,2");
    assert_eq!((game.limit(), game.status()), (Limit::Total(2), Status::Playing));
    assert!(!game.play(game.color()));
    play(&mut game, "2 1");
    assert_eq!(game.status(), Status::OutOfMoves);
    play(&mut game, "2");
    assert_eq!(game.status(), Status::FinishedLate);
    assert!(!game.play(game.opening().color("0").unwrap()));
    game.set_limit(Limit::Spare(1));
    assert_eq!((game.status(), game.puzzle().move_limit()), (Status::Won, Some(3)));
    game.restart();
    assert_eq!((game.played().len(), game.undone().len()), (0, 3));
}

#[test]
fn a_color_that_the_board_lacks_is_kept() {
    let puzzle = "012".parse::<Puzzle>().unwrap().with_played(["5", "1"]).unwrap();
    let session = Session::new(&puzzle).unwrap();
    assert_eq!((session.puzzle(), session.outlook().best), (puzzle, 3));
}

#[test]
fn an_unproved_par_improves_and_is_asked_once() {
    let mut session = Session::deal("60x60c6".parse().unwrap(), "abc").unwrap();
    let first = session.par();
    let question = session.question().unwrap();
    let cancel = bestplay_flood::Cancel::new();
    let mut shown = Vec::new();
    let report = |finding: &Finding| {
        shown.push(finding.clone());
        if finding.rest.len() < first.best {
            cancel.cancel();
        }
    };
    let solver = Solver::new().cancel_with(cancel.clone());
    let answer = solver.improve(session.opening(), &question, report).unwrap();
    shown.iter().for_each(|finding| session.note(finding));
    assert!(session.par().best < first.best && session.question().is_some());
    session.learn(&answer);
    assert!(!session.par().is_proved() && session.question().is_none());
    session.play(session.hint().unwrap());
    assert_eq!(session.is_on_par(), None);
    session.reopen();
    assert_eq!(answer_questions(&mut session, &Solver::new().time_limit(Some(Duration::ZERO))), 2);
}

#[test]
fn unsound_findings_are_refused() {
    let mut session = session("123/312/231");
    let known = session.finding(0).unwrap();
    let wide = "12345".parse::<Board>().unwrap();
    for unsound in [
        Finding::new(vec![], known.rest[..2].to_vec(), 0),
        Finding::new(vec![], known.rest.clone(), 99),
        Finding::new(vec![], wide.colors().collect(), 0),
    ] {
        session.learn(&unsound);
        assert_eq!(session.finding(0).as_ref(), Some(&known));
        assert!(Solver::new().improve(session.opening(), &unsound, |_| {}).is_err());
    }
}

#[test]
fn a_board_past_the_limits_is_refused() {
    let deal = |spec: &str| Session::deal(spec.parse::<BoardSpec>().unwrap(), "a").map(drop);
    assert_eq!(deal("100x100c64"), Ok(()));
    assert!(deal("2000x2000").unwrap_err().to_string().contains("10000 cells"));
    assert!(deal("10x10c65").unwrap_err().to_string().contains("64 colors"));
}

fn saved(session: &Session) -> Session {
    self::session(&session.save().unwrap())
}

#[test]
fn a_save_gives_back_the_same_game() {
    let mut rng = Rng::with_seed(7);
    let names = "0 1 2 3 5 9 10 07 r G red black light-blue <b> a:b=c %41 é 🟥 M1".split(' ');
    let mut names: Vec<&str> = names.collect();
    for _ in 0..300 {
        rng.shuffle(&mut names);
        let labels = &names[..rng.usize(1..=10)];
        let width = rng.usize(2..6);
        let cells: Vec<&str> = (0..4 * width).map(|_| labels[rng.usize(..labels.len())]).collect();
        let puzzle = Puzzle::new(Board::from_rows(cells.chunks(width)).unwrap());
        let mut game = Session::new(&puzzle.with_move_limit(rng.bool().then_some(5))).unwrap();
        for _ in 0..rng.usize(..12) {
            game.play(rng.choice(game.opening().colors()).unwrap());
        }
        (0..rng.usize(..4)).for_each(|_| _ = game.undo());

        let back = saved(&game);
        assert!(game.save().unwrap().is_ascii());
        assert_eq!((back.puzzle(), back.undone()), (game.puzzle(), game.undone()));
        if width == 2 {
            assert_claims_hold(&back);
        }
    }
}

#[test]
fn a_save_has_the_digits_that_tatham_s_game_shows_in_the_same_shades() {
    let mut game = session("1231/2231/3312");
    play(&mut game, "2 3");
    game.undo();
    let text = game.save().unwrap();
    let end = "DESC    :15:012011202201,14\nBESTPLAY:24:1,limit=none,0=1,1=2,2=3\n\
               NSTATES :1:3\nSTATEPOS:1:2\nMOVE    :2:M1\nMOVE    :2:M2\n";
    assert!(text.ends_with(end), "{text}");
    assert!(session("blue green\ngreen black").save().unwrap().contains(":3226,"));
    assert!(!session("4x3:012011202201,4").save().unwrap().contains("BESTPLAY"));

    for (from, to, cause) in [
        (":1,limit", ":2,limit", "version"),
        ("2=3", "2=1", "twice"),
        ("2=3", "4=3", "no label for color 2"),
        ("24:1,limit=none,0=1", "26:1,limit=none,0=%1B", "control character"),
    ] {
        let error = text.replace(from, to).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn only_the_undone_moves_before_a_restart_or_a_fault_can_be_redone() {
    for (middle, undone) in [
        ("SOLVE   :2:S2", 2),
        ("RESTART :14:012011202201,4", 1),
        ("MOVE    :2:M1", 1),
        ("MOVE    :2:M9", 1),
    ] {
        let game = session(&format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Flood\n\
             CPARAMS :7:4x3c3m0\nDESC    :14:012011202201,4\nNSTATES :1:4\nSTATEPOS:1:1\n\
             MOVE    :2:M1\n{middle}\nMOVE    :2:M2\n"
        ));
        assert_eq!((game.played().len(), game.undone().len()), (0, undone), "{middle}");
    }
}

#[test]
fn a_save_refuses_what_it_cannot_hold() {
    let error = |puzzle: Puzzle| Session::new(&puzzle).unwrap().save().unwrap_err().to_string();
    let mut rules = bestplay_flood::Rules::default();
    rules.wrap = true;
    let puzzle: Puzzle = "12/21".parse().unwrap();
    assert!(error(puzzle.clone().with_rules(rules).unwrap()).contains("wrap"));
    assert!(error(puzzle.with_played(["1"]).unwrap()).contains("own color"));
    assert!(error("a b c d e f\ng h i j k l".parse().unwrap()).contains("10 colors"));
}

#[test]
fn a_dealt_game_goes_to_tatham_s_game_in_its_digits() {
    use bestplay_flood::format::{Format, Writer};
    let mut session = Session::deal("4x3c4".parse().unwrap(), "abc").unwrap();
    session.set_limit(Limit::Total(9));
    let written = Writer::new(Format::Tatham).write(&session.puzzle(), None).unwrap();
    assert_eq!(written.text, "4x3:321121033212,9\n");
    let his = Writer::new(Format::Tatham).write(&"2x1:21,1".parse().unwrap(), None).unwrap();
    assert_eq!(his.text, "2x1:21,1\n");
}

#[test]
fn a_win_stays_a_win_when_par_falls() {
    let mut game = session("1231/2231/3312");
    let mut large = Session::deal("14x14c6".parse().unwrap(), "a").unwrap();
    large.set_limit(Limit::Spare(0));
    while let Some(hint) = large.hint() {
        large.play(hint);
    }
    let played = large.played().len();
    answer_questions(&mut large, &Solver::new());
    assert!(large.par().best < played);
    assert_eq!((large.status(), large.limit()), (Status::Won, Limit::Total(played)));

    // A game that par has not passed keeps its kind of limit.
    game.set_limit(Limit::Spare(0));
    play(&mut game, "2 3 1 2");
    answer_questions(&mut game, &Solver::new());
    assert_eq!((game.status(), game.limit()), (Status::Won, Limit::Spare(0)));
}
