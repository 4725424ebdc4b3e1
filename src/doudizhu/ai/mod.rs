//! The computer opponents. `docs/doudizhu-bots.md` tells how they work and how they are trained.
//!
//! [`Engine`] is all that a program needs to play against them. What only the programs
//! that train them need is hidden from the documentation.

mod belief;
#[doc(hidden)]
pub mod bidding;
mod decision;
#[doc(hidden)]
pub mod declaring;
mod engine;
mod evaluator;
mod evidence;
#[doc(hidden)]
pub mod features;
mod info_set;
mod net;
mod novice;
mod one_against_one;
mod open;
mod outcomes;
mod public;
mod reasons;
mod review;
mod rollouts;
mod shortlist;
mod shown_hand;
mod skill;

pub(super) use engine::BidError;
pub use engine::Engine;
#[doc(hidden)]
pub use evaluator::{Evaluator, Rated, best_of};
pub use info_set::{InfoSet, InfoSetError};
#[doc(hidden)]
pub use net::{Logit, Net};
pub use open::OpenEngine;
pub use public::Move;
#[doc(hidden)]
pub use public::{Public, World, are_allies};
pub use reasons::{BeatenBy, Reasons};

#[doc(hidden)]
pub use super::released::{Judge, Roster, Sight, SightError, Threat};
