//! The network's weights, and its layers above the points.
//!
//! A point's features are the sum of one row for each of its lines' shapes, cut off at zero.
//! The features of all the empty points are added up, and one hidden layer turns the sum into the
//! position's value and a *query*. A move's policy is its point's features times that query.
//! `docs/gomoku-bots.md` describes the file.

use std::borrow::Cow;

use bytemuck::cast_ref;
use wide::f32x4;

use super::features::{CHANNELS, Features};
use super::score::{self, Score};
use super::shape::{Class, Role, Shape};
use super::unsealed;
use crate::gomoku::{Colour, Point};
use crate::table::error::error_codes;
use crate::table::{self, FromWeights, HEADER_LENGTH, WeightsReader, native_only};

const MAGIC: &[u8; 4] = b"QGMK";
const VERSION: u16 = 1;
const WIDTH: usize = 2 * CHANNELS;
/// How many shapes each [`Role`] has.
pub const SHAPES: [usize; 4] = [471, 153, 154, 471];
/// Distances from a recent move count up to one less than this.
const NEAR: usize = 8;
/// How many numbers follow the rows.
const HEAD_LENGTH: usize = (WIDTH + 4) * WIDTH + WIDTH + 1 + (WIDTH + 1) * WIDTH + 2 * NEAR * NEAR;
/// What one is in the rows, and in the rest of a file.
const ROW_ONE: f32 = 64.0;
const HEAD_ONE: f32 = 256.0;
/// A difference in policy that makes one move e times as likely as another.
pub const NAT: i32 = 64;
/// What one is in a query.
const QUERY_ONE: i32 = 256;

const SMALL_LENGTH: usize = 2 * (Role::ALL.len() * Class::COUNT * WIDTH + HEAD_LENGTH);
const FULL_LENGTH: usize =
    2 * ((SHAPES[0] + SHAPES[1] + SHAPES[2] + SHAPES[3]) * WIDTH + HEAD_LENGTH);

const SMALL_FILE: &[u8; HEADER_LENGTH + SMALL_LENGTH] =
    include_bytes!("../../../weights/gomoku-small.bin");
pub const FULL_FILE: &[u8] = native_only(include_bytes!("../../../weights/gomoku.bin"));

/// The numbers of a weights file: a row for each shape, or in a small one for each class.
#[derive(Clone, Debug)]
pub struct Network {
    bytes: Cow<'static, [u8]>,
}

/// Why some bytes are not a [`Network`]. It is released, and so stays a type of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WeightsError(table::WeightsError);

error_codes!(WeightsError: Self(cause) => because cause,);

impl FromWeights for Network {
    fn from_weights(file: &[u8]) -> Result<Self, table::WeightsError> {
        let bytes = match file.strip_prefix(unsealed::MAGIC) {
            Some(numbers) => unsealed::check(numbers)?,
            None => WeightsReader::open(file, MAGIC, VERSION).map(|_| &file[HEADER_LENGTH..])?,
        };
        if ![SMALL_LENGTH, FULL_LENGTH].contains(&bytes.len()) {
            return Err(table::WeightsError::Damaged);
        }
        Ok(Self { bytes: bytes.to_vec().into() })
    }
}

impl Network {
    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Self::from_weights(bytes).map_err(WeightsError)
    }

    /// The small network, which every build holds.
    pub fn small() -> Self {
        Self { bytes: Cow::Borrowed(&SMALL_FILE[HEADER_LENGTH..]) }
    }

    /// The full network, which WebAssembly builds leave to a file of its own.
    pub fn full() -> Option<Self> {
        Self::from_weights(FULL_FILE).ok()
    }

    fn number(&self, index: usize) -> i16 {
        let at = 2 * index;
        i16::from_le_bytes([self.bytes[at], self.bytes[at + 1]])
    }

    /// What the `number`th of a role's shapes adds to a point's features when `colour` has it.
    pub(super) fn row(&self, role: Role, colour: Colour, number: usize, shape: Shape) -> Features {
        let row = match self.bytes.len() {
            SMALL_LENGTH => role as usize * Class::COUNT + shape.class as usize,
            _ => SHAPES[..role as usize].iter().sum::<usize>() + number,
        };
        let mut halves = [[0; CHANNELS]; 2];
        for (index, value) in halves.as_flattened_mut().iter_mut().enumerate() {
            *value = self.number(row * WIDTH + index);
        }
        Features::new([halves[colour], halves[!colour]])
    }

    pub(super) fn head(&self) -> Box<Head> {
        let start = self.bytes.len() / 2 - HEAD_LENGTH;
        let numbers: Vec<f32> =
            (start..start + HEAD_LENGTH).map(|at| f32::from(self.number(at)) / HEAD_ONE).collect();
        let mut rest = numbers.as_slice();
        let mut fill = |target: &mut [f32]| {
            let (taken, after) = rest.split_at(target.len());
            target.copy_from_slice(taken);
            rest = after;
        };
        let mut head = Box::<Head>::default();
        fill(bytemuck::cast_slice_mut(&mut head.hidden));
        fill(bytemuck::cast_slice_mut(&mut head.hidden_bias));
        fill(bytemuck::cast_slice_mut(&mut head.value));
        fill(std::slice::from_mut(&mut head.value_bias));
        fill(bytemuck::cast_slice_mut(&mut head.query));
        fill(bytemuck::cast_slice_mut(&mut head.query_bias));
        for (near, number) in head.near.as_flattened_mut().as_flattened_mut().iter_mut().zip(rest) {
            *near = (number * NAT as f32) as i16;
        }
        head
    }
}

