//! What only one seat knows.

use serde::Serialize;

use super::{Board, Event, Position};
use crate::riichi::shanten::waits;
use crate::riichi::{Kinds, Tile, Tiles};
use crate::table::Seat;
use crate::table::text::word_enum;

word_enum! {
    /// What keeps a complete hand from winning.
    pub enum Obstacle {
        /// One of its winning tiles is among its own discards.
        Furiten = "furiten",
        /// It has let a winning tile go by since its last discard.
        TemporaryFuriten = "temporary-furiten",
        /// It has let a winning tile go by since its riichi.
        RiichiFuriten = "riichi-furiten",
        /// It has no yaku.
        NoYaku = "no-yaku",
    }
}

/// A tile that completed the hand, and why it could not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Denial {
    /// The tile.
    pub tile: Tile,
    /// Why not.
    pub obstacle: Obstacle,
}

/// What only one seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// Whose it is.
    pub seat: Seat,
    /// The concealed tiles, the one just drawn included.
    pub tiles: Tiles,
    /// The tile just drawn.
    pub drawn: Option<Tile>,
    /// The kinds that complete it, as it stood before that draw.
    pub waits: Kinds,
    /// Whether it has let one of those go by since its last discard, or since its riichi.
    pub missed: bool,
    /// The last tile since its last discard that completed it and could not win.
    pub denied: Option<Denial>,
}

impl Hand {
    /// Thirteen tiles as dealt.
    pub(crate) fn new(seat: Seat, dealt: &[Tile]) -> Self {
        let mut tiles = Tiles::default();
        dealt.iter().for_each(|&tile| tiles.put(tile));
        Self { seat, tiles, drawn: None, waits: waits(&tiles), missed: false, denied: None }
    }

    /// The concealed tiles without the one just drawn.
    pub fn resting(&self) -> Tiles {
        self.tiles.minus(self.drawn.as_slice()).unwrap_or(self.tiles)
    }

    /// Follows an event that the rules allow. `offer` is the tile that was open to claims before
    /// it, and `board` has followed it already.
    pub(crate) fn follow(&mut self, event: &Event, offer: Option<Tile>, board: &Board) {
        if matches!(event, Event::Draw { .. } | Event::Meld { .. }) {
            self.missed |= offer.is_some_and(|tile| self.waits.has(tile.kind()));
        }
        match *event {
            Event::Draw { seat, tile: Some(tile) } if seat == self.seat => {
                self.tiles.put(tile);
                self.drawn = Some(tile);
            }
            Event::Discard { seat, tile, riichi, .. } if seat == self.seat => {
                self.give_up(&[tile]);
                self.missed &= board.players[seat].riichi.is_some() && !riichi;
                self.denied = None;
            }
            Event::Meld { seat, ref meld } if seat == self.seat => self.give_up(meld.from_hand()),
            _ => {}
        }
        self.denied = Position { board, hand: self }.denial().or(self.denied);
    }

    fn give_up(&mut self, tiles: &[Tile]) {
        let unchanged = self.drawn.take().as_slice() == tiles;
        self.tiles = self.tiles.minus(tiles).unwrap_or(self.tiles);
        if !unchanged {
            self.waits = if self.tiles.len() % 3 == 1 { waits(&self.tiles) } else { Kinds::NONE };
        }
    }
}
