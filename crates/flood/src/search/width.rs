//! How many of a slice's 512 lanes (`lanes.rs`) are worked on: all, or the first half.
//!
//! Most layers of an easy board fill less than half of a block, and the half takes less time. Both
//! widths give the same results in the lanes that they have.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;
use fearless_simd::{ExtractToken, u64x4, u64x8};

/// A width, with the vector instructions to use. Those instructions alone stand for the full width.
pub trait Width: ExtractToken + Copy {
    type Vector: Bits;
    fn load(self, words: &[u64; 8]) -> Self::Vector;
}

/// The first 256 lanes. The others are never read, and hold anything.
#[derive(Clone, Copy)]
pub struct Half<S>(pub S);

/// One bit for each lane, in registers.
pub trait Bits:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Writes its own lanes, and leaves any others as they are.
    fn store(self, words: &mut [u64; 8]);
    fn is_empty(self) -> bool;
    fn is_full(self) -> bool;
}

impl<S: Simd> Width for S {
    type Vector = u64x8<S>;

    #[inline(always)]
    fn load(self, words: &[u64; 8]) -> u64x8<S> {
        u64x8::load_array_ref(self, words)
    }
}

impl<S: Simd> Bits for u64x8<S> {
    #[inline(always)]
    fn store(self, words: &mut [u64; 8]) {
        self.store_array(words);
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let (low, high) = self.split();
        (low | high).is_empty()
    }

    #[inline(always)]
    fn is_full(self) -> bool {
        let (low, high) = self.split();
        (low & high).is_full()
    }
}

impl<S: Simd> ExtractToken for Half<S> {
    type S = S;

    #[inline(always)]
    fn token(&self) -> S {
        self.0
    }
}

impl<S: Simd> Width for Half<S> {
    type Vector = u64x4<S>;

    #[inline(always)]
    fn load(self, words: &[u64; 8]) -> u64x4<S> {
        let [half @ .., _, _, _, _] = words;
        u64x4::load_array_ref(self.0, half)
    }
}

impl<S: Simd> Bits for u64x4<S> {
    #[inline(always)]
    fn store(self, words: &mut [u64; 8]) {
        let [half @ .., _, _, _, _] = words;
        self.store_array(half);
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn is_full(self) -> bool {
        self.simd_eq(!0).all_true()
    }
}
