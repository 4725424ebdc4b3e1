//! The net's arithmetic in vector instructions: AVX2 where the processor has it, and SIMD128.
//!
//! The kernels are written once, over the few operations that `lanes` gives for each.
//!
//! The hot loops are functions of their own, called outside any loop. V8 unrolls a loop the more the deeper
//! it is nested, and then keeps the sums in memory, at half the speed.

#![allow(unsafe_code, reason = "vector loads and stores take pointers, and AVX2 must be detected")]

use super::{Dense, HEAD, Kernels, RowWeight, WIDEST};
use lanes::LANES;

#[cfg(target_arch = "x86_64")]
#[path = "avx2.rs"]
mod lanes;
#[cfg(target_arch = "wasm32")]
#[path = "simd128.rs"]
mod lanes;

/// How many pairs of inputs one word has bits for.
const PAIRS: usize = u64::BITS as usize;

#[cfg(target_arch = "wasm32")]
pub const SIMD128: Kernels = Kernels { add_rows, dense, dot };

#[cfg(target_arch = "x86_64")]
pub fn avx2() -> Option<Kernels> {
    // SAFETY: these are handed out only if the processor has AVX2.
    is_x86_feature_detected!("avx2").then_some(Kernels {
        add_rows: |rows, chosen, start, sums| unsafe { add_rows(rows, chosen, start, sums) },
        dense: |inputs, layer, sums, outputs| unsafe { dense(inputs, layer, sums, outputs) },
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
fn add_rows(rows: &[RowWeight], chosen: &[u16], start: &[i16], sums: &mut [i16]) {
    let blocks = start.len() / (8 * LANES);
    unrolled!(block < blocks => add_columns::<8>(rows, chosen, start, sums, block * 8 * LANES));
    for column in (blocks * 8 * LANES..start.len()).step_by(LANES) {
        add_columns::<1>(rows, chosen, start, sums, column);
    }
}

/// Sums as many columns, from `first` on, as `N` registers hold.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[inline(never)]
fn add_columns<const N: usize>(
    rows: &[RowWeight],
    chosen: &[u16],
    start: &[i16],
    sums: &mut [i16],
    first: usize,
) {
    let (width, rows) = (start.len(), &rows[first..]);
    let (start, sums) = (&start[first..][..N * LANES], &mut sums[first..][..N * LANES]);
    let mut totals = [lanes::zero(); 8];
    unrolled!(i < N => totals[i] = lanes::load(&start[i * LANES..]));
    // No row starts past this, and saying so spares the loop its bounds checks.
    let last = rows.len().checked_sub(N * LANES).expect("a net has rows");
    for &row in chosen {
        let row = &rows[(usize::from(row) * width).min(last)..][..N * LANES];
        unrolled!(i < N => totals[i] = lanes::add_weights(totals[i], &row[i * LANES..]));
    }
    unrolled!(i < N => lanes::store(totals[i], &mut sums[i * LANES..]));
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn dense(inputs: &mut [i16], layer: &Dense, sums: &mut [i32; HEAD], outputs: &mut [i16; HEAD]) {
    let blocks = layer.weights.len().div_ceil(PAIRS).min(WIDEST / 2 / PAIRS);
    unrolled!(block < blocks => add_pairs(inputs, layer, block * PAIRS, sums));
    unrolled!(i < HEAD / LANES => {
        let (low, high) = (&sums[i * LANES..], &sums[i * LANES + LANES / 2..]);
        let narrowed = lanes::scale_down(lanes::load_wide(low), lanes::load_wide(high));
        lanes::store(lanes::positive_part(narrowed), &mut outputs[i * LANES..])
    });
}

/// Adds up to [`PAIRS`] pairs of inputs, from `first` on. Most inputs are not positive, so it
/// visits only the pairs in which one is.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[inline(never)]
fn add_pairs(inputs: &mut [i16], layer: &Dense, first: usize, sums: &mut [i32; HEAD]) {
    const REGISTERS: usize = 2 * HEAD / LANES;
    let (inputs, weights) = (&mut inputs[2 * first..], &layer.weights[first..]);
    let mut live_pairs = 0;
    for inputs in inputs.as_chunks_mut::<16>().0.iter_mut().take(PAIRS / 8).rev() {
        live_pairs <<= 8;
        unrolled!(i < 16 / LANES => {
            let vector = lanes::positive_part(lanes::load(&inputs[i * LANES..]));
            lanes::store(vector, &mut inputs[i * LANES..]);
            live_pairs |= u64::from(lanes::nonzero_pairs(vector)) << (i * LANES / 2)
        });
    }
    let (pairs, weights) = (inputs.as_chunks::<2>().0, &weights[..inputs.len() / 2]);
    let (start, mut totals) = (if first == 0 { &layer.biases } else { &*sums }, [lanes::zero(); 8]);
    unrolled!(i < REGISTERS => totals[i] = lanes::load_wide(&start[i * LANES / 2..]));
    while live_pairs != 0 {
        let pair = live_pairs.trailing_zeros() as usize;
        live_pairs &= live_pairs - 1;
        let (both, weights) = (lanes::spread_pair(&pairs[pair]), &weights[pair].0);
        unrolled!(i < REGISTERS => {
            totals[i] = lanes::add_products(totals[i], both, lanes::load(&weights[i * LANES..]))
        });
    }
    unrolled!(i < REGISTERS => lanes::store_wide(totals[i], &mut sums[i * LANES / 2..]));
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
