//! Who wins a game of Can I Win, and how.

use bestplay_numbers::can_i_win::{Game, Reason, Solution, Verdict};
use bestplay_numbers::{Player, Stop};

use super::explain::can_i_win::{self as lesson, CanIWinLesson};
use super::text::{self, integer};
use crate::{Budget, Error, Result, Settings, records};

/// The numbers that the players pick from.
#[derive(Clone)]
pub enum Pool {
    UpTo(u64),
    Listed(Vec<u64>),
}

impl Pool {
    pub fn parse(settings: &Settings) -> Result<Self> {
        Ok(match settings.get("pool", text::counts)? {
            Some(numbers) => Self::Listed(numbers),
            None => Self::UpTo(settings.require("max", integer::count)?),
        })
    }

    pub(super) fn game(&self, target: i64) -> Result<Game> {
        match self {
            Self::UpTo(max) => Ok(Game::up_to(*max, target)?),
            Self::Listed(numbers) => {
                Game::with_pool(numbers, target).map_err(|cause| Error::from(cause).about("pool"))
            }
        }
    }
}

pub struct Request {
    pub pool: Pool,
    pub target: i64,
    pub used: Vec<u64>,
    pub moves: bool,
    /// Whether to give the reason in words too.
    pub why: bool,
    pub explain: bool,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        Ok(Self {
            pool: Pool::parse(settings)?,
            target: settings.require("target", integer::signed)?,
            used: settings.get("used", text::counts)?.unwrap_or_default(),
            moves: settings.flag("moves")?,
            why: settings.flag("why")?,
            explain: settings.flag("explain")?,
        })
    }
}

records! {
    pub struct CanIWinAnswer {
        pub first_player_wins: Option<bool>,
        pub winner: Option<String>,
        pub reason: Option<String>,
        pub line: Vec<u64>,
        pub to_move?: String,
        pub winning_moves?: Vec<u64>,
        pub undecided_moves?: Vec<u64>,
        pub stopped?: &'static str,
        /// The reason in words, addressed to the winner.
        pub why?: String,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<CanIWinLesson>"))]
        pub lesson: Option<CanIWinLesson>,
    }
}

pub fn run(request: &Request, budget: &Budget) -> Result<CanIWinAnswer> {
    let mut game = request.pool.game(request.target)?;
    for &number in &request.used {
        game.play(number).map_err(|cause| Error::from(cause).about("used"))?;
    }
    if request.explain {
        lesson::check_size(&game)?;
    }
    let clock = budget.start();
    let solution = game.solve(&clock.numbers());
    let moves = request.moves.then(|| game.winning_moves(&clock.numbers())).transpose()?;
    let (winner, stop) = match solution.verdict {
        Verdict::Won(winner) => (Some(winner), None),
        Verdict::Nobody => (None, None),
        Verdict::Undecided(stop) => (None, Some(stop)),
    };
    let mut stopped = stop.or(moves.as_ref().and_then(|moves| moves.stopped));
    let lesson = request
        .explain
        .then(|| lesson::explain(&game, &request.used, &solution.line, &clock, &mut stopped));
    Ok(CanIWinAnswer {
        lesson,
        first_player_wins: stop.is_none().then_some(winner == Some(Player::First)),
        winner: winner.map(|winner| winner.to_string()),
        reason: solution.reason.map(|reason| reason.to_string()),
        why: request.why.then(|| why(&game, &solution)),
        line: solution.line,
        to_move: (!request.used.is_empty()).then(|| game.to_move().to_string()),
        stopped: stopped.map(Stop::name),
        winning_moves: moves.as_ref().map(|moves| moves.winning.clone()),
        undecided_moves: moves.map(|moves| moves.undecided).filter(|moves| !moves.is_empty()),
    })
}

/// Opens with the winner's move if it is their turn.
fn why(game: &Game, solution: &Solution) -> String {
    let opening =
        solution.line.first().filter(|_| solution.verdict == Verdict::Won(game.to_move()));
    let Some(reason) = solution.reason else {
        return "No rule settles this game, and the search did not finish.".into();
    };
    let strategy = match reason {
        Reason::Reached => "The target is reached already.".into(),
        Reason::OutOfReach => {
            format!("The numbers add up to {}, and {} is needed.", game.available(), game.needed())
        }
        Reason::OneMove => "That reaches the target.".into(),
        Reason::NoSafeMove => {
            "Whatever the opponent takes, one more number reaches the target.".into()
        }
        Reason::Pairing(sum) => format!(
            "Answer each number with the one that makes {sum}. Only an answer can reach the target."
        ),
        Reason::LastNumber => {
            "Keep taking the smallest number, so that only the very last reaches the target.".into()
        }
        _ if opening.is_some() => "A search found a win against every reply.".into(),
        _ => "A search found a winning reply to every move.".into(),
    };
    opening.map_or(String::new(), |number| format!("Take {number}. ")) + &strategy
}
