//! A round as one seat sees it, and what a page needs to know to draw that.

use serde::{Serialize, Serializer};

use super::efficiency::unseen;
use super::play::Position;
use super::shanten::{distance, waits};
use super::{
    Action, Board, Denial, Event, Hand, Kind, Kinds, Meld, Obstacle, Player, Refusal, Settlement,
    Tile, Tiles, score,
};
use crate::table::Seat;
use crate::table::text::word_enum;

/// All that one seat may know. It has no room for the wall or for another's hidden tiles.
///
/// Its JSON also spells out what follows from the rules, such as waits and furiten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// What everybody sees.
    pub board: Board,
    /// The seat's own tiles.
    pub hand: Hand,
    /// What it may do now.
    pub legal: Vec<Action>,
    /// How the last round ended, once the match is over.
    pub settlement: Option<Settlement>,
}

word_enum! {
    /// Whether a wait gives the hand a yaku, leaving luck aside.
    pub enum WaitYaku {
        /// It does.
        Always = "always",
        /// Only if the tile is drawn.
        Tsumo = "tsumo",
        /// It does not.
        Never = "never",
    }
}

/// A kind that would complete the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Wait {
    /// The kind.
    pub tile: Kind,
    /// How many copies of it the seat cannot see.
    pub unseen: u8,
    /// Whether it would bring a yaku.
    pub yaku: WaitYaku,
}

impl View {
    pub(super) fn position(&self) -> Position<'_> {
        Position { board: &self.board, hand: &self.hand }
    }

    /// Follows an event that the rules allow.
    pub(super) fn follow(&mut self, event: &Event) {
        let offer = self.board.offer().filter(|_| self.board.turn != self.hand.seat);
        self.board.follow(event);
        self.hand.follow(event, offer, &self.board);
        self.legal = self.position().legal();
    }

    /// What lies before the seat itself.
    pub fn player(&self) -> &Player {
        &self.board.players[self.hand.seat]
    }

    /// Every tile that the seat can see.
    pub fn seen(&self) -> Tiles {
        self.board.seen_with(self.hand.tiles)
    }

    /// The waits that the seat would have with the concealed tiles `rest`, between turns.
    pub(super) fn waits_of(&self, rest: Tiles) -> Vec<Wait> {
        let wait = |tile: Kind| {
            let wins = |tsumo| score(&self.position().plain_win(rest, tile.into(), tsumo)).is_ok();
            let yaku = match (wins(false), wins(true)) {
                (true, _) => WaitYaku::Always,
                (false, true) => WaitYaku::Tsumo,
                (false, false) => WaitYaku::Never,
            };
            Wait { tile, unseen: unseen(Kinds::NONE.with(tile), &self.seen()), yaku }
        };
        waits(&rest).iter().map(wait).collect()
    }

    fn discard_option(&self, tile: Tile) -> DiscardOption {
        let rest = self.hand.tiles.minus(&[tile]).unwrap_or_default();
        let locked_in = self.player().riichi.is_some() && self.hand.missed;
        DiscardOption {
            tile,
            refusal: self.position().check(Action::Discard(tile)).err(),
            riichi: Some(Action::Riichi(tile)).filter(|riichi| self.legal.contains(riichi)),
            shanten: distance(rest.counts(), rest.len() / 3),
            waits: self.waits_of(rest),
            furiten: locked_in || waits(&rest).meets(self.player().discarded().with(tile.kind())),
        }
    }
}

/// One of the different tiles in a hand that is to discard.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct DiscardOption {
    /// The tile, which is also the action that discards it.
    tile: Tile,
    /// Why it may not be discarded.
    refusal: Option<Refusal>,
    /// The action that declares riichi with it, if that is allowed.
    riichi: Option<Action>,
    shanten: i8,
    waits: Vec<Wait>,
    furiten: bool,
}

/// A legal action that makes a meld.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct Call {
    action: Action,
    meld: Meld,
}

/// All that one seat may know, with what follows from it by the rules.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "View"))]
pub(crate) struct ViewJson<'a> {
    seat: Seat,
    board: &'a Board,
    /// The concealed tiles, sorted, without the one just drawn.
    hand: Vec<Tile>,
    drawn: Option<Tile>,
    /// The tile that is open to claims: the last discard, or a tile added to a pon.
    offer: Option<Tile>,
    waits: Vec<Wait>,
    #[cfg_attr(feature = "ts", ts(type = "Exclude<Obstacle, 'no-yaku'> | null"))]
    furiten: Option<Obstacle>,
    /// The last tile since the seat's last discard that completed its hand and could not win.
    denied: Option<Denial>,
    /// Empty unless the seat is to discard.
    discards: Vec<DiscardOption>,
    calls: Vec<Call>,
    /// How the last round ended, once the match is over.
    settlement: &'a Option<Settlement>,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (hand, position) = (&self.hand, self.position());
        let discarding = self.legal.iter().any(|action| action.discard().is_some());
        let discards = if discarding { hand.tiles.distinct() } else { Vec::new() };
        let call = |&action| Some(Call { action, meld: position.meld(action)? });
        let json = ViewJson {
            seat: hand.seat,
            board: &self.board,
            hand: hand.resting().sorted(),
            drawn: hand.drawn,
            offer: self.board.offer(),
            waits: if hand.waits.is_empty() { Vec::new() } else { self.waits_of(hand.resting()) },
            furiten: position.furiten().filter(|_| !hand.waits.is_empty()),
            denied: hand.denied,
            discards: discards.into_iter().map(|tile| self.discard_option(tile)).collect(),
            calls: self.legal.iter().filter_map(call).collect(),
            settlement: &self.settlement,
        };
        json.serialize(serializer)
    }
}
