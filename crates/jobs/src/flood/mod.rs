//! The jobs of Flood-It. Most take a puzzle, which [`read`] makes from text or a picture.

pub mod analyze;
pub mod compare;
pub mod convert;
pub mod counterexample;
pub mod cover;
pub mod free;
pub mod generate;
mod labels;
mod messages;
pub mod read;
pub mod render;
pub mod review;
pub mod shades;
pub mod solve;
pub mod text_memory;
pub mod verify;

pub use labels::Moves;
