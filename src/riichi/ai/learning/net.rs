//! A weighted sum of features, with one hidden layer beside it where that pays.

use crate::table::{WeightsError, WeightsReader};

pub(super) const HIDDEN: usize = 32;
/// No fitted weight comes near this, and with larger ones a sum could overflow.
const LARGEST: f32 = 1e4;

pub(super) fn read_numbers(
    reader: &mut WeightsReader,
    count: usize,
) -> Result<Vec<f32>, WeightsError> {
    let words = reader.bytes(4 * count)?.as_chunks().0.iter();
    let numbers: Vec<_> = words.map(|&word| f32::from_le_bytes(word)).collect();
    let is_sound = numbers.iter().all(|number| number.abs() < LARGEST);
    if is_sound { Ok(numbers) } else { Err(WeightsError::Damaged) }
}

/// `sums`, with each row times its feature.
#[inline]
pub(super) fn add_rows(
    mut sums: [f32; HIDDEN],
    rows: &[[f32; HIDDEN]],
    features: &[f32],
) -> [f32; HIDDEN] {
    for (row, value) in rows.iter().zip(features) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * value);
    }
    sums
}

/// In eight running sums, which need not wait for each other.
pub(super) fn dot(weights: &[f32], features: &[f32]) -> f32 {
    let len = weights.len().min(features.len());
    let ((weights, odd_weights), (features, odd_features)) =
        (weights[..len].as_chunks::<8>(), features[..len].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (weights, features) in weights.iter().zip(features) {
        sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * features[lane]);
    }
    let odd = odd_weights.iter().zip(odd_features).map(|(weight, value)| weight * value);
    sums.into_iter().chain(odd).sum()
}

#[derive(Debug)]
pub(super) struct Net {
    direct: Vec<f32>,
    /// What each feature adds to the hidden units, and last what each unit adds to the output.
    /// A net without a hidden layer has none.
    rows: Vec<[f32; HIDDEN]>,
}

impl Net {
    pub(super) fn read(reader: &mut WeightsReader) -> Result<Self, WeightsError> {
        let (features, hidden) = (reader.count()?, reader.count()?);
        let direct = read_numbers(reader, features)?;
        let rows = match hidden {
            0 => Vec::new(),
            HIDDEN => read_numbers(reader, (features + 1) * HIDDEN)?.as_chunks().0.to_vec(),
            _ => return Err(WeightsError::Damaged),
        };
        Ok(Self { direct, rows })
    }

    /// Every sum is taken in one fixed order, so that all machines get the same bits.
    pub(super) fn output(&self, features: &[f32]) -> f32 {
        let direct = dot(&self.direct, features);
        let Some((outputs, rows)) = self.rows.split_last() else { return direct };
        direct + dot(outputs, &add_rows([0.0; HIDDEN], rows, features).map(|sum| sum.max(0.0)))
    }
}
