//! How far a hand is from winning.
//!
//! Shanten is one less than the number of tiles that the hand lacks of the nearest complete hand.
//! Only complete hands with at most four of a kind count, so a wait on a fifth copy is no wait.

mod suit;

use self::suit::Plans;
use super::tiles::Counts;
use super::{Kind, Kinds, Tiles};

/// A number of tiles that no hand has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// It is neither a hand between turns nor one that has drawn.
    #[error("a hand has 13 or 14 concealed tiles, less 3 for each meld, and this has {0}")]
    NoHand(usize),
    /// It is not a hand that has drawn.
    #[error("a hand has 14 tiles to discard from, less 3 for each meld, and this has {0}")]
    NoDiscard(usize),
}

/// The shanten of the concealed tiles: −1 when complete, 0 when ready.
///
/// ```
/// use qipai::riichi::shanten;
///
/// assert_eq!(shanten(&"123m456p789s1122z".parse()?)?, 0);
/// assert_eq!(shanten(&"123456789m1111p".parse()?)?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shanten(tiles: &Tiles) -> Result<i8, SizeError> {
    match tiles.len() {
        size if size > 14 || size % 3 == 0 => Err(SizeError::NoHand(size)),
        size => Ok(distance(tiles.counts(), size / 3)),
    }
}

/// The shanten of at most 14 tiles, of which `sets` sets and a pair are to be made.
pub(super) fn distance(counts: &Counts, sets: usize) -> i8 {
    let plans = counts.chunks(9).fold(Plans::EMPTY, Plans::and_suit);
    let mut lacking = plans.lacking(sets, true);
    if sets == 4 {
        lacking = lacking.min(lacking_for_seven_pairs(counts)).min(lacking_for_orphans(counts));
    }
    lacking as i8 - 1
}

fn lacking_for_seven_pairs(counts: &Counts) -> u8 {
    let (mut kinds, mut pairs) = (0, 0);
    for &count in counts {
        kinds += u8::from(count >= 1);
        pairs += u8::from(count >= 2);
    }
    14 - kinds.min(7) - pairs
}

fn lacking_for_orphans(counts: &Counts) -> u8 {
    let (mut kinds, mut pair) = (0, false);
    for orphan in Kinds::ORPHANS.iter() {
        kinds += u8::from(counts[orphan.index()] >= 1);
        pair |= counts[orphan.index()] >= 2;
    }
    14 - kinds - u8::from(pair)
}

/// The shanten of at most 13 tiles, and the kinds that would lower it.
pub(super) fn progress(counts: &Counts, sets: usize) -> (i8, Kinds) {
    let (now, mut counts) = (distance(counts, sets), *counts);
    let lowers = |kind: &Kind| {
        counts[kind.index()] += 1;
        let lowers = counts[kind.index()] <= 4 && distance(&counts, sets) < now;
        counts[kind.index()] -= 1;
        lowers
    };
    (now, Kind::all().filter(lowers).collect())
}

/// The kinds that complete a hand between turns.
pub(super) fn waits(tiles: &Tiles) -> Kinds {
    let (counts, sets) = (tiles.counts(), tiles.len() / 3);
    if distance(counts, sets) == 0 { progress(counts, sets).1 } else { Kinds::NONE }
}
