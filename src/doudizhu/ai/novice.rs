//! A bot of a few fixed rules.

use super::public::Move;
use crate::doudizhu::{Auction, Cards, Combination, Kind, Play, moves};
use crate::table::Rng;

const LEADS: [Kind; 6] =
    [Kind::Straight, Kind::PairStraight, Kind::Plane, Kind::Triple, Kind::Pair, Kind::Single];

/// A pass or any open bid, at random.
pub fn bid(auction: &Auction, rng: &mut Rng) -> u8 {
    rng.pick(&auction.open_bids().collect::<Vec<_>>()).copied().unwrap_or_default()
}

/// Leads its first kind of [`LEADS`], or follows with its lowest play. It keeps its bombs whole
/// until nothing else will do.
pub fn play(hand: Cards, to_beat: Option<Combination>) -> Move {
    let rocket = if hand.holds(Cards::JOKERS) { Cards::JOKERS } else { Cards::NONE };
    let plain = moves(hand.outside(hand.with_at_least(4)) - rocket, to_beat);
    let first = match to_beat {
        None => LEADS.iter().find_map(|&kind| longest(&plain, kind)),
        Some(_) => plain.first().copied(),
    };
    let is_quad_wanted = to_beat.is_some_and(|combination| combination.kind.copies() == 4);
    let last_resort = |play: &Play| is_quad_wanted || play.combination.kind.is_bomb();
    first.or_else(|| moves(hand, to_beat).into_iter().find(last_resort))
}

/// The lowest of the longest plays of a kind.
fn longest(plays: &[Play], kind: Kind) -> Option<Play> {
    let of_kind = plays.iter().rev().filter(|play| play.combination.kind == kind);
    of_kind.max_by_key(|play| play.combination.length).copied()
}
