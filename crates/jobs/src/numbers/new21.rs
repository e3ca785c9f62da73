//! The final totals of New 21 for one stopping point, and the chance of staying within a limit.

use bestplay_numbers::new21::{Die, Game, Totals};
use bestplay_numbers::{Estimate, Fraction, Stop};

use super::explain::new21::{New21Lesson, explain};
use super::limits::{self, blamed, optional};
use super::simulation::Simulation;
use super::text::{self, integer};
use crate::budget::Clock;
use crate::{Budget, Error, Result, Settings, records};

/// The memory for one total of a distribution: its chance, its record, and its line of output.
const BYTES_PER_TOTAL: u64 = 200;

pub struct Request {
    pub limit: Option<u64>,
    pub stop_at: u64,
    pub die: Die,
    pub exact: bool,
    pub distribution: bool,
    pub simulation: Option<Simulation>,
    pub explain: bool,
    /// Whether the answer is to be printed, which rules out a huge exact distribution.
    pub is_for_printing: bool,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        Ok(Self {
            limit: settings.get("limit", integer::count)?,
            stop_at: settings.require("stop_at", integer::count)?,
            die: settings.require("die", text::die)?,
            exact: settings.flag("exact")?,
            distribution: settings.flag("distribution")?,
            simulation: Simulation::parse(settings)?,
            explain: settings.flag("explain")?,
            is_for_printing: false,
        })
    }
}

records! {
    pub struct New21Answer {
        pub probability?: f64,
        pub fraction?: String,
        pub mean: f64,
        pub mean_overshoot: f64,
        pub mean_fraction?: String,
        pub distribution?: Vec<FinalTotal>,
        pub simulated?: f64,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Simulation>"))]
        pub simulation: Option<Simulation>,
        pub stopped?: &'static str,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<New21Lesson>"))]
        pub lesson: Option<New21Lesson>,
        /// The counts behind `simulated`.
        #[serde(skip)]
        pub estimate: Option<Estimate>,
        /// What a chart is drawn from.
        #[serde(skip)]
        pub totals: Totals,
    }

    pub struct FinalTotal {
        pub total: u64,
        pub probability: f64,
        pub fraction?: String,
    }
}

/// The floats come first. If the budget ends after them, the answer lacks its fractions, and its
/// simulation has fewer games or none.
pub fn run(request: &Request, budget: &Budget) -> Result<New21Answer> {
    let game = Game::new(request.die.clone(), request.stop_at).map_err(blamed)?;
    if request.simulation.is_some() && request.limit.is_none() {
        let error = Error::invalid("a simulation needs a limit");
        return Err(error.remedy("to give one", "limit", None));
    }
    let clock = budget.start();
    let lesson = request
        .explain
        .then(|| explain(&request.die, request.stop_at, request.limit, budget))
        .transpose()?;
    let totals = game.totals_within(&clock.numbers()).map_err(blamed)?;
    if request.distribution {
        limits::require_memory(budget, totals.iter().len() as u64, BYTES_PER_TOTAL)?;
    }
    let mut stopped = None;
    let mut exact = Exact::default();
    if request.exact {
        exact = fractions(request, &game, budget, &clock, &mut stopped)?;
    }
    let mut estimate = None;
    if let Some((limit, Simulation { games, seed })) =
        request.limit.zip(request.simulation.as_ref())
    {
        let played = game.simulate_within(limit, *games, seed, &clock.numbers());
        if let Some((share, stop)) = optional(played, &mut stopped)? {
            (estimate, stopped) = (Some(share), stopped.or(stop));
        }
    }
    let float = request.limit.map(|limit| totals.at_most(limit));
    let mut each = exact.each.into_iter();
    let entry = |(total, probability)| FinalTotal { total, probability, fraction: each.next() };
    Ok(New21Answer {
        probability: exact.chance.as_ref().map(Fraction::to_f64).or(float),
        fraction: exact.chance.as_ref().map(Fraction::to_string),
        mean: totals.mean(),
        mean_overshoot: totals.mean_overshoot(),
        mean_fraction: exact.mean,
        distribution: request.distribution.then(|| totals.iter().map(entry).collect()),
        simulated: estimate.map(|estimate| estimate.chance()),
        simulation: Simulation::as_played(&request.simulation, estimate),
        stopped: stopped.map(Stop::name),
        lesson,
        estimate,
        totals,
    })
}

/// The fractions that were asked for and that the budget allowed.
#[derive(Default)]
struct Exact {
    chance: Option<Fraction>,
    mean: Option<String>,
    /// One for each final total, or none.
    each: Vec<String>,
}

fn fractions(
    request: &Request,
    game: &Game,
    budget: &Budget,
    clock: &Clock,
    stopped: &mut Option<Stop>,
) -> Result<Exact> {
    if !request.distribution {
        let Some(limit) = request.limit else { return Ok(Exact::default()) };
        let chance = optional(game.exact_chance_within(limit, &clock.numbers()), stopped)?;
        return Ok(Exact { chance, ..Exact::default() });
    }
    let Some(totals) = optional(game.exact_totals_within(&clock.numbers()), stopped)? else {
        return Ok(Exact::default());
    };
    // Each total's fraction is about as long as the mean's.
    let mean = totals.mean().to_string();
    let count = totals.iter().len();
    if request.is_for_printing && mean.len().saturating_mul(count) > 20_000_000 {
        return Err(Error::too_large("the exact distribution would print over 20,000,000 digits"));
    }
    let bytes = BYTES_PER_TOTAL + 4 * mean.len() as u64;
    let written = |(at, (_, fraction)): (usize, (u64, Fraction))| {
        let is_due = at > 0 && (mean.len() > 1000 || at % 256 == 0);
        is_due.then(|| clock.numbers().exhausted()).flatten().map_or(Ok(fraction.to_string()), Err)
    };
    let each: std::result::Result<_, Stop> =
        match limits::require_memory(budget, count as u64, bytes) {
            Ok(()) => totals.iter().enumerate().map(written).collect(),
            Err(_) => Err(Stop::MemoryLimit),
        };
    Ok(Exact {
        chance: request.limit.map(|limit| totals.at_most(limit)),
        each: optional(each.map_err(Into::into), stopped)?.unwrap_or_default(),
        mean: Some(mean),
    })
}
