//! The net's arithmetic, written plainly. The vector instructions must equal it bit for bit.

use super::{Dense, HEAD, Kernels, WEIGHT_BITS};

pub const KERNELS: Kernels = Kernels { add_rows, dense, dot };

fn add_rows(rows: &[i8], chosen: &[u16], start: &[i16], sums: &mut [i16]) {
    let width = start.len();
    sums.copy_from_slice(start);
    for &row in chosen {
        for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(row) * width..]) {
            *sum = sum.wrapping_add(weight.into());
        }
    }
}

fn dense(inputs: &[i16], layer: &Dense) -> [i16; HEAD] {
    let mut sums = layer.biases;
    for (index, &input) in inputs.iter().enumerate().filter(|&(_, &input)| input > 0) {
        let weights = &layer.weights[index / 2].0[index % 2..];
        for (sum, &weight) in sums.iter_mut().zip(weights.iter().step_by(2)) {
            *sum = sum.wrapping_add(i32::from(input) * i32::from(weight));
        }
    }
    sums.map(|sum| (sum >> WEIGHT_BITS).clamp(0, i16::MAX.into()) as i16)
}

fn dot(inputs: &[i16; HEAD], weights: &[i16; HEAD]) -> i32 {
    let products = inputs.iter().zip(weights).map(|(&x, &w)| i32::from(x) * i32::from(w));
    products.fold(0, i32::wrapping_add)
}
