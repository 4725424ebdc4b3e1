//! A weighted sum of features, with one hidden layer beside it where that pays.

use crate::table::{WeightsError, WeightsReader};

const HIDDEN: usize = 32;
/// No fitted weight comes near this, and with larger ones a sum could overflow.
const LARGEST: f32 = 1e4;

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
        let mut numbers = |count: usize| {
            let words = reader.bytes(4 * count)?.as_chunks().0.iter();
            let numbers: Vec<_> = words.map(|&word| f32::from_le_bytes(word)).collect();
            let is_sound = numbers.iter().all(|number| number.abs() < LARGEST);
            if is_sound { Ok(numbers) } else { Err(WeightsError::Damaged) }
        };
        let direct = numbers(features)?;
        let rows = match hidden {
            0 => Vec::new(),
            HIDDEN => numbers((features + 1) * HIDDEN)?.as_chunks().0.to_vec(),
            _ => return Err(WeightsError::Damaged),
        };
        Ok(Self { direct, rows })
    }

    /// Every sum is taken in one fixed order, so that all machines get the same bits.
    pub(super) fn output(&self, features: &[f32]) -> f32 {
        let Some((outputs, rows)) = self.rows.split_last() else {
            return self.direct.iter().zip(features).map(|(weight, value)| weight * value).sum();
        };
        let (mut total, mut sums) = (0.0, [0.0; HIDDEN]);
        for ((row, direct), &value) in rows.iter().zip(&self.direct).zip(features) {
            if value != 0.0 {
                total += direct * value;
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * value);
            }
        }
        sums.iter().zip(outputs).fold(total, |total, (sum, weight)| total + weight * sum.max(0.0))
    }
}
