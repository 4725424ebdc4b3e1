//! Cards with their suits, and dealing them.

use std::fmt;

use super::{Cards, Rank};
use crate::table::Rng;
use crate::table::text::serialize_as_text;

/// One of the 54 cards, by its place in the sorted deck. It is written `3s`, `Th`, `B` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    const SMALL_JOKER: u8 = 52;

    /// Its rank.
    pub const fn rank(self) -> Rank {
        if self.0 > Self::SMALL_JOKER { Rank::BIG_JOKER } else { Rank(self.0 / 4) }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suit = ["s", "h", "c", "d"][usize::from(self.0 % 4)];
        write!(f, "{}{}", self.rank(), if self.0 < Self::SMALL_JOKER { suit } else { "" })
    }
}

serialize_as_text!(Card);

/// Some cards with their suits. Its JSON is an array of them, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pile(u64);

impl Pile {
    pub(super) const DECK: Self = Self((1 << 54) - 1);

    /// Its cards, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| Card(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(lowest)
        })
    }

    /// Its cards without their suits.
    pub fn cards(self) -> Cards {
        self.iter().map(Card::rank).collect()
    }

    /// Both piles as one.
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Takes out cards of these ranks, the first suits first.
    pub(super) fn take(&mut self, wanted: Cards) -> Self {
        self.take_in_order(self.iter(), wanted)
    }

    /// Takes out cards of these ranks, with suits that tell nothing of the cards that stay.
    pub(super) fn take_at_random(&mut self, wanted: Cards, rng: &mut Rng) -> Self {
        let mut order: Vec<_> = self.iter().collect();
        rng.shuffle(&mut order);
        self.take_in_order(order, wanted)
    }

    fn take_in_order(&mut self, order: impl IntoIterator<Item = Card>, mut wanted: Cards) -> Self {
        let mut taken = 0;
        for card in order {
            if wanted.count(card.rank()) > 0 {
                wanted -= Cards::alike(card.rank(), 1);
                taken |= 1 << card.0;
            }
        }
        self.0 &= !taken;
        Self(taken)
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |pile, card| pile | 1 << card.0))
    }
}

impl serde::Serialize for Pile {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// Three hands of 17 cards, and the bottom that the landlord will take.
///
/// ```
/// use qipai::doudizhu::Deal;
/// use qipai::table::{Rng, Seed};
///
/// let deal = Deal::new(&mut Rng::new(Seed(42)));
/// assert_eq!(deal.hands.map(|hand| hand.cards().len()), [17; 3]);
/// assert_eq!(deal.bottom.cards().to_string(), "34K");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The hands.
    pub hands: [Pile; 3],
    /// The three cards left over.
    pub bottom: Pile,
}

impl Deal {
    /// Lays the next shuffle of `rng` over the sorted deck, and cuts that into 17, 17, 17 and 3.
    pub fn new(rng: &mut Rng) -> Self {
        let mut piles = [Pile::default(); 4];
        for (position, card) in rng.order(54).into_iter().enumerate() {
            piles[position / 17].0 |= 1 << card;
        }
        let [hands @ .., bottom] = piles;
        Self { hands, bottom }
    }

    /// The deal with these hands, if they are 17 cards each of one deck. The rest is the bottom.
    pub fn of(hands: [Cards; 3]) -> Option<Self> {
        let mut bottom = Pile::DECK;
        let piles = hands.map(|hand| bottom.take(hand));
        let fits = piles.map(Pile::cards) == hands && hands.map(Cards::len) == [17; 3];
        fits.then_some(Self { hands: piles, bottom })
    }
}
