//! The fitted part of `strong` and `master`, for the programs that fit and tune it.
//!
//! Each [`Question`] is answered by a small generalised linear model. A [`Notebook`] watches games
//! with every tile known, and writes down what the bots would have asked beside the true answer.

mod fitted;
mod notebook;

pub use notebook::{Lesson, Notebook};

use crate::table::text::word_enum;

/// The most features that a question has.
pub const FEATURES: usize = 24;

/// What is known when a question is asked, or the weights of that. Unused places hold zero.
pub type Features = [f32; FEATURES];

word_enum! {
    /// Something that a bot cannot see, and so estimates.
    pub enum Question {
        /// Is an opponent who is not in riichi ready?
        Ready = "ready",
        /// If an opponent is ready, would it call ron on this kind?
        Danger = "danger",
        /// How many thousands would that cost, to a winner who is not the dealer?
        Cost = "cost",
        /// Will somebody discard this winning kind before the seat's next turn?
        Flow = "flow",
        /// Will a hand that is not ready yet win?
        Win = "win",
        /// How many thousands will it then be worth, to a winner who is not the dealer?
        Prize = "prize",
        /// Will one seat end the match ahead of another?
        Ahead = "ahead",
    }
}

impl Question {
    /// Whether the answer is an amount, with a logarithmic link, and not a chance.
    pub fn is_amount(self) -> bool {
        matches!(self, Self::Cost | Self::Prize)
    }
}

/// All the numbers that come from self-play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// The weights, in the order of [`Question::ALL`].
    pub weights: [Features; Question::ALL.len()],
    /// What only the results of matches can settle.
    pub temper: Temper,
}

/// Factors on the parts of a decision that no question covers. At 1 they change nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temper {
    /// On every chance of dealing in.
    pub fear: f32,
    /// On the cost of holding few safe tiles.
    pub caution: f32,
    /// On the chance that an opponent ends the hand first.
    pub haste: f32,
    /// On how fast a narrow hand widens beyond what is searched.
    pub drift: f32,
    /// On the share of the quick guess in the worth of a searched hand.
    pub guess: f32,
    /// On what a hand gains, for each step from ready, by changes that the search leaves out.
    pub hope: f32,
    /// On the prospects of a hand after the call that opens it.
    pub opening: f32,
    /// On the prospects of a hand in riichi.
    pub riichi: f32,
}

impl Default for Model {
    fn default() -> Self {
        let temper = Temper {
            fear: 1.0,
            caution: 0.45,
            haste: 1.0,
            drift: 1.0,
            guess: 1.0,
            hope: 1.04,
            opening: 1.0,
            riichi: 1.12,
        };
        Self { weights: fitted::WEIGHTS.map(features), temper }
    }
}

impl Model {
    /// The chance or the amount that these features point to.
    pub fn answer(&self, question: Question, features: &Features) -> f32 {
        let weights = &self.weights[question as usize];
        let sum: f32 = weights.iter().zip(features).map(|(weight, value)| weight * value).sum();
        // The standard library's exp differs from one platform to the next.
        if question.is_amount() { libm::expf(sum) } else { 1.0 / (1.0 + libm::expf(-sum)) }
    }
}

/// Pads a list of features.
pub(super) fn features(values: &[f32]) -> Features {
    let mut features = [0.0; FEATURES];
    features[..values.len()].copy_from_slice(values);
    features
}

/// A feature that holds or does not.
pub(super) fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}
