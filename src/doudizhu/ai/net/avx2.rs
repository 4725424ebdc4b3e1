//! The kernels' operations in AVX2. Each load and store first checks that its slice is long enough.

use std::arch::x86_64::*;

use super::super::WEIGHT_BITS;

pub type Vector = __m256i;

/// How many 16-bit numbers a vector holds.
pub const LANES: usize = 16;

#[inline]
#[target_feature(enable = "avx2")]
pub fn zero() -> Vector {
    _mm256_setzero_si256()
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn load(numbers: &[i16]) -> Vector {
    // SAFETY: the slice has a vector's bytes.
    unsafe { _mm256_loadu_si256(numbers[..LANES].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn load_wide(numbers: &[i32]) -> Vector {
    // SAFETY: the slice has a vector's bytes.
    unsafe { _mm256_loadu_si256(numbers[..LANES / 2].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn store(vector: Vector, numbers: &mut [i16]) {
    // SAFETY: the slice has a vector's bytes.
    unsafe { _mm256_storeu_si256(numbers[..LANES].as_mut_ptr().cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn store_wide(vector: Vector, numbers: &mut [i32]) {
    // SAFETY: the slice has a vector's bytes.
    unsafe { _mm256_storeu_si256(numbers[..LANES / 2].as_mut_ptr().cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn add_weights(total: Vector, bytes: &[i8]) -> Vector {
    // SAFETY: the slice has half a vector's bytes.
    let bytes = unsafe { _mm_loadu_si128(bytes[..LANES].as_ptr().cast()) };
    _mm256_add_epi16(total, _mm256_cvtepi8_epi16(bytes))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn positive_part(vector: Vector) -> Vector {
    _mm256_max_epi16(vector, zero())
}

/// A bit for each pair of numbers, none negative, that are not both zero.
#[inline]
#[target_feature(enable = "avx2")]
pub fn nonzero_pairs(vector: Vector) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(vector, zero()))) as u8
}

/// Two numbers, over and over.
#[inline]
#[target_feature(enable = "avx2")]
pub fn spread_pair(pair: &[i16; 2]) -> Vector {
    // SAFETY: the pair has four bytes.
    _mm256_set1_epi32(unsafe { pair.as_ptr().cast::<i32>().read_unaligned() })
}

/// Adds the products of each two 16-bit numbers to a 32-bit total.
#[inline]
#[target_feature(enable = "avx2")]
pub fn add_products(total: Vector, left: Vector, right: Vector) -> Vector {
    _mm256_add_epi32(total, _mm256_madd_epi16(left, right))
}

/// Two vectors of 32-bit totals as one of 16-bit numbers, with the weights' scale shifted out.
#[inline]
#[target_feature(enable = "avx2")]
pub fn scale_down(low: Vector, high: Vector) -> Vector {
    const SHIFT: i32 = WEIGHT_BITS as i32;
    let (low, high) = (_mm256_srai_epi32::<SHIFT>(low), _mm256_srai_epi32::<SHIFT>(high));
    // Packing works within each half of a vector, which leaves the middle quarters swapped.
    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
}

/// The sum of the 32-bit totals.
#[inline]
#[target_feature(enable = "avx2")]
pub fn sum(totals: Vector) -> i32 {
    let four = _mm_add_epi32(_mm256_castsi256_si128(totals), _mm256_extracti128_si256::<1>(totals));
    let two = _mm_hadd_epi32(four, four);
    _mm_cvtsi128_si32(_mm_hadd_epi32(two, two))
}
