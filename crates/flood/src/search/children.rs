//! The *children* of a layer of states: the states one move on, from which the next layer is
//! picked.

use super::layer::Link;
use super::rows::Rows;

/// Child `i` has row `i` (its reached regions as bits), link `i` (its parent and its move) and, in
/// a beam, score `i`.
pub struct Children {
    pub rows: Rows,
    pub links: Vec<Link>,
    /// Lower is more promising. Only a beam has scores.
    pub scores: Vec<u64>,
    /// The fewest steps that any child needs in the relaxed game (`relaxed.rs`), and the first such
    /// child, even if it has since been dropped. With 0 steps, that child has finished the board.
    pub best: Option<(usize, Link)>,
}

impl Children {
    pub fn new(words: usize) -> Self {
        Self { rows: Rows::new(words), links: Vec::new(), scores: Vec::new(), best: None }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// The memory for one child's row, link and score, if a row has `words` words.
    pub fn bytes_each(words: usize) -> usize {
        8 * words + 16
    }

    pub fn append(&mut self, other: Self) {
        self.offer_best(other.best);
        if self.links.is_empty() {
            self.rows = other.rows;
            self.links = other.links;
            self.scores = other.scores;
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

    /// Keeps in `ids` only the `width` children with the best scores, without reordering them, and
    /// says whether any was dropped. A tie goes to the lower index.
    pub fn narrow(&self, ids: &mut Vec<u32>, width: usize) -> bool {
        if ids.len() <= width {
            return false;
        }
        // The score goes above the index. Only a huge one is cut off, which affects no proof.
        let shift = self.len().ilog2() + 1;
        let rank =
            |id: u32| self.scores[id as usize].min(u64::MAX >> shift) << shift | u64::from(id);
        let cut = *ids.iter().map(|&id| rank(id)).collect::<Vec<_>>().select_nth_unstable(width).1;
        let mut kept = 0;
        for at in 0..ids.len() {
            ids[kept] = ids[at];
            kept += usize::from(rank(ids[at]) < cut);
        }
        ids.truncate(kept);
        true
    }

    /// Replaces [`Self::best`] if `other` needs fewer steps.
    pub fn offer_best(&mut self, other: Option<(usize, Link)>) {
        self.best = self.best.into_iter().chain(other).min_by_key(|&(steps, _)| steps);
    }
}
