//! The jobs on one board.

use bestplay_jobs::Settings;
use bestplay_jobs::flood::{analyze, convert, free, render, review, solve, verify};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::call::{Call, progress};
use crate::{Outcome, reply};

/// Exports each job under its name in JavaScript.
macro_rules! export {
    ($($name:ident($call:ident, $report:pat) -> $record:ty $job:block)+) => {$(
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        pub fn $name(input: &[u8], settings: Ts<Settings>, report: &Function) -> Outcome<Ts<$record>> {
            let ($call, $report) = (Call::new(input, settings, report)?, report);
            let record = $job;
            reply(record)
        }
    )+};
}

export! {
    solve(call, report) -> solve::Answer {
        let request = solve::Request::parse(&call.settings)?;
        solve::run(&request, &call.puzzle, &call.budget, progress(report))?
    }
    analyze(call, _) -> analyze::Analysis {
        analyze::run(&analyze::Request::parse(&call.settings)?, &call.puzzle, &call.budget)?
    }
    review(call, _) -> review::Review {
        review::run(&call.moves_or_none(), &call.puzzle, &call.budget)?
    }
    verify(call, _) -> verify::Verdict { verify::run(&call.moves_or_none(), &call.puzzle)? }
    convert(call, _) -> convert::Written {
        convert::run(&convert::Request::parse(&call.settings)?, &call.puzzle, &call.budget)?
    }

    solveFree(call, report) -> free::solve::FreeAnswer {
        let request = solve::Request::parse(&call.settings)?;
        free::solve::run(&request, &call.puzzle, &call.budget, progress(report))?
    }
    analyzeFree(call, _) -> free::analyze::FreeAnalysis {
        free::analyze::run(&call.puzzle, &call.budget)?
    }
    reviewFree(call, _) -> free::review::FreeReview {
        free::review::run(&call.moves_or_none(), &call.puzzle, &call.budget)?
    }
    verifyFree(call, _) -> verify::Verdict {
        free::verify::run(&call.moves_or_none(), &call.puzzle)?
    }
}

/// The bytes of a picture's file.
#[wasm_bindgen]
pub fn render(input: &[u8], settings: Ts<Settings>, report: &Function) -> Outcome<Vec<u8>> {
    let call = Call::new(input, settings, report)?;
    let request = render::Request::parse(&call.settings, call.moves())?;
    let drawing = render::run(&request, &call.puzzle, &call.budget)?;
    let mut bytes = Vec::new();
    request.to.write(&drawing.picture(), &mut bytes)?;
    Ok(bytes)
}
