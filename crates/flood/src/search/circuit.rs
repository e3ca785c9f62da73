//! The part of the board that one layer still has to play, wired for slices.
//!
//! Each region gets a *slot*, which holds its slice. Slots come in three runs:
//!
//! 1. one for each color, standing for all the regions of that color that every
//!    state of the layer has reached;
//! 2. the regions that only some states have reached, commonest first;
//! 3. the rest, in the order that the relaxed game reaches them from the union of
//!    all the states. No single state reaches them sooner, so a region needs no
//!    work before its step.

use super::layer::Layer;
use super::relaxed::Relaxed;
use crate::regions::{Region, Regions};

pub type Slot = u32;

/// ORs four neighbors into a region. A region with more has several gates, and
/// one with fewer repeats a neighbor, so that the loop over gates has no branch.
#[derive(Clone, Copy, Default)]
pub struct Gate {
    pub to: Slot,
    pub from: [Slot; 4],
}

/// A color that some state has yet to finish.
#[derive(Default)]
pub struct OpenColor {
    /// No state has all its regions before this step.
    pub complete_at: u32,
    /// Its regions, rising.
    pub members: Vec<Slot>,
    /// The regions that touch them, rising.
    pub touching: Vec<Slot>,
}

#[derive(Default)]
pub struct Circuit {
    /// In slot order.
    pub gates: Vec<Gate>,
    /// How many gates have work by step 0, 1, 2... The last entry is all of them.
    pub gate_ends: Vec<u32>,
    /// By slot.
    pub slot_colors: Vec<u16>,
    /// By color. A finished color has no members.
    pub colors: Vec<OpenColor>,
    /// The colors that may gain something for some state.
    pub moves: Vec<u16>,
    /// The slot of each column of the parents' rows that differs among them.
    pub inputs: Vec<(u32, Slot)>,
    /// The region in each column of the children's rows. These are the slots below
    /// `near_end` in falling order, which puts the rarest first.
    pub outputs: Vec<Region>,
    /// No move reaches a slot from here on.
    pub near_end: usize,
    slot_of: Vec<Slot>,
    relaxed: Relaxed,
}

impl Circuit {
    pub fn wire(&mut self, regions: &Regions, layer: &Layer) {
        let colors = regions.color_count();
        let settled = layer.settled.len();
        let varying = layer.varying.iter().map(|&column| layer.columns[column as usize]);
        self.relaxed.play(regions, layer.settled.iter().copied().chain(varying));
        let open = &self.relaxed.order[settled..];

        self.slot_of.resize(regions.len(), 0);
        for &region in &layer.settled {
            self.slot_of[region as usize] = regions.color(region) as Slot;
        }
        for (slot, &region) in (colors as Slot..).zip(open) {
            self.slot_of[region as usize] = slot;
        }
        self.slot_colors.clear();
        self.slot_colors.extend(0..colors as u16);
        self.slot_colors.extend(open.iter().map(|&region| regions.color(region) as u16));

        let ends = &self.relaxed.ends;
        let near = ends[1.min(ends.len() - 1)] as usize - settled;
        self.near_end = colors + near;
        self.inputs.clear();
        self.inputs.extend(layer.varying.iter().copied().zip(colors as Slot..));
        self.outputs.clear();
        self.outputs.extend(open[..near].iter().rev());

        self.wire_gates(regions, settled);
        self.wire_colors(colors + layer.varying.len());
    }

    fn wire_gates(&mut self, regions: &Regions, settled: usize) {
        self.gates.clear();
        self.gate_ends.clear();
        let mut begin = settled;
        for &end in &self.relaxed.ends {
            for &region in &self.relaxed.order[begin..end as usize] {
                let to = self.slot_of[region as usize];
                for four in regions.neighbors(region).chunks(4) {
                    let from =
                        [0, 1, 2, 3].map(|at| self.slot_of[four[at.min(four.len() - 1)] as usize]);
                    self.gates.push(Gate { to, from });
                }
            }
            self.gate_ends.push(self.gates.len() as u32);
            begin = end as usize;
        }
    }

    /// Slots from `seen_end` on are reached in no state.
    fn wire_colors(&mut self, seen_end: usize) {
        let count = self.relaxed.complete_at.len();
        self.colors.resize_with(count, OpenColor::default);
        for (color, &complete_at) in self.colors.iter_mut().zip(&self.relaxed.complete_at) {
            color.complete_at = complete_at;
            color.members.clear();
            color.touching.clear();
        }
        for (slot, &color) in self.slot_colors.iter().enumerate().skip(count) {
            self.colors[usize::from(color)].members.push(slot as Slot);
        }
        let mut useful = vec![false; count];
        for gate in &self.gates {
            for from in gate.from {
                let color = usize::from(self.slot_colors[from as usize]);
                useful[color] |= (from as usize) < seen_end;
                let touching = &mut self.colors[color].touching;
                if touching.last() != Some(&gate.to) {
                    touching.push(gate.to);
                }
            }
        }
        self.moves.clear();
        self.moves.extend((0..count as u16).filter(|&color| useful[usize::from(color)]));
    }

    /// How many gates have work by a step.
    pub fn gates_by(&self, step: usize) -> usize {
        self.gate_ends[step.min(self.gate_ends.len() - 1)] as usize
    }

    /// The words in a child's row.
    pub fn words(&self) -> usize {
        self.outputs.len().div_ceil(64).max(1)
    }
}
