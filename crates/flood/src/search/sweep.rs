//! A breadth-first search, one paid move at a time. At full width it is a proof,
//! and cut to its best states it is a beam.

use super::block::Task;
use super::children::Children;
use super::expand::Expansion;
use super::hardest::Glimpse;
use super::layer::{Layer, Link};
use super::pairs::FAR;
use super::tools::Tools;
use super::{Shop, dominance};
use crate::Stop;
use crate::budget::Claim;
use crate::regions::Region;

/// How a sweep is cut to its best states.
#[derive(Clone, Copy)]
pub struct Beam {
    /// The states kept in a layer.
    pub width: usize,
    /// How much more far regions count in a score: see [`Task::tilt`].
    pub tilt: u32,
}

pub enum Step {
    /// These paid moves finish the board.
    Solved(Vec<u16>),
    /// No state is left.
    Empty,
    /// The states left need at least this many paid moves in all.
    Open(usize),
}

pub struct Sweep<'a> {
    layer: Layer,
    /// How each state of each layer came about.
    trail: Vec<Vec<Link>>,
    /// The links in `trail`.
    links: usize,
    beam: Option<Beam>,
    /// The place of a beam's best score in the layer.
    leader: usize,
    exact: bool,
    claim: Claim<'a>,
}

impl<'a> Sweep<'a> {
    pub fn new(shop: &Shop<'a>, root: &[Region], beam: Option<Beam>) -> Self {
        let (layer, claim) = (Layer::root(shop.regions, root), shop.lease.claim());
        Self { layer, trail: Vec::new(), links: 0, beam, leader: 0, exact: true, claim }
    }

    /// The states in the present layer.
    pub fn len(&self) -> usize {
        self.layer.rows.len()
    }

    /// The paid moves played.
    pub fn depth(&self) -> usize {
        self.trail.len()
    }

    #[cfg(test)]
    pub fn layer(&self) -> &Layer {
        &self.layer
    }

    /// Whether no state was ever dropped for the sake of width. While this holds,
    /// a [`Step`] speaks for every line of play within the limit.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Plays one more paid move, keeping the states that might finish within
    /// `limit` paid moves in all. The limit may fall from one step to the next.
    pub fn step(
        &mut self,
        shop: &Shop<'_>,
        tools: &mut Tools<'_>,
        limit: usize,
    ) -> Result<Step, Stop> {
        let Some(steps) = limit.checked_sub(self.depth() + 1) else { return Ok(Step::Empty) };
        let children = self.children(shop, tools, steps)?;
        let fewest = match children.best {
            Some((0, link)) => {
                return Ok(Step::Solved(
                    [self.line_to(link.parent as usize), vec![link.color]].concat(),
                ));
            }
            Some((fewest, _)) if children.len() > 0 => fewest,
            _ => return Ok(Step::Empty),
        };

        let words = children.rows.words();
        self.claim.resize(
            self.bytes()
                + children.len()
                    * (Children::bytes_each(words) + dominance::bytes_per_state(words)),
        )?;
        let mut ids: Vec<u32> = (0..children.len() as u32).collect();
        if let Some(Beam { width, .. }) = self.beam {
            // Half as many again, so that the beam is still full after dominance.
            self.exact &= !children.narrow(&mut ids, width + width / 2);
            ids = dominance::maximal(shop, &children.rows, ids)?;
            self.exact &= !children.narrow(&mut ids, width);
            self.leader =
                (0..ids.len()).min_by_key(|&at| children.scores[ids[at] as usize]).unwrap_or(0);
        } else {
            ids = dominance::maximal(shop, &children.rows, ids)?;
        }

        self.links += ids.len();
        self.trail.push(ids.iter().map(|&id| children.links[id as usize]).collect());
        self.layer.advance(shop, &tools.plan.columns, &children.rows, &ids)?;
        drop(children);
        self.claim.resize(self.bytes())?;
        Ok(Step::Open(self.depth() + fewest))
    }

    /// The children that might finish within `steps` more paid moves.
    fn children(
        &mut self,
        shop: &Shop<'_>,
        tools: &mut Tools<'_>,
        steps: usize,
    ) -> Result<Children, Stop> {
        shop.watch.check()?;
        let Tools { wiring, plan, chooser, blocks, .. } = tools;
        plan.make(shop.regions, wiring, &self.layer);
        let tilt = self.beam.map(|beam| beam.tilt);
        let task = Task {
            regions: shop.regions,
            weights: shop.weights,
            wiring,
            plan,
            layer: &self.layer,
            steps,
            tilt,
        };
        let expansion =
            Expansion { shop, task, links: self.trail.last().map_or(&[], Vec::as_slice) };

        let mut deadlines = None;
        if self.beam.is_none() && self.len() >= shop.deadlines_from && steps < usize::from(FAR) {
            let rows = &expansion.some(blocks)?.rows;
            let glimpse = Glimpse {
                rows,
                settled: &self.layer.settled,
                columns: &plan.columns,
                moves: steps,
            };
            deadlines = Some(chooser.choose(shop, glimpse, self.len())?);
        }
        let held = self.bytes();
        expansion.all(blocks, deadlines.as_deref(), |bytes| {
            self.claim.resize(held.saturating_add(bytes))
        })
    }

    /// What the sweep keeps between steps.
    fn bytes(&self) -> usize {
        size_of::<Link>() * self.links + 64 * self.trail.len() + self.layer.bytes()
    }

    /// The paid moves to a beam's best state.
    pub fn best_line(&self) -> Vec<u16> {
        self.line_to(self.leader)
    }

    fn line_to(&self, mut state: usize) -> Vec<u16> {
        let mut line = vec![0; self.trail.len()];
        for (color, links) in line.iter_mut().zip(&self.trail).rev() {
            (*color, state) = (links[state].color, links[state].parent as usize);
        }
        line
    }
}
