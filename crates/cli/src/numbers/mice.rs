//! `bestplay mice`

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use bestplay_jobs::numbers::mice::{self, MiceAnswer, Request};
use bestplay_jobs::numbers::text::integer;

use super::queries::{self, AsText, BatchFlag, ExplainFlag, PlainFlag};
use super::search::Searcher;
use super::show::{bare_chance, decimal, equals, unfinished};
use super::{row, simulation};
use crate::Status;
use crate::budget::BudgetFlags;
use crate::output::GOOD;
use crate::units::grouped;

pub const EXAMPLES: &str = "\
Examples:
  bestplay mice 5 5 --exact
  bestplay mice 2 4 --explain
  echo 1 3 | bestplay mice --plain
  bestplay mice 2 9 --simulate --seed abc
  printf '1 3\\n1e9 1e9\\n' | bestplay mice --batch - --json

The first player draws a mouse, then the second, then one escapes, and so on.
Whoever first draws white wins. If nobody does, the second player wins.";

/// What Codeforces and this command call the values.
const NAMES: [&str; 2] = ["w white", "b gray black"];

#[derive(clap::Args)]
pub struct Args {
    /// How many white mice, and how many gray; with neither, they are read from standard input
    #[arg(value_names = ["WHITE", "GRAY"], num_args = 0..=2, action = clap::ArgAction::Append)]
    #[arg(allow_negative_numbers = true)]
    counts: Vec<String>,

    /// Also give the chances as fractions
    #[arg(long)]
    exact: bool,

    #[command(flatten)]
    simulation: simulation::Flags,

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
    let simulation = args.simulation.request();
    let style = args.plain.style(json)?;
    let searcher = Searcher::new(&args.budget)?;
    let is_piped = args.counts.is_empty() && args.batch.batch.is_none();
    let counts = if is_piped { piped_counts()? } else { args.counts.clone() };
    args.batch.answer(&counts, &NAMES, searcher.budget(), style, |words| {
        let [white, gray] = queries::exactly(words, ["WHITE", "GRAY"])?;
        let request = Request {
            white: integer::count(&white).context("WHITE")?,
            gray: integer::count(&gray).context("GRAY")?,
            exact: args.exact,
            simulation: simulation.clone(),
            explain: args.explain.explain,
        };
        Ok(searcher.run(|budget, _| mice::run(&request, budget))?)
    })
}

/// The words of a judge's input file. More than a few hundred bytes cannot be two counts.
fn piped_counts() -> Result<Vec<String>> {
    let mut bytes = Vec::new();
    row::open_text(Path::new("-"))?.take(4096).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() < 4096, "stdin: expected WHITE GRAY; for many bags, use --batch -");
    queries::words(&String::from_utf8_lossy(&bytes), &NAMES).context("stdin")
}

impl AsText for MiceAnswer {
    fn summary(&self) -> String {
        let chance = decimal(self.first_draws_white.probability);
        let exact = equals(&self.first_draws_white.fraction);
        format!("The first player wins with chance {GOOD}{chance}{GOOD:#}{exact}")
            + &unfinished(self.stopped)
    }

    fn plain(&self) -> String {
        bare_chance(self.first_draws_white.probability, &self.first_draws_white.fraction)
    }

    fn explanation(&self) -> Option<&str> {
        self.lesson.as_ref().map(|lesson| &*lesson.explanation.text)
    }

    fn details(&self) -> String {
        let rows = [
            ("First draws white", &self.first_draws_white),
            ("Second draws white", &self.second_draws_white),
            ("Nobody draws white", &self.nobody_draws_white),
        ];
        let mut text = String::new();
        if let Some(estimate) = self.first_draws_white.estimate {
            text += &format!("{:38}{}\n", "", simulation::heading(estimate));
        }
        for (outcome, chance) in rows {
            let simulated =
                chance.estimate.map(|estimate| format!("  {}", simulation::describe(estimate)));
            let fraction = chance.fraction.as_ref().map(|fraction| format!("  {fraction}"));
            let more: String = simulated.into_iter().chain(fraction).collect();
            text += format!("  {outcome:18}  {:14}{more}", decimal(chance.probability)).trim_end();
            text += "\n";
        }
        let second = &self.second_wins;
        text += &format!(
            "The second player wins with chance {}{}\n",
            decimal(second.probability),
            equals(&second.fraction)
        );
        if self.lesson.is_some() {
            return text;
        }
        text + &format!(
            "An unseen escape changes no odds. So picture the mice in a random order: the first\n\
             player wins if the first white one is at an odd place among the first {}.\n",
            grouped(self.draws)
        )
    }
}
