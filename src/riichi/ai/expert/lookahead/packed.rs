//! Counts of tiles, small enough to be a key.

use super::memo::Key;
use crate::riichi::{Kind, Kinds, Tiles};

/// A word for each suit, with three bits for each kind.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Packed(pub(super) [u32; 4]);

/// The word and the shift of each kind.
const PLACES: [[u8; 2]; Kind::COUNT] = {
    let (mut places, mut index) = ([[0; 2]; Kind::COUNT], 0);
    while index < Kind::COUNT {
        places[index] = [index as u8 / 9, index as u8 % 9 * 3];
        index += 1;
    }
    places
};

impl Packed {
    pub(super) fn of(tiles: &Tiles) -> Self {
        Kind::all()
            .fold(Self::default(), |packed, kind| packed.plus(kind, tiles.count(kind).into()))
    }

    /// All the bits of these kinds.
    pub(super) fn mask(kinds: Kinds) -> Self {
        kinds.iter().fold(Self::default(), |mask, kind| mask.plus(kind, 7))
    }

    pub(super) fn masked(self, mask: Self) -> Self {
        Self(std::array::from_fn(|suit| self.0[suit] & mask.0[suit]))
    }

    pub(super) fn count(&self, kind: Kind) -> u8 {
        let [word, shift] = PLACES[kind.index()];
        (self.0[usize::from(word & 3)] >> shift) as u8 & 7
    }

    pub(super) fn plus(mut self, kind: Kind, copies: i32) -> Self {
        let [word, shift] = PLACES[kind.index()];
        let word = &mut self.0[usize::from(word & 3)];
        *word = word.wrapping_add_signed(copies << shift);
        self
    }

    /// The counts, with the 26 bits that they leave free taken from `more`.
    pub(super) fn key(self, more: u32) -> Key {
        let [man, pin, sou, honours] = self.0;
        [
            man | more << 27,
            pin | more >> 5 << 27,
            sou | more >> 10 << 27,
            honours | more >> 15 << 21,
        ]
    }
}
