//! Dou Dizhu's matches: one of card play alone, one with the bidding, and one of forecasts.

mod bidding;
mod card_play;
mod chances;
mod player;
mod thresholds;

pub use bidding::{Bidding, read_rules};
pub use card_play::CardPlay;
pub use chances::Chances;
pub use thresholds::{BID_COUNTS, Thresholds};
