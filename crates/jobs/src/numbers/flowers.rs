//! Best play in the Flower Game, and how two rules of thumb do against it.

use bestplay_numbers::flowers::{self, End, Scores};
use bestplay_numbers::{Player, Stop};

use super::explain::flowers::{FlowersLesson, explain};
use super::limits;
use super::text::counted::CountFirst;
use super::text::integer;
use super::text::row::Row;
use crate::{Budget, Message, Result, Settings, records};

/// The most memory that a value takes: 8 bytes for itself, and the rest for the merged values or
/// the tree of moves, and for the answer's line.
const BYTES_PER_VALUE: u64 = 20;

pub struct Request {
    pub values: Vec<i64>,
    /// How the row's text was read, if another reading would fit too.
    pub note: Option<Message>,
    pub explain: bool,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        let count_first = settings.get("count_first", str::parse)?.unwrap_or_default();
        let read = settings.require("values", |text| Self::read(text, count_first))?;
        Ok(Self { explain: settings.flag("explain")?, ..read })
    }

    pub fn read(text: &str, count_first: CountFirst) -> Result<Self> {
        let mut row = Row::default();
        row.feed(text, integer::signed)?;
        Self::of(row, count_first)
    }

    pub fn of(row: Row<i64>, count_first: CountFirst) -> Result<Self> {
        let (mut values, lines) = row.finish()?;
        let note = lines.drop_count(&mut values, count_first)?;
        Ok(Self { values, note, explain: false })
    }
}

/// Refuses a row that is being read, once it cannot be answered within the budget.
pub fn check_reading(values: usize, budget: &Budget) -> Result<()> {
    limits::require_memory(budget, values as u64, BYTES_PER_VALUE)?;
    budget.start().numbers().exhausted().map_or(Ok(()), |stop| Err(limits::out_of_budget(stop)))
}

records! {
    pub struct FlowersAnswer {
        #[serde(flatten)]
        pub best: FlowerScores,
        pub line: String,
        pub larger_end_rule: Option<FlowerScores>,
        pub parity_rule: Option<FlowerScores>,
        pub stopped?: &'static str,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<FlowersLesson>"))]
        pub lesson: Option<FlowersLesson>,
    }

    pub struct FlowerScores {
        pub margin: i128,
        pub first_score: i128,
        pub second_score: i128,
        pub result: &'static str,
    }
}

impl From<Scores> for FlowerScores {
    fn from(scores: Scores) -> Self {
        let result = match scores.winner() {
            Some(Player::First) => "win",
            Some(Player::Second) => "loss",
            None => "draw",
        };
        let margin = scores.margin();
        Self { margin, first_score: scores.first, second_score: scores.second, result }
    }
}

pub fn run(request: &Request, budget: &Budget) -> Result<FlowersAnswer> {
    let values = &request.values;
    limits::require_memory(budget, values.len() as u64, BYTES_PER_VALUE)?;
    let clock = budget.start();
    let best = flowers::solve(values);
    let line: String = best.line().map(|end| if end == End::Left { 'L' } else { 'R' }).collect();
    let larger_end = flowers::larger_end_rule_within(values, &clock.numbers());
    let lesson = request.explain.then(|| explain(values, &line, budget)).transpose()?;
    Ok(FlowersAnswer {
        best: best.scores().into(),
        line,
        larger_end_rule: larger_end.ok().map(FlowerScores::from),
        parity_rule: flowers::parity_rule(values).map(FlowerScores::from),
        stopped: larger_end.err().map(Stop::name),
        lesson,
    })
}
