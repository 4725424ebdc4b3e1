//! The computer opponents. `docs/doudizhu-bots.md` tells how they work and how they are trained.
//!
//! [`Roster`] is all that a program needs to play against them. The rest is public for the
//! programs that train them.

mod belief;
pub mod bidding;
mod decision;
pub mod features;
mod judge;
mod net;
mod novice;
mod public;
mod reasons;
mod rollouts;
mod roster;
mod sight;

pub use judge::{Judge, Rated, best_of};
pub use net::{Logit, Net};
pub use public::{Move, Public, World, are_allies};
pub use reasons::{Reasons, Threat};
pub use roster::Roster;
pub use sight::{Sight, SightError};
