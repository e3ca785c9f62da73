//! 512 counters that are added to all at once, for the scores of a beam's states.
//!
//! A *slice* is 512 bits, one for each counter, and a counter's position in it is its *lane*
//! (`lanes.rs`). Addition is done as in a circuit, with logic operations on whole slices.

use fearless_simd_macros::simd;

use super::lanes::{self, Slice, Tile};
use super::width::{Bits, Width};

/// Slice `k` holds bit `k` of every lane's count.
pub struct Counters(Tile);

impl Default for Counters {
    fn default() -> Self {
        Self([Slice::NONE; 64])
    }
}

/// Adds three bits in each lane, giving the sum and the carry.
#[inline(always)]
fn add3<V: Bits>(a: V, b: V, c: V) -> (V, V) {
    let odd = a ^ b;
    (odd ^ c, (a & b) | (odd & c))
}

impl Counters {
    /// Adds `2^bit` in the lanes that are set in `carry`.
    #[inline(always)]
    pub fn add<W: Width>(&mut self, simd: W, mut carry: W::Vector, bit: usize) {
        for plane in &mut self.0[bit..] {
            let old = plane.load(simd);
            plane.store(old ^ carry);
            carry &= old;
            if lanes::none(carry) {
                break;
            }
        }
    }

    /// Adds `2^bit` to each lane once for every slice in which it is set, and overwrites `slices`.
    /// Each pass adds the slices in pairs into one bit of the counts, and leaves half as many
    /// slices of carries for the next bit.
    #[simd]
    pub fn add_all<W: Width>(&mut self, simd: W, slices: &mut [Slice], mut bit: usize) {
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
                sum = sum ^ last;
            }
            self.0[bit].store(sum);
            len = len.div_ceil(2);
            bit += 1;
        }
        if len == 1 {
            self.add(simd, slices[0].load(simd), bit);
        }
    }

    /// Transposes the counts into ordinary numbers for [`Self::get`]. Nothing may be added
    /// afterward.
    #[inline(always)]
    pub fn finish<W: Width>(&mut self, simd: W) {
        lanes::transpose(simd, &mut self.0);
    }

    #[inline(always)]
    pub fn get(&mut self, lane: usize) -> u64 {
        *lanes::word_of(&mut self.0, lane)
    }
}
