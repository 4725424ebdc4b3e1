//! Riichi's matches, and the players that its training programs seat too.

mod contest;
mod player;

pub use contest::{Walls, place};
pub use player::Player;
