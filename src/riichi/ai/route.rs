//! Ways to a hand that has a yaku, for a player who may call.

use super::Reasons;
use crate::riichi::efficiency::unseen;
use crate::riichi::shanten::{distance, progress};
use crate::riichi::{Kind, Kinds, Meld, Standing, Suit, Tile, Tiles, View};
use crate::table::Seat;

/// The kinds that a hand may be built from and be sure of a yaku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Route(Kinds);

impl Route {
    /// The hand is closed and can declare riichi, or has a triplet of value.
    pub(super) const ANY: Self = Self(Kinds::ALL);
    /// Tanyao.
    pub(super) const SIMPLES: Self = Self(Kinds::SIMPLES);

    /// The routes that are open to the seat with these concealed tiles and melds.
    pub(super) fn all(view: &View, tiles: &Tiles, melds: &[Meld]) -> Vec<Self> {
        let melded = melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.kinds());
        if !melds.iter().any(Meld::is_open) || (melded | tiles.kinds(3)).meets(valued(view)) {
            return vec![Self::ANY];
        }
        let flushes = Suit::NUMBERED.map(|suit| Self(Kinds::of(suit) | Kinds::HONOURS));
        let simples = view.board.options.open_tanyao.then_some(Self::SIMPLES);
        flushes.into_iter().chain(simples).filter(|route| melded.within(route.0)).collect()
    }

    /// How far a hand between turns is from ready by this route.
    pub(super) fn assess(self, tiles: &Tiles, seen: &Tiles) -> Reasons {
        let (shanten, accepts) = progress(tiles.only(self.0).counts(), tiles.len() / 3);
        let accepts = accepts & self.0;
        Reasons { shanten, accepts, count: unseen(accepts, seen), ..Reasons::default() }
    }

    /// The shanten alone.
    pub(super) fn shanten(self, tiles: &Tiles) -> i8 {
        distance(tiles.only(self.0).counts(), tiles.len() / 3)
    }
}

/// The honours whose triplet is a yaku for the seat.
pub(super) fn valued(view: &View) -> Kinds {
    let standing = &view.board.standing;
    Kinds::DRAGONS.with(standing.wind.kind()).with(standing.wind_of(view.hand.seat).kind())
}

/// The fives whose red one the seat may yet get.
pub(super) fn unseen_reds(view: &View, seen: &Tiles) -> Kinds {
    let fives = Suit::NUMBERED.into_iter().filter_map(|suit| Kind::new(suit, 5));
    let is_out = |five| seen.count(five) == 4 || Tile::red(five).is_some_and(|red| seen.has(red));
    fives.filter(|&five| view.board.options.red_fives && !is_out(five)).collect()
}

/// The han that a triplet of `kind` gives `seat`.
pub(super) fn valued_han(standing: &Standing, seat: Seat, kind: Kind) -> u8 {
    let winds = [standing.wind, standing.wind_of(seat)];
    winds.iter().filter(|wind| wind.kind() == kind).count() as u8
        + u8::from(Kinds::DRAGONS.has(kind))
}
