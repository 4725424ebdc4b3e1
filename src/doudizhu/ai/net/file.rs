//! Reading a weights file. `docs/doudizhu-bots.md` gives its layout.

use std::array::from_fn;
use std::sync::Arc;

use super::super::features::InputSet;
use super::{Dense, HEAD, Head, Kernels, Net, PairWeights, Rows, WIDEST};
use crate::doudizhu::SEATS;
use crate::table::{FromWeights, WeightsError, WeightsReader};

const MAGIC: &[u8; 4] = b"QDDZ";
const VERSION: u16 = 1;

impl Net {
    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut reader = WeightsReader::open(bytes, MAGIC, VERSION)?;
        let (inputs, width) = (reader.count()?, reader.count()?);
        let fits = width % 16 == 0 && (16..=WIDEST).contains(&width);
        let input_set = InputSet::ALL.into_iter().find(|set| fits && set.size() == inputs);
        let input_set = input_set.ok_or(WeightsError::Damaged)?;
        let rows = Rows::new(reader.bytes(inputs * width)?, width);
        let mut heads = Vec::new();
        for _ in 0..SEATS {
            heads.push(Head {
                first: dense(&mut reader, width)?,
                second: dense(&mut reader, HEAD)?,
                weights: weights(&mut reader)?,
                bias: i32::from_le_bytes(reader.take()?),
            });
        }
        reader.close()?;
        Ok(Self { rows, input_set, width, heads, kernels: Kernels::fastest() })
    }
}

impl FromWeights for Arc<Net> {
    fn from_weights(file: &[u8]) -> Result<Self, WeightsError> {
        Net::from_bytes(file).map(Self::new)
    }
}

fn weights<const N: usize>(reader: &mut WeightsReader) -> Result<[i16; N], WeightsError> {
    let (words, _) = reader.bytes(2 * N)?.as_chunks();
    Ok(from_fn(|index| i16::from_le_bytes(words[index])))
}

fn dense(reader: &mut WeightsReader, inputs: usize) -> Result<Dense, WeightsError> {
    let mut layer = Dense { weights: Vec::new(), biases: [0; HEAD] };
    for _ in 0..inputs / 2 {
        layer.weights.push(PairWeights(weights(reader)?));
    }
    for bias in &mut layer.biases {
        *bias = i32::from_le_bytes(reader.take()?);
    }
    Ok(layer)
}
