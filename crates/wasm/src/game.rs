//! The page's game of Flood. Only `improve` searches, so the page calls the rest on its own thread.

use bestplay_flood::format::Format;
use bestplay_jobs::play::{
    self, Board, Colors, Finding, GameState, JudgedMove, Limit, SavedGame, Swatch,
};
use bestplay_jobs::{Budget, Error, Settings};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Outcome, reply, send};

/// A [`play::Game`], whose methods of the same names say what these do.
#[wasm_bindgen]
pub struct Game(play::Game);

#[wasm_bindgen]
impl Game {
    pub fn deal(settings: Ts<Settings>, seed: &str) -> Outcome<Self> {
        Ok(Self(play::deal(&settings.to_rust()?, seed)?))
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
        JudgedMove::all(&self.0).into_iter().map(reply).collect()
    }

    pub fn play(&mut self, code: usize) -> bool {
        self.0.play(code)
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
        self.0.question().map(reply).transpose()
    }

    pub fn present(&self) -> Outcome<Ts<Finding>> {
        reply(self.0.present())
    }

    pub fn take(&mut self, finding: Ts<Finding>, is_final: bool) -> Outcome<()> {
        Ok(self.0.take(&finding.to_rust()?, is_final)?)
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

#[wasm_bindgen(js_name = floodedAfter)]
pub fn flooded_after(board: Ts<Board>, moves: &[usize]) -> Outcome<Vec<u8>> {
    Ok(play::flooded_after(&board.to_rust()?, moves)?)
}

#[wasm_bindgen(js_name = colorsAfter)]
pub fn colors_after(board: Ts<Board>, moves: &[usize]) -> Outcome<Vec<i8>> {
    Ok(play::colors_after(&board.to_rust()?, moves)?)
}

/// The names that the setting `format` takes, besides `auto`.
#[wasm_bindgen]
pub fn formats() -> Vec<String> {
    Format::names().map(String::from).collect()
}

#[wasm_bindgen]
pub fn improve(
    board: Ts<Board>,
    known: Ts<Finding>,
    settings: Ts<Settings>,
    report: &Function,
) -> Outcome<Ts<Finding>> {
    let budget = Budget::parse(&settings.to_rust()?)?;
    reply(play::improve(&board.to_rust()?, &known.to_rust()?, &budget, |own| send(report, own))?)
}
