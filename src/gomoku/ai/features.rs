//! The network's description of a point, in vector registers.

use std::ops::{Add, Sub};

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, i32x8, u16x8};

use crate::gomoku::Colour;

/// How many numbers describe a point for one colour.
pub const CHANNELS: usize = 16;

/// [`CHANNELS`] numbers for black, then as many for white. Sums wrap round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i16x8; 4]);

impl Features {
    pub fn new(halves: [[i16; CHANNELS]; 2]) -> Self {
        Self(cast(halves))
    }

    #[inline]
    pub fn halves(self) -> [[i16; CHANNELS]; 2] {
        cast(self.0)
    }

    /// The numbers of a sum, which are never negative, with those of `first` first.
    #[inline]
    pub fn to_floats(self, first: Colour) -> [f32x4; 8] {
        let floats = |part: usize| {
            let whole = i32x8::from_u16x8(cast::<_, u16x8>(self.0[part ^ (2 * first as usize)]));
            let [low, high] = cast(whole);
            [f32x4::from_i32x4(low), f32x4::from_i32x4(high)]
        };
        cast([floats(0), floats(1), floats(2), floats(3)])
    }

    /// The whole parts of some numbers.
    pub fn from_floats(floats: [f32x4; 8]) -> Self {
        let mut features = Self::default();
        for (part, pair) in features.0.iter_mut().zip(floats.chunks_exact(2)) {
            *part = i16x8::from_i32x8_saturate(cast([pair[0].trunc_int(), pair[1].trunc_int()]));
        }
        features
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
