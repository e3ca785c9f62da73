//! Picks the regions, and the pairs of regions, that the pair bound tests (`pair_bound.rs`).
//!
//! That bound drops a state if every color has a region or a pair that the state cannot reach in
//! the moves it has left. Each pair needs a table of distances (`pair_table.rs`), and there are too
//! many to make them all. So this takes a sample of the states, finds a pair that looks hard for
//! one that still passes, and adopts the pair if it rules out enough of the sample. A try that does
//! not is a *miss*. A poor pick costs time, and never an answer.

use std::cmp::Reverse;
use std::collections::HashSet;

use fearless_simd::{Level, dispatch};

use super::ball::Balls;
use super::context::SearchContext;
use super::lanes::{self, Slice, Tile};
use super::pair_bound::ColorCondition;
use super::pair_condition::{ALWAYS, NEVER, PairCondition};
use super::pair_table::PairTable;
use super::rows::Rows;
use crate::Stop;
use crate::budget::Allocation;
use crate::regions::{Region, Regions};

/// A layer gets at most one new table for this many states. A table takes about as long to make as
/// they do to expand, so tables can at most about double a layer's time.
const STATES_PER_TABLE: usize = 128;
/// The most new tables for one layer, however large. More would drop more states, but each is
/// picked to rule out a part of the same small sample.
const MAX_NEW_TABLES: usize = 160;
/// A table is made only if the product of its balls' sizes is under this many for each state of the
/// layer, since its time grows with that product.
const PAIRS_PER_STATE: usize = 200;
/// Once there are tables, they are used on any layer of this many states.
const FEWEST_STATES: usize = 200;
/// With more moves left or more regions than this, the balls and tables grow too large.
const MAX_MOVES: usize = 48;
const MAX_REGIONS: usize = 20_000;
/// The most tables kept for the next layer. Keeping one saves making it again, but costs its
/// memory, and a test against every later sample.
const MAX_TABLES: usize = 300;
/// The tables that are kept take at most one part in this many of the memory limit. They can be made
/// again, so the states must not go short for their sake.
const MEMORY_SHARE: usize = 3;
/// A condition is adopted if its test reads fewer slices than this for each sample state that it
/// rules out. A higher value drops more states, and spends longer testing the rest.
const READS_PER_DROPPED_STATE: usize = 1000;
/// The misses after which no more single regions of a color are tried. They are tried farthest
/// first, so each miss makes the rest less promising.
const MAX_SINGLE_MISSES: usize = 2;

/// Some of the states to be tested, with what is needed to read their rows of bits.
#[derive(Clone, Copy)]
pub struct StateView<'a> {
    pub rows: &'a Rows,
    /// The regions that every state has reached, which the rows leave out.
    pub common: &'a [Region],
    /// The region in each column of the rows.
    pub columns: &'a [Region],
    /// The paid moves that each state has left.
    pub moves: usize,
}

/// Picks the pairs for each layer of a search, and keeps their tables from one to the next.
pub struct PairSelector<'a> {
    tables: Vec<PairTable>,
    balls: Option<Balls<'a>>,
    graph: &'a Regions,
    allocation: Allocation<'a>,
}

impl<'a> PairSelector<'a> {
    pub fn new(context: &SearchContext<'a>) -> Self {
        let allocation = context.memory.allocation();
        Self { tables: Vec::new(), balls: None, graph: context.regions, allocation }
    }

    /// Whether the pair bound is likely to repay its cost on a layer of so many states, whose
    /// children have so many moves left.
    pub fn is_worthwhile(&self, context: &SearchContext<'_>, states: usize, moves: usize) -> bool {
        let is_cheap = !self.tables.is_empty() && states >= FEWEST_STATES;
        (is_cheap || states.saturating_mul(moves) >= context.pair_bound_from)
            && moves <= MAX_MOVES
            && self.graph.len() <= MAX_REGIONS
    }

