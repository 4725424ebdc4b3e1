//! Why a hand has no score.

use crate::riichi::{Tile, TileError};
use crate::table::error::error_codes;

pub const RIICHI_COUNT: &str = "riichi is 0, 1 or 2";
pub const OPEN_RIICHI: &str = "riichi needs a closed hand";
pub const IPPATSU: &str = "ippatsu needs riichi";
pub const RINSHAN: &str = "rinshan needs tsumo and a kan";
pub const CHANKAN: &str = "chankan cannot be tsumo";
pub const ROBBED_COPY: &str =
    "a robbed kan holds all four copies, so the hand and the indicators can have no other";
pub const FIRST_DRAW: &str = "a win on the first draw needs tsumo, no meld, no riichi";
pub const INDICATORS: &str = "there are at most five indicators";

/// Why a hand has no score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScoreError {
    /// One set cannot supply the hand and the indicators.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// It has too many tiles or too few.
    #[error("the hand must have 13 tiles without the winning one, counting 3 a meld, and has {0}")]
    Size(usize),
    /// It was won in a way that cannot happen.
    #[error("{0}")]
    Impossible(&'static str),
    /// It is no winning shape.
    #[error("{0} does not complete the hand")]
    Incomplete(Tile),
    /// It is a winning shape, but no more.
    #[error("the hand is complete but has no yaku")]
    NoYaku,
}

error_codes!(ScoreError:
    Self::Tiles(cause) => because cause,
    Self::Size(count) => "winning-hand-size" { count },
    Self::Impossible(RIICHI_COUNT) => "riichi-count",
    Self::Impossible(OPEN_RIICHI) => "open-hand",
    Self::Impossible(IPPATSU) => "impossible-ippatsu",
    Self::Impossible(RINSHAN) => "impossible-rinshan",
    Self::Impossible(CHANKAN) => "impossible-chankan",
    Self::Impossible(ROBBED_COPY) => "robbed-tile-held",
    Self::Impossible(FIRST_DRAW) => "impossible-first-draw",
    Self::Impossible(INDICATORS) => "too-many-indicators",
    Self::Impossible(_) => "impossible-win",
    Self::Incomplete(tile) => "not-a-winning-tile" { tile },
    Self::NoYaku => "no-yaku",
);
