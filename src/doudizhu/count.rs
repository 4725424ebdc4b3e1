//! Counting a hand by rank.

use serde::Serialize;

use super::{Cards, Rank};

/// A hand in fourteen counters: the three up to the two, then both jokers as one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Count {
    /// How many cards each counter holds.
    pub counts: [u8; 14],
    /// The counters that hold one, numbered from 1.
    pub singles: Vec<u8>,
    /// Those that hold two.
    pub pairs: Vec<u8>,
    /// Those that hold three.
    pub triples: Vec<u8>,
    /// Those that hold four.
    pub quads: Vec<u8>,
    /// The cards that were counted.
    pub cards: Cards,
}

/// Counts cards by rank, and groups the ranks by their counts.
///
/// ```
/// let count = qipai::doudizhu::count("334456777888JJKBR".parse()?);
/// assert_eq!(count.pairs, [1, 2, 9, 14]);
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
pub fn count(cards: Cards) -> Count {
    let mut counts = [0; 14];
    for rank in cards.iter() {
        counts[rank.min(Rank::SMALL_JOKER).index()] += 1;
    }
    let holding = |copies| (1..=14).filter(|&at| counts[usize::from(at) - 1] == copies).collect();
    Count {
        counts,
        singles: holding(1),
        pairs: holding(2),
        triples: holding(3),
        quads: holding(4),
        cards,
    }
}
