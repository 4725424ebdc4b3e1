//! All that every player can see.

use serde::Serialize;

use super::{Event, Options, STICK, Standing};
use crate::riichi::{Kind, Kinds, Meld, MeldType, Tile, Tiles, Wall};
use crate::table::Seat;

/// All that every player can see of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Board {
    /// The rules.
    #[serde(skip)]
    pub options: Options,
    /// How the match stands, with this round's riichi sticks paid.
    pub standing: Standing,
    /// The dora indicators that are face up.
    pub indicators: Vec<Tile>,
    /// The kinds that they make dora, in the same order.
    pub dora: Vec<Kind>,
    /// How many tiles can still be drawn.
    pub left: u8,
    /// Who drew, called or discarded last.
    pub turn: Seat,
    /// What that seat did.
    #[serde(skip)]
    pub phase: Phase,
    /// What lies before each seat.
    pub players: [Player; 4],
}

/// What the seat in turn did last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nothing yet: it is the dealer, about to draw.
    Dealt,
    /// It drew a tile.
    Drew {
        /// Whether that was a kan's replacement.
        replacement: bool,
    },
    /// It called chi or pon, and must discard.
    Called {
        /// The kinds that it may not discard.
        swaps: Kinds,
    },
    /// It discarded a tile, which others may claim.
    Discarded(Tile),
    /// It added a tile to a pon, which others may rob.
    Added(Tile),
    /// It made another sort of kan, and is about to draw the replacement.
    Kan,
    /// The round is over.
    Over,
}

/// What lies before one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Player {
    /// How many concealed tiles it holds.
    pub concealed: u8,
    /// Its discards, those that were called included.
    pub river: Vec<Discard>,
    /// Its melds, oldest first.
    pub melds: Vec<Meld>,
    /// Its riichi, from the declaration on.
    pub riichi: Option<Riichi>,
}

/// A tile in a river.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Discard {
    /// The tile.
    pub tile: Tile,
    /// Whether it was discarded as soon as drawn.
    pub drawn: bool,
    /// Whether it declared riichi.
    pub riichi: bool,
    /// Whether another seat took it for a meld.
    pub called: bool,
    /// How many discards the whole table had made before it.
    #[serde(skip)]
    pub order: u8,
}

/// A declaration of riichi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Riichi {
    /// Whether it was on the first discard, before any call.
    pub double: bool,
    /// Whether its stick is paid.
    pub paid: bool,
    /// Whether a win now would be ippatsu.
    pub ippatsu: bool,
}

impl Player {
    /// The kinds that it has discarded.
    pub fn discarded(&self) -> Kinds {
        self.river.iter().map(|discard| discard.tile.kind()).collect()
    }

    /// Whether it has called no tile.
    pub fn is_closed(&self) -> bool {
        !self.melds.iter().any(Meld::is_open)
    }

    /// How many kans it has made.
    pub fn kans(&self) -> usize {
        self.melds.iter().filter(|meld| meld.is_kan()).count()
    }
}

impl Board {
    /// The table just after the deal.
    pub(crate) fn new(options: Options, standing: Standing, indicator: Tile) -> Self {
        let mut board = Self::without_dora(options, standing);
        board.follow(&Event::Dora { indicator });
        board
    }

    /// The same before any indicator is turned over.
    pub(crate) fn without_dora(options: Options, standing: Standing) -> Self {
        let player = Player { concealed: Wall::HAND as u8, ..Player::default() };
        Self {
            options,
            standing,
            indicators: Vec::new(),
            dora: Vec::new(),
            left: Wall::DRAWS.len() as u8,
            turn: standing.dealer,
            phase: Phase::Dealt,
            players: std::array::from_fn(|_| player.clone()),
        }
    }

    /// The tile that others may claim now.
    pub fn offer(&self) -> Option<Tile> {
        match self.phase {
            Phase::Discarded(tile) | Phase::Added(tile) => Some(tile),
            _ => None,
        }
    }

    /// How many kans have been made.
    pub fn kans(&self) -> usize {
        self.players.iter().map(Player::kans).sum()
    }

    /// Whether four kans are shared among players, which aborts the round after the next discard.
    pub fn has_four_shared_kans(&self) -> bool {
        self.kans() == 4 && self.players.iter().all(|player| player.kans() < 4)
    }

