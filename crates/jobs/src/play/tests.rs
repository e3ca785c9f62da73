//! Games of every kind survive being stored, and being written as a save.

use fastrand::Rng;
use serde_json::json;

use super::*;
use crate::flood::read;
use crate::{Budget, Settings};

fn dealt(rng: &mut Rng) -> Game {
    let size = format!("{}x{}c{}", rng.usize(3..8), rng.usize(3..8), rng.usize(2..5));
    let shape = ["squares", "hexagons", "triangles"][rng.usize(..3)];
    let switches = ["holes", "free", "target"].map(|name| (name, rng.bool().to_string()));
    let texts =
        [("size", size), ("shape", shape.into()), ("areas", "12".into()), ("spare", "0".into())];
    let settings = texts.into_iter().chain(switches).map(|(name, text)| (name.into(), text));
    deal(&Settings(settings.collect()), &rng.u32(..).to_string()).unwrap()
}

fn settle(game: &mut Game) {
    let (board, budget) = (SavedGame::of(game).board, Budget::new(None, None, None));
    while let Some(question) = game.question() {
        game.take(&improve(&board, &question, &budget, |_| {}).unwrap(), true).unwrap();
    }
}

#[test]
fn a_game_opens_as_it_was_stored_or_saved() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let mut game = dealt(&mut rng);
        let board = SavedGame::of(&game).board;
        let cells = if board.is_free() { board.cells.len() } else { 1 };
        (0..5).for_each(|_| _ = game.play(64 * rng.usize(..cells) + rng.usize(..4)));
        (0..rng.usize(..3)).for_each(|_| game.undo());
        let stored = SavedGame::of(&game);
        let reopened = SavedGame::of(&stored.clone().open().unwrap());
        assert!(reopened.best.len() <= stored.best.len());
        let save = write_save(&game).unwrap();
        let read = read_game(&read::Request::default(), save.as_bytes()).unwrap();
        assert!(read.notes.iter().all(|note| note.kind != "dropped"), "{save}");
        let parts = |own: &SavedGame| json!([own.board, own.moves, own.at]);
        assert_eq!([parts(&reopened), parts(&read.saved)], [parts(&stored), parts(&stored)]);
    }
}

/// Hints are followed before any search, so par often falls after the win.
#[test]
fn a_win_is_kept_by_both_games_and_a_late_finish_stays_late() {
    let mut rng = Rng::with_seed(2);
    let mut fallen = [0, 0];
    for _ in 0..300 {
        let mut game = dealt(&mut rng);
        while let Some(hint) = GameState::of(&game).hint {
            assert!(game.play(hint));
        }
        settle(&mut game);
        let (stored, state) = (SavedGame::of(&game), GameState::of(&game));
        assert!(state.is_won && GameState::of(&stored.clone().open().unwrap()).is_won);
        if state.par.best < state.played.len() {
            fallen[usize::from(stored.board.is_free())] += 1;
            let strict = SavedGame { limit: Limit::Spare { moves: 0 }, ..stored };
            assert!(!GameState::of(&strict.open().unwrap()).is_won);
        }
    }
    assert!(fallen.iter().all(|&count| count > 0), "{fallen:?}");
}

#[test]
fn a_save_whose_moves_cannot_be_read_is_refused() {
    let read = |text: &str| read_game(&read::Request::default(), text.as_bytes());
    let game = r#""game":{"version":1,"free":true,"limit":{"kind":"none"},"moves":[],"at":0}"#;
    let save = format!(r#"{{"bestplay":2,"rows":["ab","ba"],{game}}}"#);
    assert!(read(&save).unwrap().saved.board.is_free());
    for (old, new) in [(r#""version":1"#, r#""version":2"#), ("none", "None"), ("0}", "0,}")] {
        assert!(read(&save.replace(old, new)).err().unwrap().0.text.contains("this save was"));
    }
    assert!(read(r#"{"rows":["ab","ba"],"game":"flood"}"#).is_ok());
}
