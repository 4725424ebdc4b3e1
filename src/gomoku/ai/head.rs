//! The network's layers above the sum of the points' features, for one role.
//!
//! Two hidden layers turn that sum into the position's value. Another turns it into a *query*, and
//! a move's policy is its point's features times the query.

use bytemuck::cast;
use wide::{i16x8, i32x4, i32x8};

use super::features::{Features, ROW_ONE, WIDTH};
use super::score::{self, Score};
use crate::gomoku::{Colour, Point};

/// How many outputs a [`Dense`] has.
pub const DENSE: usize = WIDTH / 2;
/// Distances from a recent move count up to one less than this.
pub const NEAR: usize = 8;
/// The offsets between two points fill a square table, with that of a point from itself in the centre.
const OFFSETS_ACROSS: usize = 64;
const OFFSETS: usize = OFFSETS_ACROSS * OFFSETS_ACROSS;
const CENTRE: usize = (OFFSETS + OFFSETS_ACROSS) / 2;
/// Stands for a move that was not made. It is near no point, so all gain alike.
const FAR_OFF: usize = CENTRE;
/// A difference in policy that makes one move e times as likely as another.
pub const NAT: i32 = 64;
/// The weights and the outputs of a layer have so many bits after the point.
const FRACTION: i32 = 8;
const ONE: i32 = 1 << FRACTION;

/// A layer, or half of one, from [`WIDTH`] inputs to [`DENSE`] outputs.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Dense {
    /// By pair of inputs, then by output.
    pub weights: [[[i16; 2]; DENSE]; WIDTH / 2],
    pub biases: [i32; DENSE],
}

impl Dense {
    pub fn set_bias(&mut self, output: usize, bias: i16) {
        // The half rounds the sum.
        self.biases[output] = i32::from(bias) * ONE + ONE / 2;
    }

    #[inline]
    fn apply(&self, inputs: &Features) -> [i16x8; 2] {
        // Written out, so that the sums stay in registers even in a build for size.
        let [mut a, mut b, mut c, mut d]: [i32x4; 4] = cast(self.biases);
        for (&pair, weights) in inputs.pairs().iter().zip(&self.weights) {
            let (x, [e, f, g, h]): (i16x8, [i16x8; 4]) =
                (cast([pair, pair, pair, pair]), cast(*weights));
            (a, b, c, d) = (a + x.dot(e), b + x.dot(f), c + x.dot(g), d + x.dot(h));
        }
        let narrow = |low: i32x4, high: i32x4| {
            i16x8::from_i32x8_saturate(cast::<_, i32x8>([low >> FRACTION, high >> FRACTION]))
        };
        [narrow(a, b), narrow(c, d)]
    }
}

#[inline]
fn apply([low, high]: &[Dense; 2], inputs: &Features) -> Features {
    Features::new(cast([low.apply(inputs), high.apply(inputs)]))
}

pub struct Head {
    pub first: [Dense; 2],
    pub second: Dense,
    /// The value's weights for the outputs of `first`, and of `second`.
    pub value: [[i16; DENSE]; 3],
    pub value_bias: i16,
    pub hidden: [Dense; 2],
    pub query: [Dense; 2],
    /// By a point's offset from the last move, and from the one before.
    near: [[i16; OFFSETS]; 2],
}

impl Default for Head {
    fn default() -> Self {
        let (first, second, value, value_bias, hidden, query) = Default::default();
        Self { first, second, value, value_bias, hidden, query, near: [[0; OFFSETS]; 2] }
    }
}

impl Head {
    /// What the position is worth to the mover.
    pub fn value(&self, sum: &Features, mover: Colour) -> Score {
        let first = apply(&self.first, &sum.rooted(mover, ONE as f32)).positive();
        let second = Features::new(cast([self.second.apply(&first), [i16x8::ZERO; 2]])).positive();
        let [low, high, last] = self.value;
        let log_odds = (first.dot(Features::new([low, high])) >> FRACTION)
            + (second.dot(Features::new([last, [0; DENSE]])) >> FRACTION)
            + i32::from(self.value_bias);
        let most = score::LARGEST_ESTIMATE * ONE / score::UNIT;
        log_odds.clamp(-most, most) * score::UNIT / ONE
    }

    /// What to look for in the mover's next point.
    pub fn query(&self, sum: &Features, mover: Colour) -> Features {
        let hidden = apply(&self.hidden, &sum.rooted(mover, ONE as f32)).positive();
        let halves = apply(&self.query, &hidden).halves();
        Features::new([halves[mover], halves[!mover]])
    }

    /// What a point's policy gains by its distance from the last move, and from the one before.
    #[inline(always)]
    pub fn nearness(&self, [last, before]: [Option<Point>; 2]) -> impl Fn(Point) -> i32 {
        let place =
            |point: Point| OFFSETS_ACROSS * usize::from(point.row()) + usize::from(point.column());
        let from = |other: Option<Point>| CENTRE.wrapping_sub(other.map_or(FAR_OFF, place));
        let (last, before) = (from(last), from(before));
        move |point| {
            let near = |back: usize, from: usize| {
                self.near[back][place(point).wrapping_add(from) % OFFSETS]
            };
            i32::from(near(0, last)) + i32::from(near(1, before))
        }
    }

    /// Takes in a file's tables, which are by the distance across and up.
    pub fn set_nearness(&mut self, by_distance: &[[[i16; NEAR]; NEAR]; 2]) {
        let apart = |offset: usize| offset.abs_diff(OFFSETS_ACROSS / 2).min(NEAR - 1);
        for (near, by_distance) in self.near.iter_mut().zip(by_distance) {
            for (offset, near) in near.iter_mut().enumerate() {
                *near = by_distance[apart(offset % OFFSETS_ACROSS)][apart(offset / OFFSETS_ACROSS)];
            }
        }
    }
}

/// A point's policy logit, in [`NAT`]s.
#[inline(always)]
pub fn policy(query: Features, features: Features, nearness: i32) -> i32 {
    ((features.dot(query) >> ROW_ONE.ilog2()) + nearness) >> (ONE / NAT).ilog2()
}
