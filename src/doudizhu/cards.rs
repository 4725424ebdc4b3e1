//! Cards without their suits, which is all that the rules look at.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use super::rank::{Rank, Ranks};

/// Some cards of one deck, without their suits: a four-bit counter for each rank.
///
/// Adding and subtracting work on all the counters at once. The sum must fit in a deck, and what
/// is taken away must be [held](Self::holds).
///
/// ```
/// use qipai::doudizhu::Cards;
///
/// let hand: Cards = "10 10 j 3 大王".parse()?;
/// assert_eq!(hand.to_string(), "3TTJR");
/// assert_eq!((hand - "TT".parse()?).len(), 3);
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cards(u64);

/// The top bit of every counter. No count reaches it, so it can catch a carry or a borrow.
const GUARDS: u64 = Ranks::ALL.0 << 3;

impl Cards {
    /// No cards.
    pub const NONE: Self = Self(0);
    /// All 54 cards.
    pub const DECK: Self = Self(0x0114_4444_4444_4444);
    /// Both jokers.
    pub const JOKERS: Self = Self(0x0110_0000_0000_0000);

    /// `copies` cards of one rank.
    pub const fn alike(rank: Rank, copies: u8) -> Self {
        Self((copies as u64) << (4 * rank.0))
    }

    /// `copies` cards of each of `length` ranks, from `low` up.
    pub(super) const fn run(low: Rank, length: u8, copies: u8) -> Self {
        Self(Ranks::span(low, length).0 * copies as u64)
    }

    /// How many are of `rank`.
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> (4 * rank.0)) as u8 & 0xf
    }

    /// How many there are.
    pub const fn len(self) -> u8 {
        let pairs = (self.0 + (self.0 >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
        (pairs.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of `other` are among these.
    pub const fn holds(self, other: Self) -> bool {
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// These cards, less as many of `other` as are among them.
    pub const fn without(self, other: Self) -> Self {
        let difference = (self.0 | GUARDS) - other.0;
        let unborrowed = (difference & GUARDS) >> 3;
        Self(difference & (unborrowed * 7))
    }

    /// Each card's rank, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }

    /// How many bombs there are among them, the rocket included.
    pub const fn bombs(self) -> u8 {
        self.with_at_least(4).len() + self.holds(Self::JOKERS) as u8
    }

    pub(super) const fn ranks(self) -> Ranks {
        self.with_at_least(1)
    }

    pub(super) const fn with_at_least(self, copies: u8) -> Ranks {
        Ranks(((self.0 + Ranks::ALL.0 * (8 - copies as u64)) & GUARDS) >> 3)
    }

    pub(super) const fn with_exactly(self, copies: u8) -> Ranks {
        self.with_at_least(copies).without(self.with_at_least(copies + 1))
    }

    /// The ranks of which these and `other` have different numbers.
    pub(super) const fn unlike(self, other: Self) -> Ranks {
        Self(self.0 ^ other.0).ranks()
    }

    /// The cards that are higher than `rank`.
    pub(super) const fn above(self, rank: Rank) -> Self {
        Self(self.0 & (u64::MAX << (4 * rank.0 + 4)))
    }

    /// The cards that are of none of `ranks`.
    pub(super) const fn outside(self, ranks: Ranks) -> Self {
        Self(self.0 & !(ranks.0 * 0xf))
    }

    /// A place for them in a table of `2^bits` slots.
    pub(super) const fn slot(self, bits: u32) -> usize {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - bits)) as usize
    }

    /// The counters as one number, for hashing.
    pub(super) const fn bits(self) -> u64 {
        self.0
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        debug_assert!(self.holds(other));
        Self(self.0 - other.0)
    }
}

impl AddAssign for Cards {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Rank> for Cards {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::NONE, |cards, rank| cards + Self::alike(rank, 1))
    }
}
