//! How far a hand is from winning.
//!
//! Shanten is one less than the number of tiles that the hand lacks of the nearest complete hand.
//! Only complete hands with at most four of a kind count, so a wait on a fifth copy is no wait.

mod suit;

pub(super) use self::suit::{Plans, Steps};
use super::tiles::Counts;
use super::{Kind, Kinds, Tiles};
use crate::table::error::error_codes;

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

error_codes!(SizeError:
    Self::NoHand(count) => "hand-size" { count },
    Self::NoDiscard(count) => "discarding-hand-size" { count },
);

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
    let (suits, honours) = counts.as_chunks::<9>();
    let plans = suits.iter().fold(Plans::EMPTY, |plans, suit| plans.and_suit(suit));
    let mut lacking = plans.and_suit(honours).lacking(sets, true);
    if sets == 4 {
        lacking = lacking.min(lacking_for_odd_shapes(counts));
    }
    lacking as i8 - 1
}

/// The fewer of the tiles lacking for seven pairs and for thirteen orphans.
///
/// It counts eight kinds at a time, one in each byte of a word.
fn lacking_for_odd_shapes(counts: &Counts) -> u8 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const ORPHANS: [u64; 5] = {
        let (mut words, mut index) = ([0; 5], 0);
        while index < Kind::COUNT {
            let orphan = index >= 27 || index % 9 == 0 || index % 9 == 8;
            words[index / 8] |= (orphan as u64) << (index % 8 * 8);
            index += 1;
        }
        words
    };
    let mut padded = [0; 40];
    padded[..Kind::COUNT].copy_from_slice(counts);
    let (mut kinds, mut pairs, mut orphans, mut orphan_pairs) = (0, 0, 0, 0);
    for (&bytes, orphan) in padded.as_chunks().0.iter().zip(ORPHANS) {
        let word = u64::from_le_bytes(bytes);
        let paired = (word >> 1 | word >> 2) & ONES;
        let held = word & ONES | paired;
        (kinds, pairs) = (kinds + held, pairs + paired);
        (orphans, orphan_pairs) = (orphans + (held & orphan), orphan_pairs | paired & orphan);
    }
    let total = |bytes: u64| (bytes.wrapping_mul(ONES) >> 56) as u8;
    14 - (total(kinds).min(7) + total(pairs)).max(total(orphans) + u8::from(orphan_pairs != 0))
}

/// The shanten of at most 13 tiles, and the kinds that would lower it.
pub(super) fn progress(counts: &Counts, sets: usize) -> (i8, Kinds) {
    let (now, mut counts) = (distance(counts, sets), *counts);
    let may_be_odd = sets == 4 && lacking_for_odd_shapes(&counts) as i8 - 1 == now;
    let suits = [0..9, 9..18, 18..27, 27..Kind::COUNT];
    let rests = Plans::without_each(suits.clone().map(|suit| Steps::recall(&counts[suit])));
    let lowers = |kind: &Kind| {
        let suit = kind.suit() as usize;
        counts[kind.index()] += 1;
        let is_nearer = |lacking: u8| lacking as i8 <= now;
        let lowers = counts[kind.index()] <= 4
            && (is_nearer(rests[suit].and_suit(&counts[suits[suit].clone()]).lacking(sets, true))
                || may_be_odd && is_nearer(lacking_for_odd_shapes(&counts)));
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
