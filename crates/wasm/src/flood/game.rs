//! The game in play. Nothing here searches, so the page calls it on its own thread.

use bestplay_flood::session::Session;
use bestplay_jobs::play::{
    self, Board, Colors, Dealer, Finding, GameState, JudgedMove, Limit, SavedGame, Swatch,
};
use bestplay_jobs::{Error, Settings};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Outcome, reply};

/// A [`Session`], whose methods of the same names say what these do.
#[wasm_bindgen]
pub struct Game(Session);

#[wasm_bindgen]
impl Game {
    pub fn deal(settings: Ts<Settings>, seed: &str) -> Outcome<Self> {
        Ok(Self(Dealer::parse(&settings.to_rust()?)?.deal(seed)?))
    }

    pub fn open(saved: Ts<SavedGame>) -> Outcome<Self> {
        let saved = saved.to_rust().map_err(|_| Error::invalid("part of it is missing or garbled"));
        Ok(Self(saved?.open()?))
    }

    pub fn saved(&self) -> Outcome<Ts<SavedGame>> {
        reply(SavedGame::of(&self.0))
    }

    pub fn state(&self) -> Outcome<Ts<GameState>> {
        reply(GameState::of(&self.0))
    }

    pub fn review(&self) -> Outcome<Vec<Ts<JudgedMove>>> {
        let judged = |reviewed| reply(JudgedMove::of(self.0.opening(), reviewed));
        self.0.review().moves.iter().map(judged).collect()
    }

    pub fn play(&mut self, color: usize) -> bool {
        self.0.opening().colors().nth(color).is_some_and(|color| self.0.play(color))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    #[wasm_bindgen(js_name = setSpare)]
    pub fn set_spare(&mut self, spare: &str) -> Outcome<()> {
        self.0.set_limit(play::spare_limit(spare)?);
        Ok(())
    }

    pub fn question(&self) -> Outcome<Option<Ts<Finding>>> {
        self.0.question().map(|question| reply(Finding::of(&question))).transpose()
    }

    /// What is known of the present position.
    pub fn present(&self) -> Outcome<Ts<Finding>> {
        let finding = self.0.finding(self.0.played().len());
        reply(Finding::of(&finding.expect("a session has its present position")))
    }

    pub fn note(&mut self, finding: Ts<Finding>) -> Outcome<()> {
        self.0.note(&finding.to_rust()?.open(self.0.opening())?);
        Ok(())
    }

    pub fn learn(&mut self, finding: Ts<Finding>) -> Outcome<()> {
        self.0.learn(&finding.to_rust()?.open(self.0.opening())?);
        Ok(())
    }

    pub fn reopen(&mut self) {
        self.0.reopen();
    }
}

/// The limit for a stored choice of spare moves. One that cannot be read means no limit.
#[wasm_bindgen(js_name = spareLimit)]
pub fn spare_limit(spare: &str) -> Outcome<Ts<Limit>> {
    reply(play::spare_limit(spare).map_or(Limit::None, Limit::from))
}

#[wasm_bindgen]
pub fn swatches(colors: Ts<Colors>) -> Outcome<Vec<Ts<Swatch>>> {
    colors.to_rust()?.swatches()?.into_iter().map(reply).collect()
}

/// A 1 for each cell that these moves flood, and a 0 for each other, in reading order.
#[wasm_bindgen]
pub fn flooded(board: Ts<Board>, moves: Vec<usize>) -> Outcome<Vec<u8>> {
    let board = board.to_rust()?.open()?;
    let mut game = bestplay_flood::Game::new(&board);
    play::colors(&board, &moves)?.into_iter().for_each(|color| _ = game.play(color));
    let width = board.width();
    let cells = 0..width * board.height();
    Ok(cells.map(|at| game.is_flooded(at / width, at % width).into()).collect())
}
