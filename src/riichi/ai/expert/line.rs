//! The hands that the legal actions lead to.

use crate::riichi::ai::route::{Route, valued};
use crate::riichi::shanten::{Plans, Steps, distance, progress};
use crate::riichi::{Action, Kind, Kinds, Meld, SEATS, Tile, Tiles, View};

/// Where in the go-around a line leaves the seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    /// It has just discarded.
    Discarded,
    /// It has just declared riichi.
    Declared,
    /// It draws after so many more discards.
    Before(u8),
}

/// An action, together with the discard that must follow it.
pub(super) struct Line {
    pub(super) action: Action,
    /// The tile that others may then win on.
    pub(super) exposed: Option<Tile>,
    pub(super) tiles: Tiles,
    pub(super) melds: Vec<Meld>,
    /// The tiles that went from the hand into a meld.
    pub(super) taken: Tiles,
    pub(super) moment: Moment,
    /// How many draws the seat then has left, if nobody calls.
    pub(super) draws: usize,
    pub(super) shanten: i8,
    /// The kinds that would lower it.
    pub(super) accepts: Kinds,
    /// The shanten towards four sets that plainly have a yaku, where that may be further.
    pub(super) plain_shanten: i8,
}

impl Line {
    /// The lines of every legal action after which the hand goes on.
    pub(super) fn all(view: &View) -> Vec<Self> {
        let (hand, mut lines) = (view.hand.tiles, Vec::new());
        for &action in &view.legal {
            let (meld, mut melds) = (view.position().meld(action), view.player().melds.clone());
            let taken = meld.as_ref().map_or(&[][..], Meld::from_hand);
            let Some(rest) = hand.minus(taken) else { continue };
            if let Some(meld) = &meld {
                melds.retain(|pon| !meld.is_kan() || pon.kinds() != meld.kinds());
                melds.push(meld.clone());
            }
            let mut add = |discard: Option<Tile>, moment| {
                let tiles = rest.minus(discard.as_slice()).unwrap_or(rest);
                let (shanten, accepts) = progress(tiles.counts(), tiles.len() / 3);
                let melds = melds.clone();
                lines.push(Self {
                    action,
                    exposed: discard.or(taken.first().copied().filter(|_| taken.len() == 1)),
                    taken: Tiles::of(taken).unwrap_or_default(),
                    moment,
                    draws: draws(view, moment),
                    shanten,
                    accepts,
                    plain_shanten: plain_shanten(view, &tiles, &melds, shanten),
                    tiles,
                    melds,
                });
            };
            match (action, &meld) {
                (Action::Discard(tile), _) => add(Some(tile), Moment::Discarded),
                (Action::Riichi(tile), _) => add(Some(tile), Moment::Declared),
                (Action::Pass, _) => {
                    let between = (view.hand.seat.0 + SEATS - 1 - view.board.turn.0) % SEATS;
                    add(None, Moment::Before(between));
                }
                (_, Some(meld)) if meld.is_kan() => add(None, Moment::Before(0)),
                (_, Some(meld)) => {
                    for tile in rest.only(!meld.swaps()).distinct() {
                        add(Some(tile), Moment::Discarded);
                    }
                }
                _ => {}
            }
        }
        lines
    }

    pub(super) fn is_kan(&self) -> bool {
        matches!(self.action, Action::Kan(_) | Action::OpenKan)
    }

    /// The kinds that the seat has then discarded.
    pub(super) fn river(&self, view: &View) -> Kinds {
        let discard = self.exposed.filter(|_| !self.is_kan());
        discard.into_iter().fold(view.player().discarded(), |kinds, tile| kinds.with(tile.kind()))
    }

    /// The kinds of which the hand can lose a tile, and be no further from ready.
    pub(super) fn spares(&self) -> Kinds {
        let is_spare = |kind: &Kind| {
            let mut counts = *self.tiles.counts();
            counts[kind.index()] -= 1;
            distance(&counts, self.tiles.len() / 3) == self.shanten
        };
        self.tiles.kinds(1).iter().filter(is_spare).collect()
    }

    /// The tiles until the wall ends, counted from three before the seat's next draw.
    pub(super) fn time(&self, view: &View) -> u8 {
        time(view, self.moment)
    }
}

fn time(view: &View, moment: Moment) -> u8 {
    view.board.left + if let Moment::Before(discards) = moment { 3 - discards } else { 0 }
}

fn draws(view: &View, moment: Moment) -> usize {
    usize::from(time(view, moment) / SEATS)
}

fn plain_shanten(view: &View, tiles: &Tiles, melds: &[Meld], shanten: i8) -> i8 {
    if melds.is_empty() && shanten > 0 {
        let suits = tiles.counts().chunks(9).map(Steps::recall);
        return suits.fold(Plans::EMPTY, Plans::and).lacking(4, true) as i8 - 1;
    }
    if tiles.kinds(2).meets(valued(view)) {
        return shanten;
    }
    let routes = Route::all(view, tiles, melds).into_iter();
    routes.map(|route| route.shanten(tiles)).min().unwrap_or(shanten)
}
