//! The number games. Each function takes a job's settings, and returns its record.

use bestplay_jobs::numbers::explain::LessonPart;
use bestplay_jobs::numbers::game24::settings::puzzle;
use bestplay_jobs::numbers::game24::{census, check, deal, grade, round, solve};
use bestplay_jobs::numbers::{
    can_i_win, charts, duels, flowers, losing_targets, mice, new21, stopping_points,
};
use bestplay_jobs::{Budget, Error, Settings};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{Outcome, reply};

/// Exports each job under its name in JavaScript.
macro_rules! export {
    ($($name:ident($settings:ident) -> $record:ty $job:block)+) => {$(
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        pub fn $name(settings: Ts<Settings>) -> Outcome<Ts<$record>> {
            let $settings = &settings.to_rust()?;
            let record = $job;
            reply(record)
        }
    )+};
}

export! {
    canIWin(settings) -> can_i_win::CanIWinAnswer {
        can_i_win::run(&can_i_win::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    losingTargets(settings) -> losing_targets::LosingTargets {
        losing_targets::run(&can_i_win::Pool::parse(settings)?, &Budget::parse(settings)?, |_, _| {})?
    }
    playablePool(settings) -> duels::PlayablePool { duels::playable_pool(settings)? }
    flowers(settings) -> flowers::FlowersAnswer {
        flowers::run(&flowers::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    flowerPosition(settings) -> duels::FlowerPosition { duels::flower_position(settings)? }

    solveHand(settings) -> solve::HandAnswer {
        solve::run(&solve::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    checkAnswer(settings) -> check::CheckedAnswer { check::run(&check::Request::parse(settings)?)? }
    dealHands(settings) -> deal::DealtHands {
        deal::run(&deal::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    gradeAnswer(settings) -> grade::GradedAnswer {
        grade::run(&grade::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    census(settings) -> census::Census {
        let totals = census::run(&census::Request::parse(settings)?, &Budget::parse(settings)?)?;
        totals.with_lines(settings)?
    }
    readHand(settings) -> round::Hand { round::hand(&puzzle(settings)?) }
    takeStep(settings) -> round::TakenStep { round::step(settings)? }
    simplestSolutions(settings) -> round::SimplestSolutions {
        round::simplest_solutions(&puzzle(settings)?, &Budget::parse(settings)?)
    }

    new21(settings) -> new21::New21Answer {
        new21::run(&new21::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    stoppingPoints(settings) -> stopping_points::StoppingPoints {
        stopping_points::run(&stopping_points::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    totalsChart(settings) -> charts::TotalsChart {
        charts::totals(&new21::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    scoresChart(settings) -> charts::ScoresChart {
        charts::scores(&stopping_points::Request::parse(settings)?, &Budget::parse(settings)?)?
    }

    mice(settings) -> mice::MiceAnswer {
        mice::run(&mice::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
    bagsChart(settings) -> charts::BagsChart {
        charts::bags(&mice::Request::parse(settings)?, &Budget::parse(settings)?)?
    }
}

/// The parts of the lesson that `explain` adds to the answer of one of the games above.
#[wasm_bindgen]
pub fn lesson(game: &str, settings: Ts<Settings>) -> Outcome<Vec<Ts<LessonPart>>> {
    let mut settings = settings.to_rust()?;
    settings.0.insert("explain".into(), "true".into());
    let budget = &Budget::parse(&settings)?;
    macro_rules! of {
        ($job:ident) => {
            $job::run(&$job::Request::parse(&settings)?, budget)?.lesson.map(|own| own.explanation)
        };
    }
    let lesson = match game {
        "canIWin" => of!(can_i_win),
        "flowers" => of!(flowers),
        "solveHand" => of!(solve),
        "new21" => of!(new21),
        "mice" => of!(mice),
        _ => return Err(Error::invalid(format!("{game} has no lesson")).into()),
    };
    lesson.into_iter().flat_map(|lesson| lesson.parts).map(reply).collect()
}
