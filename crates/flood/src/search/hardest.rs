//! Picks the regions and pairs that `deadline.rs` tests, by asking sample states
//! that still pass what they find hardest. A poor pick costs time, never an answer.

use std::cmp::Reverse;
use std::collections::HashSet;

use fearless_simd::{Level, dispatch};

use super::Shop;
use super::deadline::Terms;
use super::demand::{ALWAYS, Demand, NEVER};
use super::lanes::{self, Slice, Tile};
use super::pairs::{Ball, PairTable};
use super::rows::Rows;
use crate::Stop;
use crate::budget::Claim;
use crate::regions::{Region, Regions};

/// A new pair table takes about as long as expanding this many states.
const STATES_PER_TABLE: usize = 128;
const MOST_NEW_TABLES: usize = 160;
/// Past this many tables, those that a layer has no use for are dropped.
const MOST_TABLES: usize = 300;
/// The slices that a demand may read for each sample state that it turns away.
const WORTH: usize = 1000;

/// Some of the states to be tested.
#[derive(Clone, Copy)]
pub struct Glimpse<'a> {
    pub rows: &'a Rows,
    pub settled: &'a [Region],
    pub columns: &'a [Region],
    /// The paid moves that each has left.
    pub moves: usize,
}

/// Keeps a board's pair tables from one layer to the next.
pub struct Chooser<'a> {
    tables: Vec<PairTable>,
    claim: Claim<'a>,
}

impl<'a> Chooser<'a> {
    pub fn new(shop: &Shop<'a>) -> Self {
        Self { tables: Vec::new(), claim: shop.lease.claim() }
    }

    /// Each color's terms, for the children of a layer of `states`. The moves left must be under 255.
    pub fn choose(
        &mut self,
        shop: &Shop<'_>,
        glimpse: Glimpse<'_>,
        states: usize,
    ) -> Result<Vec<Terms>, Stop> {
        let (graph, moves) = (shop.regions, glimpse.moves);
        let mut sample = Sample::new(shop, glimpse);
        sample.try_single_regions(graph);

        self.tables.retain(|table| table.radius() >= moves);
        let mut tried: HashSet<(Region, Region)> =
            self.tables.iter().map(PairTable::targets).collect();
        let demands = shop.map(self.tables.iter(), 8, |table| sample.demand(graph, table))?;
        let mut useful: Vec<bool> =
            demands.into_iter().map(|demand| sample.consider(demand)).collect();

        // The tables made between looks at the sample. It does not depend on the
        // number of threads, so that the choice does not.
        let batch = (states / 1000).clamp(1, 8);
        let (mut misses, patience) = (0, 3 + states / 2000);
        for turn in (0..(states / STATES_PER_TABLE).min(MOST_NEW_TABLES)).step_by(batch) {
            if misses > patience {
                break;
            }
            let picks: Vec<(u32, usize)> =
                (turn..turn + batch).filter_map(|turn| sample.pick(turn)).collect();
            self.claim.resize(self.bytes() + batch * PairTable::MAX_BYTES)?;
            let made = shop.map(picks.into_iter(), 2, |(id, color)| {
                let (a, b) = hardest_pair(graph, &glimpse.distances(graph, id), color, &tried)?;
                let (a, b) = (Ball::new(graph, a, moves)?, Ball::new(graph, b, moves)?);
                let table = dispatch!(shop.level, simd => PairTable::new(simd, graph, a, b));
                Some((sample.demand(graph, &table), table))
            })?;
            misses += batch;
            for (demand, table) in
                made.into_iter().flatten().filter(|(_, table)| tried.insert(table.targets()))
            {
                let is_useful = sample.consider(demand);
                if is_useful {
                    misses = 0;
                }
                useful.push(is_useful);
                self.tables.push(table);
            }
        }

        // The useful tables go first next time.
        let mut ranked: Vec<(bool, PairTable)> =
            useful.into_iter().zip(self.tables.drain(..)).collect();
        ranked.sort_by_key(|&(useful, _)| !useful);
        self.tables.extend(ranked.into_iter().take(MOST_TABLES).map(|(_, table)| table));
        self.claim.resize(self.bytes())?;
        Ok(sample.into_terms())
    }

    fn bytes(&self) -> usize {
        self.tables.iter().map(PairTable::bytes).sum()
    }
}

impl Glimpse<'_> {
    /// Each region's distance from one of the states.
    fn distances(&self, graph: &Regions, id: u32) -> Vec<u32> {
        let reached = lanes::ones(self.rows.row(id as usize)).map(|column| self.columns[column]);
        distances(graph, reached.chain(self.settled.iter().copied()).collect())
    }
}

/// One block of states, and how they fare under the terms so far.
struct Sample<'a> {
    glimpse: Glimpse<'a>,
    level: Level,
    ids: Vec<u32>,
    tiles: Vec<Tile>,
    /// By region: its column, [`ALWAYS`] or [`NEVER`].
    columns: Vec<u32>,
    /// By color.
    terms: Vec<Terms>,
    /// By color: the lanes that meet its terms.
    hopeful: Vec<Slice>,
}

