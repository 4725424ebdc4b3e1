//! The choice of rules.

use serde::Serialize;

use super::SEATS;
use crate::table::api::{Arg, Args};
use crate::table::text::word_enum;
use crate::table::{self, AnyError, Seat};

word_enum! {
    /// What happens when nobody bids.
    pub enum AllPass {
        /// The first bidder is the landlord, at a stake of 1.
        First = "first",
        /// The cards are dealt again.
        Redeal = "redeal",
    }
}

/// The choice of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The seat that bids first.
    pub first_bidder: Seat,
    /// What happens when nobody bids.
    pub all_pass: AllPass,
}

impl Default for Options {
    fn default() -> Self {
        Self { first_bidder: Seat(0), all_pass: AllPass::First }
    }
}

impl table::Options for Options {
    const FIELDS: &[&str] = &["firstBidder", "allPass"];

    fn read(args: &Args) -> Result<Self, AnyError> {
        let default = Self::default();
        let first_bidder = args.optional("firstBidder", |arg| arg.seat(SEATS))?;
        Ok(Self {
            first_bidder: first_bidder.unwrap_or(default.first_bidder),
            all_pass: args.optional("allPass", Arg::parse)?.unwrap_or(default.all_pass),
        })
    }
}
