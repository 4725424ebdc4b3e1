//! From han and fu to points.

use serde::Serialize;

use crate::table::text::word_enum;

word_enum! {
    /// The name of a hand that is worth a fixed amount.
    pub enum Limit {
        /// Five han, or fewer with enough fu.
        Mangan = "mangan",
        /// Six or seven han.
        Haneman = "haneman",
        /// Eight to ten han.
        Baiman = "baiman",
        /// Eleven or twelve han.
        Sanbaiman = "sanbaiman",
        /// A yakuman, or thirteen han.
        Yakuman = "yakuman",
    }
}

/// The base points of a mangan.
pub(crate) const MANGAN: i32 = 2000;

/// The base points, of which every payment is a multiple. 4 han 30 fu is not rounded up.
pub(crate) fn base(han: u8, fu: u8, yakuman: u8) -> (i32, Option<Limit>) {
    match han {
        13.. => (4 * MANGAN * i32::from(yakuman.max(1)), Some(Limit::Yakuman)),
        11.. => (3 * MANGAN, Some(Limit::Sanbaiman)),
        8.. => (2 * MANGAN, Some(Limit::Baiman)),
        6.. => (3 * MANGAN / 2, Some(Limit::Haneman)),
        _ => match i32::from(fu) << (han + 2) {
            MANGAN.. => (MANGAN, Some(Limit::Mangan)),
            base => (base, None),
        },
    }
}

/// What each of the others pays for a self-drawn win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Shares {
    /// The dealer's share, unless the dealer won.
    pub dealer: Option<i32>,
    /// The share of each who is not the dealer.
    pub other: i32,
}

impl Shares {
    pub(crate) fn new(base: i32, dealer_won: bool) -> Self {
        let (single, double) = (round_up(base), round_up(2 * base));
        if dealer_won {
            Self { dealer: None, other: double }
        } else {
            Self { dealer: Some(double), other: single }
        }
    }

    pub(crate) fn total(self) -> i32 {
        self.dealer.unwrap_or(self.other) + 2 * self.other
    }
}

/// What the discarder pays.
pub(crate) fn ron(base: i32, dealer_won: bool) -> i32 {
    round_up(base * if dealer_won { 6 } else { 4 })
}

fn round_up(points: i32) -> i32 {
    (points + 99) / 100 * 100
}
