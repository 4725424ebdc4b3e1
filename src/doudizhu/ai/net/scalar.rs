//! The net's arithmetic, written plainly. The vector instructions must equal it bit for bit.

use super::{Dense, HEAD, Kernels, RowWeight, WEIGHT_BITS};

pub const KERNELS: Kernels = Kernels { add_rows, dense, dot };

#[allow(clippy::useless_conversion, reason = "the weights are already wide in wasm")]
fn add_rows(rows: &[RowWeight], chosen: &[u16], start: &[i16], sums: &mut [i16]) {
    let width = start.len();
    sums.copy_from_slice(start);
    for &row in chosen {
        for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(row) * width..]) {
            *sum = sum.wrapping_add(i16::from(weight));
        }
    }
}

fn dense(inputs: &mut [i16], layer: &Dense, sums: &mut [i32; HEAD], outputs: &mut [i16; HEAD]) {
    *sums = layer.biases;
    for (index, input) in inputs.iter_mut().enumerate() {
        *input = (*input).max(0);
        if *input == 0 {
            continue;
        }
        let weights = &layer.weights[index / 2].0[index % 2..];
        for (sum, &weight) in sums.iter_mut().zip(weights.iter().step_by(2)) {
            *sum = sum.wrapping_add(i32::from(*input) * i32::from(weight));
        }
    }
    *outputs = sums.map(|sum| (sum >> WEIGHT_BITS).clamp(0, i16::MAX.into()) as i16);
}

fn dot(inputs: &[i16; HEAD], weights: &[i16; HEAD]) -> i32 {
    let products = inputs.iter().zip(weights).map(|(&x, &w)| i32::from(x) * i32::from(w));
    products.fold(0, i32::wrapping_add)
}
