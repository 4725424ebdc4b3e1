//! The computer opponents, and the prover.
//!
//! [`Engine`] is all that most programs need. One that plays whole games can keep a
//! [`TranspositionTable`] from move to move. What only tuning and training need is hidden.
//!
//! From the bottom up: `shape`, `threats` and `patterns` say what a stone would make, and
//! `search_board` keeps that up to date for every point. `vcf` and `tactics` settle what is forced,
//! and `network` and `head` estimate the rest. `alphabeta` and `deepening` choose moves, and `prover` proves
//! wins. `opening` plays the opening rules, with `balance` and `halving`.

mod alphabeta;
mod analyser;
mod analysis;
mod balance;
mod config;
mod deepening;
mod engine;
mod eval_tables;
mod features;
mod forcing;
mod halving;
mod head;
mod key;
mod network;
mod novice;
mod open;
mod opening;
mod patterns;
mod point_set;
mod prover;
mod review;
mod samples;
mod score;
mod search_board;
mod shape;
mod skill;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
mod transposition;
mod unsealed;
mod vcf;

pub use analysis::{Analysis, Ranked, Reasons};
#[doc(hidden)]
pub use balance::{Balance, swap2_choice};
#[doc(hidden)]
pub use config::{Scope, SearchConfig, Tuning};
#[doc(hidden)]
pub use deepening::IterativeDeepening;
pub use engine::{Engine, Request};
#[doc(hidden)]
pub use eval_tables::EvalTables;
pub(super) use forcing::{Forcing, Reach, Unsettled, Verdict};
#[doc(hidden)]
pub use network::{Network, WeightsError};
pub use open::OpenEngine;
pub use prover::{Proof, Prover};
#[doc(hidden)]
pub use samples::PointFeatures;
#[doc(hidden)]
pub use shape::{Class, Role, Shape};
pub use threats::Threat;
pub use transposition::TranspositionTable;

#[doc(hidden)]
pub use super::released::{Brain, Memory, Roster, Sighting, Style, Thinking};
