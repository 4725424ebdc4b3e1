//! Matches between bots, in any of the games. The tuning and training programs share its parts.
//!
//! A [`PlayerSpec`] describes a player. A [`Contest`] plays each deal once with the first player
//! in each seat, a [`Runner`] shares the deals among threads, and an [`Estimate`] sums them up.

mod calibration;
mod contest;
pub mod doudizhu;
mod estimate;
pub mod gomoku;
mod player_spec;
pub mod riichi;
mod runner;

pub use calibration::calibration;
pub use contest::{Contest, Match};
pub use estimate::Estimate;
pub use player_spec::{BudgetFlags, PLAYER_HELP, PlayerSpec, read_weights};
pub use runner::Runner;
