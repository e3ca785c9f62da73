//! Plays a move and then the relaxed game on 512 states at once.
//!
//! `reach.rs` and `relaxed.rs` play the same games one state at a time.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::children::Children;
use super::circuit::{Circuit, Gate};
use super::lanes::{self, Slice, Tile, Vector};
use super::layer::Link;
use super::rows::Rows;
use super::tally::Tally;

/// In a child's score, a relaxed step weighs as much as 2^6 unreached regions.
pub const STEP_WEIGHT_LOG2: usize = 6;

/// What is asked of every block in a layer.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub circuit: &'a Circuit,
    pub parents: &'a Rows,
    /// Children that need more relaxed steps than this are dropped.
    pub steps: usize,
    pub scored: bool,
}

/// One thread's working space.
#[derive(Default)]
pub struct Block {
    /// By slot: the lanes that have reached the region.
    reached: Vec<Slice>,
    /// By color: the lanes that have played its free move.
    closed: Vec<Slice>,
    /// The gates that can still change something, in slot order.
    active: Vec<Gate>,
    /// How many of the circuit's gates have been made active.
    entered: usize,
    scratch: Vec<Slice>,
    tiles: Vec<Tile>,
}

impl Block {
    /// Plays one link in each lane, and adds the children that pass the bound to `out`.
    #[simd]
    pub fn expand<S: Simd>(&mut self, simd: S, task: Task<'_>, links: &[Link], out: &mut Children) {
        let circuit = task.circuit;
        self.load(simd, task, links);
        // A move that reaches nothing leaves the state as it was, a move poorer.
        let gained = self.play(simd, circuit, links) & Slice::first(links.len()).load(simd);
        let (mut finished, closed) = self.close(simd, circuit, 1, gained);
        self.save(circuit);

        let mut tally = task.scored.then(Tally::default);
        let mut unentered = 0;
        let mut best = lanes::lowest(finished).map(|lane| (0, lane));
        for step in 1..=task.steps {
            if lanes::none(gained & !finished) {
                break;
            }
            if let Some(tally) = &mut tally {
                self.count_unreached(simd, tally);
                tally.add(simd, !finished, STEP_WEIGHT_LOG2);
                unentered += (circuit.gates.len() - self.entered) as u64;
            }
            self.blind_step(simd, circuit.gates_by(step + 1), circuit);
            finished = self.close(simd, circuit, step + 1, gained).0;
            best = best.or(lanes::lowest(finished).map(|lane| (step, lane)));
        }
        let Some((steps, lane)) = best else { return };
        out.note(Some((steps, links[lane])));

        let (finished, closed) = (Slice::from(finished), Slice::from(closed));
        let words = out.rows.words();
        let rows = out.rows.grow(finished.count() as usize);
        let mut kept = [0u16; lanes::LANES];
        let mut count = 0;
        for lane in lanes::ones(&finished.0) {
            kept[count] = lane as u16;
            count += 1;
        }
        let kept = kept[..count].iter().map(|&lane| usize::from(lane));
        for (word, tile) in self.tiles.iter_mut().enumerate() {
            lanes::transpose(simd, tile);
            for (row, lane) in rows.chunks_exact_mut(words).zip(kept.clone()) {
                row[word] = *lanes::word_of(tile, lane);
            }
        }
        out.links.extend(kept.clone().map(|lane| Link { closed: closed.has(lane), ..links[lane] }));
        if let Some(tally) = &mut tally {
            tally.finish(simd);
            out.scores.extend(kept.map(|lane| tally.get(lane) + unentered));
        }
    }

    #[simd]
    fn load<S: Simd>(&mut self, simd: S, task: Task<'_>, links: &[Link]) {
        let Task { circuit, parents, .. } = task;
        self.tiles.resize(parents.words(), [Slice::NONE; 64]);
        // Spare lanes have reached all they can, so that they keep no gate active.
        let rows = links.iter().map(|link| parents.row(link.parent as usize));
        lanes::slice_rows(simd, rows, Slice::NONE, &mut self.tiles);
        let spare = !Slice::first(links.len()).load(simd);

        self.reached.clear();
        self.reached.resize(circuit.colors.len(), Slice::ALL);
        self.reached.resize(circuit.slot_colors.len(), spare.into());
        let columns = self.tiles.as_flattened();
        for &(column, slot) in &circuit.inputs {
            self.reached[slot as usize].store(columns[column as usize].load(simd) | spare);
        }
        self.closed.clear();
        self.closed.resize(circuit.colors.len(), Slice::NONE);
        let scratch = circuit.gates.len().max(circuit.slot_colors.len());
        self.scratch.resize(scratch.max(self.scratch.len()), Slice::NONE);
    }

