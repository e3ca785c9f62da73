//! Makes the weights of the strategy `learned` again, and writes them to their file in the source.
//! It takes a seed, and perhaps the percentage of the usual boards to train on.
//! See `docs/learned.md`.

use bestplay_flood::study::training;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/strategy/learned_weights.txt");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let seed = arguments.next().ok_or("give a seed, such as 1")?;
    let effort = arguments
        .next()
        .map_or(Ok(100), |effort| effort.parse::<std::num::NonZeroU16>().map(u16::from))?;
    let report = |positions| eprintln!("Trained on {positions} positions");
    std::fs::write(WEIGHTS, training::train(&seed, effort.into(), report)?)?;
    eprintln!("Wrote {WEIGHTS}");
    Ok(())
}
