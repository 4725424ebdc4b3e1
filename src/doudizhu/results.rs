//! What Dou Dizhu's own functions give, where no public type is that result.

use serde::Serialize;

use super::ai::Reasons;
use super::{Action, Cards, Combination, Pile, Play, Side};
use crate::table::{Candidate, Seed};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Dealt {
    pub hands: [Cards; 3],
    pub bottom: Cards,
    pub seed: Seed,
    /// The hands and the bottom again, with their suits.
    pub suited: [Pile; 4],
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Classified<'a> {
    pub readings: &'a [Combination],
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Moves {
    pub moves: Vec<Play>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Split {
    pub plays: Vec<Play>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Solved {
    /// Null if the budget ran out.
    pub winner: Option<Side>,
    pub play: Action,
    pub nodes: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BidChoice {
    #[cfg_attr(feature = "ts", ts(type = "0 | 1 | 2 | 3"))]
    pub bid: u8,
    pub candidates: Vec<Candidate<Action, Reasons>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PlayChoice {
    pub play: Action,
    pub candidates: Vec<Candidate<Action, Reasons>>,
}