    /// Returns each color's condition for the states of which `view` is a sample. `states` is the
    /// size of their parents' layer, and sets how much effort is worth spending.
    pub fn select(
        &mut self,
        context: &SearchContext<'_>,
        view: StateView<'_>,
        states: usize,
    ) -> Result<Vec<ColorCondition>, Stop> {
        let (graph, moves) = (self.graph, view.moves);
        let Self { tables, balls, allocation, .. } = self;
        balls.take_if(|balls| balls.radius < moves);
        let balls = &*balls.get_or_insert_with(|| Balls::new(graph, moves));
        tables.retain_mut(|table| table.cut_to(moves));
        let room = context.memory.limit() / MEMORY_SHARE;

        // Each color's useful single regions are seldom more than its misses.
        allocation
            .resize(bytes(tables) + balls.bytes(2 * MAX_SINGLE_MISSES * graph.color_count()))?;
        let mut sample = Sample::new(context, view, balls);
        sample.try_single_regions(graph);

        let mut tried: HashSet<(Region, Region)> =
            tables.iter().map(|table| table.targets).collect();
        let pairs = context.map(tables.iter(), 8, |table| sample.condition(graph, table))?;
        let mut useful: Vec<bool> =
            pairs.into_iter().map(|condition| sample.consider(condition)).collect();

        // Tables are made in batches, so that threads can share them. The size depends only on the
        // layer, so that the number of threads cannot change the picks.
        let batch = (states / 1000).clamp(1, 8);
        // A run of misses ends the search for pairs. A larger layer is worth a longer run.
        let mut misses = 0;
        let max_misses = 3 + states / 2000;
        for turn in (0..(states / STATES_PER_TABLE).min(MAX_NEW_TABLES)).step_by(batch) {
            if misses > max_misses {
                break;
            }
            let picks: Vec<(u32, usize)> =
                (turn..turn + batch).filter_map(|turn| sample.pick(turn)).collect();
            allocation.resize(bytes(tables) + balls.bytes(4 * batch))?;
            let pairs = context.map(picks.into_iter(), 2, |(id, color)| {
                let (a, b) = hardest_pair(graph, &view.distances(graph, id), color, &tried, balls)?;
                let [a, b] = [a, b].map(|target| balls.of(target));
                (a.within(moves)? * b.within(moves)? <= PAIRS_PER_STATE * states).then_some([a, b])
            })?;
            let pairs: Vec<_> = pairs.into_iter().flatten().collect();
            let more =
                pairs.iter().filter_map(|&pair| PairTable::bytes_to_make(graph, pair, moves));
            allocation.resize(bytes(tables) + balls.bytes(0) + more.sum::<usize>())?;
            let made = context.map(pairs.into_iter(), 2, |pair| {
                let table =
                    dispatch!(context.level, simd => PairTable::new(simd, graph, pair, moves))?;
                Some((sample.condition(graph, &table), table))
            })?;
            misses += batch;
            for (condition, table) in
                made.into_iter().flatten().filter(|(_, table)| tried.insert(table.targets))
            {
                let is_useful = sample.consider(condition);
                if is_useful {
                    misses = 0;
                }
                useful.push(is_useful);
                tables.push(table);
            }
            if bytes(tables) > room {
                keep_best(tables, &mut useful, usize::MAX, room);
            }
        }

        keep_best(tables, &mut useful, MAX_TABLES, room);
        allocation.resize(bytes(tables) + balls.bytes(0))?;
        Ok(sample.into_conditions())
    }
}

/// Tables count twice, for the holes that they leave in the heap as they are cut and dropped.
fn bytes(tables: &[PairTable]) -> usize {
    2 * tables.iter().map(PairTable::bytes).sum::<usize>()
}

