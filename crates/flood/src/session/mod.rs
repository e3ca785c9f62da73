//! A game played by a person: history, hints, review and *par*, the length of a shortest solution.
//!
//! No call on a [`Session`] searches, so an interface can make them all between two
//! frames. It hands the session's [question](Session::question) to a solver on another
//! thread, and brings back the answer.
//!
//! ```
//! use bestplay_flood::session::{Session, Status};
//! use bestplay_flood::Solver;
//!
//! let mut session = Session::deal("12x12c6".parse()?, "abc")?;
//! while let Some(question) = session.question() {
//!     let answer = Solver::new().improve(session.opening(), &question, |_| {})?;
//!     session.learn(&answer);
//! }
//! while let Some(hint) = session.hint() {
//!     session.play(hint);
//! }
//! assert_eq!((session.status(), session.is_on_par()), (Status::Won, Some(true)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod finding;
mod standing;
mod timeline;

pub use self::finding::Finding;
pub(crate) use self::standing::is_on_par;
pub use self::standing::{Limit, Status};
use self::timeline::Timeline;
use crate::budget::StopSignal;
pub use crate::incumbent::Length;
use crate::message::WriteError;
use crate::position::RegionMap;
use crate::regions::Regions;
use crate::study::{Judgment, Review, Reviewed, reason};
use crate::tatham_rng::TathamRng;
use crate::{Board, BoardSpec, Cancel, Color, Game, Position, Puzzle};

/// A board is too large for a person to play, or has cells that the flood cannot reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board to play may have up to {most} {what}, and this one has {found}")]
pub struct TooLarge {
    what: &'static str,
    most: usize,
    found: usize,
}

/// A game in progress, and all that is known about it. Its [`Color`]s are the opening's.
#[derive(Clone, Debug)]
pub struct Session {
    timeline: Timeline,
    /// The number of moves played. The timeline's later moves are undone, and can be redone.
    at: usize,
    limit: Limit,
}

impl Session {
    /// The most cells on a board. A later release may raise it.
    pub const MAX_CELLS: usize = 10_000;
    /// The most colors on a board. A later release may raise it.
    pub const MAX_COLORS: usize = 64;

    /// Goes on from a puzzle's moves, under its move limit. A save's undone moves can be redone.
    pub fn new(puzzle: &Puzzle) -> Result<Self, TooLarge> {
        let board = puzzle.opening();
        check_size(board.cells().len(), board.colors().len())?;
        if board.unreachable_cell().is_some() {
            let found = Regions::new(board).islands().len();
            return Err(TooLarge { what: "island", most: 1, found });
        }
        let limit = puzzle.move_limit().map_or(Limit::None, Limit::Total);
        Ok(Self { timeline: Timeline::new(puzzle), at: puzzle.played().len(), limit })
    }

    /// A game with no move limit on the board of [`BoardSpec::generate`]. Its colors
    /// are numbered from 1, like the keys that play them.
    pub fn deal(spec: BoardSpec, seed: impl AsRef<[u8]>) -> Result<Self, TooLarge> {
        check_size(spec.width * spec.height, spec.colors)?;
        let cells = spec.draw(&mut TathamRng::new(seed.as_ref()));
        Self::new(&Puzzle::new(spec.paint_from_one(&cells)))
    }

    /// The board before the first move.
    pub fn opening(&self) -> &Board {
        self.timeline.board()
    }