    /// Whether `seat` has yet to discard, and nobody has made a meld.
    pub fn is_first_turn(&self, seat: Seat) -> bool {
        // A written position may leave out one river, and show by the others that it is later.
        self.players[seat].river.is_empty()
            && self.discards() <= self.standing.wind_of(seat) as u8
            && self.players.iter().all(|player| player.melds.is_empty())
    }

    /// How many discards the whole table has made.
    fn discards(&self) -> u8 {
        self.players.iter().map(|player| player.river.len() as u8).sum()
    }

    /// The kinds that have been discarded since the table's discard number `order`.
    pub(crate) fn discarded_since(&self, order: u8) -> Kinds {
        let discards = self.players.iter().flat_map(|player| &player.river);
        discards.filter(|it| it.order > order).map(|it| it.tile.kind()).collect()
    }

    /// The kinds that are dora.
    pub(crate) fn dora_kinds(&self) -> Kinds {
        self.dora.iter().copied().collect()
    }

    /// How many han `tile` adds to a hand as dora.
    pub fn bonus(&self, tile: Tile) -> u8 {
        self.dora.iter().filter(|&&dora| dora == tile.kind()).count() as u8
            + u8::from(tile.is_red())
    }

    /// Every tile that is face up, together with those of `hand`.
    pub fn seen_with(&self, mut hand: Tiles) -> Tiles {
        self.indicators.iter().for_each(|&tile| hand.put(tile));
        for player in &self.players {
            player.river.iter().filter(|it| !it.called).for_each(|it| hand.put(it.tile));
            player.melds.iter().flat_map(|meld| &meld.tiles).for_each(|&tile| hand.put(tile));
        }
        hand
    }

    /// Follows an event that the rules allow.
    pub(crate) fn follow(&mut self, event: &Event) {
        match *event {
            Event::Deal { .. } => {}
            Event::Draw { seat, .. } => {
                let replacement = matches!(self.phase, Phase::Added(_) | Phase::Kan);
                // A kan ends ippatsu only now, since robbing it is still in time.
                if replacement {
                    self.end_ippatsu();
                }
                self.left -= 1;
                self.players[seat].concealed += 1;
                (self.turn, self.phase) = (seat, Phase::Drew { replacement });
            }
            Event::Discard { seat, tile, drawn, riichi } => {
                let order = self.discards();
                let double = self.is_first_turn(seat);
                let player = &mut self.players[seat];
                player.riichi = match player.riichi {
                    Some(earlier) => Some(Riichi { ippatsu: false, ..earlier }),
                    None => riichi.then_some(Riichi { double, paid: false, ippatsu: true }),
                };
                player.concealed -= 1;
                player.river.push(Discard { tile, drawn, riichi, called: false, order });
                self.phase = Phase::Discarded(tile);
            }
            Event::Stick { seat } => {
                self.players[seat].riichi.iter_mut().for_each(|riichi| riichi.paid = true);
                self.standing.scores[seat] -= STICK;
                self.standing.sticks += 1;
            }
            Event::Meld { seat, ref meld } => self.lay(seat, meld),
            Event::Dora { indicator } => {
                self.indicators.push(indicator);
                self.dora.push(indicator.kind().dora());
            }
            Event::End { .. } => self.phase = Phase::Over,
        }
    }

    fn lay(&mut self, seat: Seat, meld: &Meld) {
        if let (Phase::Discarded(_), Some(discard)) =
            (self.phase, self.players[self.turn].river.last_mut())
        {
            discard.called = true;
            self.end_ippatsu();
        }
        let player = &mut self.players[seat];
        player.concealed -= meld.from_hand().len() as u8;
        let is_its_pon = |old: &&mut Meld| meld.is_kan() && old.kinds() == meld.kinds();
        match player.melds.iter_mut().find(is_its_pon) {
            Some(pon) => pon.clone_from(meld),
            None => player.melds.push(meld.clone()),
        }
        self.turn = seat;
        self.phase = match (meld.form, meld.from_hand()) {
            (MeldType::Chi | MeldType::Pon, _) => Phase::Called { swaps: meld.swaps() },
            (MeldType::Kakan, &[tile]) => Phase::Added(tile),
            _ => Phase::Kan,
        };
    }

    fn end_ippatsu(&mut self) {
        for riichi in self.players.iter_mut().filter_map(|player| player.riichi.as_mut()) {
            riichi.ippatsu = false;
        }
    }
}