/// The outputs of a layer. Floats are only added, multiplied and rooted, in a fixed order, so
/// every machine gets the same.
pub type Layer = [f32x4; WIDTH / 4];

/// The layers above the sum of the points.
#[derive(Default)]
pub struct Head {
    hidden: [Layer; WIDTH],
    hidden_bias: [Layer; 4],
    value: Layer,
    value_bias: f32,
    query: [Layer; WIDTH],
    query_bias: Layer,
    near: [[[i16; NEAR]; NEAR]; 2],
}

/// `f32x4::splat` fills an array in a loop, which a build for size leaves to go through memory.
#[inline(always)]
fn splat(number: f32) -> f32x4 {
    f32x4::new([number, number, number, number])
}

#[inline]
fn dense(inputs: &Layer, weights: &[Layer; WIDTH], bias: &Layer) -> Layer {
    // Written out, so that the sums stay in registers even in a build for size.
    let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = *bias;
    for (&input, row) in cast_ref::<_, [f32; WIDTH]>(inputs).iter().zip(weights) {
        let x = splat(input);
        (a, b, c, d) = (a + x * row[0], b + x * row[1], c + x * row[2], d + x * row[3]);
        (e, f, g, h) = (e + x * row[4], f + x * row[5], g + x * row[6], h + x * row[7]);
    }
    [a, b, c, d, e, f, g, h]
}

impl Head {
    /// The hidden layer, when `mover` plays `role`.
    pub fn hidden(&self, sum: &Features, mover: Colour, role: Role) -> Layer {
        let mut inputs = sum.to_floats(mover);
        // The root makes a first threat count for more than a tenth.
        for input in &mut inputs {
            *input = (*input * splat(1.0 / ROW_ONE) + f32x4::ONE).sqrt() - f32x4::ONE;
        }
        let mut hidden = dense(&inputs, &self.hidden, &self.hidden_bias[role as usize]);
        for unit in &mut hidden {
            *unit = unit.fast_max(f32x4::ZERO);
        }
        hidden
    }

    /// What the position is worth to the mover.
    #[inline]
    pub fn value(&self, hidden: &Layer) -> Score {
        let mut sums = f32x4::ZERO;
        for (&unit, &weight) in hidden.iter().zip(&self.value) {
            sums += unit * weight;
        }
        let [a, b, c, d] = sums.to_array();
        let log_odds = (a + b) + (c + d) + self.value_bias;
        ((log_odds * score::UNIT as f32) as Score)
            .clamp(-score::LARGEST_ESTIMATE, score::LARGEST_ESTIMATE)
    }

    /// What to look for in the mover's next point.
    pub fn query(&self, hidden: &Layer, mover: Colour) -> Features {
        let mut query = dense(hidden, &self.query, &self.query_bias);
        for part in &mut query {
            *part *= splat(QUERY_ONE as f32);
        }
        let halves = Features::from_floats(query).halves();
        Features::new([halves[mover], halves[!mover]])
    }

    /// A point's policy logit, in [`NAT`]s, given the last move and the one before.
    #[inline(always)]
    pub fn policy(
        &self,
        query: Features,
        features: Features,
        point: Point,
        recent: [Option<Point>; 2],
    ) -> i32 {
        let near = |back: usize| {
            let other = recent[back].unwrap_or(point);
            let apart = |one: u8, other: u8| usize::from(one.abs_diff(other)).min(NEAR - 1);
            let (across, up) =
                (apart(point.column(), other.column()), apart(point.row(), other.row()));
            i32::from(self.near[back][across][up])
        };
        features.dot(query) / (QUERY_ONE * ROW_ONE as i32 / NAT) + near(0) + near(1)
    }
}
