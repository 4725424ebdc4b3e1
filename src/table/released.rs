//! Released names of items that have since been renamed. They stay, hidden from the documentation.

use super::Search;
pub use super::api::{JsonApi as Door, json_api as door};
pub use super::{BotSearch as Thought, SearchRunner as Thinker};
pub use crate::json_apis as doors;

impl<S: Search> Thinker<S> {
    #[doc(hidden)]
    pub fn think_for(&mut self, slice_ms: f64) -> bool {
        self.run_for(slice_ms)
    }
}
