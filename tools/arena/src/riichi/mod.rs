//! Riichi's matches, and the players that its training programs seat too.

mod calibration;
mod contest;
mod player;

pub use calibration::calibration;
pub use contest::{Walls, place};
pub use player::Player;