    /// The position, which says what is flooded.
    pub fn game(&self) -> Game<'_> {
        self.timeline.game(self.at)
    }

    /// The color of the flood.
    pub fn color(&self) -> Color {
        let board = self.opening();
        self.played().last().copied().unwrap_or(board.cells()[board.start_index()])
    }

    /// The moves in force. Where the puzzle played a color that its board lacks,
    /// this repeats the flood's color, which gains nothing either.
    pub fn played(&self) -> &[Color] {
        &self.timeline.moves()[..self.at]
    }

    /// The moves that [`redo`](Self::redo) would bring back, in order.
    pub fn undone(&self) -> &[Color] {
        &self.timeline.moves()[self.at..]
    }

    /// The game so far with its move limit, to be saved.
    pub fn puzzle(&self) -> Puzzle {
        let labels = (0..self.at).map(|at| self.timeline.label(at));
        let puzzle = Puzzle::new(self.opening().clone()).with_played(labels);
        puzzle
            .expect("the moves are a puzzle's, or within its limits")
            .with_move_limit(self.move_limit())
    }

    /// The game as a save of Simon Tatham's Flood, which shows it in like shades.
    /// Read back, it has the same labels, shades, move limit and undone moves.
    ///
    /// It is an error if that game cannot hold the board: it has up to ten colors, starts
    /// top left, and has four neighbors and no wrapping.
    pub fn save(&self) -> Result<String, WriteError> {
        let undone = (self.at..self.timeline.moves().len()).map(|at| self.timeline.label(at));
        self.puzzle().to_save(&undone.collect::<Vec<_>>())
    }

    /// Plays a color, which counts even if it gains nothing. Returns `false` and does
    /// nothing if it is the flood's own or not the board's, or if the game is finished.
    pub fn play(&mut self, color: Color) -> bool {
        let is_legal = color != self.color()
            && color.index() < self.opening().colors().len()
            && self.at < Puzzle::MAX_PLAYED
            && !self.is_finished();
        if is_legal {
            if self.undone().first() != Some(&color) {
                self.timeline.branch(self.at, color);
            }
            self.redo();
        }
        is_legal
    }

    /// Takes back a move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.at.checked_sub(1).map(|at| self.at = at).is_some()
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        let can = !self.undone().is_empty();
        self.at += usize::from(can);
        can
    }

    /// Takes back every move. They can all be redone.
    pub fn restart(&mut self) {
        self.at = 0;
    }

    /// How the move limit is set.
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// Changes the move limit, which may be done at any time.
    pub fn set_limit(&mut self, limit: Limit) {
        self.limit = limit;
    }

    /// The most moves that win. Until par is proved, [`Limit::Spare`] counts from
    /// the best solution found, and so may fall.
    pub fn move_limit(&self) -> Option<usize> {
        self.limit.moves(self.par())
    }

    /// Whether the game is finished, and within its limit.
    pub fn status(&self) -> Status {
        Status::of(self.is_finished(), self.at, self.move_limit())
    }

    /// The fewest moves that finish the opening board.
    pub fn par(&self) -> Length {
        self.timeline.left(0)
    }

    /// The shortest whole game that starts with the moves played.
    pub fn outlook(&self) -> Length {
        self.timeline.left(self.at).plus(self.at)
    }

    /// Whether the game can still end on par. `None` while neither is proved.
    pub fn is_on_par(&self) -> Option<bool> {
        is_on_par(self.at, self.par(), self.outlook())
    }

    /// The next move of the shortest finish found, or `None` if the game is
    /// finished. It is a best move if the [outlook](Self::outlook) is proved.
    pub fn hint(&self) -> Option<Color> {
        self.timeline.line(self.at).first().copied()
    }

    /// Judges the moves played by what is known so far. Once no
    /// [question](Self::question) is left, only a budget leaves a move unjudged.
    pub fn review(&self) -> Review {
        // A move that gains nothing leaves the same position, so its best finish is reused. Tracing
        // it again would be slow in a long game.
        let mut line = None;
        let map = RegionMap::new(self.opening());
        let signal = StopSignal::start(None, Cancel::new());
        let mut position = Position::new(&map, &signal);
        let reviewed = |at: usize| {
            let before = self.timeline.left(at);
            let after = self.timeline.left(at + 1);
            let gain = self.timeline.gain(at);
            let judgment = Judgment::of(gain, before, after);
            let is_beaten = before.best <= after.lower_bound;
            let traced = is_beaten.then(|| line.get_or_insert_with(|| self.timeline.line(at)));
            let better = traced.cloned().unwrap_or_default();
            line.take_if(|_| gain > 0);
            let Length { best: length, lower_bound } = after.plus(at + 1);
            let mut reviewed =
                Reviewed { gain, judgment, length, lower_bound, better, reason: None };
            let played = (gain > 0).then(|| self.played()[at]);
            reason::explain(&mut position, played, &mut reviewed);
            played.into_iter().for_each(|color| position.play(color));
            reviewed
        };
        let Length { best: length, lower_bound } = self.par();
        Review { moves: (0..self.at).map(reviewed).collect(), length, lower_bound, stopped: None }
    }

    /// What is known of the position after this many moves, undone ones included.
    pub fn finding(&self, moves: usize) -> Option<Finding> {
        let played = self.timeline.moves().get(..moves)?.to_vec();
        Some(Finding::new(played, self.timeline.line(moves), self.timeline.left(moves).lower_bound))
    }

    /// The position most worth [a search](crate::Solver::improve): the opening, then
    /// the present one, then earlier ones. Each is asked about until it is proved or
    /// an answer to it has been [learned](Self::learn).
    pub fn question(&self) -> Option<Finding> {
        let mut order = std::iter::once(0).chain((1..=self.at).rev());
        self.finding(order.find(|&at| self.timeline.is_open(at))?)
    }

    /// Takes a search's best so far, and leaves its question open. A finding is ignored
    /// if its moves do not finish this board, or the game has since taken another path.
    pub fn note(&mut self, finding: &Finding) {
        self.take(finding);
    }

    /// Takes a search's final result like [`note`](Self::note), and closes its question.
    pub fn learn(&mut self, finding: &Finding) {
        if self.take(finding) {
            self.timeline.close(finding.played.len());
        }
    }

    /// Asks again about every position that is not proved, as for a larger budget.
    pub fn reopen(&mut self) {
        self.timeline.reopen();
    }

    /// Returns whether the finding is about this game.
    fn take(&mut self, finding: &Finding) -> bool {
        let (status, old) = (self.status(), self.par());
        let is_taken = self.timeline.take(finding, self.at);
        self.limit = self.limit.keeping_win(status, self.at, old, self.par());
        is_taken
    }

    fn is_finished(&self) -> bool {
        self.timeline.is_finished(self.at)
    }
}

pub(crate) fn check_size(cells: usize, colors: usize) -> Result<(), TooLarge> {
    let sizes = [("cells", Session::MAX_CELLS, cells), ("colors", Session::MAX_COLORS, colors)];
    let excess = sizes.into_iter().find(|(_, most, found)| found > most);
    excess.map_or(Ok(()), |(what, most, found)| Err(TooLarge { what, most, found }))
}
