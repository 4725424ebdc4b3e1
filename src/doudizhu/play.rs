//! The shapes in which cards are played, and which beats which.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use super::{Cards, CardsError, Rank, moves};
use crate::table::error::error_codes;
use crate::table::text::{Quoted, serialize_as_text, word_enum};

/// The most cards that a seat ever holds: the landlord's 17 and the bottom.
pub const LARGEST_HAND: u8 = 20;

word_enum! {
    /// A kind of play: a body of one rank or of a run of ranks, perhaps with wings.
    pub enum Kind {
        /// One card.
        Single = "single",
        /// Two alike.
        Pair = "pair",
        /// Three alike.
        Triple = "triple",
        /// Three alike with one card.
        TripleSingle = "triple_single",
        /// Three alike with one pair.
        TriplePair = "triple_pair",
        /// A run of five or more single cards.
        Straight = "straight",
        /// A run of three or more pairs.
        PairStraight = "pair_straight",
        /// A run of two or more triples.
        Plane = "plane",
        /// A plane with one card for each triple.
        PlaneSingles = "plane_singles",
        /// A plane with one pair for each triple.
        PlanePairs = "plane_pairs",
        /// Four alike with two cards.
        QuadSingles = "quad_singles",
        /// Four alike with two pairs.
        QuadPairs = "quad_pairs",
        /// Four alike.
        Bomb = "bomb",
        /// Both jokers.
        Rocket = "rocket",
    }
}

impl Kind {
    /// Whether it beats other kinds and doubles the stake: a bomb or the rocket.
    pub const fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }

    /// How many cards of each rank its body has.
    pub(super) const fn copies(self) -> u8 {
        match self {
            Self::Single | Self::Straight | Self::Rocket => 1,
            Self::Pair | Self::PairStraight => 2,
            Self::QuadSingles | Self::QuadPairs | Self::Bomb => 4,
            _ => 3,
        }
    }

    /// How many ranks its body may have.
    pub(super) const fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Straight => 5..=12,
            Self::PairStraight => 3..=10,
            Self::Plane => 2..=6,
            Self::PlaneSingles => 2..=5,
            Self::PlanePairs => 2..=4,
            _ => 1..=1,
        }
    }
}

/// What a play counts as. Every play is exactly one combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Combination {
    /// Its kind.
    pub kind: Kind,
    /// The lowest rank of its body. The rocket's is the small joker.
    pub rank: Rank,
    /// How many ranks its body has.
    pub length: u8,
}

impl Combination {
    /// How many cards such a play has.
    pub const fn size(self) -> u8 {
        let wings = match self.kind {
            Kind::TripleSingle | Kind::PlaneSingles | Kind::Rocket => 1,
            Kind::TriplePair | Kind::PlanePairs | Kind::QuadSingles => 2,
            Kind::QuadPairs => 4,
            _ => 0,
        };
        (self.kind.copies() + wings) * self.length
    }

    /// Whether both are of one kind and length, so that rank decides between them.
    pub fn has_shape_of(self, other: Self) -> bool {
        (self.kind, self.length) == (other.kind, other.length)
    }

    /// Whether it may be played on `other`.
    pub fn beats(self, other: Self) -> bool {
        if self.has_shape_of(other) {
            self.rank > other.rank
        } else {
            self.kind.is_bomb() && other.kind != Kind::Rocket
        }
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length {
            _ if self.kind == Kind::Rocket => f.write_str("the rocket"),
            1 => write!(f, "a {} of rank {}", self.kind, self.rank),
            length => write!(f, "a {} of length {length} from {}", self.kind, self.rank),
        }
    }
}

/// Cards that may be played together.
///
/// ```
/// use qipai::doudizhu::{Kind, Play};
///
/// let plane: Play = "33344459".parse()?;
/// assert_eq!((plane.combination().kind, plane.combination().length), (Kind::PlaneSingles, 2));
/// assert!("5555".parse::<Play>()?.combination().beats(plane.combination()));
/// assert!("33334444".parse::<Play>().is_err());
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub(super) cards: Cards,
    pub(super) combination: Combination,
}

impl Play {
    /// The play that these cards are, if they are one.
    pub fn classify(cards: Cards) -> Option<Self> {
        if cards.len() > LARGEST_HAND {
            return None;
        }
        moves(cards, None).into_iter().find(|play| play.cards == cards)
    }

    /// Its cards.
    pub const fn cards(self) -> Cards {
        self.cards
    }

    /// What it counts as.
    pub const fn combination(self) -> Combination {
        self.combination
    }
}

/// Why a text is not a play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// It is not cards.
    #[error(transparent)]
    Cards(#[from] CardsError),
    /// Its cards have none of the shapes.
    #[error("{0} is not a play")]
    NoShape(Quoted),
}

error_codes!(PlayError:
    Self::Cards(cause) => because cause,
    Self::NoShape(cards) => "not-a-play" { cards },
);

impl FromStr for Play {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Self, PlayError> {
        Self::classify(text.parse()?).ok_or_else(|| PlayError::NoShape(Quoted::new(text)))
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cards.fmt(f)
    }
}

serialize_as_text!(Play);
