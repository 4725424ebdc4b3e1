//! What a position is worth, and the ways in which a hand can end before it is reached.

use std::ops::{Add, Mul, Sub};

/// The expectations of a position. They mix as chances do.
#[derive(Clone, Copy, Default)]
pub(super) struct Expectation {
    /// In places gained.
    pub(super) value: f32,
    /// The chance of winning the hand.
    pub(super) win: f32,
    /// The points won, counting none where the hand is not won.
    pub(super) points: f32,
}

impl Expectation {
    /// A position from which the hand is not won.
    pub(super) fn of(value: f32) -> Self {
        Self { value, win: 0.0, points: 0.0 }
    }

    pub(super) fn max(self, other: Self) -> Self {
        if other.value > self.value { other } else { self }
    }
}

impl Add for Expectation {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (value, win) = (self.value + other.value, self.win + other.win);
        Self { value, win, points: self.points + other.points }
    }
}

impl Sub for Expectation {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let (value, win) = (self.value - other.value, self.win - other.win);
        Self { value, win, points: self.points - other.points }
    }
}

impl Mul<f32> for Expectation {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { value: self.value * factor, win: self.win * factor, points: self.points * factor }
    }
}

/// A chance that an opponent wins.
#[derive(Clone, Copy, Default)]
pub(super) struct Risk {
    pub(super) chance: f32,
    /// The value of that ending, times its chance.
    pub(super) value: f32,
}

impl Risk {
    /// This risk and `share` of another.
    pub(super) fn plus(self, share: f32, other: Self) -> Self {
        Self { chance: self.chance + share * other.chance, value: self.value + share * other.value }
    }

    /// The worth of running the risk to reach a position.
    pub(super) fn before(self, position: Expectation) -> Expectation {
        position * (1.0 - self.chance) + Expectation::of(self.value)
    }

    /// What running it takes from a position of this value.
    pub(super) fn cost(self, value: f32) -> f32 {
        self.chance * value - self.value
    }
}

/// The worth of a chance to win, and of `otherwise` if it fails. `wins` is weighted already.
pub(super) fn win_or(wins: Expectation, otherwise: Expectation) -> Expectation {
    wins + otherwise * (1.0 - wins.win)
}
