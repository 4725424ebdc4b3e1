//! A hand in the fewest plays.
//!
//! Some play must hold the lowest card, so only those are tried, and the answer for each part of
//! the hand is remembered.

use super::{Cards, LARGEST_HAND, Play, Rank, moves};
use crate::table::error::error_codes;

/// More cards than a seat can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hand has at most {LARGEST_HAND} cards, and {0} has {len}", len = .0.len())]
pub struct HandTooLarge(pub Cards);

error_codes!(HandTooLarge:
    Self(hand) => "hand-too-large" { hand, count: hand.len(), most: LARGEST_HAND },
);

impl HandTooLarge {
    pub(super) fn check(hand: Cards) -> Result<Cards, Self> {
        if hand.len() > LARGEST_HAND { Err(Self(hand)) } else { Ok(hand) }
    }
}

/// `hand` in the fewest legal plays, the one with the lowest card first.
///
/// ```
/// let plays = qipai::doudizhu::split("34567789TJKKK".parse()?)?;
/// let texts: Vec<_> = plays.iter().map(|play| play.to_string()).collect();
/// assert_eq!(texts, ["3456789TJ", "7KKK"]);
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
pub fn split(hand: Cards) -> Result<Vec<Play>, HandTooLarge> {
    let mut splitter = Splitter::new(HandTooLarge::check(hand)?, &|_| true);
    let (mut left, mut plays) = (hand, Vec::new());
    while let (_, Some(play)) = splitter.first_play(left) {
        plays.push(play);
        left -= play.cards;
    }
    Ok(plays)
}

/// Finds the cheapest way to play out any part of one hand.
pub(super) struct Splitter {
    /// The hand's plays with their costs.
    by_lowest: [Vec<(Play, u8)>; Rank::COUNT],
    /// A part's counts are the digits of its number, and these are the digits' worths.
    worths: [usize; Rank::COUNT],
    /// One more than the least cost of each part by its number, or 0 where that is not known yet.
    known: Vec<u8>,
}

impl Splitter {
    /// For a hand of at most [`LARGEST_HAND`] cards, in which only the plays that count cost one.
    pub fn new(hand: Cards, counts: &dyn Fn(Play) -> bool) -> Self {
        let mut by_lowest: [Vec<_>; Rank::COUNT] = Default::default();
        let (mut worths, mut parts) = ([0; Rank::COUNT], 1);
        for play in moves(hand, None) {
            let lowest = play.cards.ranks().next().unwrap_or_default();
            by_lowest[lowest.index()].push((play, counts(play).into()));
        }
        for rank in hand.ranks() {
            worths[rank.index()] = parts;
            parts *= usize::from(hand.count(rank)) + 1;
        }
        Self { by_lowest, worths, known: vec![0; parts] }
    }

    /// The fewest plays that count with which `part` can be emptied.
    pub fn fewest(&mut self, part: Cards) -> u8 {
        let digit = |rank: Rank| usize::from(part.count(rank)) * self.worths[rank.index()];
        let number: usize = part.ranks().map(digit).sum();
        if self.known[number] == 0 {
            self.known[number] = self.first_play(part).0 + 1;
        }
        self.known[number] - 1
    }

    fn first_play(&mut self, part: Cards) -> (u8, Option<Play>) {
        let mut best = (0, None);
        let Some(lowest) = part.ranks().next() else { return best };
        for index in 0..self.by_lowest[lowest.index()].len() {
            let (play, cost) = self.by_lowest[lowest.index()][index];
            if part.holds(play.cards) {
                let total = cost + self.fewest(part - play.cards);
                if best.1.is_none() || total < best.0 {
                    best = (total, Some(play));
                }
            }
        }
        best
    }
}