impl<'a> Sample<'a> {
    fn new(shop: &Shop<'_>, glimpse: Glimpse<'a>) -> Self {
        let graph = shop.regions;
        let mut columns = vec![NEVER; graph.len()];
        glimpse.settled.iter().for_each(|&region| columns[region as usize] = ALWAYS);
        (0..).zip(glimpse.columns).for_each(|(column, &region)| columns[region as usize] = column);

        let no_terms = |_| Terms { members: Some(Vec::new()), demands: Vec::new() };
        let mut terms: Vec<Terms> = (0..graph.color_count()).map(no_terms).collect();
        for (region, &column) in (0..).zip(&columns) {
            match (column, &mut terms[graph.color(region)].members) {
                (NEVER, members) => *members = None,
                (ALWAYS, _) | (_, None) => {}
                (column, Some(members)) => members.push(column),
            }
        }
        let (ids, mut tiles, mut hopeful) = (glimpse.rows.sample(), Vec::new(), Vec::new());
        dispatch!(shop.level, simd => {
            lanes::slice_rows(simd, glimpse.rows, &ids, &mut tiles);
            for terms in &terms {
                hopeful.push(terms.met(simd, tiles.as_flattened(), Slice::first(ids.len())));
            }
        });
        Self { glimpse, level: shop.level, ids, tiles, columns, terms, hopeful }
    }

    /// Tries the regions that a few states find farthest, until a color has had four misses.
    fn try_single_regions(&mut self, graph: &Regions) {
        let moves = self.glimpse.moves;
        let mut lateness = vec![0; graph.len()];
        for &id in self.ids.iter().step_by(128) {
            for (lateness, distance) in lateness.iter_mut().zip(self.glimpse.distances(graph, id)) {
                *lateness += (distance as usize + 1).saturating_sub(moves);
            }
        }
        let mut late: Vec<Region> =
            (0..graph.len() as Region).filter(|&region| lateness[region as usize] > 0).collect();
        late.sort_by_key(|&region| Reverse(lateness[region as usize]));
        let mut misses = vec![0; graph.color_count()];
        for region in late {
            let color = graph.color(region);
            if self.hopeful[color] != Slice::NONE && misses[color] < 4 {
                let demand = Ball::new(graph, region, moves)
                    .and_then(|ball| Demand::single(&ball, &self.columns));
                misses[color] += usize::from(!self.consider(demand.map(|demand| (color, demand))));
            }
        }
    }

    /// A table's color and demand, if the demand might turn a sample state away.
    fn demand(&self, graph: &Regions, table: &PairTable) -> Option<(usize, Demand)> {
        let color = Some(graph.color(table.targets().0))
            .filter(|&color| self.hopeful[color] != Slice::NONE)?;
        Some((color, Demand::pair(table, self.glimpse.moves, &self.columns)?))
    }

    /// Adopts a color's demand if it turns away enough states to pay for itself.
    fn consider(&mut self, demand: Option<(usize, Demand)>) -> bool {
        let Some((color, demand)) = demand else { return false };
        let met: Slice =
            dispatch!(self.level, simd => demand.test(simd, self.tiles.as_flattened()).into());
        let failed = self.hopeful[color].without(&met);
        let pays = failed.count() as usize * WORTH > demand.cost();
        if pays {
            self.hopeful[color] = self.hopeful[color].without(&failed);
            self.terms[color].demands.push(demand);
        }
        pays
    }

    /// A state that passes by few colors, and one of them. Each turn looks elsewhere.
    fn pick(&self, turn: usize) -> Option<(u32, usize)> {
        let colors_of =
            |lane| (0..self.hopeful.len()).filter(move |&color| self.hopeful[color].has(lane));
        let lanes = (0..self.ids.len()).map(|at| (at + 197 * turn) % self.ids.len());
        let passing =
            lanes.map(|lane| (colors_of(lane).count(), lane)).filter(|&(colors, _)| colors > 0);
        let (colors, lane) = passing.take(4).min()?;
        Some((self.ids[lane], colors_of(lane).nth(turn % colors)?))
    }

    /// The color that passes the most states comes first, which leaves the least for the others.
    fn into_terms(self) -> Vec<Terms> {
        let mut ranked: Vec<(u32, Terms)> =
            self.hopeful.iter().map(Slice::count).zip(self.terms).collect();
        ranked.sort_by_key(|&(passed, _)| Reverse(passed));
        ranked.into_iter().map(|(_, terms)| terms).collect()
    }
}

/// The untried pair of a color that looks hardest for a state: far from it and from each other.
fn hardest_pair(
    graph: &Regions,
    from_state: &[u32],
    color: usize,
    tried: &HashSet<(Region, Region)>,
) -> Option<(Region, Region)> {
    let away = |region: Region| from_state[region as usize];
    let mut targets: Vec<Region> = (0..graph.len() as Region)
        .filter(|&region| graph.color(region) == color && away(region) > 0)
        .collect();
    targets.sort_by_key(|&region| Reverse(away(region)));
    let mut best = None;
    for (at, &a) in targets.iter().enumerate().take(2) {
        let apart = distances(graph, vec![a]);
        for &b in &targets[at + 1..] {
            // About twice the part of the way to `b` that is not also the way to `a`.
            let detour = (apart[b as usize] + away(b)).saturating_sub(away(a)).min(2 * away(b));
            let (hardness, pair) = (4 * away(a) + 2 * away(b) + detour, (a.min(b), a.max(b)));
            if best.is_none_or(|(most, _)| hardness > most) && !tried.contains(&pair) {
                best = Some((hardness, pair));
            }
        }
    }
    best.map(|(_, pair)| pair)
}

/// Each region's distance from those in `queue`.
fn distances(graph: &Regions, mut queue: Vec<Region>) -> Vec<u32> {
    let mut distances = vec![u32::MAX; graph.len()];
    queue.iter().for_each(|&region| distances[region as usize] = 0);
    graph.breadth_first(&mut queue, &mut distances);
    distances
}
