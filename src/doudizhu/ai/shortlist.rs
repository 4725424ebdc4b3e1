//! The plays that are worth the net's time in a rollout: about half of all that are legal.

use super::{Public, are_allies};
use crate::doudizhu::plan::Plans;
use crate::doudizhu::{Cards, Kind, Play, SEATS};
use crate::table::Seat;

/// How many choices of wings are kept for one body. The lowest come first.
const WINGS: u8 = 2;
/// Once an enemy is down to this many cards, breaking the hand up can be the only way to win.
const LAST_CARDS: u8 = 2;
/// A hand this small has too few plays to be worth cutting.
const SMALL_HAND: u8 = 5;

/// Drops the leads that break the hand up, and all but the lowest wings that fit its plan.
pub(super) fn cut(plays: &mut Vec<Play>, hand: Cards, public: &Public, plans: &mut Plans) {
    let is_close = |seat| !are_allies(seat, public.trick.turn) && public.counts[seat] <= LAST_CARDS;
    if hand.len() <= SMALL_HAND || Seat::all(SEATS).any(is_close) {
        return;
    }
    let (planned, is_lead) = (plans.of(hand).plays, public.trick.standing.is_none());
    // For the body at hand: the fewest plays that a choice of wings has left, and how many have.
    let (mut body, mut fewest, mut kept) = (None, u8::MAX, 0);
    plays.retain(|play| {
        let previous = body.replace(play.combination);
        if previous != body {
            kept = 0;
            fewest = match play.combination.kind {
                // The first play stays, so that the list is never empty.
                _ if previous.is_none() || !is_lead => u8::MAX,
                Kind::Bomb | Kind::Rocket => u8::MAX,
                Kind::Single => planned,
                _ => planned - 1,
            };
        } else if kept == WINGS && fewest < planned {
            return false;
        }
        let needed = plans.of(hand - play.cards).plays;
        if needed < fewest {
            (fewest, kept) = (needed, 0);
        }
        let is_kept = needed == fewest && kept < WINGS;
        kept += u8::from(is_kept);
        is_kept
    });
}
