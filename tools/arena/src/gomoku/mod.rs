//! Gomoku's matches, and the players and openings that its tuning and training programs use too.

mod bot;
mod contest;
mod games;
mod gomocup;
mod opener;
mod openings;
mod player;
mod rung;

pub use bot::{Bot, Numbers};
pub use contest::{Matches, Pair, Pairs};
pub use games::{Game, Turn, Verdict};
pub use openings::{BoardFlags, Openings, Scatter, near};
pub use player::{Answer, Player, player};
