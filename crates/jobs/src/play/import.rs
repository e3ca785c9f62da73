//! Reading a game from text or a picture.

use bestplay_flood::session::Session;

use super::board::Board;
use super::game::Game;
use super::save_file::History;
use super::saved::{Limit, SavedGame};
use crate::flood::read;
use crate::{Error, Message, Result, records};

/// Decoding a large photo takes more memory than a search gets, but only for a moment.
const READING_MEMORY: usize = 512 << 20;

records! {
    pub struct ReadGame {
        pub saved: SavedGame,
        /// The name of the format that it was read as.
        pub format: String,
        pub notes: Vec<Message>,
        /// The cells of a picture whose color is a guess, as indices in reading order.
        pub doubtful: Vec<usize>,
    }
}

/// The game on the first board of an input, with a note if more follows it. A picture with a few
/// cells in doubt is read too, since the player can correct them. So is an input that only makes
/// sense with free moves, such as a screenshot of KAMI 2.
pub fn read_game(request: &read::Request, input: &[u8]) -> Result<ReadGame> {
    let history = History::read(input);
    let free = read::Request { free: true, ..request.clone() };
    let is_free = history.as_ref().is_some_and(|history| history.free);
    let mut read = read_first(if is_free { &free } else { request }, input);
    let wants_free = |note: &Message| note.remedy.as_ref().is_some_and(|own| own.setting == "free");
    if read
        .as_ref()
        .map_or_else(|error| wants_free(&error.0), |own| own.notes.iter().any(wants_free))
    {
        read = read_first(&free, input);
    }
    let mut read = read?;
    if let Some(History { limit, moves, at, .. }) = history {
        read.saved = SavedGame::of(&SavedGame { limit, moves, at, ..read.saved }.open()?);
        read.notes.retain(|note| !History::is_subject_of(&note.text));
        read.format = "save".into();
    } else if read.notes.iter().any(|note| History::is_subject_of(&note.text))
        && History::is_ours(input)
    {
        // Its board alone may be another puzzle, since that key says whether the moves are free.
        let cause = "this save was changed, or is from a later release; \
                     to read only its board, remove the key \"game\"";
        return Err(Error::invalid(cause));
    }
    Ok(read)
}

fn read_first(request: &read::Request, input: &[u8]) -> Result<ReadGame> {
    let mut reader =
        request.reader(input, None).memory_limit(READING_MEMORY).accept_doubtful_cells(true);
    let entry = reader.next().ok_or_else(|| Error::invalid("the input has no board"))??;
    let mut notes: Vec<Message> = entry.typed_notes.iter().map(Message::from).collect();
    notes.extend(reader.next().map(|second| match second {
        Ok(_) => Message::new("dropped", "this holds several boards, and only the first is shown"),
        Err(error) => {
            let cause = *Error::from(error).0;
            let text = format!("what follows the board was left out: {}", cause.text);
            Message { kind: "dropped", text, ..cause }
        }
    }));
    let (puzzle, board) = (&entry.puzzle, entry.board());
    if board.is_graph() {
        let cause = "this is a graph, which the page cannot draw; the bestplay command solves it";
        return Err(Error::invalid(cause));
    }
    let with_free_moves = || {
        let board = Board::of(board).with_free_moves(puzzle.target().map(|own| board.label(own)));
        SavedGame { board, limit: Limit::None, moves: Vec::new(), at: 0, best: Vec::new() }.open()
    };
    let game = match request.free {
        true => with_free_moves()?,
        // The two games have the same limits of size, so if only one fails, islands are the cause.
        false => Session::new(puzzle).map(Game::Fixed).or_else(|_| {
            let text = "one flood cannot reach every part of this board, so it has free moves";
            notes.push(Message::new("changed", text));
            with_free_moves()
        })?,
    };
    let width = board.width();
    let doubtful = entry.doubtful_cells.iter().map(|(row, column)| row * width + column).collect();
    Ok(ReadGame { saved: SavedGame::of(&game), format: entry.format.to_string(), notes, doubtful })
}
