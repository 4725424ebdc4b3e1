//! What a stone would make along one line.
//!
//! Everything follows from the *windows*: the five stretches of five points that hold the stone.
//! A window is open if it can still become a winning row.

use crate::gomoku::line::{CENTRE, Line, bits};
use crate::gomoku::{Colour, Rule};

/// What a stone makes along one line, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// No window is open.
    #[default]
    Dead,
    /// It stands alone.
    One,
    /// Two stones, which can become a closed three at best.
    ClosedTwo,
    /// One more stone makes an open three.
    Two,
    /// One more stone makes a four.
    ClosedThree,
    /// One more stone makes an open four.
    Three,
    /// One point completes five.
    Four,
    /// Two points complete five.
    OpenFour,
    /// A winning row.
    Five,
    /// An overline or two fours, by black in renju.
    Foul,
}

impl Class {
    /// How many classes there are.
    pub const COUNT: usize = Self::Foul as usize + 1;
}

/// The rule as it applies to one colour. The network has weights for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Either colour in freestyle.
    Freestyle,
    /// Either colour under the standard rule.
    Standard,
    /// Black in renju.
    RenjuBlack,
    /// White in renju.
    RenjuWhite,
}

impl Role {
    /// Every role, in the order of a weights file.
    pub const ALL: [Self; 4] =
        [Self::Freestyle, Self::Standard, Self::RenjuBlack, Self::RenjuWhite];

    /// The role of `colour` under `rule`.
    pub fn of(rule: Rule, colour: Colour) -> Self {
        match rule {
            Rule::Freestyle => Self::Freestyle,
            Rule::Standard => Self::Standard,
            Rule::Renju => [Self::RenjuBlack, Self::RenjuWhite][colour],
        }
    }

    pub(super) fn needs_exactly_five(self) -> bool {
        matches!(self, Self::Standard | Self::RenjuBlack)
    }

    /// The five windows of `line` in order, each as a mask if it is open.
    fn windows(self, line: Line) -> [Option<u32>; 5] {
        [1, 2, 3, 4, 5].map(|start| {
            let window = 0b11111 << start;
            let beside = 0b1000001 << (start - 1);
            let too_long = self.needs_exactly_five() && beside & line.own != 0;
            (window & !(line.own | line.empty) == 0 && !too_long).then_some(window)
        })
    }

    /// The empty points of the open windows that lack just `missing` stones.
    pub(super) fn gaps(self, line: Line, missing: u32) -> u32 {
        let gaps = self.windows(line).into_iter().flatten().map(|window| window & line.empty);
        gaps.filter(|gaps| gaps.count_ones() == missing).fold(0, |all, gaps| all | gaps)
    }

    /// The class of `line`, whose centre has the stone.
    pub(super) fn class(self, line: Line) -> Class {
        let restricted = self == Self::RenjuBlack;
        let windows = self.windows(line).into_iter().flatten();
        let missing = windows.map(|window| (window & line.empty).count_ones()).min();
        let can_become = |missing, class| {
            let mut gaps = bits(self.gaps(line, missing).into());
            gaps.any(|gap| self.class(line.with(1 << gap)) == class)
        };
        match missing {
            _ if restricted && line.length() > 5 => Class::Foul,
            None => Class::Dead,
            Some(0) => Class::Five,
            Some(1) if self.gaps(line, 1).count_ones() == 1 => Class::Four,
            Some(1) if restricted && line.length() != 4 => Class::Foul,
            Some(1) => Class::OpenFour,
            Some(2) if can_become(2, Class::OpenFour) => Class::Three,
            Some(2) => Class::ClosedThree,
            Some(3) if can_become(3, Class::Three) => Class::Two,
            Some(3) => Class::ClosedTwo,
            Some(_) => Class::One,
        }
    }

    /// The shape of `line`, whose centre has the stone.
    pub(super) fn shape(self, line: Line) -> Shape {
        let mut open = 0;
        let mut stones = CENTRE;
        for (number, window) in self.windows(line).into_iter().enumerate() {
            open |= u8::from(window.is_some()) << number;
            stones |= window.unwrap_or(0) & line.own;
        }
        let seen = (open, stones as u16);
        let mirrored = (open.reverse_bits() >> 3, (stones as u16).reverse_bits() >> 5);
        let (open, stones) = seen.min(mirrored);
        Shape { class: self.class(line), open, stones }
    }
}

/// All that can matter about a line, and the same for its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// What the stone makes.
    pub class: Class,
    /// A bit for each of the five windows that is open.
    pub open: u8,
    /// The stones in those windows. Window `n` covers bits `n + 1` to `n + 5`.
    pub stones: u16,
}
