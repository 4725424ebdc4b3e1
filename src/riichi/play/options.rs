//! The choice of rules.

use serde::Serialize;

use super::SEATS;
use crate::table::api::{Arg, Args};
use crate::table::text::word_enum;
use crate::table::{self, AnyError, Seat};

word_enum! {
    /// How long a match lasts.
    pub enum Length {
        /// The east and south rounds.
        South = "south",
        /// The east round.
        East = "east",
        /// A single hand.
        Hand = "hand",
    }
}

/// The choice of rules. The defaults are those of Tenhou's ranked four-player games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// How long the match lasts.
    pub length: Length,
    /// Whether one five of each suit is red, and worth a han.
    pub red_fives: bool,
    /// Whether tanyao counts in an open hand.
    pub open_tanyao: bool,
    /// Who deals first.
    pub first_dealer: Seat,
}

impl Default for Options {
    fn default() -> Self {
        Self { length: Length::South, red_fives: true, open_tanyao: true, first_dealer: Seat(0) }
    }
}

impl table::Options for Options {
    const FIELDS: &[&str] = &["length", "redFives", "openTanyao", "firstDealer"];

    fn read(args: &Args) -> Result<Self, AnyError> {
        let default = Self::default();
        let first_dealer = args.optional("firstDealer", |arg| arg.seat(SEATS))?;
        Ok(Self {
            length: args.optional("length", Arg::parse)?.unwrap_or(default.length),
            red_fives: args.optional("redFives", Arg::flag)?.unwrap_or(default.red_fives),
            open_tanyao: args.optional("openTanyao", Arg::flag)?.unwrap_or(default.open_tanyao),
            first_dealer: first_dealer.unwrap_or(default.first_dealer),
        })
    }
}