/// Keeps up to `most` tables in up to `room` bytes. Those that were `useful` come first, so they
/// are the last to be dropped, and the first to be tried for the next layer.
fn keep_best(tables: &mut Vec<PairTable>, useful: &mut Vec<bool>, most: usize, room: usize) {
    let mut ranked: Vec<(bool, PairTable)> = useful.drain(..).zip(tables.drain(..)).collect();
    ranked.sort_by_key(|&(useful, _)| !useful);
    let mut total = 0;
    let fits = |(_, table): &(bool, PairTable)| {
        total += bytes(std::slice::from_ref(table));
        total <= room
    };
    (*useful, *tables) = ranked.into_iter().take(most).take_while(fits).unzip();
}

impl StateView<'_> {
    /// Each region's distance from the nearest region of the state in row `id`.
    fn distances(&self, graph: &Regions, id: u32) -> Vec<u32> {
        let reached = lanes::ones(self.rows.row(id as usize)).map(|column| self.columns[column]);
        graph.distances_from(reached.chain(self.common.iter().copied()).collect())
    }
}

/// Up to 512 states, one in each *lane* (`lanes.rs`), and the conditions adopted so far.
struct Sample<'a> {
    view: StateView<'a>,
    balls: &'a Balls<'a>,
    level: Level,
    /// By lane: its row in `view`.
    ids: Vec<u32>,
    /// Those rows, transposed.
    tiles: Vec<Tile>,
    /// By region: its column, [`ALWAYS`] or [`NEVER`].
    columns: Vec<u32>,
    /// By color.
    colors: Vec<ColorCondition>,
    /// By color: the lanes that meet its condition.
    passing: Vec<Slice>,
}

impl<'a> Sample<'a> {
    fn new(context: &SearchContext<'_>, view: StateView<'a>, balls: &'a Balls<'a>) -> Self {
        let graph = context.regions;
        let mut columns = vec![NEVER; graph.len()];
        view.common.iter().for_each(|&region| columns[region as usize] = ALWAYS);
        (0..).zip(view.columns).for_each(|(column, &region)| columns[region as usize] = column);

        let empty = |_| ColorCondition { region_columns: Some(Vec::new()), pairs: Vec::new() };
        let mut colors: Vec<ColorCondition> = (0..graph.color_count()).map(empty).collect();
        for (region, &column) in (0..).zip(&columns) {
            match (column, &mut colors[graph.color(region)].region_columns) {
                (NEVER, region_columns) => *region_columns = None,
                (ALWAYS, _) | (_, None) => {}
                (column, Some(region_columns)) => region_columns.push(column),
            }
        }
        let ids = lanes::sample(view.rows);
        let mut tiles = Vec::new();
        let mut passing = Vec::new();
        dispatch!(context.level, simd => {
            lanes::slice_rows(simd, view.rows, &ids, &mut tiles);
            for color in &colors {
                passing.push(color.met(simd, tiles.as_flattened(), Slice::first(ids.len())));
            }
        });
        Self { view, balls, level: context.level, ids, tiles, columns, colors, passing }
    }

    /// Tries conditions on one region, which need no table. The candidates are the regions that lie
    /// at or beyond the limit of moves for up to four of the states, the farthest first.
    fn try_single_regions(&mut self, graph: &Regions) {
        let moves = self.view.moves;
        let mut excess = vec![0; graph.len()];
        for &id in self.ids.iter().step_by(128) {
            for (excess, distance) in excess.iter_mut().zip(self.view.distances(graph, id)) {
                *excess += (distance as usize + 1).saturating_sub(moves);
            }
        }
        let mut far: Vec<Region> =
            (0..graph.len() as Region).filter(|&region| excess[region as usize] > 0).collect();
        far.sort_by_key(|&region| Reverse(excess[region as usize]));
        let mut misses = vec![0; graph.color_count()];
        for region in far {
            let color = graph.color(region);
            if self.passing[color] != Slice::NONE && misses[color] < MAX_SINGLE_MISSES {
                let condition = PairCondition::single(self.balls.of(region), moves, &self.columns);
                misses[color] +=
                    usize::from(!self.consider(condition.map(|condition| (color, condition))));
            }
        }
    }

