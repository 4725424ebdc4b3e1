//! The computer opponents, and the prover.
//!
//! [`Roster`] is all that most programs need. The other items serve those that play whole games
//! with one [`Memory`], or that tune the search and fit its network.
//!
//! From the bottom up: `shape`, `threats` and `patterns` say what a stone would make, and `field`
//! keeps that up to date for every point. `fours` and `tactics` settle what is forced, and
//! `network` estimates the rest. `alphabeta` and `thinking` choose moves, and `prover` proves wins.

mod alphabeta;
mod analysis;
mod brain;
mod features;
mod field;
mod fours;
mod key;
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

pub use analysis::{Analysis, Ranked, Reasons};
pub use brain::Brain;
pub use lesson::Sighting;
pub use memory::Memory;
pub use network::{Network, WeightsError};
pub use prover::{Proof, Prover};
pub use roster::{Request, Roster};
pub use shape::{Class, Role, Shape};
pub use style::{Style, Tuning};
pub use thinking::Thinking;
pub use threats::Threat;
