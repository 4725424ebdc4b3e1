//! Released names of items that have since been renamed. They stay, hidden from the documentation.

use std::rc::Rc;

use super::Position;
pub use super::ai::{
    Engine as Roster, EvalTables as Brain, IterativeDeepening as Thinking,
    PointFeatures as Sighting, SearchConfig as Style, TranspositionTable as Memory,
};

impl Brain {
    #[doc(hidden)]
    pub fn sightings(self: &Rc<Self>, position: &Position) -> Option<Vec<Sighting>> {
        self.point_features(position)
    }
}
