//! A beam search for huge boards, which looks only a fixed depth ahead.
//!
//! It cuts out a *window*, the regions just ahead of the flood (`window.rs`), and runs a beam on
//! that (`sweep.rs`). It plays the best moves found for half the window's depth, so that the last
//! of them is still chosen with as much in view, and then cuts the next window.

use super::context::SearchContext;
use super::scratch::Scratch;
use super::state::ReachState;
use super::sweep::{Beam, Kind, Step, Sweep};
use super::window::WindowBuilder;
use crate::Stop;
use crate::incumbent::Tracker;

/// Plays `reach` to the end, or until a budget runs out. `depth` is that of the windows, and is at
/// least 2. The moves prove nothing about the optimum.
pub fn play(
    context: &SearchContext<'_>,
    tracker: &mut Tracker<'_>,
    reach: &mut ReachState<'_>,
    beam: Beam,
    depth: usize,
) -> Result<(), Stop> {
    let mut allocation = context.memory.allocation();
    allocation.resize(WindowBuilder::bytes(context.regions))?;
    let mut builder = WindowBuilder::new(context.regions);
    while !reach.is_finished() {
        context.signal.check()?;
        let window = builder.window(reach, depth as u32);
        let context =
            SearchContext { regions: &window.regions, weights: &window.weights, ..*context };
        let mut scratch = Scratch::new(&context)?;
        let mut sweep =
            Sweep::new(&context, ReachState::new(context.regions).reached(), Kind::Beam(beam));
        let line = loop {
            tracker.add_states(sweep.len());
            match sweep.step(&context, &mut scratch, usize::MAX)? {
                Step::Solved(line) => break line,
                Step::Open(_) if window.is_whole || sweep.depth() < depth / 2 => {}
                _ => break sweep.best_line(),
            }
        };
        line.into_iter().for_each(|color| reach.play(color));
    }
    Ok(())
}