    /// A table's color and condition, unless it is plain that it rules out no sample state.
    fn condition(&self, graph: &Regions, table: &PairTable) -> Option<(usize, PairCondition)> {
        let color = Some(graph.color(table.targets.0))
            .filter(|&color| self.passing[color] != Slice::NONE)?;
        let balls = [table.targets.0, table.targets.1].map(|target| self.balls.of(target));
        Some((color, PairCondition::pair(table, balls, self.view.moves, &self.columns)?))
    }

    /// Adopts a condition for a color if it rules out enough states to pay for its test, and says
    /// whether it did.
    fn consider(&mut self, condition: Option<(usize, PairCondition)>) -> bool {
        let Some((color, condition)) = condition else { return false };
        let (slices, passing) = (self.tiles.as_flattened(), &self.passing[color]);
        let met: Slice =
            dispatch!(self.level, simd => condition.test(simd, slices, passing.load(simd)).into());
        let failed = self.passing[color].without(&met);
        let pays = failed.count() as usize * READS_PER_DROPPED_STATE > condition.cost();
        if pays {
            self.passing[color] = self.passing[color].without(&failed);
            self.colors[color].pairs.push(condition);
        }
        pays
    }

    /// A state's row, and a color whose condition it still meets. Of four such states it takes the
    /// one that meets the fewest, which is the nearest to being dropped. Each turn starts 197 lanes
    /// further on, a prime stride that spreads the turns over the sample.
    fn pick(&self, turn: usize) -> Option<(u32, usize)> {
        let colors_of =
            |lane| (0..self.passing.len()).filter(move |&color| self.passing[color].has(lane));
        let lanes = (0..self.ids.len()).map(|at| (at + 197 * turn) % self.ids.len());
        let passing =
            lanes.map(|lane| (colors_of(lane).count(), lane)).filter(|&(colors, _)| colors > 0);
        let (colors, lane) = passing.take(4).min()?;
        Some((self.ids[lane], colors_of(lane).nth(turn % colors)?))
    }

    /// The conditions, starting with the one that most states meet. A state needs to meet only one,
    /// so this order leaves the fewest states for the later tests.
    fn into_conditions(self) -> Vec<ColorCondition> {
        let mut ranked: Vec<(u32, ColorCondition)> =
            self.passing.iter().map(Slice::count).zip(self.colors).collect();
        ranked.sort_by_key(|&(passed, _)| Reverse(passed));
        ranked.into_iter().map(|(_, color)| color).collect()
    }
}

/// The untried pair of a color's regions that looks hardest for a state to reach: far from it, and
/// in different directions. `from_state` is each region's distance from the state. One of the pair
/// is among the two farthest regions.
fn hardest_pair(
    graph: &Regions,
    from_state: &[u32],
    color: usize,
    tried: &HashSet<(Region, Region)>,
    balls: &Balls<'_>,
) -> Option<(Region, Region)> {
    let away = |region: Region| from_state[region as usize];
    let mut targets: Vec<Region> = (0..graph.len() as Region)
        .filter(|&region| graph.color(region) == color && away(region) > 0)
        .collect();
    targets.sort_by_key(|&region| Reverse(away(region)));
    let mut best = None;
    for (at, &a) in targets.iter().enumerate().take(2) {
        let apart = &balls.of(a).distances;
        for &b in &targets[at + 1..] {
            // About twice the part of the way to `b` that is not also the way to `a`.
            let detour = (apart[b as usize] + away(b)).saturating_sub(away(a)).min(2 * away(b));
            // A guess at four times the moves that the pair takes: the whole way to `a`, and a part
            // of the way to `b` that grows with the detour.
            let hardness = 4 * away(a) + 2 * away(b) + detour;
            let pair = (a.min(b), a.max(b));
            if best.is_none_or(|(most, _)| hardness > most) && !tried.contains(&pair) {
                best = Some((hardness, pair));
            }
        }
    }
    best.map(|(_, pair)| pair)
}
