//! The simplest solution of a hand, or else the result nearest to its target.

use bestplay_numbers::game24::{Expression, Merge, Puzzle, Rules};
use bestplay_numbers::{Fraction, Stop};
use serde_json::value::RawValue;

use super::settings;
use crate::numbers::explain::game24::{self as lesson, HandLesson};
use crate::{Budget, Error, Result, Settings, records};

pub struct Request {
    pub puzzle: Puzzle,
    /// Asks for the distinct solutions, and says which count as one.
    pub all: Option<Merge>,
    pub rate: bool,
    pub explain: bool,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        let puzzle = settings::puzzle(settings)?;
        let all = settings.flag("all")?;
        let merge = settings.get("merge", str::parse)?;
        if merge.is_some() && !all {
            let error = Error::invalid("there is no list of solutions to merge").about("merge");
            return Err(error.remedy("to get one", "all", None));
        }
        let all = all.then_some(merge.unwrap_or_default());
        Ok(Self { puzzle, all, rate: settings.flag("rate")?, explain: settings.flag("explain")? })
    }
}

records! {
    pub struct HandAnswer {
        pub solvable: Option<bool>,
        pub expression: Option<String>,
        pub distance?: Distance,
        pub numbers_used?: usize,
        pub nearest?: Nearest,
        pub steps: Vec<String>,
        pub solutions?: Vec<String>,
        /// Left out unless it was asked for, and null if the hand cannot be rated.
        pub difficulty?: Option<f64>,
        pub stopped?: &'static str,
        pub note?: String,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<HandLesson>"))]
        pub lesson: Option<HandLesson>,
    }

    pub struct Nearest {
        pub expression: String,
        pub value: String,
        pub distance: String,
    }

    /// A whole number of up to 40 digits, which is more than serde's integers hold.
    #[serde(untagged)]
    pub enum Distance {
        Small(i128),
        /// Only JSON gets this as a number. `Nearest` has the same distance as text.
        Huge(#[cfg_attr(feature = "typescript", tsify(type = "number"))] Box<RawValue>),
    }
}

impl From<&Fraction> for Distance {
    fn from(whole: &Fraction) -> Self {
        let digits = || RawValue::from_string(whole.to_string()).expect("digits are JSON");
        whole.to_i128().map_or_else(|| Self::Huge(digits()), Self::Small)
    }
}

pub fn run(
    Request { puzzle, all, rate, explain }: &Request,
    budget: &Budget,
) -> Result<HandAnswer> {
    if *explain {
        lesson::check_size(puzzle)?;
    }
    let clock = budget.start();
    let best = puzzle.solve(&clock.numbers());
    let is_solved = best.solvable == Some(true);
    let is_countdown = puzzle.rules() == Rules::Countdown;
    let found = all.filter(|_| is_solved).map(|merge| puzzle.solutions(merge, &clock.numbers()));
    let mut solutions: Vec<String> =
        found.iter().flat_map(|found| &found.expressions).map(Expression::to_string).collect();
    // The budget may end the listing before it finds the solution that is already known.
    if solutions.is_empty() && is_solved {
        solutions.push(best.expression.to_string());
    }
    let mut stopped = best.stopped.or(found.and_then(|found| found.stopped));
    let lesson = explain.then(|| lesson::explain(puzzle, &best, &clock, &mut stopped));
    Ok(HandAnswer {
        solvable: best.solvable,
        expression: (is_solved || is_countdown).then(|| best.expression.to_string()),
        distance: is_countdown.then(|| Distance::from(&best.distance)),
        numbers_used: is_countdown.then(|| best.expression.numbers_used()),
        nearest: (!is_solved).then(|| Nearest {
            expression: best.expression.to_string(),
            value: best.expression.value().to_string(),
            distance: best.distance.to_string(),
        }),
        steps: best.expression.steps().iter().map(ToString::to_string).collect(),
        solutions: all.map(|_| solutions),
        difficulty: rate.then(|| puzzle.difficulty().map(to_two_places)),
        stopped: stopped.map(Stop::name),
        note: settings::note_on_one_card(puzzle),
        lesson,
    })
}

pub(super) fn to_two_places(difficulty: f64) -> f64 {
    (difficulty * 100.0).round() / 100.0
}
