//! Tiles, their kinds, and sets of kinds.

use std::ops::{BitAnd, BitOr, Not};

use crate::table::text::word_enum;

/// One of the three suits, or the honours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Characters, written `m`.
    Man,
    /// Circles, written `p`.
    Pin,
    /// Bamboos, written `s`.
    Sou,
    /// Winds and dragons, written `z`.
    Honours,
}

impl Suit {
    /// All four, in the order in which hands are sorted.
    pub const ALL: [Self; 4] = [Self::Man, Self::Pin, Self::Sou, Self::Honours];
    /// The three that have runs.
    pub const NUMBERED: [Self; 3] = [Self::Man, Self::Pin, Self::Sou];
}

word_enum! {
    /// The wind of a seat or of a round.
    pub enum Wind {
        /// The dealer's wind, and the first round's.
        East = "E",
        /// The second.
        South = "S",
        /// The third.
        West = "W",
        /// The fourth.
        North = "N",
    }
}

impl Wind {
    /// The tile of this wind.
    pub const fn kind(self) -> Kind {
        Kind(27 + self as u8)
    }

    /// The wind that comes `steps` later.
    pub const fn after(self, steps: u8) -> Self {
        Self::ALL[(self as usize + steps as usize) % 4]
    }
}

/// One of the 34 faces that a tile can have. A red five is of the same kind as a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// How many kinds there are.
    pub const COUNT: usize = 34;
    /// The white, green and red dragons.
    pub const DRAGONS: [Self; 3] = [Self(31), Self(32), Self(33)];

    /// The kind with this number, counted from 1, if the suit has one.
    pub fn new(suit: Suit, number: u8) -> Option<Self> {
        let highest = if suit == Suit::Honours { 7 } else { 9 };
        (1..=highest).contains(&number).then(|| Self(suit as u8 * 9 + number - 1))
    }

    /// Every kind, from 1m to 7z.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in [`Kind::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 9]
    }

    /// Its number within the suit, from 1.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Whether it is a wind or a dragon.
    pub const fn is_honour(self) -> bool {
        Kinds::HONOURS.has(self)
    }

    /// Whether it is a 1, a 9 or an honour.
    pub const fn is_orphan(self) -> bool {
        Kinds::ORPHANS.has(self)
    }

    /// Its neighbour `steps` higher in the suit. Honours have none.
    pub fn step(self, steps: i8) -> Option<Self> {
        Self::new(self.suit(), self.number().checked_add_signed(steps)?)
            .filter(|_| !self.is_honour())
    }

    /// The kind that is dora when this one is the indicator.
    pub const fn dora(self) -> Self {
        Self(match self.0 {
            8 | 17 | 26 => self.0 - 8,
            30 => 27,
            33 => 31,
            other => other + 1,
        })
    }
}

/// A tile. It is written as in `5m`, `0p` (the red five) or `7z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    kind: Kind,
    red: bool,
}

impl Tile {
    /// The red tile of a kind, which only the fives have.
    pub fn red(kind: Kind) -> Option<Self> {
        (kind.number() == 5 && !kind.is_honour()).then_some(Self { kind, red: true })
    }

    /// Its kind.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Whether it is a red five.
    pub const fn is_red(self) -> bool {
        self.red
    }
}

impl From<Kind> for Tile {
    fn from(kind: Kind) -> Self {
        Self { kind, red: false }
    }
}

/// A set of kinds. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kinds(u64);

impl Kinds {
    /// No kind.
    pub const NONE: Self = Self(0);
    /// Every kind.
    pub const ALL: Self = Self((1 << Kind::COUNT) - 1);
    /// The four winds.
    pub const WINDS: Self = Self(0b1111 << 27);
    /// The three dragons.
    pub const DRAGONS: Self = Self(0b111 << 31);
    /// Winds and dragons.
    pub const HONOURS: Self = Self(Self::WINDS.0 | Self::DRAGONS.0);
    /// The ones and nines.
    pub const TERMINALS: Self = Self(0b1_0000_0001 * (1 | 1 << 9 | 1 << 18));
    /// Terminals and honours.
    pub const ORPHANS: Self = Self(Self::TERMINALS.0 | Self::HONOURS.0);
    /// The twos to eights.
    pub const SIMPLES: Self = Self(Self::ALL.0 & !Self::ORPHANS.0);
    /// 2s, 3s, 4s, 6s, 8s and the green dragon.
    pub const GREENS: Self = Self(0b0_1010_1110 << 18 | 1 << 32);

    /// The kinds of one suit.
    pub const fn of(suit: Suit) -> Self {
        Self(0x1ff << (9 * suit as u8) & Self::ALL.0)
    }

    /// Whether `kind` is among them.
    pub const fn has(self, kind: Kind) -> bool {
        self.0 >> kind.0 & 1 == 1
    }

    /// These and `kind`.
    pub const fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind.0)
    }

    /// How many there are.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of these are among `others`.
    pub const fn within(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }

    /// Whether any of these is among `others`.
    pub const fn meets(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// Each kind, from the lowest.
    pub fn iter(mut self) -> impl Iterator<Item = Kind> + Clone {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Kind(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

impl Not for Kinds {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}
