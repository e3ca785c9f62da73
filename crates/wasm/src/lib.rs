//! The jobs as the npm package calls them. These bindings belong to that package, and may change
//! with it. Each function converts its arguments, makes one call, and returns the record.
//!
//! JavaScript stops a job by ending its worker, and then gets no result. So a function that has
//! something to say on the way takes a last argument, `report`, and calls it with each record.

#![cfg(any(feature = "game", feature = "flood", feature = "numbers"))]

#[cfg(feature = "flood")]
mod flood;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "numbers")]
mod numbers;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("the modules need simd128; unset RUSTFLAGS, or add -Ctarget-feature=+simd128 to it");

use bestplay_jobs::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

/// The result of a call from JavaScript.
type Outcome<T> = std::result::Result<T, Refusal>;

/// An error, which is thrown as a plain object so that the package and the page can each word it in their own terms.
pub struct Refusal(Box<Message>);

impl<E: std::error::Error + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        match (&error as &dyn std::error::Error).downcast_ref() {
            Some(bestplay_jobs::Error(message)) => Self(message.clone()),
            None => Self(bestplay_jobs::Error::invalid(error).0),
        }
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into_ts().map_or_else(|error| JsError::from(error).into(), Self::from)
    }
}

/// A record as a JavaScript object.
fn reply<T: Tsify + Serialize>(record: T) -> Outcome<Ts<T>> {
    Ok(record.into_ts()?)
}

/// Gives a record to a job's `report`.
#[cfg(any(feature = "game", feature = "flood"))]
fn send<T: Tsify + Serialize>(report: &js_sys::Function, record: T) {
    if let Ok(record) = record.into_ts() {
        _ = report.call1(&JsValue::UNDEFINED, &record.into());
    }
}
