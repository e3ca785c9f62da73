//! `bestplay 24 CARD...`

use anyhow::{Result, ensure};
use bestplay_jobs::numbers::game24::solve::{self, HandAnswer, Nearest, Request};
use bestplay_numbers::game24::Merge;

use super::data_file::{self, DataFile};
use super::fields::Fields;
use super::hand::Hand;
use crate::budget::BudgetFlags;
use crate::numbers::queries::{self, AsText, BatchFlag, ExplainFlag, PlainFlag, WithRequest};
use crate::numbers::search::Searcher;
use crate::numbers::show;
use crate::output::{BAD, GOOD, UNSURE};
use crate::{Status, units};

pub const EXAMPLES: &str = "\
Examples:
  bestplay 24 3 3 8 8 --explain
  bestplay 24 A 2 3 4 --all
  bestplay 24 100 75 50 25 6 3 --target 952 --rules countdown
  printf '4 4 7 7\\n1 1 5 8 = 10\\n' | bestplay 24 --batch - --json
  bestplay 24 --batch puzzles.jsonl --cards-from nums --target-from target --json

The language-model benchmark called Countdown uses every number and any steps. That is the
default here, with a target. `bestplay 24 grade` marks a model's answers.";

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    hand: Hand,

    /// List every distinct solution
    #[arg(long, conflicts_with = "plain")]
    all: bool,

    /// What --all counts as one solution: players (as people do) or algebraic (equal formulas)
    #[arg(long, value_name = "HOW", default_value = "players", requires = "all")]
    merge: Merge,

    /// Also rate a hand of up to 6 numbers, from 1 (easy) to 10
    #[arg(long, conflicts_with = "plain")]
    rate: bool,

    #[command(flatten)]
    explain: ExplainFlag,

    #[command(flatten)]
    plain: PlainFlag,

    #[command(flatten)]
    batch: BatchFlag,

    #[command(flatten)]
    fields: Fields,

    #[command(flatten)]
    budget: BudgetFlags,
}

pub fn run(args: &Solve, json: bool) -> Result<Status> {
    let style = args.plain.style(json)?;
    let searcher = Searcher::new(&args.budget)?;
    let budget = searcher.budget();
    let answer = |puzzle| {
        let all = args.all.then_some(args.merge);
        let request = Request { puzzle, all, rate: args.rate, explain: args.explain.explain };
        let record = searcher.run(|budget, _| solve::run(&request, budget))?;
        anyhow::Ok(WithRequest { record, request })
    };
    match &args.batch.batch {
        Some(path) if args.fields.cards_from.is_some() => {
            let Solve { fields, hand, .. } = args;
            let file = DataFile { path, fields, goal: &hand.goal, style, budget, is_slow: true };
            file.answer(None, |puzzle, _, _| answer(puzzle)).map(data_file::status)
        }
        Some(path) => queries::each_line(path, queries::longest_line(budget), style, |line| {
            ensure!(
                !line.contains("\":"),
                "this is JSON; to name the field that holds the cards, use --cards-from"
            );
            answer(args.hand.puzzle(line)?).map(Some)
        }),
        None => Ok(queries::print(&answer(args.hand.typed()?)?, style)),
    }
}

impl AsText for WithRequest<Request, HandAnswer> {
    fn summary(&self) -> String {
        let Self { record, request } = self;
        let cause = record.stopped.map(units::stop_cause);
        if let Some(Nearest { expression, value, distance }) = &record.nearest {
            let nearest = format!("{expression} = {value}, which is {distance} away.");
            return match (record.solvable, cause) {
                (None, Some(cause)) => {
                    format!("{UNSURE}Undecided:{UNSURE:#} {cause}. The nearest found is {nearest}")
                }
                (_, Some(cause)) => {
                    format!("{BAD}No solution.{BAD:#} The nearest found ({cause}) is {nearest}")
                }
                (_, None) => format!("{BAD}No solution.{BAD:#} The nearest is {nearest}"),
            };
        }
        let target = request.puzzle.target();
        let expression = record.expression.as_deref().unwrap_or_default();
        let count = record.solutions.as_ref().map(|all| units::count(all.len(), "solution"));
        let mut text = match (count, cause) {
            (Some(count), None) => format!("{GOOD}{count}{GOOD:#} for {target}"),
            (Some(count), Some(cause)) => {
                format!("{UNSURE}{count} so far{UNSURE:#} for {target} ({cause})")
            }
            (None, None) => format!("{GOOD}{expression}{GOOD:#} = {target}"),
            (None, Some(cause)) => {
                format!("{GOOD}{expression}{GOOD:#} = {target} (not proved simplest: {cause})")
            }
        };
        if let Some(Some(difficulty)) = record.difficulty {
            text += &format!(", difficulty {difficulty:.1} of 10");
        }
        text
    }

    fn note(&self) -> Option<&str> {
        self.record.note.as_deref()
    }

    fn plain(&self) -> String {
        show::bare_verdict(self.record.solvable)
    }

    fn explanation(&self) -> Option<&str> {
        self.record.lesson.as_ref().map(|lesson| &*lesson.explanation.text)
    }

    fn details(&self) -> String {
        let HandAnswer { solutions, steps, .. } = &self.record;
        let lines = solutions.as_ref().filter(|all| !all.is_empty()).unwrap_or(steps);
        lines.iter().map(|line| format!("  {line}\n")).collect()
    }
}
