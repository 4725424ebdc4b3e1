//! The two colours, the three rules and the ways a game ends.

use std::ops::{Index, IndexMut, Not};

use crate::table::Seat;
use crate::table::text::word_enum;

word_enum! {
    /// The colour of a stone. `!colour` is the other one, and it indexes per-colour arrays.
    pub enum Colour {
        /// Moves first, from seat 0.
        Black = "black",
        /// Moves second, from seat 1.
        White = "white",
    }
}

impl Colour {
    /// Black, then white.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The seat that plays this colour.
    pub const fn seat(self) -> Seat {
        Seat(self as u8)
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl<T> Index<Colour> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, colour: Colour) -> &T {
        &self[colour as usize]
    }
}

impl<T> IndexMut<Colour> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self[colour as usize]
    }
}

word_enum! {
    /// What wins, and what is forbidden.
    #[derive(Default)]
    pub enum Rule {
        /// Five or more in a row win.
        #[default]
        Freestyle = "freestyle",
        /// Exactly five in a row win.
        Standard = "standard",
        /// Black needs exactly five, and may make no overline, double four or double three.
        Renju = "renju",
    }
}

impl Rule {
    /// Whether six or more in a row fail to win for `colour`.
    pub fn needs_exactly_five(self, colour: Colour) -> bool {
        self == Self::Standard || self.restricts(colour)
    }

    /// Whether some points are forbidden to `colour`.
    #[inline]
    pub fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }
}

word_enum! {
    /// Who won a finished game.
    pub enum Winner {
        /// Black did.
        Black = "black",
        /// White did.
        White = "white",
        /// Nobody: the side to move had no legal point.
        Draw = "draw",
    }
}

impl From<Colour> for Winner {
    fn from(colour: Colour) -> Self {
        [Self::Black, Self::White][colour]
    }
}
