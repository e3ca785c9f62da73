//! The states that a layer leads to, before the weak ones are dropped.

use super::layer::Link;
use super::rows::Rows;

pub struct Children {
    pub rows: Rows,
    pub links: Vec<Link>,
    /// Lower is more promising. Empty unless asked for.
    pub scores: Vec<u64>,
    /// The fewest relaxed steps that any child needs, and the first such child, which
    /// need not be among those kept.
    pub best: Option<(usize, Link)>,
}

impl Children {
    pub fn new(words: usize) -> Self {
        Self { rows: Rows::new(words), links: Vec::new(), scores: Vec::new(), best: None }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// A child's row, link and score.
    pub fn bytes_each(words: usize) -> usize {
        8 * words + 16
    }

    pub fn append(&mut self, other: Self) {
        self.note(other.best);
        if self.links.is_empty() {
            (self.rows, self.links, self.scores) = (other.rows, other.links, other.scores);
        } else {
            self.rows.append(&other.rows);
            self.links.extend(&other.links);
            self.scores.extend(&other.scores);
        }
    }

    /// Keeps the children at `ids`, in that order. They must have no scores.
    pub fn keep(&mut self, ids: &[u32]) {
        self.rows = self.rows.select(ids);
        self.links = ids.iter().map(|&id| self.links[id as usize]).collect();
    }

    /// Cuts `ids` to the `width` best scores, in their order, and says whether any went.
    pub fn narrow(&self, ids: &mut Vec<u32>, width: usize) -> bool {
        if ids.len() <= width {
            return false;
        }
        let rank = |id: u32| u128::from(self.scores[id as usize]) << 32 | u128::from(id);
        let cut = *ids.iter().map(|&id| rank(id)).collect::<Vec<_>>().select_nth_unstable(width).1;
        let mut kept = 0;
        for at in 0..ids.len() {
            ids[kept] = ids[at];
            kept += usize::from(rank(ids[at]) < cut);
        }
        ids.truncate(kept);
        true
    }

    pub fn note(&mut self, other: Option<(usize, Link)>) {
        self.best = self.best.into_iter().chain(other).min_by_key(|&(steps, _)| steps);
    }
}
