//! The kernels' operations in SIMD128. Each load and store first checks that its slice is long enough.

use std::arch::wasm32::*;

use super::super::WEIGHT_BITS;

pub type Vector = v128;

/// How many 16-bit numbers a vector holds.
pub const LANES: usize = 8;

#[inline(always)]
pub fn zero() -> Vector {
    i16x8_splat(0)
}

#[inline(always)]
pub fn load(numbers: &[i16]) -> Vector {
    // SAFETY: the slice has a vector's bytes.
    unsafe { v128_load(numbers[..LANES].as_ptr().cast()) }
}

#[inline(always)]
pub fn load_wide(numbers: &[i32]) -> Vector {
    // SAFETY: the slice has a vector's bytes.
    unsafe { v128_load(numbers[..LANES / 2].as_ptr().cast()) }
}

#[inline(always)]
pub fn store(vector: Vector, numbers: &mut [i16]) {
    // SAFETY: the slice has a vector's bytes.
    unsafe { v128_store(numbers[..LANES].as_mut_ptr().cast(), vector) }
}

#[inline(always)]
pub fn store_wide(vector: Vector, numbers: &mut [i32]) {
    // SAFETY: the slice has a vector's bytes.
    unsafe { v128_store(numbers[..LANES / 2].as_mut_ptr().cast(), vector) }
}

#[inline(always)]
pub fn add_weights(total: Vector, weights: &[i16]) -> Vector {
    i16x8_add(total, load(weights))
}

#[inline(always)]
pub fn positive_part(vector: Vector) -> Vector {
    i16x8_max(vector, zero())
}

/// A bit for each pair of numbers, none negative, that are not both zero.
#[inline(always)]
pub fn nonzero_pairs(vector: Vector) -> u8 {
    i32x4_bitmask(i32x4_gt(vector, zero()))
}

/// Two numbers, over and over.
#[inline(always)]
pub fn spread_pair(pair: &[i16; 2]) -> Vector {
    // SAFETY: the pair has four bytes.
    unsafe { v128_load32_splat(pair.as_ptr().cast()) }
}

/// Adds the products of each two 16-bit numbers to a 32-bit total.
#[inline(always)]
pub fn add_products(total: Vector, left: Vector, right: Vector) -> Vector {
    i32x4_add(total, i32x4_dot_i16x8(left, right))
}

/// Two vectors of 32-bit totals as one of 16-bit numbers, with the weights' scale shifted out.
#[inline(always)]
pub fn scale_down(low: Vector, high: Vector) -> Vector {
    i16x8_narrow_i32x4(i32x4_shr(low, WEIGHT_BITS), i32x4_shr(high, WEIGHT_BITS))
}

/// The sum of the 32-bit totals.
#[inline(always)]
pub fn sum(totals: Vector) -> i32 {
    let two = i32x4_add(totals, i32x4_shuffle::<2, 3, 0, 1>(totals, totals));
    i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
}
