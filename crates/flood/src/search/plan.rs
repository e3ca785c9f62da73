//! The part of the board that one layer still has to play.
//!
//! It comes from one relaxed game, played from the union of the layer's states. No
//! single state reaches a region sooner, so a region needs no work before its step.

use super::layer::Layer;
use super::relaxed::Relaxed;
use super::wiring::{Gate, Wiring};
use crate::regions::{Region, Regions};

#[derive(Default)]
pub struct Plan {
    /// The gates of the unsettled regions, by step.
    gates: Vec<Gate>,
    /// How many of them have work by step 0, 1, 2... The last entry is all of them.
    gate_ends: Vec<u32>,
    /// The colors that some state has yet to finish, each with the first step at which one might.
    pub open_colors: Vec<(u32, u16)>,
    /// The colors that may gain something for some state.
    pub moves: Vec<u16>,
    /// The region in each column of the children's rows, the rarest first.
    pub columns: Vec<Region>,
    settled: usize,
    relaxed: Relaxed,
}

impl Plan {
    pub fn make(&mut self, regions: &Regions, wiring: &Wiring, layer: &Layer) {
        self.settled = layer.settled.len();
        let varying = layer.varying.iter().map(|&column| layer.columns[column as usize]);
        self.relaxed.play(regions, layer.settled.iter().copied().chain(varying), layer.inland);
        let Relaxed { order, ends, complete_at, .. } = &self.relaxed;

        self.gates.clear();
        self.gate_ends.clear();
        let mut begin = self.settled;
        for &end in ends {
            for &region in &order[begin..end as usize] {
                for &gate in wiring.gates(region) {
                    self.gates.push(gate);
                }
            }
            self.gate_ends.push(self.gates.len() as u32);
            begin = end as usize;
        }

        let colors_of = |among: &[Region]| {
            let mut present = vec![false; regions.color_count()];
            among.iter().for_each(|&region| present[regions.color(region)] = true);
            (0..present.len() as u16).filter(move |&color| present[usize::from(color)])
        };
        self.moves.clear();
        self.moves.extend(colors_of(&order[layer.inland..ends[0] as usize]));
        self.open_colors.clear();
        self.open_colors.extend(
            colors_of(&order[self.settled..]).map(|color| (complete_at[usize::from(color)], color)),
        );
        self.open_colors.sort_unstable();

        self.columns.clear();
        self.columns.extend(order[self.settled..ends[1.min(ends.len() - 1)] as usize].iter().rev());
    }

    /// The unsettled regions that some state may reach by a step.
    pub fn regions_by(&self, step: usize) -> &[Region] {
        let Relaxed { order, ends, .. } = &self.relaxed;
        &order[self.settled..ends[step.min(ends.len() - 1)] as usize]
    }

    /// The gates of those regions.
    pub fn gates_by(&self, step: usize) -> &[Gate] {
        &self.gates[..self.gate_ends[step.min(self.gate_ends.len() - 1)] as usize]
    }

    /// The words in a child's row.
    pub fn words(&self) -> usize {
        self.columns.len().div_ceil(64).max(1)
    }
}
