//! Plays a move and then the relaxed game on 512 states at once.
//!
//! `reach.rs` and `relaxed.rs` play the same games one state at a time.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::children::Children;
use super::lanes::{self, LANES, Slice, Tile, Vector};
use super::layer::{Layer, Link};
use super::plan::Plan;
use super::tally::Tally;
use super::wiring::{Gate, Wiring};
use crate::regions::Regions;

/// What is asked of every block in a layer.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub regions: &'a Regions,
    pub wiring: &'a Wiring,
    pub plan: &'a Plan,
    pub layer: &'a Layer,
    /// Children that need more relaxed steps than this are dropped.
    pub steps: usize,
    /// For a beam. A child's score is the sum, over the steps of its relaxed game, of
    /// the gates not yet reached, with step `n` counting about `n^(tilt / 2)` times.
    pub tilt: Option<u32>,
    pub weights: &'a [u8],
}

/// Moves to try: a parent for each lane, in runs that play one color.
#[derive(Default)]
pub struct Moves {
    pub parents: Vec<u32>,
    /// Each run's color and where it ends.
    pub runs: Vec<(u16, usize)>,
}

impl Moves {
    /// The runs that overlap `window`, as lanes within it.
    fn runs_in(&self, window: Range<usize>) -> impl Iterator<Item = (u16, Slice)> {
        let lanes_below = move |end: usize| Slice::first(end.saturating_sub(window.start));
        let begins = [0].into_iter().chain(self.runs.iter().map(|run| run.1));
        let overlapping = begins
            .zip(&self.runs)
            .filter(move |&(begin, run)| begin < window.end && run.1 > window.start);
        overlapping.map(move |(begin, &(color, end))| {
            (color, lanes_below(end).without(&lanes_below(begin)))
        })
    }
}

/// One thread's working space.
#[derive(Default)]
pub struct Block {
    /// By region: the lanes that have reached it. Inland regions are never read.
    reached: Vec<Slice>,
    /// By color: the lanes that play it, and later those that have played its free move.
    by_color: Vec<Slice>,
    /// The gates that can still change something.
    active: Vec<Gate>,
    /// How many of the plan's gates have been made active.
    entered: usize,
    /// The set of the active gates' regions.
    open: Vec<u64>,
    scratch: Vec<Slice>,
    tiles: Vec<Tile>,
}

impl Block {
    /// The most that one takes, tiles aside.
    pub fn bytes(regions: &Regions) -> usize {
        65 * regions.len() + (64 + size_of::<Gate>()) * Wiring::max_gates(regions)
    }

    /// Plays the 512 moves from `first` on, and adds the children that pass the bound to `out`.
    #[simd]
    pub fn expand<S: Simd>(
        &mut self,
        simd: S,
        task: Task<'_>,
        moves: &Moves,
        first: usize,
        out: &mut Children,
    ) {
        let window = first..moves.parents.len().min(first + LANES);
        let parents = &moves.parents[window.clone()];
        self.load(simd, task, parents);
        for (color, lanes) in moves.runs_in(window.clone()) {
            self.by_color[usize::from(color)] = lanes;
        }
        // A move that reaches nothing leaves the state as it was, a move poorer.
        let live = self.play(simd, task);
        self.by_color.fill(Slice::NONE);
        let (mut finished, closed) = self.close(simd, task, 1, live);
        self.save(task.plan);

        let mut tally = task.tilt.map(|tilt| (Tally::default(), tilt));
        let mut best = lanes::lowest(finished).map(|lane| (0, lane));
        for step in 1..=task.steps {
            if lanes::none(live & !finished) {
                break;
            }
            if let Some((tally, tilt)) = &mut tally {
                self.count_unreached(
                    simd,
                    task.weights,
                    tally,
                    (step.ilog2() * *tilt / 2) as usize,
                );
            }
            self.blind_step(simd, task.plan.gates_by(step + 1));
            finished = self.close(simd, task, step + 1, live).0;
            best = best.or_else(|| lanes::lowest(finished).map(|lane| (step, lane)));
        }
        let Some((steps, best)) = best else { return };

        let (finished, closed) = (Slice::from(finished), Slice::from(closed));
        let mut buffer = [0; LANES];
        let kept = finished.list(&mut buffer);
        lanes::unslice_rows(simd, &mut self.tiles, kept, &mut out.rows);
        let mut rest = kept;
        for (color, lanes) in moves.runs_in(window) {
            let link =
                |lane: usize| Link { parent: parents[lane], color, closed: closed.has(lane) };
            let run;
            (run, rest) = rest.split_at(rest.partition_point(|&lane| lanes.has(usize::from(lane))));
            out.links.extend(run.iter().map(|&lane| link(usize::from(lane))));
            if lanes.has(best) {
                out.note(Some((steps, link(best))));
            }
        }
        if let Some((tally, _)) = &mut tally {
            tally.finish(simd);
            out.scores.extend(kept.iter().map(|&lane| tally.get(usize::from(lane))));
        }
    }

    #[simd]
    fn load<S: Simd>(&mut self, simd: S, task: Task<'_>, parents: &[u32]) {
        let Task { regions, plan, layer, .. } = task;
        self.reached.resize(regions.len(), Slice::NONE);
        self.scratch.resize(Wiring::max_gates(regions).max(regions.len()), Slice::NONE);
        self.by_color.clear();
        self.by_color.resize(regions.color_count(), Slice::NONE);
        lanes::slice_rows(simd, &layer.rows, parents, &mut self.tiles);

        // Spare lanes have reached everything, so that they keep no gate active.
        let spare = !Slice::first(parents.len()).load(simd);
        for &region in layer.shore() {
            self.reached[region as usize] = Slice::ALL;
        }
        let (varying, unseen) = plan.regions_by(usize::MAX).split_at(layer.varying.len());
        let columns = self.tiles.as_flattened();
        for (&region, &column) in varying.iter().zip(&layer.varying) {
            self.reached[region as usize].store(columns[column as usize].load(simd) | spare);
        }
        for &region in unseen {
            self.reached[region as usize].store(spare);
        }
    }