    /// Plays each lane's move, and returns the lanes that reached something.
    #[simd]
    fn play<S: Simd>(&mut self, simd: S, circuit: &Circuit, links: &[Link]) -> Vector<S> {
        let colors = circuit.colors.len();
        let (reached, flooding) =
            (&mut self.reached[..], &mut self.scratch[..circuit.slot_colors.len()]);
        flooding.fill(Slice::NONE);
        for (lane, link) in links.iter().enumerate() {
            flooding[usize::from(link.color)].insert(lane);
        }
        for slot in colors..colors + circuit.inputs.len() {
            let played = flooding[usize::from(circuit.slot_colors[slot])].load(simd);
            flooding[slot].store(reached[slot].load(simd) & played);
        }

        self.entered = circuit.gates_by(1);
        self.active.clear();
        self.active.extend(&circuit.gates[..self.entered]);
        let mut gained = Slice::NONE.load(simd);
        let (active, mut kept) = (&mut self.active[..], 0);
        for at in 0..active.len() {
            let gate = active[at];
            let (old, new) = (reached[gate.to as usize].load(simd), gather(simd, flooding, gate));
            gained |= new & !old;
            reached[gate.to as usize].store(old | new);
            active[kept] = gate;
            kept += usize::from(!lanes::all(old | new));
        }
        self.active.truncate(kept);
        gained
    }

    /// Reaches every neighbor of every reached region.
    #[simd]
    fn blind_step<S: Simd>(&mut self, simd: S, gates: usize, circuit: &Circuit) {
        self.active.extend(&circuit.gates[self.entered..gates]);
        self.entered = gates;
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
        circuit: &Circuit,
        step: usize,
        live: Vector<S>,
    ) -> (Vector<S>, Vector<S>) {
        let reached = &mut self.reached[..];
        // Slots below this one are reached in every lane.
        let first = self
            .active
            .first()
            .or(circuit.gates.get(self.entered))
            .map_or(u32::MAX, |gate| gate.to);
        let mut played = Slice::NONE.load(simd);
        loop {
            let (mut finished, mut changed) = (live, false);
            for (color, closed) in circuit.colors.iter().zip(&mut self.closed) {
                if color.members.is_empty() {
                    continue;
                }
                if color.complete_at as usize <= step {
                    let mut due = live & !closed.load(simd);
                    for &slot in color.members.iter().rev() {
                        if slot < first || lanes::none(due) {
                            break;
                        }
                        due &= reached[slot as usize].load(simd);
                    }
                    if !lanes::none(due) {
                        for &slot in color.touching.iter().rev() {
                            if slot < first {
                                break;
                            }
                            let slice = &mut reached[slot as usize];
                            slice.store(slice.load(simd) | due);
                        }
                        closed.store(closed.load(simd) | due);
                        played |= due;
                        changed = true;
                    }
                }
                finished &= closed.load(simd);
            }
            if !changed {
                return (finished, played);
            }
        }
    }

    /// Sets the children aside before the relaxed game runs over them.
    #[inline(always)]
    fn save(&mut self, circuit: &Circuit) {
        self.tiles.resize(circuit.words(), [Slice::NONE; 64]);
        let near = &self.reached[circuit.colors.len()..circuit.near_end];
        let (columns, spare) = self.tiles.as_flattened_mut().split_at_mut(near.len());
        for (column, slice) in columns.iter_mut().zip(near.iter().rev()) {
            *column = *slice;
        }
        spare.fill(Slice::NONE);
    }

    #[simd]
    fn count_unreached<S: Simd>(&mut self, simd: S, tally: &mut Tally) {
        let unreached = &mut self.scratch[..self.active.len()];
        for (unreached, gate) in unreached.iter_mut().zip(&self.active) {
            unreached.store(!self.reached[gate.to as usize].load(simd));
        }
        tally.add_all(simd, unreached, 0);
    }
}

#[inline(always)]
fn gather<S: Simd>(simd: S, slices: &[Slice], gate: Gate) -> Vector<S> {
    let [a, b, c, d] = gate.from;
    (slices[a as usize].load(simd) | slices[b as usize].load(simd))
        | (slices[c as usize].load(simd) | slices[d as usize].load(simd))
}
