//! A counter for each lane, kept bit-sliced.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::lanes::{self, Slice, Tile, Vector};

/// Slice `k` holds bit `k` of every lane's count.
pub struct Tally(Tile);

impl Default for Tally {
    fn default() -> Self {
        Self([Slice::NONE; 64])
    }
}

/// Adds three bits in each lane, giving the sum and the carry.
#[inline(always)]
fn add3<S: Simd>(a: Vector<S>, b: Vector<S>, c: Vector<S>) -> (Vector<S>, Vector<S>) {
    let odd = a ^ b;
    (odd ^ c, (a & b) | (odd & c))
}

impl Tally {
    /// Adds `2^bit` in the given lanes.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, mut carry: Vector<S>, bit: usize) {
        for plane in &mut self.0[bit..] {
            let old = plane.load(simd);
            plane.store(old ^ carry);
            carry &= old;
            if lanes::none(carry) {
                break;
            }
        }
    }

    /// Adds `2^bit` for each slice that has the lane. It uses `slices` as scratch:
    /// each pass sums pairs into one bit and leaves half as many carries for the next.
    #[simd]
    pub fn add_all<S: Simd>(&mut self, simd: S, slices: &mut [Slice], mut bit: usize) {
        let mut len = slices.len();
        while len > 1 {
            let mut sum = self.0[bit].load(simd);
            for at in 0..len / 2 {
                let carry;
                (sum, carry) = add3(sum, slices[2 * at].load(simd), slices[2 * at + 1].load(simd));
                slices[at].store(carry);
            }
            if len % 2 == 1 {
                let last = slices[len - 1].load(simd);
                slices[len / 2].store(sum & last);
                sum ^= last;
            }
            self.0[bit].store(sum);
            (len, bit) = (len.div_ceil(2), bit + 1);
        }
        if len == 1 {
            self.add(simd, slices[0].load(simd), bit);
        }
    }

    /// Ends the counting, after which [`Self::get`] works.
    #[inline(always)]
    pub fn finish<S: Simd>(&mut self, simd: S) {
        lanes::transpose(simd, &mut self.0);
    }

    #[inline(always)]
    pub fn get(&mut self, lane: usize) -> u64 {
        *lanes::word_of(&mut self.0, lane)
    }
}
