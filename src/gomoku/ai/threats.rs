//! What a stone would make on a point, over all four lines, as a few bits.

use std::ops::BitOr;

use super::shape::Class;
use crate::gomoku::Colour;
use crate::table::text::word_enum;

/// A set of things that a stone would make: black's in the low byte, and white's in the high.
///
/// The constants are black's. [`Threats::of`] moves them to either colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats(pub u16);

impl Threats {
    pub const FIVE: Self = Self(1);
    pub const OPEN_FOUR: Self = Self(1 << 1);
    /// Any four, open ones too.
    pub const FOUR: Self = Self(1 << 2);
    pub const THREE: Self = Self(1 << 3);
    /// An open two, or more.
    pub const TWO: Self = Self(1 << 4);
    /// Two fours. For black in renju, also an overline.
    pub const DOUBLE_FOUR: Self = Self(Self::FOUR.0 << Self::DOUBLED);
    pub const DOUBLE_THREE: Self = Self(Self::THREE.0 << Self::DOUBLED);
    /// Two open twos, or a closed three, or more: where nearly all good moves are.
    pub const LIVELY: Self = Self(Self::TWO.0 << Self::DOUBLED);
    /// What renju may forbid. Only the full rule can tell.
    pub const SUSPECT: Self = Self(Self::DOUBLE_FOUR.0 | Self::DOUBLE_THREE.0);

    /// How far above a threat's bit lies the one for making it twice.
    const DOUBLED: u32 = 3;
    const DOUBLING: u16 = (Self::FOUR.0 | Self::THREE.0 | Self::TWO.0) * 0x0101;

    /// Black's threats along one line.
    pub fn along(class: Class) -> Self {
        let lively = Self::TWO | Self::LIVELY;
        match class {
            Class::Dead | Class::One | Class::ClosedTwo => Self(0),
            Class::Two => Self::TWO,
            Class::ClosedThree => lively,
            Class::Three => lively | Self::THREE,
            Class::Four => lively | Self::FOUR,
            Class::OpenFour => lively | Self::FOUR | Self::OPEN_FOUR,
            Class::Five => lively | Self::FIVE,
            Class::Foul => Self::DOUBLE_FOUR,
        }
    }

    /// The threats of a point, from those of its four lines.
    #[inline(always)]
    pub fn combine([a, b, c, d]: [Self; 4]) -> Self {
        let twice = (a.0 & b.0) | (c.0 & d.0) | ((a.0 | b.0) & (c.0 | d.0));
        Self(a.0 | b.0 | c.0 | d.0 | (twice & Self::DOUBLING) << Self::DOUBLED)
    }

    /// Black's threats as those of `colour`.
    #[inline(always)]
    pub fn of(self, colour: Colour) -> Self {
        Self(self.0 << (8 * colour as u32))
    }

    /// Black's threats as those of both colours.
    pub const fn of_either(self) -> Self {
        Self(self.0 * 0x0101)
    }

    /// Whether `colour` has any of `wanted` here.
    #[inline(always)]
    pub fn has(self, colour: Colour, wanted: Self) -> bool {
        self.0 & wanted.of(colour).0 != 0
    }

    /// The strongest thing that `colour` makes, as players call it.
    pub fn name(self, colour: Colour) -> Option<Threat> {
        let has = |wanted| self.has(colour, wanted);
        [
            (has(Self::FIVE), Threat::Five),
            (has(Self::OPEN_FOUR), Threat::OpenFour),
            (has(Self::DOUBLE_FOUR), Threat::DoubleFour),
            (has(Self::FOUR) && has(Self::THREE), Threat::FourThree),
            (has(Self::DOUBLE_THREE), Threat::DoubleThree),
            (has(Self::FOUR), Threat::Four),
            (has(Self::THREE), Threat::Three),
        ]
        .into_iter()
        .find_map(|(made, threat)| made.then_some(threat))
    }
}

impl BitOr for Threats {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

word_enum! {
    /// What one stone makes, strongest first.
    pub enum Threat {
        /// A winning row.
        Five = "five",
        /// A line with two points that complete five.
        OpenFour = "open-four",
        /// Two fours.
        DoubleFour = "double-four",
        /// A four and an open three.
        FourThree = "four-three",
        /// Two open threes.
        DoubleThree = "double-three",
        /// A line with one point that completes five.
        Four = "four",
        /// A line that one more stone makes an open four.
        Three = "three",
    }
}
