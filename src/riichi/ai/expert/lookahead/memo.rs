//! Results remembered by a key.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// One multiplication. The keys are the search's own, so nobody can pick them to collide.
#[derive(Default)]
pub(super) struct Mix(u64);

impl Hasher for Mix {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u128(byte.into()));
    }

    fn write_u128(&mut self, key: u128) {
        let (low, high) = (key as u64 ^ self.0, (key >> 64) as u64);
        let mixed =
            (low ^ high.wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ mixed >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Where each key's result lies in a list. One type for all results keeps the download small.
pub(super) type Memo = HashMap<u128, usize, BuildHasherDefault<Mix>>;
