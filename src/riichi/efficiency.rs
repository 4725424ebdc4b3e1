//! Tile efficiency: what each discard leaves, and which draws would then help.

use serde::Serialize;

use super::shanten::progress;
use super::{Kinds, SizeError, Tile, Tiles};
use crate::table::sort_by_key;

/// What discarding a tile leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Ukeire {
    /// The discard.
    pub tile: Tile,
    /// The shanten of the rest.
    pub shanten: i8,
    /// The kinds that would lower it, whether or not a copy is left.
    pub accepts: Kinds,
    /// How many copies of those are unseen.
    pub count: u8,
}

/// Every different discard from `hand`, best first: by shanten, then by the tiles accepted.
///
/// `seen` is all that the player can see, the hand included.
///
/// ```
/// use qipai::riichi::{Tiles, discards};
///
/// let hand: Tiles = "123m456p789s23s11z7z".parse()?;
/// let best = discards(&hand, &hand)?[0];
/// assert_eq!(format!("{} waits on {}", best.tile, best.accepts), "7z waits on 14s");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn discards(hand: &Tiles, seen: &Tiles) -> Result<Vec<Ukeire>, SizeError> {
    let size = hand.len();
    if size > 14 || size % 3 != 2 {
        return Err(SizeError::NoDiscard(size));
    }
    let mut ranked = Vec::new();
    for tile in hand.distinct() {
        let rest = hand.minus(&[tile]).unwrap_or(*hand);
        let (shanten, accepts) = progress(rest.counts(), size / 3);
        ranked.push(Ukeire { tile, shanten, accepts, count: unseen(accepts, seen) });
    }
    sort_by_key(&mut ranked, |it| (it.shanten, u8::MAX - it.count, it.tile.is_red()));
    Ok(ranked)
}

/// How many tiles of these kinds are not among those `seen`.
pub(super) fn unseen(kinds: Kinds, seen: &Tiles) -> u8 {
    kinds.iter().map(|kind| seen.missing(kind)).sum()
}
