//! The page's game as a file.
//!
//! It is the same save as the terminal game writes, where Simon Tatham's format can hold the game.
//! Any other game is its opening in the format `json`, with one more key, `game`.

use bestplay_flood::format::{Format, Writer};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::game::Game;
use super::saved::{Limit, SavedGame};
use crate::flood::shades;
use crate::{Error, Result};

const KEY: &str = "game";
const VERSION: usize = 1;

/// The value of the key `game`. All but `version` and `free` are as in [`SavedGame`].
#[derive(Deserialize, Serialize)]
pub(super) struct History {
    version: usize,
    pub free: bool,
    pub limit: Limit,
    pub moves: Vec<String>,
    pub at: usize,
}

impl History {
    /// The history in a file, if that is one JSON object with the key `game` in our version.
    pub fn read(input: &[u8]) -> Option<Self> {
        let text = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
        let whole: Value = serde_json::from_slice(text).ok()?;
        Self::deserialize(whole.get(KEY)?).ok().filter(|history| history.version == VERSION)
    }

    /// Other programs' files may have a key `game` too.
    pub fn is_ours(input: &[u8]) -> bool {
        String::from_utf8_lossy(input).contains(r#""bestplay""#)
    }

    /// Whether a reader's note only says that it passed over the history.
    pub fn is_subject_of(note: &str) -> bool {
        note.ends_with(&format!("\"{KEY}\""))
    }
}

pub fn write_save(game: &Game) -> Result<String> {
    if let Game::Fixed(session) = game
        && let Ok(text) = session.save()
    {
        return Ok(text);
    }
    let SavedGame { board, limit, moves, at, .. } = SavedGame::of(game);
    let opening = board.open()?;
    let text = Writer::new(Format::Json).write(&opening, None)?.text;
    let mut whole: Value = serde_json::from_str(&text).map_err(Error::invalid)?;
    if whole.is_array() {
        whole = json!({ "bestplay": 2, "rows": whole });
    }
    let hexes = shades::all(opening.board()).into_iter().map(shades::hex);
    whole["shades"] = board.labels.iter().cloned().zip(hexes).collect();
    whole[KEY] = json!(History { version: VERSION, free: board.is_free(), limit, moves, at });
    Ok(format!("{whole}\n"))
}
