//! A batch of positions as `train.py` reads it: arrays of little-endian 32-bit words.

use std::io::{self, Write};

use qipai::table::Seat;

/// A position after a move, and the chance of winning that it came to.
pub struct Position {
    pub inputs: Vec<u16>,
    pub target: f32,
}

/// One position, or a pair: those after two moves of one decision.
pub struct Sample {
    pub seat: Seat,
    pub positions: Vec<Position>,
    /// Whether the opponent was an equal. If not, only the difference within a pair counts.
    pub is_against_equal: bool,
}

/// Writes how many positions each seat has, their targets, whether each is against an equal, where
/// the pairs start, the inputs of each position, and the positions of each input. Those last make
/// the first layer's gradient as cheap as its sums.
pub fn write(output: &mut impl Write, mut samples: Vec<&Sample>, inputs: usize) -> io::Result<()> {
    samples.sort_by_key(|sample| sample.seat);
    let (mut seats, mut targets, mut against_equal, mut pairs) =
        ([0; 3], Vec::new(), Vec::new(), Vec::new());
    let (mut by_position, mut position_starts) = (Vec::new(), Vec::new());
    let mut input_starts = vec![0; inputs + 1];
    for sample in &samples {
        if sample.positions.len() == 2 {
            pairs.push(targets.len() as u32);
        }
        for position in &sample.positions {
            seats[sample.seat] += 1;
            targets.push(position.target.to_bits());
            against_equal.push(sample.is_against_equal.into());
            position_starts.push(by_position.len() as u32);
            by_position.extend(position.inputs.iter().copied().map(u32::from));
        }
    }
    for &input in &by_position {
        input_starts[input as usize + 1] += 1;
    }
    for input in 0..inputs {
        input_starts[input + 1] += input_starts[input];
    }
    let (mut by_input, mut ends) = (vec![0; by_position.len()], input_starts.clone());
    for (position, number) in samples.iter().flat_map(|sample| &sample.positions).zip(0..) {
        for &input in &position.inputs {
            let end = &mut ends[usize::from(input)];
            by_input[*end as usize] = number;
            *end += 1;
        }
    }
    input_starts.pop();
    [
        &seats[..],
        &targets,
        &against_equal,
        &pairs,
        &by_position,
        &position_starts,
        &by_input,
        &input_starts,
    ]
    .into_iter()
    .try_for_each(|words| write_words(output, words))
}

/// Writes some words behind their number.
pub fn write_words(output: &mut impl Write, words: &[u32]) -> io::Result<()> {
    output.write_all(&(words.len() as u32).to_le_bytes())?;
    output.write_all(words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().as_flattened())
}
