//! How a game stands against its move limit and against par, whatever its kind of move.

use crate::incumbent::Length;

/// How many moves a win may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Any number.
    None,
    /// Par and this many more, so that the board can always be won. If a shorter solution that is
    /// found after a win would undo the win, the limit becomes the [`Total`](Self::Total) that held.
    Spare(usize),
    /// This many, as set by another game. It may be below par.
    Total(usize),
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It is unfinished, with moves left.
    Playing,
    /// It is unfinished, with no moves left. Play may go on.
    OutOfMoves,
    /// It is finished within the limit.
    Won,
    /// It is finished, but past the limit.
    FinishedLate,
}

impl Limit {
    /// The most moves that win.
    pub(crate) fn moves(self, par: Length) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Spare(spare) => Some(par.best.saturating_add(spare)),
            Self::Total(total) => Some(total),
        }
    }

    /// The limit of a game that stood at `status` after so many moves, once par has gone from
    /// `old` to `new`. A won game keeps the limit that it was won under, if it would else be lost.
    pub(crate) fn keeping_win(
        self,
        status: Status,
        played: usize,
        old: Length,
        new: Length,
    ) -> Self {
        let would_lose = status == Status::Won && self.moves(new).is_some_and(|most| most < played);
        self.moves(old).filter(|_| would_lose).map_or(self, Self::Total)
    }
}

impl Status {
    pub(crate) fn of(is_finished: bool, played: usize, move_limit: Option<usize>) -> Self {
        let most = move_limit.unwrap_or(usize::MAX);
        if is_finished {
            if played <= most { Self::Won } else { Self::FinishedLate }
        } else if played < most {
            Self::Playing
        } else {
            Self::OutOfMoves
        }
    }
}

/// Whether a game can still end on par, if that is proved either way. `outlook` is the shortest
/// whole game that starts with the moves played.
pub fn is_on_par(played: usize, par: Length, outlook: Length) -> Option<bool> {
    if played == 0 || outlook.best <= par.lower_bound {
        Some(true)
    } else if outlook.lower_bound > par.best {
        Some(false)
    } else {
        None
    }
}
