//! Why a written position cannot come about.

use crate::riichi::{MeldError, Tile, TileError, Wind};
use crate::table::error::error_codes;
use crate::table::text::Quoted;

/// Four full rows. A seat draws 18 times at most, and calls can add a few turns.
pub(super) const LONGEST_RIVER: usize = 24;
/// Twice all the points of a match, which leaves room for other starting scores.
pub(super) const HIGHEST_SCORE: i32 = 200_000;

/// Why what is written is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// One set cannot supply all the tiles.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// A meld has the wrong shape.
    #[error(transparent)]
    Meld(#[from] MeldError),
    /// There are five melds or more.
    #[error("a hand has at most 4 melds, and this has {0}")]
    MeldCount(usize),
    /// The hand is not one to discard from.
    #[error("the hand needs {expected} tiles (14, less 3 for each meld), and has {found}")]
    HandSize {
        /// How many tiles go with its melds.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// The rules have no red fives.
    #[error("{0} is a red five, and these rules have none")]
    RedFive(Tile),
    /// The indicators do not go with the kans.
    #[error(
        "dora takes one indicator and one for each kan, which makes {expected}, and has {found}"
    )]
    Indicators {
        /// How many the kans turn over, and the first.
        expected: usize,
        /// How many are written.
        found: usize,
    },
    /// A list does not have one item for each seat.
    #[error("expected one for each of the 4 seats, found {0}")]
    SeatCount(usize),
    /// No match goes on with such a score.
    #[error("a score is a multiple of 100 from 0 to {HIGHEST_SCORE}, and {0} is not")]
    Score(i32),
    /// One seat has discarded too often.
    #[error("too many discards: a river has at most {LONGEST_RIVER}, and {seat}'s has {found}")]
    LongRiver {
        /// The seat.
        seat: Wind,
        /// Its discards.
        found: usize,
    },
    /// The wall would have run out.
    #[error("too many discards: the wall allows {most}, and the rivers have {found}")]
    WallSpent {
        /// How many discards leave a tile to draw.
        most: usize,
        /// How many there are.
        found: usize,
    },
    /// A seat is listed twice as in riichi.
    #[error("{0} is named twice")]
    RiichiTwice(Wind),
    /// The discard that declared a riichi is not in the river.
    #[error("{seat} declared riichi with discard {discard}, which its river does not have")]
    RiichiDiscard {
        /// The seat.
        seat: Wind,
        /// The discard, counted from 1.
        discard: usize,
    },
    /// A seat is in riichi, and has discarded nothing.
    #[error("{0} is in riichi, so its river must hold the discard that declared it")]
    RiichiWithoutRiver(Wind),
    /// The hand would have been aborted.
    #[error("four first discards of one wind would have ended the hand")]
    FourWinds,
    /// A riichi came with fewer than four tiles in the wall.
    #[error("{0} declared riichi with fewer than 4 tiles left to draw")]
    LateRiichi(Wind),
    /// The seat is in riichi, and has called a tile.
    #[error("riichi needs a closed hand, and this has an open meld")]
    OpenRiichi,
    /// The seat is in riichi, and has no wait.
    #[error("a hand in riichi must be ready without its last tile, the one just drawn")]
    RiichiNotReady,
    /// The hand would have been aborted.
    #[error("four riichi would have ended the hand")]
    FourRiichi,
    /// Too little is left for the opponents in riichi.
    #[error("the tiles that are not shown make no ready hand for each opponent in riichi")]
    NoReadyHand,
    /// A record's text is not that of a position, or not as qipai writes it.
    #[error("{0} is not a position as a record has it")]
    Text(Quoted),
}

error_codes!(SetupError:
    Self::Tiles(cause) => because cause,
    Self::Meld(cause) => because cause,
    Self::MeldCount(count) => "too-many-melds" { count },
    Self::HandSize { expected, found } => "hand-against-melds" { expected, count: found },
    Self::RedFive(_) => "no-red-fives",
    Self::Indicators { expected, found } => "indicators-against-kans" { expected, count: found },
    Self::SeatCount(count) => "one-for-each-seat" { count },
    Self::Score(score) => "impossible-score" { score, most: HIGHEST_SCORE },
    Self::LongRiver { seat, found } => "river-too-long" {
        wind: seat, count: found, most: LONGEST_RIVER
    },
    Self::WallSpent { most, found } => "too-many-discards" { count: found, most },
    Self::RiichiTwice(wind) => "riichi-twice" { wind },
    Self::RiichiDiscard { seat, discard } => "no-riichi-discard" { wind: seat, number: discard },
    Self::RiichiWithoutRiver(wind) => "riichi-without-river" { wind },
    Self::FourWinds => "four-winds",
    Self::LateRiichi(wind) => "late-riichi" { wind },
    Self::OpenRiichi => "open-hand",
    Self::RiichiNotReady => "riichi-not-ready",
    Self::FourRiichi => "four-riichi",
    Self::NoReadyHand => "no-ready-hand",
    Self::Text(text) => "not-a-position" { text },
);
