//! The inner loop: plays one move, and then the relaxed game, on a *block* of 512 states at once.
//!
//! Each *lane* of the block holds a *parent* state and a color to play on it, which gives a
//! *child*. A *slice* holds one bit for each lane (`lanes.rs`), and the block has a slice for each
//! region that says which lanes have reached it. A *gate* ORs a region's neighbors into it
//! (`gates.rs`).
//!
//! The relaxed game plays every color at each step, so it needs no more steps than the real game
//! needs paid moves. A child that cannot finish even that game in the moves left has no solution
//! within the limit, and is dropped. `state.rs` and `relaxed.rs` define paid and closing moves and
//! the two games, and play them one state at a time.

use fearless_simd_macros::simd;

use super::children::Children;
use super::counters::Counters;
use super::gates::{Gate, GateGraph};
use super::lanes::{self, LANES, Slice, Tile};
use super::layer::{Layer, Link};
use super::moves::Moves;
use super::plan::{Horizon, Plan};
use super::width::{Bits, Width};
use crate::regions::Regions;

/// The inputs that are the same for every block of a layer.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub regions: &'a Regions,
    pub gate_graph: &'a GateGraph,
    pub plan: &'a Plan,
    pub layer: &'a Layer,
    /// The paid moves left to a child. One that needs more relaxed steps than this is dropped.
    pub moves_left: usize,
    /// Whether each child also gets the regions whose neighbors it has all reached (`sweep.rs`).
    pub fills_pockets: bool,
    /// Asks for a beam's scores, of which lower is better. A child's score adds up, before each
    /// step of its relaxed game, the regions that it has not reached. A region counts once for each
    /// of its gates, and step `n` counts about `n^(weighting / 2)` times.
    pub weighting: Option<u32>,
    /// By region: the base-2 logarithm of a further factor in that score. No entry means 1.
    pub weights: &'a [u8],
}

/// One thread's buffers for working on a block.
#[derive(Default)]
pub struct Block {
    /// By region: the lanes that have reached it. The entries of the layer's interior regions are
    /// stale, and are never read.
    reached: Vec<Slice>,
    /// By color: during the real move, the lanes that play it; afterward, the lanes that have
    /// played its closing move.
    by_color: Vec<Slice>,
    /// The gates of the regions that some lane may have reached by now, and that not all lanes are
    /// known to have reached.
    active: Vec<Gate>,
    /// How many of the plan's gates have been added to `active` so far.
    activated: usize,
    /// The regions of the active gates, as a set with one bit for each.
    active_regions: Vec<u64>,
    scratch: Vec<Slice>,
    /// The parents after they are loaded, and later the children that are saved.
    tiles: Vec<Tile>,
}

impl Block {
    /// An upper bound on a block's memory, not counting `tiles`.
    pub fn bytes(regions: &Regions) -> usize {
        65 * regions.len() + (64 + size_of::<Gate>()) * GateGraph::max_gates(regions)
    }

    /// Plays as many moves as there are lanes, from index `first` on, and adds to `out` the
    /// children that the relaxed game does not rule out. Their steps are a lower bound on the paid
    /// moves that they need, and are exact when 0.
    #[simd]
    pub fn expand<W: Width>(
        &mut self,
        simd: W,
        task: Task<'_>,
        moves: &Moves,
        first: usize,
        out: &mut Children,
    ) {
        let range = first..moves.parents.len().min(first + LANES);
        let parents = &moves.parents[range.clone()];
        self.load(simd, task, parents);
        for (color, run) in moves.runs_in(range.clone()) {
            self.by_color[usize::from(color)] =
                Slice::first(run.end).without(&Slice::first(run.start));
        }
        // A move that reaches nothing only repeats its parent with a move less to spare, so no
        // shortest solution has one. The other lanes are `live`.
        let live = self.play(simd, task);
        if task.fills_pockets {
            self.fill_pockets(simd, task.plan.gates_by(1));
        }
        self.by_color.fill(Slice::NONE);
        let (finished, had_closing_moves) = self.play_closing_moves(simd, task, 1, live);
        self.save(simd, task.plan);

        let mut counters = task.weighting.map(|_| Counters::default());
        let (kept, best) = self.look_ahead(simd, task, live, finished, &mut counters);
        let Some((steps, best)) = best else { return };

        let had_closing_moves: Slice = had_closing_moves.into();
        let mut buffer = [0; LANES];
        let listed = kept.list(&mut buffer);
        lanes::unslice_rows(simd, &mut self.tiles, listed, &mut out.rows);
        out.links.reserve(listed.len());
        for (color, run) in moves.runs_in(range) {
            let link = |lane: usize| Link {
                parent: parents[lane],
                color,
                had_closing_moves: had_closing_moves.has(lane),
            };
            let own = &listed[kept.count_below(run.start)..kept.count_below(run.end)];
            out.links.extend(own.iter().map(|&lane| link(usize::from(lane))));
            if run.contains(&best) {
                out.offer_best(Some((steps, link(best))));
            }
        }
        if let Some(counters) = &mut counters {
            counters.finish(simd);
            out.scores.extend(listed.iter().map(|&lane| counters.get(usize::from(lane))));
        }
    }