    /// Plays each lane's move, and returns the lanes that reached something.
    #[simd]
    fn play<S: Simd>(&mut self, simd: S, task: Task<'_>) -> Vector<S> {
        let (reached, flooding) = (&mut self.reached[..], &mut self.scratch[..]);
        for regions in [task.layer.shore(), task.plan.regions_by(2)] {
            for &region in regions {
                let played = self.by_color[task.regions.color(region)].load(simd);
                flooding[region as usize].store(reached[region as usize].load(simd) & played);
            }
        }
        let gates = task.plan.gates_by(1);
        self.entered = gates.len();
        self.active.clear();
        self.active.extend(gates);
        let mut gained = Slice::NONE.load(simd);
        for &gate in gates {
            let slice = &mut reached[gate.to as usize];
            let (old, new) = (slice.load(simd), gather(simd, flooding, gate));
            gained |= new & !old;
            slice.store(old | new);
        }
        gained
    }

    /// Reaches every neighbor of every reached region, and retires the gates whose
    /// region every lane has reached.
    #[simd]
    fn blind_step<S: Simd>(&mut self, simd: S, gates: &[Gate]) {
        self.active.extend(&gates[self.entered..]);
        self.entered = gates.len();
        let (reached, active) = (&mut self.reached[..], &mut self.active[..]);
        let incoming = &mut self.scratch[..active.len()];
        for (incoming, &gate) in incoming.iter_mut().zip(&*active) {
            incoming.store(gather(simd, reached, gate));
        }
        let mut kept = 0;
        for at in 0..active.len() {
            let gate = active[at];
            let now = reached[gate.to as usize].load(simd) | incoming[at].load(simd);
            reached[gate.to as usize].store(now);
            active[kept] = gate;
            kept += usize::from(!lanes::all(now));
        }
        self.active.truncate(kept);
    }

    /// Plays the free moves in the `live` lanes. Returns those that have finished
    /// the board, and those that played any.
    #[simd]
    fn close<S: Simd>(
        &mut self,
        simd: S,
        task: Task<'_>,
        step: usize,
        live: Vector<S>,
    ) -> (Vector<S>, Vector<S>) {
        let colors = &task.plan.open_colors[..];
        let ready = &colors[..colors.partition_point(|&(at, _)| at as usize <= step)];
        let mut played = Slice::NONE.load(simd);
        if ready.is_empty() {
            return (played, played);
        }
        let reached = &mut self.reached[..];
        self.open.clear();
        self.open.resize(task.wiring.words, 0);
        for gate in &self.active {
            self.open[gate.to as usize / 64] |= 1 << (gate.to % 64);
        }

        // Round and round, until no color has had a free move since its last turn.
        let mut idle = 0;
        for &(_, color) in ready.iter().cycle() {
            let (members, touching) = task.wiring.sets(usize::from(color));
            let closed = &mut self.by_color[usize::from(color)];
            let mut due = live & !closed.load(simd);
            // The farthest regions are the likeliest to be missing.
            for (word, (members, open)) in members.iter().zip(&self.open).enumerate().rev() {
                if lanes::none(due) {
                    break;
                }
                for bit in lanes::bits(members & open) {
                    due &= reached[64 * word + bit].load(simd);
                }
            }
            idle += 1;
            if !lanes::none(due) {
                for (word, (touching, open)) in touching.iter().zip(&self.open).enumerate() {
                    for bit in lanes::bits(touching & open) {
                        let slice = &mut reached[64 * word + bit];
                        slice.store(slice.load(simd) | due);
                    }
                }
                closed.store(closed.load(simd) | due);
                played |= due;
                idle = 1;
            }
            if idle == ready.len() {
                break;
            }
        }
        let mut finished = live;
        for &(_, color) in colors {
            finished &= self.by_color[usize::from(color)].load(simd);
        }
        (finished, played)
    }

    /// Sets the children aside before the relaxed game runs over them.
    #[inline(always)]
    fn save(&mut self, plan: &Plan) {
        self.tiles.resize(plan.words(), [Slice::NONE; 64]);
        let (columns, spare) = self.tiles.as_flattened_mut().split_at_mut(plan.columns.len());
        for (column, &region) in columns.iter_mut().zip(&plan.columns) {
            *column = self.reached[region as usize];
        }
        spare.fill(Slice::NONE);
    }

    /// Gates that are not active yet would add the same to every child of the layer.
    #[simd]
    fn count_unreached<S: Simd>(&mut self, simd: S, weights: &[u8], tally: &mut Tally, bit: usize) {
        let mut light = 0;
        for gate in &self.active {
            let unreached = !self.reached[gate.to as usize].load(simd);
            match weights.get(gate.to as usize) {
                Some(&weight @ 1..) => tally.add(simd, unreached, bit + usize::from(weight)),
                _ => {
                    self.scratch[light].store(unreached);
                    light += 1;
                }
            }
        }
        tally.add_all(simd, &mut self.scratch[..light], bit);
    }
}

#[inline(always)]
fn gather<S: Simd>(simd: S, slices: &[Slice], gate: Gate) -> Vector<S> {
    let [a, b, c, d] = gate.from;
    (slices[a as usize].load(simd) | slices[b as usize].load(simd))
        | (slices[c as usize].load(simd) | slices[d as usize].load(simd))
}
