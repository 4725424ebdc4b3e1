//! The fifteen ranks.

use std::fmt::{self, Write};

use crate::table::text::serialize_as_text;

/// A card's rank, from the three up to the big joker. Suits play no part in the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub(super) u8);

impl Rank {
    /// How many ranks there are.
    pub const COUNT: usize = 15;
    /// The highest rank that a run may hold.
    pub const ACE: Self = Self(11);
    /// The highest rank but the jokers.
    pub const TWO: Self = Self(12);
    /// The small joker, written `B`.
    pub const SMALL_JOKER: Self = Self(13);
    /// The big joker, written `R`.
    pub const BIG_JOKER: Self = Self(14);

    const LETTERS: &[u8; Self::COUNT] = b"3456789TJQKA2BR";

    /// Every rank, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The rank that a capital letter or a digit stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter)
    }

    /// Its letter among `3456789TJQKA2BR`.
    pub const fn letter(self) -> char {
        Self::LETTERS[self.index()] as char
    }

    /// Its place among the ranks: 0 for the three, 14 for the big joker.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// How many cards of this rank the deck has.
    pub const fn copies(self) -> u8 {
        if self.0 > Self::TWO.0 { 1 } else { 4 }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter())
    }
}

serialize_as_text!(Rank);

/// A set of ranks, one to every fourth bit so that it lines up with the counters of `Cards`.
///
/// It iterates from its lowest rank up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ranks(pub u64);

impl Ranks {
    pub const ALL: Self = Self(0x0111_1111_1111_1111);
    const IN_RUNS: Self = Self::span(Rank(0), Rank::ACE.0 + 1);

    /// `length` ranks in a row, from `low` up.
    pub const fn span(low: Rank, length: u8) -> Self {
        Self((Self::ALL.0 & ((1 << (4 * length)) - 1)) << (4 * low.0))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u8 {
        // The product adds all the digits up in its top one.
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as u8
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(|bit| Rank((bit / 4) as u8))
    }

    pub const fn at_or_above(self, rank: Rank) -> Self {
        Self(self.0 & (u64::MAX << (4 * rank.0)))
    }

    pub const fn below(self, rank: Rank) -> Self {
        self.without(self.at_or_above(rank))
    }

    pub const fn above(self, rank: Rank) -> Self {
        self.at_or_above(Rank(rank.0 + 1))
    }

    /// The ranks at which `length` of these stand in a row. Longer than one, it ends by the ace.
    pub const fn run_starts(self, length: u8) -> Self {
        let mut starts = if length > 1 { self.0 & Self::IN_RUNS.0 } else { self.0 };
        let mut reached = 1;
        while reached < length {
            starts &= starts >> 4;
            reached += 1;
        }
        Self(starts)
    }

    /// The starts of runs one rank longer, if these are the starts of runs.
    pub const fn lengthened(self) -> Self {
        Self(self.0 & (self.0 >> 4))
    }
}

impl Iterator for Ranks {
    type Item = Rank;

    fn next(&mut self) -> Option<Rank> {
        if self.is_empty() {
            return None;
        }
        let lowest = Rank((self.0.trailing_zeros() / 4) as u8);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
