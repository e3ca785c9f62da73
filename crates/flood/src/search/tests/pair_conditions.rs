//! Pair conditions are exact: a state meets one just when real moves could reach its targets.

use fastrand::Rng;
use fearless_simd::dispatch;

use super::plain::{self, State};
use crate::regions::{Region, Regions};
use crate::search::ball::{self, Ball};
use crate::search::lanes::Slice;
use crate::search::pair_condition::{ALWAYS, NEVER, PairCondition};
use crate::search::pair_table::PairTable;
use crate::{SimdLevel, random};

fn play_randomly(rng: &mut Rng, regions: &Regions, state: &State, most: usize) -> State {
    (0..rng.usize(..=most)).fold(state.clone(), |state, _| {
        plain::play(regions, &state, rng.usize(..regions.color_count()))
    })
}

/// Checks the conditions for two targets on each state, at each level of vector instructions.
/// `base` is in all the states, and `expected` says which meet the condition for `a` and for both.
fn check(
    regions: &Regions,
    base: &State,
    states: &[State],
    [a, b]: [Region; 2],
    [moves, radius]: [usize; 2],
    expected: [&[bool]; 2],
) {
    let mut slices = vec![Slice::NONE; regions.len()];
    for (lane, state) in states.iter().enumerate() {
        state.ones().for_each(|region| slices[region].insert(lane));
    }
    let column = |region: usize| match slices[region] {
        _ if base[region] => ALWAYS,
        Slice::NONE => NEVER,
        _ => region as u32,
    };
    let columns: Vec<u32> = (0..regions.len()).map(column).collect();
    let balls = [Ball::new(regions, a, radius + 1), Ball::new(regions, b, radius)];
    let balls = balls.each_ref();
    for simd in SimdLevel::available() {
        let test = |condition: Option<PairCondition>| -> Vec<bool> {
            let met = condition.map_or(Slice::ALL, |condition| {
                dispatch!(simd.level, simd => condition.test(simd, &slices, Slice::ALL.load(simd)).into())
            });
            (0..states.len()).map(|lane| met.has(lane)).collect()
        };
        assert_eq!(test(PairCondition::single(balls[0], moves, &columns)), expected[0]);
        let table = dispatch!(simd.level, simd => PairTable::new(simd, regions, balls, radius));
        let mut table = table.unwrap();
        assert!(table.cut_to(moves) && !table.cut_to(moves + 1));
        assert_eq!(test(PairCondition::pair(&table, balls, moves, &columns)), expected[1]);
    }
}

#[test]
fn conditions_agree_with_a_search_for_their_targets() {
    let mut rng = Rng::with_seed(6);
    let mut passed = 0;
    let mut failed = 0;
    let mut failed_only_as_a_pair = 0;
    for round in 0..800 {
        let board = random::cells(&mut rng, 9, 8, 5);
        let regions = &Regions::new(&random::with_any_rules(&mut rng, board));
        let base = play_randomly(&mut rng, regions, &plain::root(regions), 2);
        let states: Vec<State> =
            (0..8).map(|_| play_randomly(&mut rng, regions, &base, 5)).collect();
        // In every other round one target is near, so that the start lies deep within its ball.
        let far = regions.len() as Region / 2..regions.len() as Region;
        let near = if round % 2 == 0 { far.clone() } else { 0..far.start.clamp(1, 4) };
        let mut targets = [rng.u32(near), rng.u32(far)];
        rng.shuffle(&mut targets);
        let [a, b] = targets;
        let moves = rng.usize(..7);
        let in_time = |a, b| -> Vec<bool> {
            states
                .iter()
                .map(|state| plain::moves_to_reach(regions, state, a, b) <= moves)
                .collect()
        };
        let [first, second, both] = [in_time(a, a), in_time(b, b), in_time(a, b)];
        check(regions, &base, &states, [a, b], [moves, moves + rng.usize(..3)], [&first, &both]);
        for lane in 0..states.len() {
            passed += usize::from(both[lane]);
            failed += usize::from(!both[lane]);
            failed_only_as_a_pair += usize::from(first[lane] && second[lane] && !both[lane]);
        }
    }
    assert!(passed > 500 && failed > 500 && failed_only_as_a_pair > 50);
}

/// A set of more than 512 regions takes several slices. The targets are too far away to search for,
/// so the moves come from a plain table of all pairs.
#[test]
fn conditions_agree_for_balls_of_several_slices() {
    let mut rng = Rng::with_seed(9);
    let regions = &Regions::new(&super::generate("44x44c6", "large balls"));
    let base = play_randomly(&mut rng, regions, &plain::root(regions), 4);
    let states: Vec<State> = (0..60).map(|_| play_randomly(&mut rng, regions, &base, 40)).collect();
    for _ in 0..2 {
        let [a, b] =
            [(); 2].map(|()| rng.u32(regions.len() as Region - 300..regions.len() as Region));
        let table = plain::pair_needs(regions, a, b);
        let need = |state: &State, vs: &[usize]| -> usize {
            let row = |u: usize| vs.iter().map(|&v| table[u][v]).min();
            state.ones().filter_map(row).min().unwrap().into()
        };
        let both: Vec<usize> =
            states.iter().map(|own| need(own, &Vec::from_iter(own.ones()))).collect();
        // The state of middling need just passes, so some others fail.
        let moves = *both.clone().select_nth_unstable(20).1;
        assert!(
            both.iter().any(|&own| own > moves)
                && Ball::new(regions, b, moves).regions.len() > 1024
        );
        let first: Vec<bool> = states.iter().map(|own| need(own, &[b as usize]) <= moves).collect();
        let both: Vec<bool> = both.iter().map(|&own| own <= moves).collect();
        check(regions, &base, &states, [a, b], [moves, moves + 1], [&first, &both]);
    }
}

#[test]
fn a_ball_ends_at_the_last_ring_that_fits() {
    let ball = Ball::new(&Regions::new(&super::generate("90x90c9", "ball")), 0, 99);
    assert!((1900..=ball::MAX_REGIONS).contains(&ball.regions.len()));
    assert_eq!(ball.within(ball.ends.len() - 1), Some(ball.regions.len()));
    assert_eq!(ball.within(99), None);
}
