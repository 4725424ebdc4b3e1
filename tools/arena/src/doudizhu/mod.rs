//! Dou Dizhu's matches: one of card play alone, and one with the bidding.

mod bidding;
mod card_play;
mod player;

pub use bidding::Bidding;
pub use card_play::CardPlay;
