//! What happens in a round.

use serde::Serialize;

use super::{Settlement, Standing, seats};
use crate::riichi::{Meld, Tile};
use crate::table::Seat;

/// Something that happens in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// A round begins.
    Deal {
        /// How the match stands.
        standing: Standing,
        /// The first dora indicator.
        indicator: Tile,
        /// Each seat's tiles. A hidden hand is empty.
        hands: [Vec<Tile>; 4],
    },
    /// A seat draws from the wall, or draws a kan's replacement.
    Draw {
        /// Who.
        seat: Seat,
        /// What, unless it is hidden.
        tile: Option<Tile>,
    },
    /// A seat discards.
    Discard {
        /// Who.
        seat: Seat,
        /// What.
        tile: Tile,
        /// Whether it is the tile just drawn.
        drawn: bool,
        /// Whether it declares riichi.
        riichi: bool,
    },
    /// Nobody won on a riichi discard, so its stick is paid.
    Stick {
        /// Who pays.
        seat: Seat,
    },
    /// A seat calls a discard or makes a kan.
    Meld {
        /// Who.
        seat: Seat,
        /// The set as it now lies.
        meld: Meld,
    },
    /// A kan's dora indicator is turned over.
    Dora {
        /// The tile.
        indicator: Tile,
    },
    /// The round is over.
    End {
        /// How it ended.
        settlement: Box<Settlement>,
    },
}

impl Event {
    /// The event without all that `viewer` may not know.
    pub fn seen_by(mut self, viewer: Seat) -> Self {
        match &mut self {
            Self::Deal { hands, .. } => {
                seats().filter(|&seat| seat != viewer).for_each(|seat| hands[seat].clear());
            }
            Self::Draw { seat, tile } if *seat != viewer => *tile = None,
            Self::End { settlement } => settlement.hide_from(viewer),
            _ => {}
        }
        self
    }
}
