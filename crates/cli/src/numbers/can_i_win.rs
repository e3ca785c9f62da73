//! `bestplay can-i-win`

use anyhow::{Context, Result};
use bestplay_jobs::numbers::can_i_win::{self, CanIWinAnswer, Pool, Request};
use bestplay_jobs::numbers::text::{self, integer};
use bestplay_numbers::Player;

use super::queries::{self, AsText, BatchFlag, ExplainFlag, PlainFlag, WithRequest};
use super::search::Searcher;
use super::{losing_targets, show};
use crate::budget::BudgetFlags;
use crate::output::{GOOD, UNSURE};
use crate::{Status, units};

pub const USAGE: &str = "\
bestplay can-i-win [OPTIONS] MAX TARGET
       bestplay can-i-win [OPTIONS] --pool LIST TARGET
       bestplay can-i-win [OPTIONS] --table MAX";

pub const EXAMPLES: &str = "\
Examples:
  bestplay can-i-win 10 40 --explain
  bestplay can-i-win 20 100 --used 7,20 --moves
  bestplay can-i-win --pool 1,1,2,5,8,13 21
  bestplay can-i-win 20 --table
  printf '10 11\\n32 400\\n' | bestplay can-i-win --batch - --json

Two players take turns picking from 1 to MAX, each number once.
Whoever brings the total to TARGET or beyond wins.";

/// What LeetCode and this command call the values.
const NAMES: [&str; 2] = ["maxChoosableInteger max", "desiredTotal target"];

#[derive(clap::Args)]
pub struct Args {
    /// The largest number, and the total to reach
    #[arg(value_names = ["MAX", "TARGET"], num_args = 0..=2, action = clap::ArgAction::Append)]
    #[arg(allow_negative_numbers = true, required_unless_present_any = ["batch", "pool"])]
    numbers: Vec<String>,

    /// Also list every winning move of the player to move
    #[arg(long, conflicts_with = "plain")]
    moves: bool,

    /// Numbers already taken, in turn from the first player: 7,20
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    used: Option<String>,

    /// Play with these numbers instead of 1 to MAX: 1,1,2,5
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pool: Option<String>,

    /// List the targets that the first player loses; the time limit is for each target
    #[arg(long, conflicts_with_all = ["moves", "used", "explain", "plain"])]
    table: bool,

    #[command(flatten)]
    explain: ExplainFlag,

    #[command(flatten)]
    plain: PlainFlag,

    #[command(flatten)]
    batch: BatchFlag,

    #[command(flatten)]
    budget: BudgetFlags,
}

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let listed = args.pool.as_deref().map(text::counts).transpose().context("--pool")?;
    let used = args.used.as_deref().map(text::counts).transpose().context("--used")?;
    let up_to = |max: &str| integer::count(max).map(Pool::UpTo).context("MAX");
    let style = args.plain.style(json)?;
    let searcher = Searcher::new(&args.budget)?;
    if args.table {
        return args.batch.answer(&args.numbers, &NAMES[..1], searcher.budget(), style, |words| {
            let pool = match &listed {
                Some(numbers) => {
                    queries::exactly(words, []).map(|[]| Pool::Listed(numbers.clone()))
                }
                None => queries::exactly(words, ["MAX"]).and_then(|[max]| up_to(&max)),
            };
            losing_targets::run(&pool?, &searcher)
        });
    }
    args.batch.answer(&args.numbers, &NAMES, searcher.budget(), style, |words| {
        let (pool, target) = if let Some(numbers) = &listed {
            let [target] = queries::exactly(words, ["TARGET"])?;
            (Pool::Listed(numbers.clone()), target)
        } else {
            let [max, target] = queries::exactly(words, ["MAX", "TARGET"])?;
            (up_to(&max)?, target)
        };
        let target = integer::signed(&target).context("TARGET")?;
        let used = used.clone().unwrap_or_default();
        let request = Request {
            pool,
            target,
            used,
            moves: args.moves,
            why: !json,
            explain: args.explain.explain,
        };
        let record = searcher.run(|budget, _| can_i_win::run(&request, budget))?;
        Ok(WithRequest { record, request })
    })
}

impl AsText for WithRequest<Request, CanIWinAnswer> {
    fn summary(&self) -> String {
        let Self { record, request } = self;
        let mut text = match (&record.winner, record.first_player_wins, record.stopped) {
            (Some(winner), ..) => format!("{GOOD}The {winner} player wins.{GOOD:#}"),
            (_, None, Some(stop)) => {
                format!("{UNSURE}Undecided:{UNSURE:#} {}.", units::stop_cause(stop))
            }
            _ => format!("{GOOD}Nobody wins.{GOOD:#}"),
        };
        if let Some(winning) = &record.winning_moves {
            let is_unknown = winning.is_empty() && record.stopped.is_some();
            let list = if is_unknown { "none proved".into() } else { show::runs(winning) };
            let mover = Player::after(request.used.len());
            text += &format!(" Winning moves for the {mover} player: {list}.");
        }
        if let Some(undecided) = &record.undecided_moves {
            text += &format!(" Undecided moves: {}.", show::runs(undecided));
        }
        text
    }

    fn plain(&self) -> String {
        show::bare_verdict(self.record.first_player_wins)
    }

    fn explanation(&self) -> Option<&str> {
        self.record.lesson.as_ref().map(|lesson| &*lesson.explanation.text)
    }

    fn details(&self) -> String {
        let Self { record, request } = self;
        let mut total: u64 = request.used.iter().sum();
        let moves = record.line.iter().zip(request.used.len()..).map(|(number, turn)| {
            total += number;
            (Player::after(turn), number.to_string(), total.to_string())
        });
        let line = if record.line.is_empty() { String::new() } else { show::turns("Total", moves) };
        format!("{}\n{line}", record.why.as_deref().unwrap_or_default())
    }
}
