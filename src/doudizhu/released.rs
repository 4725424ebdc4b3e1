//! Released names of items that have since been renamed. They stay, hidden from the documentation.

use super::Play;
pub use super::ai::bidding::HandStrength as Prospect;
pub use super::ai::{
    BeatenBy as Threat, Evaluator as Judge, InfoSet as Sight, InfoSetError as SightError,
};
pub use super::{Combination as Reading, Engine as Roster};
use crate::table::{AnyError, Level};

impl Play {
    #[doc(hidden)]
    pub const fn reading(self) -> Reading {
        self.combination()
    }
}

impl Roster {
    #[doc(hidden)]
    pub fn judge(&self, level: Level) -> Result<Judge, AnyError> {
        self.evaluator(level)
    }
}
