//! A board with what a game keeps beside it: the moves played and a move limit.

use crate::message::{Note, NoteKind, quote};
use crate::{Board, BoardError, Color, Game, Rules, label, limits};

/// A board, perhaps in the middle of a game.
///
/// ```
/// use bestplay_flood::Puzzle;
///
/// let puzzle = Puzzle::new("123/221".parse()?).with_played(["2"])?.with_move_limit(Some(5));
/// assert_eq!(*puzzle.board(), "223/221".parse()?);
/// assert_eq!(puzzle.spare_moves(2), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    opening: Board,
    /// Labels, since a game may allow a color that the board lacks.
    played: Vec<String>,
    /// `None` before the first move.
    position: Option<Board>,
    limit: Option<usize>,
    /// The label that a game of free moves must end in.
    pub(crate) target: Option<String>,
    /// The labels that its text had after those played, to be redone.
    pub(crate) undone: Vec<String>,
    /// Whether its text also held undone moves, a restart or a stored solution.
    pub(crate) had_more_history: bool,
    /// Whether its labels are the digits of a Tatham game, which may happen to lack a 0.
    pub(crate) has_tatham_digits: bool,
    /// The moves that a seed ID allows beyond those of the game's own solver. A reader takes
    /// this and works out the limit, since that needs a search and a parser never searches.
    pub(crate) seed_spare_moves: Option<usize>,
}

impl Puzzle {
    /// The most moves in a game's history: 100,000. A later release may raise it.
    pub const MAX_PLAYED: usize = limits::MAX_PLAYED;

    /// A board before its first move, with no move limit.
    pub fn new(opening: Board) -> Self {
        Self {
            opening,
            played: Vec::new(),
            position: None,
            limit: None,
            target: None,
            undone: Vec::new(),
            had_more_history: false,
            has_tatham_digits: false,
            seed_spare_moves: None,
        }
    }

    /// A game of Tatham's before its first move. The board's labels are that game's digits.
    pub(crate) fn of_tatham(opening: Board) -> Self {
        Self { has_tatham_digits: true, ..Self::new(opening.with_tatham_shades()) }
    }

    /// Whether it came from Simon Tatham's Flood. Its labels then stay as they are when it is
    /// written for that game, even if they happen to lack a 0.
    pub fn is_from_tatham(&self) -> bool {
        self.has_tatham_digits
    }

    /// Sets [`is_from_tatham`](Self::is_from_tatham), for a puzzle that is rebuilt from its parts.
    #[must_use]
    pub fn with_tatham_origin(self, is_from_tatham: bool) -> Self {
        Self { has_tatham_digits: is_from_tatham, ..self }
    }

    /// The same opening with these labels played on it. One that the board lacks
    /// turns the flood to that color and gains nothing.
    pub fn with_played(
        self,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, BoardError> {
        let board = &self.opening;
        let mut played = Vec::new();
        let mut game = Game::new(board);
        for label in moves {
            label::check(label.as_ref())?;
            if played.len() == Self::MAX_PLAYED {
                return Err(BoardError::TooManyMoves);
            }
            if board.hole_label().is_some_and(|hole| label::key(hole) == label::key(label.as_ref()))
            {
                let label = label.as_ref().into();
                return Err(BoardError::Label { label, reason: "is the label of the holes" });
            }
            let color = board.color(label.as_ref());
            if let Some(color) = color {
                game.play(color);
            }
            played.push(color.map_or(label.as_ref(), |color| board.label(color)).to_owned());
        }
        let repaint = |flood: &String| {
            let cell = |row, column| {
                let own = board.label(board.cell(row, column));
                if game.is_flooded(row, column) { flood.as_str() } else { own }
            };
            let row = |row| (0..board.width()).map(move |column| cell(row, column));
            let position = board.with_labels((0..board.height()).flat_map(row), board.hole_label());
            position.map(|position| position.with_shades_of(board))
        };
        let position = played.last().map(repaint).transpose()?;
        Ok(Self { played, position, undone: Vec::new(), ..self })
    }

    /// Sets the most moves that win, counted from the opening.
    #[must_use]
    pub fn with_move_limit(self, limit: Option<usize>) -> Self {
        Self { limit, ..self }
    }

    /// Sets the color in which a game of [free moves](crate::free) must end. It must be a color of
    /// the board as it stands.
    pub fn with_target(self, label: &str) -> Result<Self, BoardError> {
        let board = self.board();
        let color = board.color(label).ok_or_else(|| BoardError::NoSuchTarget {
            label: quote(label),
            colors: board.listed_labels(),
        })?;
        Ok(Self { target: Some(board.label(color).into()), ..self })
    }

    /// The color of the board as it stands in which a game of [free moves](crate::free) must end,
    /// if there is one.
    pub fn target(&self) -> Option<Color> {
        self.board().color(self.target.as_deref()?)
    }

    /// The board as it stands under other rules. If they change the game, its
    /// history and its limit no longer apply, and are dropped.
    pub fn with_rules(self, rules: Rules) -> Result<Self, BoardError> {
        if !self.is_same_game(rules) {
            let target = self.target.clone();
            return Ok(Self { target, ..Self::new(self.into_board().with_rules(rules)?) });
        }
        let position = self.position.map(|board| board.with_rules(rules)).transpose()?;
        Ok(Self { opening: self.opening.with_rules(rules)?, position, ..self })
    }

    /// What to tell the user if [`with_rules`](Self::with_rules) would drop a limit or a history.
    pub fn note_for_rules(&self, rules: Rules) -> Option<Note> {
        let has_more_than_cells = self.limit.is_some() || !self.played.is_empty();
        (has_more_than_cells && !self.is_same_game(rules)).then(Self::note_on_other_rules)
    }

    pub(crate) fn note_on_other_rules() -> Note {
        let text = "under other rules than the game's own, its move limit and history are dropped";
        Note::new(NoteKind::Dropped, text)
    }

    fn is_same_game(&self, rules: Rules) -> bool {
        let board = &self.opening;
        rules.start.locate(board.width(), board.height()) == board.start()
            && rules.neighbors == board.rules().neighbors
            && rules.wrap == board.rules().wrap
    }

    /// The board as it stands. Its [`Color`](crate::Color)s may differ from the opening's.
    pub fn board(&self) -> &Board {
        self.position.as_ref().unwrap_or(&self.opening)
    }

    /// Gives up the board as it stands.
    pub fn into_board(self) -> Board {
        self.position.unwrap_or(self.opening)
    }

    /// The board before the first move.
    pub fn opening(&self) -> &Board {
        &self.opening
    }

    /// The labels played.
    pub fn played(&self) -> &[String] {
        &self.played
    }

    /// The most moves that win, counted from the opening.
    pub fn move_limit(&self) -> Option<usize> {
        self.limit
    }

    /// What is left of the limit after `more` moves. It is negative if they break it.
    pub fn spare_moves(&self, more: usize) -> Option<i128> {
        Some(self.limit? as i128 - self.played.len() as i128 - more as i128)
    }
}
