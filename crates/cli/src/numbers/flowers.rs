//! `bestplay flowers`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use bestplay_jobs::numbers::flowers::{self, FlowerScores, FlowersAnswer, Request};
use bestplay_jobs::numbers::text::counted::{self, CountFirst};
use bestplay_jobs::numbers::text::{self, integer};
use bestplay_numbers::Player;

use super::queries::{self, AsText, BatchFlag, ExplainFlag, Style, WithRequest};
use super::search::Searcher;
use super::{row, show};
use crate::budget::BudgetFlags;
use crate::output::{self, GOOD};
use crate::{Status, files};

pub const EXAMPLES: &str = "\
Examples:
  bestplay flowers 3 9 1 2 --explain
  printf '4\\n4 5 1 3\\n' | bestplay flowers --plain=score
  bestplay flowers '[1,5,-2]' --json
  bestplay flowers --file row.txt --line

Two players take turns taking a value from either end of the row. The higher sum wins.";

#[derive(clap::Args)]
pub struct Args {
    /// The row, as 64-bit integers; with none, it is read from standard input
    #[arg(value_name = "VALUE", allow_negative_numbers = true, conflicts_with_all = ["file", "batch"])]
    values: Vec<String>,

    /// Read one row from a file, split by spaces, commas or lines
    #[arg(long, value_name = "FILE", conflicts_with = "batch")]
    file: Option<PathBuf>,

    /// Whether a row starts with the count of its values: yes, no, or auto, which is yes only for a
    /// lone count on the line before the row
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    count_first: CountFirst,

    /// List every move, one a line
    #[arg(long, conflicts_with = "batch")]
    line: bool,

    #[command(flatten)]
    explain: ExplainFlag,

    /// Print only the bare answer, as a judge expects it
    #[arg(long, value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "verdict", conflicts_with = "line")]
    plain: Option<Bare>,

    #[command(flatten)]
    batch: BatchFlag,

    #[command(flatten)]
    budget: BudgetFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Bare {
    /// Whether the first player does not lose, as on LeetCode
    Verdict,
    /// The first player's score, as on CSES
    Score,
    /// The first score minus the second, as on AtCoder
    Margin,
}

type Answer = WithRequest<(Request, Option<Bare>), FlowersAnswer>;

pub fn run(args: &Args, json: bool) -> Result<Status> {
    let style = Style::new(json, args.plain.is_some())?;
    let searcher = Searcher::new(&args.budget)?;
    let answer = |request: Request, spent| {
        let request = Request { explain: args.explain.explain, ..request };
        if request.values.is_empty() && style != Style::Text {
            output::note("the row is empty");
        }
        request.note.iter().for_each(|note| output::note(&output::worded(note)));
        let record = searcher.run(|budget, _| flowers::run(&request, &budget.after(spent)))?;
        anyhow::Ok(Answer { record, request: (request, args.plain) })
    };
    if let Some(path) = &args.batch.batch {
        let mut rows = counted::Batch::new(args.count_first);
        // A value takes an eighth of the memory of a word.
        let longest = 8 * queries::longest_line(searcher.budget());
        let status = queries::each_line(path, longest, style, |line| {
            let values = rows.row(text::row::parse(line, integer::signed)?)?;
            values
                .map(|values| {
                    answer(Request { values, note: None, explain: false }, Duration::ZERO)
                })
                .transpose()
        });
        rows.note().iter().for_each(|note| output::note(&output::worded(note)));
        return status;
    }
    let answer = if args.values.is_empty() {
        let path = args.file.as_deref().unwrap_or(Path::new("-"));
        let (row, spent) = row::read(path, searcher.budget())?;
        answer(Request::of(row, args.count_first).map_err(|error| refusal(path, &error))?, spent)?
    } else {
        answer(Request::read(&args.values.join(" "), args.count_first)?, Duration::ZERO)?
    };
    let status = queries::print(&answer, style);
    if args.line && !json {
        let line = |(player, end, value)| format!("{player:6} {end:5} {value}\n");
        show::print_all(moves(&answer).map(line));
    }
    Ok(status)
}

/// An error about a whole file. For several rows, the way out takes two flags.
fn refusal(path: &Path, error: &bestplay_jobs::Error) -> anyhow::Error {
    let is_batch = error.0.kind == counted::COUNTED_ROWS;
    let advice =
        if is_batch { "; to answer each row, use --batch with --count-first yes" } else { "" };
    anyhow!("{}: {}{advice}", files::name(path), output::worded(&error.0))
}

/// Who takes which value from which end.
fn moves(answer: &Answer) -> impl Iterator<Item = (Player, &'static str, i64)> {
    let mut row = answer.request.0.values.iter();
    answer.record.line.bytes().enumerate().map_while(move |(turn, end)| match end {
        b'L' => Some((Player::after(turn), "left", *row.next()?)),
        _ => Some((Player::after(turn), "right", *row.next_back()?)),
    })
}

impl AsText for Answer {
    fn summary(&self) -> String {
        let FlowerScores { margin, first_score, second_score, .. } = self.record.best;
        let verdict = match margin {
            0 => "The game is a draw",
            1.. => "The first player wins",
            _ => "The first player loses",
        };
        format!("{GOOD}{verdict}{GOOD:#}, {first_score} to {second_score}.")
            + &show::unfinished(self.record.stopped)
    }

    fn plain(&self) -> String {
        let best = &self.record.best;
        match self.request.1 {
            Some(Bare::Score) => best.first_score.to_string(),
            Some(Bare::Margin) => best.margin.to_string(),
            _ => (best.margin >= 0).to_string(),
        }
    }

    fn explanation(&self) -> Option<&str> {
        self.record.lesson.as_ref().map(|lesson| &*lesson.explanation.text)
    }

    fn details(&self) -> String {
        if self.record.line.is_empty() {
            return "The row is empty.\n".into();
        }
        let moves = moves(self).map(|(player, end, value)| (player, value.to_string(), end.into()));
        let score = |rule: &FlowerScores| {
            format!("{} to {}, a {}", rule.first_score, rule.second_score, rule.result)
        };
        format!(
            "{}Against an opponent who expects best play, and so does not exploit a habit,\n\
             the first player's rules of thumb would score:\n  \
             The larger end:          {}\n  All odd or even places:  {}\n",
            show::turns("From", moves),
            self.record.larger_end_rule.as_ref().map_or("not worked out".into(), score),
            self.record.parity_rule.as_ref().map_or("only for a row of even length".into(), score),
        )
    }
}
