//! Released names of items that have since been renamed. They stay, hidden from the documentation.

pub use super::learning::{Sample as Lesson, SampleCollector as Notebook, Target as Question};
pub use super::{Engine as Roster, Ukeire as Prospect};
