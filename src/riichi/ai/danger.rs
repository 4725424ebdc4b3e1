//! How likely a tile is to deal into a riichi, by the rules of thumb that players learn first.

use crate::riichi::play::others;
use crate::riichi::{Board, Kind, Kinds, Tiles, View};
use crate::table::Seat;

/// For each opponent in riichi, the kinds on which it cannot call ron.
pub(super) fn threats(view: &View) -> Vec<Kinds> {
    others(view.hand.seat).filter_map(|seat| safe_against(&view.board, seat)).collect()
}

/// Its own discards, and all that has gone by since its riichi.
fn safe_against(board: &Board, seat: Seat) -> Option<Kinds> {
    let since = board.players[seat].river.iter().find(|discard| discard.riichi)?.order;
    Some(safe_since(board, seat, since))
}

/// A seat's own discards, and all that has gone by since the table's discard number `since`.
pub(super) fn safe_since(board: &Board, seat: Seat, since: u8) -> Kinds {
    board.discarded_since(since) | board.players[seat].discarded()
}

/// A rough chance in a hundred that `kind` deals into a hand against which `safe` is safe.
pub(super) fn danger(kind: Kind, safe: Kinds, seen: &Tiles) -> i32 {
    if safe.has(kind) {
        return 0;
    }
    // Waits on a pair or a triplet need unseen copies.
    let paired = 4 - i32::from(seen.count(kind));
    let alive = |steps| kind.step(steps).is_some_and(|held| seen.count(held) < 4);
    let run = |side: i8| match kind.step(3 * side) {
        _ if !alive(side) || !alive(2 * side) => 0,
        // Suji: a two-sided wait would be in furiten.
        Some(other_end) if safe.has(other_end) => 0,
        Some(_) => 5,
        None => 1,
    };
    1 + paired + i32::from(alive(-1) && alive(1)) + run(-1) + run(1)
}
