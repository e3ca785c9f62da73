//! The states that a layer leads to, before the weak ones are dropped.

use super::layer::Link;
use super::rows::Rows;

pub struct Children {
    pub rows: Rows,
    pub links: Vec<Link>,
    /// Lower is more promising. Empty unless asked for.
    pub scores: Vec<u64>,
    /// The fewest relaxed steps that any child needs, and the first such child.
    pub best: Option<(usize, Link)>,
}

impl Children {
    pub fn new(words: usize) -> Self {
        Self { rows: Rows::new(words), links: Vec::new(), scores: Vec::new(), best: None }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn append(&mut self, other: &Self) {
        self.rows.append(&other.rows);
        self.links.extend(&other.links);
        self.scores.extend(&other.scores);
        self.note(other.best);
    }

    pub fn note(&mut self, other: Option<(usize, Link)>) {
        self.best = self.best.into_iter().chain(other).min_by_key(|&(steps, _)| steps);
    }

    /// Keeps the children at `picks`, in that order.
    pub fn keep(&mut self, picks: &[u32]) {
        self.rows = self.rows.select(picks);
        self.links = picks.iter().map(|&at| self.links[at as usize]).collect();
        if !self.scores.is_empty() {
            self.scores = picks.iter().map(|&at| self.scores[at as usize]).collect();
        }
    }

    /// Keeps the `width` best scores, and says whether any child was dropped.
    pub fn narrow(&mut self, width: usize) -> bool {
        if self.len() <= width {
            return false;
        }
        let ranks = || self.scores.iter().copied().zip(0u32..);
        let cut = *ranks().collect::<Vec<_>>().select_nth_unstable(width).1;
        let picks: Vec<u32> = ranks().filter(|&rank| rank < cut).map(|(_, at)| at).collect();
        self.keep(&picks);
        true
    }
}
