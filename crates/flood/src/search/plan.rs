//! Which regions need work, and from which step on, while one layer of states is expanded.
//!
//! Expanding a state plays one real move, *step* 1, and then the relaxed game, whose steps 2, 3...
//! each play every color at once (`relaxed.rs`). The plan comes from one relaxed game played from
//! the union of the layer's states. The union contains each state, so no state reaches a region at
//! an earlier step than the union does, and the region can be skipped until then. The *common*
//! regions, which every state has already reached, need no work at all.

use super::far_weights;
use super::gates::{Gate, GateGraph};
use super::layer::Layer;
use super::relaxed::RelaxedGame;
use crate::regions::{Region, Regions};

/// A horizon within so many steps of the end would save too little to give up the bound for.
const NEAR_THE_END: usize = 3;

/// How far the relaxed game is played on each child.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Horizon {
    /// Not at all, where it could drop no child and no score is wanted.
    #[default]
    None,
    /// Up to the regions of this step, which stand for those behind them (`far_weights.rs`). That
    /// gives a score, but no bound.
    Step(usize),
    End,
}

#[derive(Default)]
pub struct Plan {
    pub horizon: Horizon,
    /// With [`Horizon::Step`], by region: the base-2 logarithm of its weight in a score.
    pub weights: Vec<u8>,
    /// The gates (`gates.rs`) of the regions that are not common, in the order of their steps.
    /// Any after the last of `gate_ends` are stale.
    gates: Vec<Gate>,
    /// How many of the gates have work by step 0, 1, 2... The last entry counts all of them.
    gate_ends: Vec<u32>,
    /// `(step, color)` for each color of which some state lacks a region, sorted. The step is the
    /// first at which a state might have all of that color.
    pub unfinished_colors: Vec<(u32, u16)>,
    /// The colors worth playing: those of the regions that some state has reached, apart from the
    /// interior ones, whose neighbors are all common.
    pub moves: Vec<u16>,
    /// The region in each column of the children's rows. Those that few children are likely to have
    /// come first, which makes the tests of `dominance.rs` end sooner.
    pub columns: Vec<Region>,
    /// The number of common regions, which come first in the relaxed game's order.
    common: usize,
    relaxed: RelaxedGame,
    /// By color. It is kept only to spare an allocation.
    present: Vec<bool>,
}

impl Plan {
    /// Plans for a layer, reusing the buffers of the last plan. A horizon near the end of the game
    /// is moved to the end.
    pub fn make(
        &mut self,
        regions: &Regions,
        gate_graph: &GateGraph,
        layer: &Layer,
        horizon: Horizon,
    ) {
        self.common = layer.common.len();
        let varying = layer.varying.iter().map(|&column| layer.columns[column as usize]);
        let union = layer.common.iter().copied().chain(varying);
        // The real move's gates have their inputs among the regions of step 2.
        let most_steps = if horizon == Horizon::None { 2 } else { usize::MAX };
        let steps = self.relaxed.play(regions, union, layer.interior, most_steps);
        self.horizon = horizon;
        match horizon {
            Horizon::Step(step) if step + NEAR_THE_END < steps => self.weigh(regions, step),
            Horizon::Step(_) => self.horizon = Horizon::End,
            _ => {}
        }
        let RelaxedGame { order, ends, complete_at, .. } = &self.relaxed;

        gate_graph.list(&order[self.common..], &mut self.gates);
        self.gate_ends.clear();
        let (mut begin, mut gates) = (self.common, 0);
        for &end in ends {
            gates += order[begin..end as usize].iter().map(|&at| gate_graph.count(at)).sum::<u32>();
            self.gate_ends.push(gates);
            begin = end as usize;
        }

        // A color is unfinished if the union lacks a region of it, or has one that is not common.
        let present = &mut self.present;
        present.clear();
        present.resize(regions.color_count(), false);
        let mark = |among: &[Region], present: &mut [bool]| {
            among.iter().for_each(|&region| present[regions.color(region)] = true);
        };
        let colors = 0..regions.color_count() as u16;
        mark(&order[self.common..ends[0] as usize], present);
        self.unfinished_colors.clear();
        let steps = complete_at.iter().copied().zip(colors.clone());
        self.unfinished_colors
            .extend(steps.filter(|&(step, color)| step > 0 || present[usize::from(color)]));
        mark(&order[layer.interior..self.common], present);
        self.moves.clear();
        self.moves.extend(colors.filter(|&color| present[usize::from(color)]));
        self.unfinished_colors.sort_unstable();

        self.columns.clear();
        self.columns.extend(order[self.common..ends[1.min(ends.len() - 1)] as usize].iter().rev());
    }

    /// Fills `weights` for a horizon at this step.
    fn weigh(&mut self, regions: &Regions, horizon: usize) {
        let RelaxedGame { order, ends, .. } = &self.relaxed;
        let mut steps = vec![0; regions.len()];
        for (step, ends) in (1..).zip(ends.windows(2)) {
            let reached = &order[ends[0] as usize..ends[1] as usize];
            reached.iter().for_each(|&region| steps[region as usize] = step);
        }
        let mut behind = Vec::new();
        far_weights::pass_back(
            regions,
            &order[ends[horizon] as usize..],
            &steps,
            |_| 1.0,
            &mut behind,
        );
        self.weights.clear();
        self.weights.extend(behind.into_iter().map(far_weights::exponent));
    }

    /// The regions, other than the common ones, that some state may have reached by a step. They
    /// start with those of [`Layer::varying`], in that order.
    pub fn regions_by(&self, step: usize) -> &[Region] {
        let RelaxedGame { order, ends, .. } = &self.relaxed;
        &order[self.common..ends[step.min(ends.len() - 1)] as usize]
    }

    /// The gates of [`Self::regions_by`].
    pub fn gates_by(&self, step: usize) -> &[Gate] {
        &self.gates[..self.gate_ends[step.min(self.gate_ends.len() - 1)] as usize]
    }

    /// The words in a child's row.
    pub fn words(&self) -> usize {
        self.columns.len().div_ceil(64).max(1)
    }
}
