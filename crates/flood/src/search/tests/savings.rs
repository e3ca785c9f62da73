//! How many states each rule spares a proof. The table is in `docs/search.md`.

use std::collections::BTreeSet;

use super::plain::{self, State};
use super::{EXACT, generate, in_context, paid_optimum};
use crate::regions::{Region, Regions};
use crate::search::SearchContext;
use crate::search::scratch::Scratch;
use crate::search::state::ReachState;
use crate::search::sweep::{Kind, Step, Sweep};
use crate::{BoardSpec, SimdLevel, Strategy};

/// The states expanded with only the relaxed bound, closing moves and the removal of duplicates.
/// Without `merge_dead_ends`, states that have reached the same regions but flooded different ones
/// are distinct.
fn plain_states(regions: &Regions, limit: usize, merge_dead_ends: bool) -> usize {
    let mut layer = BTreeSet::from([(plain::root(regions), plain::state(regions, [0]))]);
    let mut expanded = 0;
    for steps in (0..limit).rev() {
        expanded += layer.len();
        let child = |(reached, flooded): &(State, State), color: usize| {
            let child = plain::play(regions, reached, color);
            let open: BTreeSet<usize> =
                child.zeroes().map(|region| regions.color(region as Region)).collect();
            let is_taken = |&region: &usize| {
                let own = regions.color(region as Region);
                !merge_dead_ends && (own == color && reached[region] || !open.contains(&own))
            };
            let mut flooded = flooded.clone();
            flooded.extend(child.ones().filter(is_taken));
            (child != *reached).then_some((child, flooded))
        };
        layer = layer
            .iter()
            .flat_map(|state| (0..regions.color_count()).filter_map(|color| child(state, color)))
            .collect();
        layer.retain(|(reached, _)| plain::relaxed_game(regions, reached).len() <= steps);
    }
    expanded
}

fn swept_states(context: &SearchContext<'_>, kind: Kind, limit: usize) -> usize {
    let mut sweep = Sweep::new(context, ReachState::new(context.regions).reached(), kind);
    let mut scratch = Scratch::new(context).unwrap();
    let mut expanded = 1;
    while let Step::Open(_) = sweep.step(context, &mut scratch, limit).unwrap() {
        expanded += sweep.len();
    }
    expanded
}

/// The states expanded to refute one move less than the optimum, adding a rule at a
/// time. The first two counts are 0 unless `slow`.
fn savings(spec: &str, boards: usize, slow: bool) -> [usize; 5] {
    let mut totals = [0; 5];
    for seed in BoardSpec::seeds("savings").take(boards) {
        let board = generate(spec, &seed);
        let regions = Regions::new(&board);
        let limit = paid_optimum(&board, Strategy::default()) - 1;
        let plain =
            |merge_dead_ends| if slow { plain_states(&regions, limit, merge_dead_ends) } else { 0 };
        let counts = in_context(&regions, SimdLevel::default(), 1, |context| {
            [
                plain(false),
                plain(true),
                swept_states(
                    &SearchContext { pair_bound_from: usize::MAX, ..context },
                    EXACT,
                    limit,
                ),
                swept_states(&context, EXACT, limit),
                swept_states(&context, Kind::Bounded { fills_pockets: true }, limit),
            ]
        });
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    totals
}

#[test]
fn each_rule_spares_states() {
    let [bound, merging, dominance, ..] = savings("12x12c6", 4, true);
    assert!(bound > merging && merging > dominance, "{bound} {merging} {dominance}");
    let [_, _, dominance, pair_bound, pockets] = savings("24x24c6", 3, false);
    assert!(
        dominance > 2 * pair_bound && pair_bound > pockets,
        "{dominance} {pair_bound} {pockets}"
    );
}

#[test]
#[ignore = "prints a table for the docs"]
fn print_what_each_rule_saves() {
    for (spec, slow) in
        [("10x10c10", true), ("14x14c6", true), ("24x24c6", false), ("28x28c6", false)]
    {
        let counts = savings(spec, 10, slow);
        println!("{spec}: relaxed bound, reached sets, dominance, pair bound, pockets: {counts:?}");
        assert!(counts.iter().skip_while(|&&count| count == 0).is_sorted_by(|a, b| a >= b));
    }
}
