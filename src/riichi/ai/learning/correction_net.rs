//! The net that corrects each action's value: two hidden layers, with a weighted sum beside them.

use super::net::{HIDDEN, add_rows, dot, read_numbers};
use crate::table::{WeightsError, WeightsReader};

type Block = [f32; HIDDEN];

/// For each block of units, what each input adds to them.
#[derive(Debug)]
struct Layer(Vec<Vec<Block>>);

impl Layer {
    fn read(
        reader: &mut WeightsReader,
        inputs: usize,
        blocks: usize,
    ) -> Result<Self, WeightsError> {
        let step = read_numbers(reader, 1)?[0];
        let weight = |&word| step * f32::from(i16::from_le_bytes(word));
        let block = |_| {
            let words = reader.bytes(2 * inputs * HIDDEN)?.as_chunks().0.as_chunks().0;
            Ok(words.iter().map(|row: &[_; HIDDEN]| row.each_ref().map(weight)).collect())
        };
        (0..blocks).map(block).collect::<Result<_, _>>().map(Self)
    }

    fn added_to(&self, sums: &[Block], inputs: &[f32]) -> Vec<Block> {
        sums.iter().zip(&self.0).map(|(&sums, rows)| add_rows(sums, rows, inputs)).collect()
    }
}

fn rectified(mut sums: Vec<Block>) -> Vec<f32> {
    sums.as_flattened_mut().iter_mut().for_each(|sum| *sum = sum.max(0.0));
    sums.into_flattened()
}

#[derive(Debug)]
pub(super) struct CorrectionNet {
    /// The first layer, from the shared features and from an action's own.
    shared: Layer,
    own: Layer,
    second: Layer,
    biases: [Vec<Block>; 2],
    /// The weights of an action's own features, and those of the second layer.
    output: [Vec<f32>; 2],
}

impl CorrectionNet {
    pub(super) fn read(reader: &mut WeightsReader) -> Result<Self, WeightsError> {
        let (shared, own) = (reader.count()?, reader.count()?);
        let (first, second) = (reader.count()?, reader.count()?);
        let mut bias = |blocks| Ok(read_numbers(reader, blocks * HIDDEN)?.as_chunks().0.to_vec());
        let biases = [bias(first)?, bias(second)?];
        Ok(Self {
            biases,
            output: [read_numbers(reader, own)?, read_numbers(reader, second * HIDDEN)?],
            shared: Layer::read(reader, shared, first)?,
            own: Layer::read(reader, own, first)?,
            second: Layer::read(reader, first * HIDDEN, second)?,
        })
    }

    pub(super) fn outputs<'a>(
        &self,
        shared: &[f32],
        actions: impl Iterator<Item = &'a [f32]>,
    ) -> Vec<f32> {
        let sums = self.shared.added_to(&self.biases[0], shared);
        let each = |own: &[f32]| {
            let first = rectified(self.own.added_to(&sums, own));
            let second = rectified(self.second.added_to(&self.biases[1], &first));
            dot(&self.output[0], own) + dot(&self.output[1], &second)
        };
        actions.map(each).collect()
    }
}
