//! The value net, in integers only, so that every machine gets the same answer.
//!
//! Sparse inputs add rows of bytes into one wide layer, as in the NNUE of shogi and chess
//! programs. Each seat then has a head of its own, 32 → 32 → 1, which gives the log-odds that the
//! seat's side wins.

mod file;
mod scalar;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod vector;

use super::features::{InputSet, NEGATED};
use crate::table::Seat;

/// The width of a head's layers.
const HEAD: usize = 32;
/// The widest first layer. Widths are multiples of 16.
const WIDEST: usize = 512;
/// A head's weights are in units of 2^-10, which each layer shifts out again.
const WEIGHT_BITS: u32 = 10;

/// A weight of the first layer, which is a byte in the file. Widening it as it is loaded halves
/// what the cache must hold, but costs wasm more than that saves.
#[cfg(not(target_arch = "wasm32"))]
type RowWeight = i8;
#[cfg(target_arch = "wasm32")]
type RowWeight = i16;

/// Log-odds of winning, in units of 2^-18.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Logit(pub i32);

impl Logit {
    /// The value of a move that wins there and then.
    pub const WON: Self = Self(i32::MAX);
    /// The value of a move that loses there and then.
    pub const LOST: Self = Self(i32::MIN);

    /// The log-odds as a number.
    pub fn nats(self) -> f64 {
        f64::from(self.0) / f64::from(1 << 18)
    }

    /// The chance of winning.
    pub fn chance(self) -> f64 {
        logistic(self.nats())
    }
}

/// The chance that has these log-odds.
pub(super) fn logistic(nats: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-nats))
}

/// The numbers that a net works on. Callers keep them, for in wasm even clearing them takes time.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Scratch {
    /// The first layer's sums of the inputs that several positions share.
    shared: [i16; WIDEST],
    first: [i16; WIDEST],
    second: [i16; HEAD],
    third: [i16; HEAD],
    sums: [i32; HEAD],
}

impl Scratch {
    pub fn new() -> Self {
        let (wide, narrow) = ([0; WIDEST], [0; HEAD]);
        Self { shared: wide, first: wide, second: narrow, third: narrow, sums: [0; HEAD] }
    }
}

/// The weights of two neighbouring inputs, side by side for each output. No load from them
/// straddles a cache line.
#[repr(align(64))]
struct PairWeights([i16; 2 * HEAD]);

/// A layer of [`HEAD`] outputs.
struct Dense {
    weights: Vec<PairWeights>,
    biases: [i32; HEAD],
}

struct Head {
    first: Dense,
    second: Dense,
    weights: [i16; HEAD],
    bias: i32,
}

/// The instructions that do the arithmetic. All of them give the same bits.
#[derive(Clone, Copy)]
struct Kernels {
    add_rows: AddRows,
    /// Cuts its inputs to their positive part, and writes the layer's sums and its outputs.
    dense: fn(&mut [i16], &Dense, &mut [i32; HEAD], &mut [i16; HEAD]),
    dot: fn(&[i16; HEAD], &[i16; HEAD]) -> i32,
}

/// Adds the chosen rows of a table to the first sums, and writes the second.
type AddRows = fn(&[RowWeight], &[u16], &[i16], &mut [i16]);

impl Kernels {
    fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        return vector::avx2().unwrap_or(scalar::KERNELS);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return vector::SIMD128;
        #[allow(unreachable_code, reason = "it is reached where neither of those is built")]
        scalar::KERNELS
    }
}

/// The first layer's weights and then the [`NEGATED`] ones, kept so that they start on a cache line.
struct Rows {
    padded: Vec<RowWeight>,
    start: usize,
}

impl Rows {
    fn new(bytes: &[u8], width: usize) -> Self {
        let negated = &bytes[NEGATED.start * width..NEGATED.end * width];
        let mut padded: Vec<RowWeight> = Vec::with_capacity(bytes.len() + negated.len() + 64);
        let start = padded.as_ptr().align_offset(64).min(64);
        padded.resize(start, 0);
        // No byte holds the negative of -128, which training never writes.
        let weight = |&byte: &u8| RowWeight::from(byte.cast_signed().max(-i8::MAX));
        padded.extend(bytes.iter().map(weight));
        padded.extend(negated.iter().map(|byte| -weight(byte)));
        Self { padded, start }
    }

    fn weights(&self) -> &[RowWeight] {
        &self.padded[self.start..]
    }
}

/// A trained net.
pub struct Net {
    rows: Rows,
    input_set: InputSet,
    width: usize,
    heads: Vec<Head>,
    kernels: Kernels,
}

impl Net {
    /// The same net, run by the plain reference arithmetic in place of vector instructions.
    pub fn scalar(self) -> Self {
        Self { kernels: scalar::KERNELS, ..self }
    }

    /// The inputs that it has.
    pub fn input_set(&self) -> InputSet {
        self.input_set
    }

    /// Adds up the inputs that the positions to come share.
    pub(super) fn prepare(&self, inputs: &[u16], scratch: &mut Scratch) {
        let (start, shared) = (&[0; WIDEST][..self.width], &mut scratch.shared[..self.width]);
        (self.kernels.add_rows)(self.rows.weights(), inputs, start, shared);
    }

    /// The value to `seat` of the position that has `inputs` besides the prepared ones.
    pub(super) fn value(&self, seat: Seat, inputs: &[u16], scratch: &mut Scratch) -> Logit {
        let (Kernels { add_rows, dense, dot }, head) = (self.kernels, &self.heads[seat.index()]);
        let first = &mut scratch.first[..self.width];
        add_rows(self.rows.weights(), inputs, &scratch.shared[..self.width], first);
        dense(first, &head.first, &mut scratch.sums, &mut scratch.second);
        dense(&mut scratch.second, &head.second, &mut scratch.sums, &mut scratch.third);
        Logit(head.bias.wrapping_add(dot(&scratch.third, &head.weights)))
    }
}
