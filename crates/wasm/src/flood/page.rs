//! The jobs on the page's own game, which comes as a record and not as text.

use bestplay_jobs::flood::convert::{self, Written};
use bestplay_jobs::flood::{read, solve};
use bestplay_jobs::play::{self, ReadGame, SavedGame};
use bestplay_jobs::{Budget, Settings};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Outcome, reply};

#[wasm_bindgen(js_name = readGame)]
pub fn read_game(input: &[u8], settings: Ts<Settings>) -> Outcome<Ts<ReadGame>> {
    reply(play::read_game(&read::Request::parse(&settings.to_rust()?)?, input)?)
}

/// With a fixed start.
#[wasm_bindgen(js_name = solveGame)]
pub fn solve_game(game: Ts<SavedGame>, settings: Ts<Settings>) -> Outcome<Ts<solve::Answer>> {
    let settings = settings.to_rust()?;
    let request = solve::Request::parse(&settings)?;
    let puzzle = game.to_rust()?.open()?.puzzle();
    reply(solve::run(&request, &puzzle, &Budget::parse(&settings)?, |_| {})?)
}

#[wasm_bindgen(js_name = convertGame)]
pub fn convert_game(game: Ts<SavedGame>, settings: Ts<Settings>) -> Outcome<Ts<Written>> {
    let settings = settings.to_rust()?;
    let request = convert::Request::parse(&settings)?;
    let puzzle = game.to_rust()?.open()?.puzzle();
    reply(convert::run(&request, &puzzle, &Budget::parse(&settings)?)?)
}

#[wasm_bindgen(js_name = writeSave)]
pub fn write_save(game: Ts<SavedGame>) -> Outcome<Ts<Written>> {
    reply(Written { text: play::write_save(&game.to_rust()?.open()?)?, notes: Vec::new() })
}
