//! What the released training programs call. Today's use [`InputSet`] and [`Situation::inputs`].

use super::{InputSet, Inputs, Situation};
use crate::doudizhu::ai::{Move, Net};

/// How many inputs the released large net has.
pub const INPUTS: usize = InputSet::Memory.size();
/// How many the small net has.
pub const INPUTS_WITHOUT_MEMORY: usize = InputSet::Plain.size();

impl Situation<'_> {
    /// The inputs that no move changes, with or without those about who did what.
    pub fn shared_inputs(&self, with_memory: bool) -> Inputs {
        let mut inputs = Inputs::NONE;
        self.add_shared(if with_memory { InputSet::Memory } else { InputSet::Plain }, &mut inputs);
        inputs
    }

    /// The inputs that tell of the hand and the table after `made`.
    pub fn inputs_after(&self, made: Move) -> Inputs {
        let mut inputs = Inputs::NONE;
        self.add_after(InputSet::Memory, made, &mut inputs);
        inputs
    }
}

impl Net {
    /// Whether it has the inputs about who played and passed on what.
    pub fn has_memory(&self) -> bool {
        self.input_set() >= InputSet::Memory
    }
}
