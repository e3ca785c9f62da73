//! The search's rules written plainly on ordinary sets, for the tests to compare with.

use std::collections::{BTreeSet, VecDeque};

use crate::regions::{Region, Regions};

pub type State = fixedbitset::FixedBitSet;

pub fn state(regions: &Regions, reached: impl IntoIterator<Item = Region>) -> State {
    let mut state = State::with_capacity(regions.len());
    state.extend(reached.into_iter().map(|region| region as usize));
    state
}

pub fn root(regions: &Regions) -> State {
    play_closing_moves(regions, spread(regions, &state(regions, [0]), |_| true))
}

pub fn play(regions: &Regions, state: &State, color: usize) -> State {
    play_closing_moves(regions, spread(regions, state, |other| other == color))
}

/// Like [`play`], with the pockets among the `near` regions filled before any closing move.
pub fn play_and_fill(regions: &Regions, state: &State, color: usize, near: &State) -> State {
    let played = spread(regions, state, |other| other == color);
    let is_pocket = |&region: &usize| {
        regions.neighbors(region as Region).iter().all(|&other| played[other as usize])
    };
    let mut filled = played.clone();
    filled.extend(played.zeroes().filter(|&region| near[region]).filter(is_pocket));
    play_closing_moves(regions, filled)
}

pub fn relaxed_step(regions: &Regions, state: &State) -> State {
    play_closing_moves(regions, spread(regions, state, |_| true))
}

/// The unfinished states of the relaxed game, the given one first.
pub fn relaxed_game(regions: &Regions, state: &State) -> Vec<State> {
    let next = |state: &State| Some(relaxed_step(regions, state));
    std::iter::successors(Some(state.clone()), next).take_while(|state| !state.is_full()).collect()
}

pub fn maximal(states: &BTreeSet<State>) -> BTreeSet<State> {
    let is_inside_another =
        |state: &State| states.iter().any(|other| state.is_subset(other) && state != other);
    states.iter().filter(|state| !is_inside_another(state)).cloned().collect()
}

/// The fewest real moves, none of them closing, after which `a` and `b` are both reached.
pub fn moves_to_reach(regions: &Regions, state: &State, a: Region, b: Region) -> usize {
    let mut layer = BTreeSet::from([state.clone()]);
    let mut moves = 0;
    while !layer.iter().any(|state| state[a as usize] && state[b as usize]) {
        let children = |state| {
            (0..regions.color_count())
                .map(move |color| spread(regions, state, |other| other == color))
        };
        layer = maximal(&layer.iter().flat_map(children).collect());
        moves += 1;
    }
    moves
}

/// For each two regions: the length of the shortest sequence of colors that leads from the first to
/// `a` and from the second to `b`.
pub fn pair_needs(regions: &Regions, a: Region, b: Region) -> Vec<Vec<u8>> {
    let mut needs = vec![vec![u8::MAX; regions.len()]; regions.len()];
    needs[a as usize][b as usize] = 0;
    let mut queue = VecDeque::from([(a, b)]);
    while let Some((u, v)) = queue.pop_front() {
        let need = needs[u as usize][v as usize] + 1;
        for &from_u in regions.neighbors(u).iter().chain([&u]) {
            for &from_v in regions.neighbors(v).iter().chain([&v]) {
                let is_one_move =
                    from_u == u || from_v == v || regions.color(from_u) == regions.color(from_v);
                if is_one_move && needs[from_u as usize][from_v as usize] > need {
                    needs[from_u as usize][from_v as usize] = need;
                    queue.push_back((from_u, from_v));
                }
            }
        }
    }
    needs
}

pub fn spread(regions: &Regions, state: &State, played: impl Fn(usize) -> bool) -> State {
    let touched = |&region: &usize| {
        let floods = |&other: &Region| state[other as usize] && played(regions.color(other));
        regions.neighbors(region as Region).iter().any(floods)
    };
    let mut next = state.clone();
    next.extend(state.zeroes().filter(touched));
    next
}

fn play_closing_moves(regions: &Regions, mut state: State) -> State {
    loop {
        let mut open = vec![false; regions.color_count()];
        state.zeroes().for_each(|region| open[regions.color(region as Region)] = true);
        let next = spread(regions, &state, |color| !open[color]);
        if next == state {
            return state;
        }
        state = next;
    }
}
