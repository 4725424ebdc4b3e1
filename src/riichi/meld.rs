//! Sets laid on the table.

use serde::Serialize;

use super::{Kind, Kinds, Tile, TileError, Tiles};
use crate::table::Seat;
use crate::table::error::error_codes;
use crate::table::text::{Quoted, word_enum};

word_enum! {
    /// How a meld was made.
    pub enum MeldType {
        /// A run, completed with a discard from the left.
        Chi = "chi",
        /// A triplet, completed with a discard.
        Pon = "pon",
        /// A kan completed with a discard.
        Daiminkan = "daiminkan",
        /// A kan made by adding a tile to a pon.
        Kakan = "kakan",
        /// A concealed kan.
        Ankan = "ankan",
    }
}

/// A set laid on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Meld {
    /// How it was made.
    #[serde(rename = "type")]
    pub form: MeldType,
    /// Its tiles: those from the hand, then the one that was called, then the one that was added.
    pub tiles: Vec<Tile>,
    /// Who discarded the called tile, where that is known.
    pub from: Option<Seat>,
}

/// Why tiles are not a meld.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeldError {
    /// One set cannot supply them.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// They have the wrong shape.
    #[error("{0} cannot be melded as {1}")]
    Shape(Quoted, MeldType),
}

error_codes!(MeldError:
    Self::Tiles(cause) => because cause,
    Self::Shape(tiles, meld) => "not-a-meld" { tiles, meld },
);

impl Meld {
    /// Checks that `tiles` have the shape of `form`.
    pub fn new(form: MeldType, tiles: Vec<Tile>, from: Option<Seat>) -> Result<Self, MeldError> {
        let heap = Tiles::of(&tiles)?;
        let kinds = heap.kinds(1);
        let fits = match form {
            MeldType::Chi => tiles.len() == 3 && is_run(kinds),
            MeldType::Pon => tiles.len() == 3 && kinds.len() == 1,
            _ => tiles.len() == 4 && kinds.len() == 1,
        };
        if !fits {
            return Err(MeldError::Shape(Quoted::new(&heap.to_string()), form));
        }
        Ok(Self { form, tiles, from })
    }

    /// The kinds in it.
    pub fn kinds(&self) -> Kinds {
        self.tiles.iter().map(|tile| tile.kind()).collect()
    }

    /// Whether it has four tiles.
    pub fn is_kan(&self) -> bool {
        !matches!(self.form, MeldType::Chi | MeldType::Pon)
    }

    /// Whether it opens the hand, as all but a concealed kan do.
    pub fn is_open(&self) -> bool {
        self.form != MeldType::Ankan
    }

    /// The tiles that left the hand when it took its present form.
    pub fn from_hand(&self) -> &[Tile] {
        let range = match self.form {
            MeldType::Chi | MeldType::Pon => 0..2,
            MeldType::Daiminkan => 0..3,
            MeldType::Kakan => 3..4,
            MeldType::Ankan => 0..4,
        };
        self.tiles.get(range).unwrap_or_default()
    }

    /// The kinds that may not be discarded straight after calling it (kuikae): those that would
    /// have completed the same two tiles.
    pub fn swaps(&self) -> Kinds {
        match *self.from_hand() {
            [first, second] => completions(first.kind(), second.kind()),
            _ => Kinds::NONE,
        }
    }
}

/// The kinds that make a set with two tiles.
pub(super) fn completions(first: Kind, second: Kind) -> Kinds {
    let (low, high) = (first.min(second), first.max(second));
    let ends = if low == high {
        [Some(low), None]
    } else if low.step(1) == Some(high) {
        [low.step(-1), high.step(1)]
    } else {
        [low.step(1).filter(|_| low.step(2) == Some(high)), None]
    };
    ends.into_iter().flatten().collect()
}

fn is_run(kinds: Kinds) -> bool {
    let low = kinds.iter().next();
    kinds.len() == 3 && low.and_then(|low| low.step(2)) == kinds.iter().last()
}
