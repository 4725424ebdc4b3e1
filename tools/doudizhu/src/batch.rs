//! A batch of positions as `train.py` reads it: arrays of little-endian 32-bit words.

use std::io::{self, Write};

use qipai::table::Seat;

/// A position after a move, and the chance of winning that the net should give it.
pub struct Sample {
    pub seat: Seat,
    pub inputs: Vec<u16>,
    pub target: f32,
}

/// Writes how many samples each seat has, their targets, the inputs of each sample, and the
/// samples of each input. Those last make the first layer's gradient as cheap as its sums.
pub fn write(output: &mut impl Write, mut samples: Vec<&Sample>, inputs: usize) -> io::Result<()> {
    samples.sort_by_key(|sample| sample.seat);
    let (mut seats, mut targets) = ([0; 3], Vec::new());
    let (mut by_sample, mut sample_starts) = (Vec::new(), Vec::new());
    let mut input_starts = vec![0; inputs + 1];
    for sample in &samples {
        seats[sample.seat] += 1;
        targets.push(sample.target.to_bits());
        sample_starts.push(by_sample.len() as u32);
        by_sample.extend(sample.inputs.iter().copied().map(u32::from));
    }
    for &input in &by_sample {
        input_starts[input as usize + 1] += 1;
    }
    for input in 0..inputs {
        input_starts[input + 1] += input_starts[input];
    }
    let (mut by_input, mut ends) = (vec![0; by_sample.len()], input_starts.clone());
    for (sample, number) in samples.iter().zip(0..) {
        for &input in &sample.inputs {
            let end = &mut ends[usize::from(input)];
            by_input[*end as usize] = number;
            *end += 1;
        }
    }
    [&seats[..], &targets, &by_sample, &sample_starts, &by_input, &input_starts[..inputs]]
        .into_iter()
        .try_for_each(|words| write_words(output, words))
}

/// Writes some words behind their number.
pub fn write_words(output: &mut impl Write, words: &[u32]) -> io::Result<()> {
    output.write_all(&(words.len() as u32).to_le_bytes())?;
    output.write_all(words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().as_flattened())
}
