//! The container of every weights file: four letters, a version and a checksum of the content, all
//! little-endian. `tools/weights_file.py` writes it.

use super::Level;
use super::error::error_codes;

#[cfg(feature = "gomoku")]
pub(crate) const HEADER_LENGTH: usize = 4 + 2 + 4;

/// A level was asked to play before its weights had come.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the \"{0}\" level needs its weights, which are not loaded")]
pub struct Unloaded(pub Level);

error_codes!(Unloaded: Self(level) => "weights-not-loaded" { level },);

/// Why some bytes are not a game's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// They do not start as its weights file does.
    #[error("this is not the game's weights file")]
    NotWeights,
    /// They were written for other code.
    #[error("the weights file is of version {0}, which this qipai cannot read")]
    OtherVersion(u16),
    /// Their checksum or their sizes are wrong.
    #[error("the weights file has been cut off or damaged")]
    Damaged,
}

error_codes!(WeightsError:
    Self::NotWeights => "not-weights",
    Self::OtherVersion(found) => "other-weights-version" { found },
    Self::Damaged => "damaged-weights",
);

/// What is yet to be read of a weights file.
pub struct WeightsReader<'a>(&'a [u8]);

impl<'a> WeightsReader<'a> {
    /// Checks the header, and starts at the content.
    pub fn open(bytes: &'a [u8], magic: &[u8; 4], version: u16) -> Result<Self, WeightsError> {
        let mut reader = Self(bytes.strip_prefix(magic).ok_or(WeightsError::NotWeights)?);
        let found = u16::from_le_bytes(reader.take()?);
        if found != version {
            return Err(WeightsError::OtherVersion(found));
        }
        let checksum = u32::from_le_bytes(reader.take()?);
        if checksum == adler32(reader.0) { Ok(reader) } else { Err(WeightsError::Damaged) }
    }

    /// The next `len` bytes.
    pub fn bytes(&mut self, len: usize) -> Result<&'a [u8], WeightsError> {
        self.0.split_off(..len).ok_or(WeightsError::Damaged)
    }

    /// The next few bytes, as for a number.
    pub fn take<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        self.bytes(N)?.try_into().map_err(|_| WeightsError::Damaged)
    }

    /// A count of two bytes.
    pub fn count(&mut self) -> Result<usize, WeightsError> {
        Ok(u16::from_le_bytes(self.take()?).into())
    }

    /// Checks that nothing is left.
    pub fn close(self) -> Result<(), WeightsError> {
        if self.0.is_empty() { Ok(()) } else { Err(WeightsError::Damaged) }
    }
}

/// The checksum of RFC 1950, which the trainers have from zlib.
pub(crate) fn adler32(bytes: &[u8]) -> u32 {
    const MODULUS: u32 = 65_521;
    let (mut low, mut high) = (1, 0);
    // No sum can overflow within this many bytes.
    for block in bytes.chunks(5552) {
        for &byte in block {
            low += u32::from(byte);
            high += low;
        }
        (low, high) = (low % MODULUS, high % MODULUS);
    }
    high << 16 | low
}