    /// Plays the relaxed game up to the plan's horizon, and adds up any scores. Returns the `live`
    /// lanes that it does not rule out, and the fewest steps that one of them may need, with the
    /// first such lane. The lanes in `finished` have finished the board.
    #[inline(always)]
    fn look_ahead<W: Width>(
        &mut self,
        simd: W,
        task: Task<'_>,
        live: W::Vector,
        mut finished: W::Vector,
        counters: &mut Option<Counters>,
    ) -> (Slice, Option<(usize, usize)>) {
        let first =
            |steps: usize, lanes: Slice| lanes::ones(&lanes.0).next().map(|lane| (steps, lane));
        let mut best = first(0, finished.into());
        if task.plan.horizon == Horizon::End {
            for step in 1..=task.moves_left {
                if lanes::none(live & !finished) {
                    break;
                }
                self.count_unreached(simd, task, task.weights, counters, step);
                self.relaxed_step(simd, task.plan.gates_by(step + 1));
                finished = self.play_closing_moves(simd, task, step + 1, live).0;
                best = best.or_else(|| first(step, finished.into()));
            }
            return (finished.into(), best);
        }
        if let Horizon::Step(last) = task.plan.horizon {
            let mut step = 1;
            while step < last || !self.active.is_empty() {
                self.count_unreached(simd, task, &task.plan.weights, counters, step);
                step += 1;
                self.relaxed_step(simd, task.plan.gates_by(step.min(last)));
            }
        }
        (live.into(), best.or(first(1, live.into())))
    }

    /// Transposes the parents' rows into `reached`.
    #[simd]
    fn load<W: Width>(&mut self, simd: W, task: Task<'_>, parents: &[u32]) {
        let Task { regions, plan, layer, .. } = task;
        self.reached.resize(regions.len(), Slice::NONE);
        self.scratch.resize(GateGraph::max_gates(regions).max(regions.len()), Slice::NONE);
        self.by_color.clear();
        self.by_color.resize(regions.color_count(), Slice::NONE);
        lanes::slice_rows(simd, &layer.rows, parents, &mut self.tiles);

        // Unused lanes are given every region, so that they keep no gate active.
        let spare = !Slice::first(parents.len()).load(simd);
        for &region in layer.frontier() {
            self.reached[region as usize].store(Slice::ALL.load(simd));
        }
        let (varying, unreached) = plan.regions_by(usize::MAX).split_at(layer.varying.len());
        let columns = self.tiles.as_flattened();
        for (&region, &column) in varying.iter().zip(&layer.varying) {
            self.reached[region as usize].store(columns[column as usize].load(simd) | spare);
        }
        for &region in unreached {
            self.reached[region as usize].store(spare);
        }
    }

    /// Plays each lane's move, and returns the lanes that reached something.
    #[simd]
    fn play<W: Width>(&mut self, simd: W, task: Task<'_>) -> W::Vector {
        let reached = &mut self.reached[..];
        let flooding = &mut self.scratch[..];
        // A region floods in the lanes that have reached it and play its color. The gates of step 1
        // have their inputs among the regions of step 2.
        for regions in [task.layer.frontier(), task.plan.regions_by(2)] {
            for &region in regions {
                let played = self.by_color[task.regions.color(region)].load(simd);
                flooding[region as usize].store(reached[region as usize].load(simd) & played);
            }
        }
        let gates = task.plan.gates_by(1);
        self.activated = gates.len();
        self.active.clear();
        self.active.extend(gates);
        let mut gained = Slice::NONE.load(simd);
        for &gate in gates {
            let slice = &mut reached[gate.to as usize];
            let old = slice.load(simd);
            let new = gather(simd, flooding, gate);
            gained |= new & !old;
            slice.store(old | new);
        }
        gained
    }

    /// In each lane, reaches the regions whose neighbors are all reached there.
    #[simd]
    fn fill_pockets<W: Width>(&mut self, simd: W, gates: &[Gate]) {
        let reached = &mut self.reached[..];
        let mut enclosed = Slice::ALL.load(simd);
        for (at, gate) in gates.iter().enumerate() {
            for from in gate.from {
                enclosed &= reached[from as usize].load(simd);
            }
            // Only a region's last gate has seen all of its neighbors.
            let is_last = gates.get(at + 1).is_none_or(|next| next.to != gate.to);
            let is_last = Slice::ALL.load(simd) & u64::from(is_last).wrapping_neg();
            let slice = &mut reached[gate.to as usize];
            slice.store(slice.load(simd) | enclosed & is_last);
            enclosed |= is_last;
        }
    }

