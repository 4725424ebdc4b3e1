//! Bidding to be the landlord.

use super::{Refusal, SEATS};

/// The bid that ends the auction at once. A pass is a bid of 0.
pub const HIGHEST_BID: u8 = 3;

/// The bids so far. Each seat has one, and its place is counted from the first bidder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Auction {
    bids: [u8; SEATS as usize],
    made: usize,
}

impl Auction {
    /// The bids in order.
    pub fn bids(&self) -> &[u8] {
        &self.bids[..self.made]
    }

    /// The highest of them, or 0.
    pub fn highest(&self) -> u8 {
        self.bids.into_iter().fold(0, u8::max)
    }

    /// Whether all have spoken, or one has bid 3.
    pub fn is_over(&self) -> bool {
        self.made == self.bids.len() || self.highest() == HIGHEST_BID
    }

    /// The place of the highest bidder, which is the first place if nobody has bid.
    pub fn leader(&self) -> usize {
        self.bids.iter().position(|&bid| bid == self.highest()).unwrap_or_default()
    }

    /// What the next seat may say: 0, then the bids above the highest.
    pub fn open_bids(&self) -> impl Iterator<Item = u8> + use<> {
        let (highest, is_open) = (self.highest(), !self.is_over());
        (0..=HIGHEST_BID).filter(move |&bid| is_open && (bid == 0 || bid > highest))
    }

    /// The auction after the next seat says `bid`.
    pub fn after(mut self, bid: u8) -> Result<Self, Refusal> {
        if !self.open_bids().any(|open| open == bid) {
            return Err(Refusal::BidTooLow { bid, highest: self.highest() });
        }
        self.bids[self.made] = bid;
        self.made += 1;
        Ok(self)
    }
}
