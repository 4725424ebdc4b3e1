//! Reading a weights file. `docs/doudizhu-bots.md` gives its layout.

use std::array::from_fn;

use super::super::features::{INPUTS, INPUTS_WITHOUT_MEMORY};
use super::{Dense, HEAD, Head, Kernels, Net, PairWeights, Rows, WIDEST};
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
        let rows = Rows::new(reader.bytes(inputs * width)?);
        let mut heads = Vec::new();
        for _ in 0..SEATS {
            heads.push(Head {
                first: reader.dense(width)?,
                second: reader.dense(HEAD)?,
                weights: reader.weights()?,
                bias: i32::from_le_bytes(reader.take()?),
            });
        }
        let net = Self { rows, width, heads, kernels: Kernels::fastest() };
        if reader.0.is_empty() { Ok(net) } else { Err(WeightsError::Damaged) }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, len: usize) -> Result<&'a [u8], WeightsError> {
        self.0.split_off(..len).ok_or(WeightsError::Damaged)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        self.bytes(N)?.try_into().map_err(|_| WeightsError::Damaged)
    }

    fn weights<const N: usize>(&mut self) -> Result<[i16; N], WeightsError> {
        let (words, _) = self.bytes(2 * N)?.as_chunks();
        Ok(from_fn(|index| i16::from_le_bytes(words[index])))
    }

    fn dense(&mut self, inputs: usize) -> Result<Dense, WeightsError> {
        let mut layer = Dense { weights: Vec::new(), biases: [0; HEAD] };
        for _ in 0..inputs / 2 {
            layer.weights.push(PairWeights(self.weights()?));
        }
        for bias in &mut layer.biases {
            *bias = i32::from_le_bytes(self.take()?);
        }
        Ok(layer)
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
