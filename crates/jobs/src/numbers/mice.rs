//! The chance of each ending of Bag of Mice.

use bestplay_numbers::game24::{Operator, Rules};
use bestplay_numbers::mice::{Bag, Outcomes};
use bestplay_numbers::{Estimate, Fraction, Stop};

use super::explain::mice::{MiceLesson, explain};
use super::limits::optional;
use super::simulation::Simulation;
use super::text::integer;
use crate::{Budget, Result, Settings, records};

pub struct Request {
    pub white: u64,
    pub gray: u64,
    pub exact: bool,
    pub simulation: Option<Simulation>,
    pub explain: bool,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        Ok(Self {
            white: settings.require("white", integer::count)?,
            gray: settings.require("gray", integer::count)?,
            exact: settings.flag("exact")?,
            simulation: Simulation::parse(settings)?,
            explain: settings.flag("explain")?,
        })
    }
}

records! {
    pub struct MiceAnswer {
        #[serde(flatten)]
        pub first_draws_white: Chance,
        pub second_draws_white: Chance,
        pub nobody_draws_white: Chance,
        pub second_wins: Chance,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Simulation>"))]
        pub simulation: Option<Simulation>,
        pub stopped?: &'static str,
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<MiceLesson>"))]
        pub lesson: Option<MiceLesson>,
        /// How many mice are drawn if none is white. The others escape.
        #[serde(skip)]
        pub draws: u64,
    }

    pub struct Chance {
        pub probability: f64,
        pub fraction?: String,
        pub simulated?: f64,
        /// The counts behind `simulated`.
        #[serde(skip)]
        pub estimate: Option<Estimate>,
    }
}

pub fn run(request: &Request, budget: &Budget) -> Result<MiceAnswer> {
    let bag = Bag::new(request.white, request.gray)?;
    let lesson =
        request.explain.then(|| explain(request.white, request.gray, budget)).transpose()?;
    let floats = endings(bag.chances());
    let clock = budget.start();
    let mut stopped = None;
    let mut fractions = None;
    if request.exact {
        fractions =
            optional(bag.exact_chances_within(&clock.numbers()), &mut stopped)?.map(endings);
    }
    let mut estimates = None;
    if let Some(Simulation { games, seed }) = &request.simulation {
        let played = bag.simulate_within(*games, seed, &clock.numbers());
        if let Some((outcomes, stop)) = optional(played, &mut stopped)? {
            (estimates, stopped) = (Some(endings(outcomes)), stopped.or(stop));
        }
    }
    let chance = |ending: usize| {
        let fraction = fractions.as_ref().map(|all| &all[ending]);
        let estimate = estimates.map(|all| all[ending]);
        Chance {
            probability: fraction.map_or(floats[ending], Fraction::to_f64),
            fraction: fraction.map(Fraction::to_string),
            simulated: estimate.map(|estimate| estimate.chance()),
            estimate,
        }
    };
    let rest =
        |all: &[Fraction; 3]| Rules::Classic.step(1.into(), Operator::Subtract, all[0].clone());
    let rest = fractions.as_ref().map(rest).transpose()?.map(|step| step.result);
    let second_wins = Chance {
        // Adding keeps the digits of a tiny chance, which subtracting from 1 would lose.
        probability: rest.as_ref().map_or((floats[1] + floats[2]).min(1.0), Fraction::to_f64),
        fraction: rest.as_ref().map(Fraction::to_string),
        simulated: None,
        estimate: None,
    };
    Ok(MiceAnswer {
        first_draws_white: chance(0),
        second_draws_white: chance(1),
        nobody_draws_white: chance(2),
        second_wins,
        lesson,
        simulation: Simulation::as_played(&request.simulation, estimates.map(|all| all[0])),
        stopped: stopped.map(Stop::name),
        draws: bag.draws(),
    })
}

fn endings<T>(outcomes: Outcomes<T>) -> [T; 3] {
    [outcomes.first, outcomes.second, outcomes.nobody]
}
