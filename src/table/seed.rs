//! The number from which all the chance in a game follows.

use std::fmt;
use std::str::FromStr;

use super::error::error_codes;
use super::text::{Quoted, serialize_as_text, tidy};

/// The number from which all the chance in a game follows. It is written in decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u128);

/// Why there is no seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeedError {
    /// The text is not a seed.
    #[error("{0} is not a whole number from 0 to 2^128 - 1")]
    Malformed(Quoted),
    /// The system gave no random bytes.
    #[error("the system has no random source, so a seed must be given")]
    NoRandomSource,
}

error_codes!(SeedError:
    Self::Malformed(text) => "not-a-seed" { text },
    Self::NoRandomSource => "no-random-source",
);

impl Seed {
    /// A seed from the system's random source.
    pub fn random() -> Result<Self, SeedError> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| SeedError::NoRandomSource)?;
        Ok(Self(u128::from_le_bytes(bytes)))
    }

    /// The seed of another stream of chance, one for each `label`.
    ///
    /// Bots are given these, so that what they draw has nothing to do with the deal.
    pub fn branch(self, label: u64) -> Self {
        let words = [self.0 as u64, (self.0 >> 64) as u64, label];
        Self(words.into_iter().fold(0, |hash, word| scramble(hash ^ word)).into())
    }
}

/// One step of SplitMix64 (Steele, Lea and Flood, 2014).
fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let number = tidy(text).parse();
        number.map(Self).map_err(|_| SeedError::Malformed(Quoted::new(text)))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

serialize_as_text!(Seed);