    /// Reaches every neighbor of every reached region. `gates` are all those that have work by this
    /// step. A gate is dropped from `active` once every lane has reached its region.
    #[simd]
    fn relaxed_step<W: Width>(&mut self, simd: W, gates: &[Gate]) {
        self.active.extend(&gates[self.activated..]);
        self.activated = gates.len();
        let reached = &mut self.reached[..];
        let active = &mut self.active[..];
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
            kept += usize::from(!now.is_full());
        }
        self.active.truncate(kept);
    }

    /// In each `live` lane, plays every color whose regions are all reached there, unless it has
    /// had that closing move before. Returns the lanes that have now finished the board, and those
    /// that played any closing move. `step` counts the real move as 1.
    #[simd]
    fn play_closing_moves<W: Width>(
        &mut self,
        simd: W,
        task: Task<'_>,
        step: usize,
        live: W::Vector,
    ) -> (W::Vector, W::Vector) {
        let colors = &task.plan.unfinished_colors[..];
        let ready = &colors[..colors.partition_point(|&(at, _)| at as usize <= step)];
        let mut played = Slice::NONE.load(simd);
        if ready.is_empty() {
            return (played, played);
        }
        let reached = &mut self.reached[..];
        self.active_regions.clear();
        self.active_regions.resize(task.gate_graph.words, 0);
        for gate in &self.active {
            self.active_regions[gate.to as usize / 64] |= 1 << (gate.to % 64);
        }

        let first = self.active_regions.iter().position(|&word| word != 0).unwrap_or(0);
        let end =
            self.active_regions.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        let (active_regions, reached) =
            (&self.active_regions[first..end], &mut reached[64 * first..]);

        // One closing move can allow another, so go round the colors until a whole round plays
        // none.
        let mut idle = 0;
        for &(_, color) in ready.iter().cycle() {
            let (members, touching) = task.gate_graph.sets(usize::from(color));
            let done = &mut self.by_color[usize::from(color)];
            let mut due = live & !done.load(simd);
            // A color is due in the lanes that have all its regions. Only active regions can be
            // missing, and the highest numbers, farthest from the start, are the likeliest.
            for (word, (members, active)) in
                members[first..end].iter().zip(active_regions).enumerate().rev()
            {
                for bit in lanes::bits(members & active) {
                    due &= reached[64 * word + bit].load(simd);
                }
                if word > 0 && lanes::none(due) {
                    break;
                }
            }
            idle += 1;
            if !lanes::none(due) {
                for (word, (touching, active)) in
                    touching[first..end].iter().zip(active_regions).enumerate()
                {
                    for bit in lanes::bits(touching & active) {
                        let slice = &mut reached[64 * word + bit];
                        slice.store(slice.load(simd) | due);
                    }
                }
                done.store(done.load(simd) | due);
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

    /// Copies the children to `tiles`, before the relaxed game overwrites them in `reached`.
    #[inline(always)]
    fn save<W: Width>(&mut self, simd: W, plan: &Plan) {
        self.tiles.resize(plan.words(), [Slice::NONE; 64]);
        let (columns, spare) = self.tiles.as_flattened_mut().split_at_mut(plan.columns.len());
        for (column, &region) in columns.iter_mut().zip(&plan.columns) {
            column.store(self.reached[region as usize].load(simd));
        }
        spare.iter_mut().for_each(|column| column.store(Slice::NONE.load(simd)));
    }

    /// Adds to each lane's score the step's weight times the region's, for each active gate whose
    /// region it has not reached. The gates that are not active yet would add the same to every
    /// child of the layer, so leaving them out changes no ranking.
    #[simd]
    fn count_unreached<W: Width>(
        &mut self,
        simd: W,
        task: Task<'_>,
        weights: &[u8],
        counters: &mut Option<Counters>,
        step: usize,
    ) {
        let Some((counters, weighting)) = counters.as_mut().zip(task.weighting) else { return };
        let bit = (step.ilog2() * weighting / 2) as usize;
        let mut unweighted = 0;
        for gate in &self.active {
            let unreached = !self.reached[gate.to as usize].load(simd);
            match weights.get(gate.to as usize) {
                Some(&weight @ 1..) => counters.add(simd, unreached, bit + usize::from(weight)),
                _ => {
                    self.scratch[unweighted].store(unreached);
                    unweighted += 1;
                }
            }
        }
        counters.add_all(simd, &mut self.scratch[..unweighted], bit);
    }
}

/// The OR of a gate's four inputs.
#[inline(always)]
fn gather<W: Width>(simd: W, slices: &[Slice], gate: Gate) -> W::Vector {
    let [a, b, c, d] = gate.from;
    (slices[a as usize].load(simd) | slices[b as usize].load(simd))
        | (slices[c as usize].load(simd) | slices[d as usize].load(simd))
}
