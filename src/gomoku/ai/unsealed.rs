//! Gomoku's first weights files: `qgn1` and then the numbers, with no checksum.
//!
//! Anybody may have trained one, so any numbers are taken unless they are plainly damaged.

use crate::table::{WeightsError, adler32};

pub const MAGIC: &[u8] = b"qgn1";

/// The checksum of each eighth of the numbers, in the small and the full file that were released.
const RELEASED: [[u32; 8]; 2] = [
    [
        0xf2c50b16, 0x4301be75, 0xa46de009, 0x0eeff80f, 0xe96cd571, 0x729ee40b, 0x225cdb45,
        0xd8c9ee82,
    ],
    [
        0xf5407861, 0x280c3736, 0xe2b85d07, 0xfbed36c3, 0x6e8d5872, 0x06e53630, 0x10d115ec,
        0x877177a6,
    ],
];

/// Refuses numbers that agree with a released file's only in part, or of which an eighth is blank.
pub fn check(numbers: &[u8]) -> Result<&[u8], WeightsError> {
    let eighths = numbers.chunks(numbers.len().div_ceil(8).max(1));
    let is_altered = |released: &[u32; 8]| {
        let equal = eighths.clone().zip(released).filter(|&(part, &sum)| adler32(part) == sum);
        (1..8).contains(&equal.count())
    };
    let is_blank = |part: &[u8]| part.iter().all(|&byte| byte == 0);
    if RELEASED.iter().any(is_altered) || eighths.clone().any(is_blank) {
        return Err(WeightsError::Damaged);
    }
    Ok(numbers)
}
