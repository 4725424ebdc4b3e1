//! What riichi's own functions give, where no public type is that result.

use serde::Serialize;

use super::mjai::Message;
use super::{Action, Reasons, Tile, Ukeire};
use crate::table::{Candidate, Seed};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Deal<'a> {
    pub wall: &'a [Tile],
    /// The first 13 of the wall.
    pub hand: &'a [Tile],
    pub seed: Seed,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Count<'a> {
    /// 38 counters: ten to a suit with the red five first, then the honours from 31.
    pub raw: &'a [u8],
    /// The same with the red fives moved to 5, 15 and 25.
    pub merged: &'a [u8],
    pub red: Red,
    /// The tiles in the order written.
    pub tiles: &'a [Tile],
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Red {
    pub m: u8,
    pub p: u8,
    pub s: u8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Shanten {
    /// −1 when complete, 0 when ready.
    pub shanten: i8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Discards {
    pub discards: Vec<Ukeire>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Choice {
    pub action: Action,
    /// The same action as the reply of an mjai bot.
    pub mjai: Message,
    /// Best first. From `strong` up they are all the legal actions, at minus the expected place.
    pub candidates: Vec<Candidate<Action, Reasons>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Log {
    /// An mjai log, one event a line, with all tiles shown.
    pub log: String,
}
