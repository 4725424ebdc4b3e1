//! Whose turn it is, and what they must beat.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Combination;
use crate::table::Seat;

/// How many play.
pub const SEATS: u8 = 3;

/// The landlord, wherever seats are counted from the first lead and not round a table.
pub const LANDLORD: Seat = Seat(0);

/// The play that stands on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who played it.
    pub seat: Seat,
    /// What it counts as.
    pub reading: Combination,
}

// By hand, because `flatten` would bring a second serialiser into the download.
impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Standing", 4)?;
        object.serialize_field("seat", &self.seat)?;
        object.serialize_field("kind", &self.reading.kind)?;
        object.serialize_field("rank", &self.reading.rank)?;
        object.serialize_field("length", &self.reading.length)?;
        object.end()
    }
}

/// Whose turn it is, and what they must beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trick {
    /// The seat to play.
    pub turn: Seat,
    /// The play to beat. Without one the seat leads, and may not pass.
    pub standing: Option<Standing>,
}

impl Trick {
    /// A new trick, with `turn` to lead.
    pub const fn led_by(turn: Seat) -> Self {
        Self { turn, standing: None }
    }

    /// What the play to beat counts as.
    pub fn to_beat(self) -> Option<Combination> {
        self.standing.map(|standing| standing.reading)
    }

    /// The trick after a play, or after a pass if there is none.
    pub fn after(self, play: Option<Combination>) -> Self {
        self.after_among(SEATS, play)
    }

    /// The same at a table for `seats` players.
    #[inline]
    pub(super) fn after_among(self, seats: u8, play: Option<Combination>) -> Self {
        let turn = self.turn.next(seats);
        let standing = match play {
            Some(combination) => Some(Standing { seat: self.turn, reading: combination }),
            None => self.standing.filter(|standing| standing.seat != turn),
        };
        Self { turn, standing }
    }
}
