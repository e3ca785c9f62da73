//! Scores and windows, which only guide the search.

use fastrand::Rng;

use super::{generate, in_context, in_every_context, plain, states};
use crate::incumbent::Tracker;
use crate::regions::{Region, Regions};
use crate::search::plan::Horizon;
use crate::search::scratch::Scratch;
use crate::search::state::ReachState;
use crate::search::sweep::{Beam, Kind, Step, Sweep};
use crate::search::window::WindowBuilder;
use crate::search::{SearchContext, first_incumbent, window_beam};
use crate::{SimdLevel, random};

fn beam(width: usize, weighting: u32, horizon: Horizon) -> Beam {
    Beam { width, weighting, horizon, unscored: 0 }
}

/// The paid moves of the solution that a beam finds.
fn length(regions: &Regions, beam: Beam) -> usize {
    in_context(regions, SimdLevel::default(), 1, |context| {
        let mut reach = ReachState::new(regions);
        let mut sweep = Sweep::new(&context, reach.reached(), Kind::Beam(beam));
        let mut scratch = Scratch::new(&context).unwrap();
        loop {
            if let Step::Solved(paid) = sweep.step(&context, &mut scratch, 1000).unwrap() {
                paid.iter().for_each(|&color| reach.play(color));
                assert!(reach.is_finished());
                return paid.len();
            }
        }
    })
}

#[test]
fn scoring_less_far_or_less_often_costs_little() {
    let boards = ["a", "b", "c"].map(|seed| Regions::new(&generate("60x50c8", seed)));
    let total = |beam| boards.iter().map(|regions| length(regions, beam)).sum::<usize>();
    let whole = total(beam(20, 0, Horizon::End));
    let near = total(beam(20, 0, Horizon::Step(10)));
    let seldom = total(Beam { unscored: 10, ..beam(10, 0, Horizon::End) });
    assert!(near.max(seldom) * 100 < whole * 103, "{whole} {near} {seldom}");
}

#[test]
fn the_narrowest_beam_follows_the_lowest_plain_score() {
    let mut rng = Rng::with_seed(7);
    for round in 0..150 {
        let board = random::board(&mut rng, 14, 7);
        let weights: Vec<u8> = (0..round % 2 * Regions::new(&board).len())
            .map(|_| rng.u8(..9).saturating_sub(5))
            .collect();
        let weighting = round as u32 % 3;
        in_every_context(&board, |context| {
            let context = &SearchContext { weights: &weights, ..context };
            let regions = context.regions;
            let weight = |region: usize| {
                regions.neighbors(region as Region).len().div_ceil(4)
                    << weights.get(region).unwrap_or(&0)
            };
            let score = |state: &plain::State| -> usize {
                let steps = (1usize..).zip(plain::relaxed_game(regions, state));
                steps
                    .map(|(step, state)| {
                        state.zeroes().map(weight).sum::<usize>() << (step.ilog2() * weighting / 2)
                    })
                    .sum()
            };
            let mut sweep = Sweep::new(
                context,
                ReachState::new(regions).reached(),
                Kind::Beam(beam(1, weighting, Horizon::End)),
            );
            let mut scratch = Scratch::new(context).unwrap();
            let mut parent = plain::root(regions);
            while !parent.is_full()
                && matches!(sweep.step(context, &mut scratch, 1000).unwrap(), Step::Open(_))
            {
                let children =
                    (0..regions.color_count()).map(|color| plain::play(regions, &parent, color));
                let lowest = children.map(|child| score(&child)).min().unwrap();
                parent = states(regions, sweep.layer()).remove(0);
                assert_eq!(score(&parent), lowest, "{board:?}");
            }
        });
    }
}

#[test]
fn a_window_plays_like_the_board_as_far_as_it_goes() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..200 {
        let board = random::cells(&mut rng, 30, 20, 6);
        let regions = Regions::new(&random::with_any_rules(&mut rng, board));
        let mut builder = WindowBuilder::new(&regions);
        let mut reach = ReachState::new(&regions);
        while !reach.is_finished() {
            let window = builder.window(&reach, 6);
            let mut inside = ReachState::new(&window.regions);
            let offset = reach.reached().len() + 1 - inside.reached().len();
            for color in (0..3).map(|_| rng.u16(..regions.color_count() as u16)) {
                let was_open = |reach: &ReachState<'_>| {
                    reach.missing().iter().filter(|&&count| count > 0).count()
                };
                let open = was_open(&reach);
                reach.play(color);
                inside.play(color);
                // Closing moves can run past the window's edge.
                if was_open(&reach) < open {
                    break;
                }
                assert_eq!(inside.reached().len() + offset, reach.reached().len() + 1);
            }
        }
    }
}

#[test]
fn windows_beat_the_first_solution_by_far() {
    let regions = Regions::new(&generate("90x70c6", "rolling"));
    in_context(&regions, SimdLevel::default(), 1, |context| {
        let mut ignore = |_| {};
        let mut tracker = Tracker::new(first_incumbent(&regions), context.signal, &mut ignore);
        let mut reach = ReachState::new(&regions);
        window_beam::play(&context, &mut tracker, &mut reach, beam(100, 1, Horizon::End), 16)
            .unwrap();
        assert!(reach.is_finished());
        assert!(reach.into_moves().len() < tracker.incumbent().moves.len() * 5 / 6);
    });
}
