//! Reading a weights file. `docs/doudizhu-bots.md` gives its layout.

use super::super::features::{INPUTS, INPUTS_WITHOUT_MEMORY};
use super::{Dense, HEAD, Head, Kernels, Net, PairWeights, WIDEST};
use crate::doudizhu::SEATS;

const MAGIC: &[u8; 4] = b"QDDZ";
const VERSION: u16 = 1;

/// Why some bytes are not a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// They do not start as a weights file does.
    #[error("this is not a Dou Dizhu weights file")]
    NotWeights,
    /// They were written for other code.
    #[error("the weights file is of version {0}, and this qipai reads only version {VERSION}")]
    OtherVersion(u16),
    /// Their checksum or their sizes are wrong.
    #[error("the weights file has been cut off or damaged")]
    Damaged,
}

impl Net {
    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?);
        let version = u16::from_le_bytes(reader.take()?);
        if version != VERSION {
            return Err(WeightsError::OtherVersion(version));
        }
        let checksum = u32::from_le_bytes(reader.take()?);
        let is_intact = checksum == adler32(reader.0);
        let inputs = usize::from(u16::from_le_bytes(reader.take()?));
        let width = usize::from(u16::from_le_bytes(reader.take()?));
        let fits = width % 16 == 0 && (16..=WIDEST).contains(&width);
        if !(is_intact && fits && [INPUTS, INPUTS_WITHOUT_MEMORY].contains(&inputs)) {
            return Err(WeightsError::Damaged);
        }
        let rows = reader.list(inputs * width, i8::from_le_bytes)?;
        let mut heads = Vec::new();
        for _ in 0..SEATS {
            heads.push(Head {
                first: reader.dense(width)?,
                second: reader.dense(HEAD)?,
                weights: reader.array(i16::from_le_bytes)?,
                bias: i32::from_le_bytes(reader.take()?),
            });
        }
        let net = Self { rows, width, heads, kernels: Kernels::fastest() };
        if reader.0.is_empty() { Ok(net) } else { Err(WeightsError::Damaged) }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        let (first, rest) = self.0.split_first_chunk().ok_or(WeightsError::Damaged)?;
        self.0 = rest;
        Ok(*first)
    }

    fn list<T, const N: usize>(
        &mut self,
        len: usize,
        read: impl Fn([u8; N]) -> T,
    ) -> Result<Vec<T>, WeightsError> {
        let (first, rest) = self.0.split_at_checked(len * N).ok_or(WeightsError::Damaged)?;
        self.0 = rest;
        Ok(first.as_chunks().0.iter().map(|&bytes| read(bytes)).collect())
    }

    fn array<T, const N: usize>(
        &mut self,
        read: impl Fn([u8; N]) -> T,
    ) -> Result<[T; HEAD], WeightsError> {
        self.list(HEAD, read)?.try_into().map_err(|_| WeightsError::Damaged)
    }

    fn dense(&mut self, inputs: usize) -> Result<Dense, WeightsError> {
        let weights = self.list(inputs * HEAD, i16::from_le_bytes)?;
        let weights = weights.as_chunks().0.iter().copied().map(PairWeights).collect();
        Ok(Dense { weights, biases: self.array(i32::from_le_bytes)? })
    }
}

/// The checksum of RFC 1950, which the trainer has from zlib.
fn adler32(bytes: &[u8]) -> u32 {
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
