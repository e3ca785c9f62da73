//! A game of free moves played by a person.

use super::finding::Finding;
use super::judged::Review;
use super::timeline::Timeline;
use crate::free_game::{Game, Move};
use crate::session::{self, Length, Limit, Status, TooLarge};
use crate::{Board, Color, Puzzle};

/// A game in progress, with its history, hints, review and *par*, the length of a shortest
/// solution.
///
/// Like a [session with a fixed start](crate::session), and within the same limits of size, it
/// never searches. It hands its [question](Self::question) to a solver, which may be on another
/// thread.
///
/// ```
/// use bestplay_flood::free::{Game, Session};
/// use bestplay_flood::{Board, Solver};
///
/// let board: Board = "bacabedfde".parse()?;
/// let mut session = Session::new(&Game::new(&board, None))?;
/// while let Some(question) = session.question() {
///     session.learn(&Solver::new().improve_free(&board, None, &question, |_| {})?);
/// }
/// while let Some(hint) = session.hint() {
///     session.play(hint);
/// }
/// assert_eq!((session.played().len(), session.is_on_par()), (5, Some(true)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    timeline: Timeline,
    /// The number of moves played. The timeline's later moves are undone, and can be redone.
    at: usize,
    limit: Limit,
}

impl Session {
    /// Goes on from a game's moves, with no move limit.
    pub fn new(game: &Game<'_>) -> Result<Self, TooLarge> {
        session::check_size(game.opening().cells().len(), game.opening().colors().len())?;
        Ok(Self { timeline: Timeline::new(game), at: game.played().len(), limit: Limit::None })
    }

    /// The board before the first move.
    pub fn opening(&self) -> &Board {
        &self.timeline.board
    }

    /// The color that the board must end in, if there is one.
    pub fn target(&self) -> Option<Color> {
        self.timeline.target
    }

    /// The position, which gives the color of each cell.
    pub fn game(&self) -> Game<'_> {
        self.timeline.game(self.at)
    }

    /// The moves in force.
    pub fn played(&self) -> &[Move] {
        &self.timeline.moves[..self.at]
    }

    /// The moves that [`redo`](Self::redo) would bring back, in order.
    pub fn undone(&self) -> &[Move] {
        &self.timeline.moves[self.at..]
    }

    /// Plays a move, which counts even if it joins nothing. Returns `false` and does nothing if it
    /// is not on the board or changes no color, or if the game is finished.
    pub fn play(&mut self, next: Move) -> bool {
        let is_legal =
            self.at < Puzzle::MAX_PLAYED && !self.is_finished() && self.game().changes(next);
        if is_legal {
            if self.undone().first() != Some(&next) {
                self.timeline.branch(self.at, next);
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

    /// The most moves that win. Until par is proved, [`Limit::Spare`] counts from the best
    /// solution found, and so may fall.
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
        session::is_on_par(self.at, self.par(), self.outlook())
    }

    /// The next move of the shortest finish found, or `None` if the game is finished. It is a best
    /// move if the [outlook](Self::outlook) is proved.
    pub fn hint(&self) -> Option<Move> {
        self.timeline.line(self.at).first().copied()
    }

    /// Judges the moves played by what is known so far. Once no [question](Self::question) is
    /// left, only a budget leaves a move unjudged.
    pub fn review(&self) -> Review {
        self.timeline.review(self.at)
    }

    /// What is known of the position after this many moves, undone ones included.
    pub fn finding(&self, moves: usize) -> Option<Finding> {
        (moves <= self.timeline.moves.len()).then(|| self.timeline.finding(moves))
    }

    /// The position most worth [a search](crate::Solver::improve_free): the opening, then the
    /// present one, then earlier ones. Each is asked about until it is proved or an answer to it
    /// has been [learned](Self::learn).
    pub fn question(&self) -> Option<Finding> {
        let mut order = std::iter::once(0).chain((1..=self.at).rev());
        self.finding(order.find(|&at| self.timeline.is_open(at))?)
    }

    /// Takes a search's best so far, and leaves its question open. A finding is ignored if its
    /// moves do not finish this board, or the game has since taken another path.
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
        let is_taken = self.timeline.take(finding);
        self.limit = self.limit.keeping_win(status, self.at, old, self.par());
        is_taken
    }

    fn is_finished(&self) -> bool {
        self.timeline.left(self.at).best == 0
    }
}
