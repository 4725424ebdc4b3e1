//! The net's arithmetic in vector instructions: AVX2 where the processor has it, and SIMD128.
//!
//! The kernels are written once, over the few operations that `lanes` gives for each.

#![allow(unsafe_code, reason = "vector loads and stores take pointers, and AVX2 must be detected")]

use super::{Dense, HEAD, Kernels};
use lanes::{LANES, Vector};

#[cfg(target_arch = "x86_64")]
#[path = "avx2.rs"]
mod lanes;
#[cfg(target_arch = "wasm32")]
#[path = "simd128.rs"]
mod lanes;

#[cfg(target_arch = "wasm32")]
pub const SIMD128: Kernels = Kernels { add_rows, dense, dot };

#[cfg(target_arch = "x86_64")]
pub fn avx2() -> Option<Kernels> {
    // SAFETY: these are handed out only if the processor has AVX2.
    is_x86_feature_detected!("avx2").then_some(Kernels {
        add_rows: |rows, chosen, start, sums| unsafe { add_rows(rows, chosen, start, sums) },
        dense: |inputs, layer| unsafe { dense(inputs, layer) },
        dot: |inputs, weights| unsafe { dot(inputs, weights) },
    })
}

/// A loop of up to eight turns, written out. A build for size would otherwise leave it rolled,
/// and the sums in memory.
macro_rules! unrolled {
    ($index:ident < $turns:expr => $body:expr) => {
        unrolled!($index, $turns, $body, 0 1 2 3 4 5 6 7)
    };
    ($index:ident, $turns:expr, $body:expr, $($turn:literal)+) => {$(
        let $index: usize = $turn;
        if $index < $turns {
            $body;
        }
    )+};
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn add_rows(rows: &[i8], chosen: &[u16], start: &[i16], sums: &mut [i16]) {
    let (width, mut column) = (start.len(), 0);
    while column + 8 * LANES <= width {
        add_columns::<8>(&rows[column..], width, chosen, &start[column..], &mut sums[column..]);
        column += 8 * LANES;
    }
    while column < width {
        add_columns::<1>(&rows[column..], width, chosen, &start[column..], &mut sums[column..]);
        column += LANES;
    }
}

/// Sums as many columns as `N` registers hold.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[inline]
fn add_columns<const N: usize>(
    rows: &[i8],
    width: usize,
    chosen: &[u16],
    start: &[i16],
    sums: &mut [i16],
) {
    let (start, sums) = (&start[..N * LANES], &mut sums[..N * LANES]);
    let mut totals = [lanes::zero(); 8];
    unrolled!(i < N => totals[i] = lanes::load(&start[i * LANES..]));
    for &row in chosen {
        let row = &rows[usize::from(row) * width..][..N * LANES];
        unrolled!(i < N => totals[i] = lanes::add_bytes(totals[i], &row[i * LANES..]));
    }
    unrolled!(i < N => lanes::store(totals[i], &mut sums[i * LANES..]));
}

/// Most inputs are not positive, so this visits only the pairs in which one is.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn dense(inputs: &[i16], layer: &Dense) -> [i16; HEAD] {
    const REGISTERS: usize = 2 * HEAD / LANES;
    let mut totals: [Vector; 8] = [lanes::zero(); 8];
    unrolled!(i < REGISTERS => totals[i] = lanes::load_wide(&layer.biases[i * LANES / 2..]));
    let mut positive = [0; 128];
    for (inputs, weights) in inputs.chunks(128).zip(layer.weights.chunks(64)) {
        let mut live_pairs = 0;
        for column in (0..inputs.len()).step_by(LANES) {
            let vector = lanes::positive_part(lanes::load(&inputs[column..]));
            lanes::store(vector, &mut positive[column..]);
            live_pairs |= u64::from(lanes::nonzero_pairs(vector)) << (column / 2);
        }
        while live_pairs != 0 {
            let pair = live_pairs.trailing_zeros() as usize;
            live_pairs &= live_pairs - 1;
            let both = lanes::spread_pair(&positive[2 * pair..]);
            let weights = &weights[pair].0;
            unrolled!(i < REGISTERS => {
                totals[i] = lanes::add_products(totals[i], both, lanes::load(&weights[i * LANES..]))
            });
        }
    }
    let mut outputs = [0; HEAD];
    unrolled!(i < REGISTERS / 2 => {
        let narrowed = lanes::scale_down(totals[2 * i % 8], totals[(2 * i + 1) % 8]);
        lanes::store(lanes::positive_part(narrowed), &mut outputs[i * LANES..])
    });
    outputs
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn dot(inputs: &[i16; HEAD], weights: &[i16; HEAD]) -> i32 {
    let mut total = lanes::zero();
    unrolled!(i < HEAD / LANES => {
        let (inputs, weights) = (&inputs[i * LANES..], &weights[i * LANES..]);
        total = lanes::add_products(total, lanes::load(inputs), lanes::load(weights))
    });
    lanes::sum(total)
}
