//! A place at a table.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::error::{Param, ToParam};

/// A place at a table, counted from 0 in the order of play. It indexes per-seat arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Seat(pub u8);

impl Seat {
    /// The seats of a table for `seats` players.
    pub fn all(seats: u8) -> impl Iterator<Item = Self> + Clone {
        (0..seats).map(Self)
    }

    /// The seat that plays after this one at a table for `seats` players.
    pub const fn next(self, seats: u8) -> Self {
        Self((self.0 + 1) % seats)
    }

    /// The seat's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ToParam for Seat {
    fn to_param(&self) -> Param {
        self.0.to_param()
    }
}

impl<T, const SEATS: usize> Index<Seat> for [T; SEATS] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T, const SEATS: usize> IndexMut<Seat> for [T; SEATS] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}
