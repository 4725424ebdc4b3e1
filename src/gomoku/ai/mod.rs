//! The computer opponents, and the prover.
//!
//! [`Roster`] is all that most programs need. The other items serve those that play whole games
//! with one [`Memory`], or that tune the search and fit its network.

mod alphabeta;
mod brain;
mod features;
mod field;
mod fours;
mod lesson;
mod memory;
mod network;
mod novice;
mod patterns;
mod point_set;
mod prover;
mod roster;
mod score;
mod shape;
mod style;
mod tactics;
#[cfg(test)]
mod tests;
mod thinking;
mod threats;

pub use brain::Brain;
pub use lesson::Sighting;
pub use memory::Memory;
pub use network::{Network, WeightsError};
pub use prover::{Proof, Prover};
pub use roster::{Request, Roster};
pub use shape::{Class, Role, Shape};
pub use style::{Style, Tuning};
pub use thinking::{Analysis, Ranked, Reasons, Thinking};
pub use threats::Threat;
