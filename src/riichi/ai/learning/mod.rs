//! The fitted part of `strong` and `master`, for the programs that fit it.
//!
//! Each [`Target`] is answered by a small net. A [`SampleCollector`] watches games with every tile
//! known, and writes down what the bots would have asked beside the true answer.

mod collector;
mod correction_net;
mod net;

use std::sync::Arc;

pub use collector::{Sample, SampleCollector};

use self::correction_net::CorrectionNet;
use self::net::Net;
#[doc(hidden)]
pub use super::expert::{Choice, Decision, worth_of};
#[doc(hidden)]
pub use crate::riichi::released::{Lesson, Notebook, Question};
use crate::table::text::word_enum;
use crate::table::{FromWeights, WeightsError, WeightsReader};

const MAGIC: &[u8; 4] = b"QRII";
const VERSION: u16 = 2;
/// The version that ends before the corrections.
const UNCORRECTED: u16 = 1;

/// What is known when a target is estimated.
pub type Features = Vec<f32>;

word_enum! {
    /// Something that a bot cannot see, and so estimates.
    pub enum Target {
        /// Is an opponent who is not in riichi ready?
        Ready = "ready",
        /// If an opponent is ready, would it call ron on this kind?
        Danger = "danger",
        /// How many thousands would that cost, to a winner who is not the dealer?
        Cost = "cost",
        /// Does an opponent hold one given unseen copy of this kind?
        Held = "held",
        /// Will a closed hand declare riichi before the seat's next turn?
        Declare = "declare",
        /// Will a ready opponent win by then, without the seat's help?
        Finish = "finish",
        /// Will somebody discard this winning kind by then?
        Flow = "flow",
        /// Will this hand win?
        Win = "win",
        /// How many thousands will it then be worth, to a winner who is not the dealer?
        Prize = "prize",
        /// Will one seat end the match ahead of another?
        Ahead = "ahead",
    }
}

impl Target {
    /// Whether the answer is an amount, with a logarithmic link, and not a chance.
    pub fn is_amount(self) -> bool {
        matches!(self, Self::Cost | Self::Prize)
    }
}

/// All the numbers that come from self-play.
#[derive(Debug)]
pub struct Model {
    /// In the order of [`Target::ALL`].
    answers: Vec<Net>,
    corrections: Option<CorrectionNet>,
}

impl Model {
    /// Reads a weights file. `docs/riichi-bots.md` gives its layout.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (mut reader, is_corrected) = match WeightsReader::open(bytes, MAGIC, VERSION) {
            Err(WeightsError::OtherVersion(UNCORRECTED)) => {
                (WeightsReader::open(bytes, MAGIC, UNCORRECTED)?, false)
            }
            opened => (opened?, true),
        };
        let mut answers = Vec::new();
        for _ in Target::ALL {
            answers.push(Net::read(&mut reader)?);
        }
        let corrections = is_corrected.then(|| CorrectionNet::read(&mut reader)).transpose()?;
        reader.close()?;
        Ok(Self { answers, corrections })
    }

    /// The correction of each action, in units.
    pub(super) fn corrections<'a>(
        &self,
        shared: &[f32],
        actions: impl Iterator<Item = &'a [f32]>,
    ) -> Option<Vec<f32>> {
        Some(self.corrections.as_ref()?.outputs(shared, actions))
    }

    /// The chance or the amount that these features point to.
    pub fn answer(&self, target: Target, features: &[f32]) -> f32 {
        let sum = self.answers[target as usize].output(features);
        // The standard library's exp differs from one platform to the next. An amount stays within
        // what a hand can be worth.
        if target.is_amount() {
            libm::expf(sum.clamp(-3.0, 4.0))
        } else {
            1.0 / (1.0 + libm::expf(-sum))
        }
    }
}

impl FromWeights for Arc<Model> {
    fn from_weights(file: &[u8]) -> Result<Self, WeightsError> {
        Model::from_bytes(file).map(Self::new)
    }
}

/// A feature that holds or does not.
pub fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}
