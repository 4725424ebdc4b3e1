//! The network's description of a point, in vector registers.

use std::ops::{Add, Sub};

use bytemuck::{cast, cast_ref};
use wide::{f32x4, i16x8, i32x4, u32x4};

use crate::gomoku::Colour;

/// How many numbers describe a point for one colour.
pub const CHANNELS: usize = 16;
pub const WIDTH: usize = 2 * CHANNELS;
/// What one is in a point's features.
pub const ROW_ONE: i32 = 64;

/// [`CHANNELS`] numbers for black, then as many for white. Sums wrap round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i16x8; 4]);

/// `f32x4::splat` fills an array in a loop, which a build for size leaves to go through memory.
#[inline(always)]
fn splat(number: f32) -> f32x4 {
    f32x4::new([number, number, number, number])
}

impl Features {
    pub fn new(halves: [[i16; CHANNELS]; 2]) -> Self {
        Self(cast(halves))
    }

    #[inline]
    pub fn halves(self) -> [[i16; CHANNELS]; 2] {
        cast(self.0)
    }

    #[inline(always)]
    pub fn pairs(&self) -> &[i32; WIDTH / 2] {
        cast_ref(&self.0)
    }

    /// √(1 + x) − 1 in units of 1/`one`, for each number of a sum, with those of `first` first.
    ///
    /// The root makes a first threat count for more than a tenth. IEEE 754 fixes each of these
    /// steps, so every machine gets the same.
    #[inline]
    pub fn rooted(&self, first: Colour, one: f32) -> Self {
        // Added to a float, this leaves it rounded in the low bits. A conversion is slow in wasm.
        const ROUNDER: f32 = (1 << 23) as f32;
        let low_half: u32x4 = cast([0xffff, 0xffff, 0xffff, 0xffff]);
        let root = |whole: u32x4| -> u32x4 {
            let scaled = f32x4::from_i32x4(cast(whole)) * splat(one * one / ROW_ONE as f32);
            cast((scaled + splat(one * one)).sqrt() + splat(ROUNDER - one))
        };
        let part = |part: usize| {
            let pairs: u32x4 = cast(self.0[part ^ (2 * first as usize)]);
            cast(root(pairs & low_half) & low_half | root(pairs >> 16) << 16)
        };
        Self([part(0), part(1), part(2), part(3)])
    }

    /// Each number, or zero if it is negative.
    #[inline(always)]
    pub fn positive(self) -> Self {
        self.zip(Self::default(), i16x8::max)
    }

    #[inline(always)]
    pub fn dot(self, Self([e, f, g, h]): Self) -> i32 {
        let [a, b, c, d] = self.0;
        let sums: i32x4 = a.dot(e) + b.dot(f) + c.dot(g) + d.dot(h);
        let [a, b, c, d] = sums.to_array();
        a.wrapping_add(b).wrapping_add(c.wrapping_add(d))
    }

    // Written out, since a build for size would leave a loop rolled up.
    #[inline(always)]
    fn zip(self, Self([e, f, g, h]): Self, join: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        let [a, b, c, d] = self.0;
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

impl Add for Features {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, i16x8::add)
    }
}

impl Sub for Features {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, i16x8::sub)
    }
}
