//! A table of states, one row of bits each.

/// Sets of equal width, packed end to end.
#[derive(Clone, Debug)]
pub struct Rows {
    words: usize,
    bits: Vec<u64>,
}

impl Rows {
    /// An empty table whose rows have `words` words, which must be at least 1.
    pub fn new(words: usize) -> Self {
        Self { words, bits: Vec::new() }
    }

    pub fn words(&self) -> usize {
        self.words
    }

    pub fn len(&self) -> usize {
        self.bits.len() / self.words
    }

    pub fn bytes(&self) -> usize {
        8 * self.bits.len()
    }

    #[inline(always)]
    pub fn row(&self, at: usize) -> &[u64] {
        &self.bits[at * self.words..][..self.words]
    }

    #[inline(always)]
    pub fn has(&self, at: usize, column: usize) -> bool {
        self.bits[at * self.words + column / 64] >> (column % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn iter(&self) -> std::slice::ChunksExact<'_, u64> {
        self.bits.chunks_exact(self.words)
    }

    /// Adds `count` rows of zeros and returns their words.
    #[inline(always)]
    pub fn grow(&mut self, count: usize) -> &mut [u64] {
        let before = self.bits.len();
        self.bits.resize(before + count * self.words, 0);
        &mut self.bits[before..]
    }

    pub fn append(&mut self, other: &Self) {
        self.bits.extend_from_slice(&other.bits);
    }

    /// The rows at `picks`, in that order.
    #[inline(always)]
    pub fn select(&self, picks: &[u32]) -> Self {
        let mut chosen = Self::new(self.words);
        let bits = chosen.grow(picks.len());
        // Word by word, since a call to `memcpy` costs more than a short row.
        for word in 0..self.words {
            for (row, &pick) in bits.chunks_exact_mut(self.words).zip(picks) {
                row[word] = self.bits[pick as usize * self.words + word];
            }
        }
        chosen
    }

    /// The columns set in every row, and those set in any.
    pub fn common_and_union(&self) -> (Vec<u64>, Vec<u64>) {
        let fold = |word: usize| {
            self.iter().fold((!0, 0), |(all, any), row| (all & row[word], any | row[word]))
        };
        (0..self.words).map(fold).unzip()
    }
}
