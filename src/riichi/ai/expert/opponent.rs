//! What an opponent's discards and melds give away: the features for whether it is ready, on
//! which kinds and for how much, and for what it holds.

use super::river::{EARLY, RiverFeatures, flush_of, manner, traces};
use super::waits::{Shares, wait_shares};
use crate::riichi::ai::danger::safe_since;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::ai::route::valued_han;
use crate::riichi::play::others;
use crate::riichi::{Board, Discard, Kind, Kinds, Meld, MeldType, Player, Suit, Tiles, View};
use crate::table::Seat;

/// Stands in for a share of no waits, which has no logarithm.
const NO_SHARE: f32 = 1e-3;

pub(crate) struct OpponentModel<'a> {
    board: &'a Board,
    seen: &'a Tiles,
    /// Those of `seen` that the opponent cannot see.
    own: &'a Tiles,
    seat: Seat,
    player: &'a Player,
    melded: Kinds,
    discarded: Kinds,
    early: Kinds,
    /// Its last discard that changed the hand.
    last_change: Option<Kind>,
    /// The suit that it seems to collect.
    flush: Option<Suit>,
    /// The han of its melded honours.
    valued: u8,
    shares: Shares,
    traces: [RiverFeatures; Kind::COUNT],
    manner: [f32; 10],
    /// The logarithm of the share of waits that have survived the others' discards.
    survival: f32,
}

fn kinds_of(discards: &[Discard]) -> Kinds {
    discards.iter().map(|discard| discard.tile.kind()).collect()
}

/// How far a kind is from the edge of its suit: 1 to 5, or 0 for an honour.
pub(super) fn depth(kind: Kind) -> u8 {
    if kind.is_honour() { 0 } else { kind.number().min(10 - kind.number()) }
}

/// Whether the kind so many steps to either side is among `kinds`.
pub(super) fn is_beside(kind: Kind, steps: i8, kinds: Kinds) -> bool {
    [-steps, steps].iter().any(|&step| kind.step(step).is_some_and(|it| kinds.has(it)))
}

/// Whether `river` rules out both two-sided waits on a kind. An honour has none.
pub(super) fn is_suji(kind: Kind, river: Kinds) -> bool {
    [-3, 3].iter().all(|&steps| kind.step(steps).is_none_or(|other_end| river.has(other_end)))
}

/// The features for whether a closed hand declares riichi after so many `turns`.
pub(crate) fn declaring(turns: usize, faces_riichi: bool) -> [f32; 6] {
    let (age, faced) = (turns as f32 / 10.0, flag(faces_riichi));
    [1.0, age, age * age, libm::logf(age + 0.1), faced, faced * age]
}

impl<'a> OpponentModel<'a> {
    pub(crate) fn new(View { board, hand, .. }: &'a View, seen: &'a Tiles, seat: Seat) -> Self {
        let player = &board.players[seat];
        let (river, melds) = (&player.river[..], &player.melds);
        let melded = melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.kinds());
        // What has gone by since the hand last changed cannot be its winning tile.
        let change = river.iter().rfind(|it| it.riichi || !it.drawn).or(river.first());
        let safe = change.map_or(Kinds::NONE, |change| safe_since(board, seat, change.order));
        let (shares, total) = wait_shares(safe, seen);
        let honours = (melded & Kinds::HONOURS).iter();
        Self {
            board,
            seen,
            own: &hand.tiles,
            seat,
            player,
            melded,
            discarded: kinds_of(river),
            early: kinds_of(&river[..river.len().min(EARLY)]),
            last_change: change.map(|discard| discard.tile.kind()),
            flush: flush_of(player, melded),
            valued: honours.map(|kind| valued_han(&board.standing, seat, kind)).sum(),
            shares,
            traces: traces(board, seen, player, safe),
            manner: manner(seen, player),
            survival: libm::logf(total / wait_shares(kinds_of(river), seen).1),
        }
    }

    pub(crate) fn is_riichi(&self) -> bool {
        self.player.riichi.is_some()
    }

    fn seeks_triplets(&self) -> bool {
        let melds = &self.player.melds;
        melds.len() >= 2 && melds.iter().all(|meld| meld.form != MeldType::Chi)
    }

    pub(crate) fn readiness(&self) -> Features {
        let river = &self.player.river[..];
        let calls = self.player.melds.iter().filter(|meld| meld.is_open()).count();
        let (open, turn) = (flag(calls > 0), river.len() as f32 / 10.0);
        let middling = |discards: &[Discard]| {
            discards.iter().filter(|it| !it.drawn && depth(it.tile.kind()) >= 3).count() as f32
        };
        let lately = &river[river.len().saturating_sub(3)..];
        let unchanged = river.iter().rev().take(4).take_while(|it| it.drawn).count() as f32;
        let threat = others(self.seat).map(|it| &self.board.players[it]).find_map(|player| {
            Some((player.river.iter().find(|it| it.riichi)?.order, player.discarded()))
        });
        let answers = |safely: bool| {
            let counts = |it: &&Discard| {
                threat.is_some_and(|(since, safe)| {
                    it.order > since && safe.has(it.tile.kind()) == safely && !(safely && it.drawn)
                })
            };
            lately.iter().filter(counts).count() as f32
        };
        let overflows = self.flush.is_some_and(|suit| kinds_of(lately).meets(Kinds::of(suit)));
        let mut features = vec![
            1.0,
            flag(calls == 1),
            flag(calls == 2),
            flag(calls == 3),
            flag(calls == 4),
            turn,
            turn * turn,
            open * turn,
            open * turn * turn,
            middling(river),
            open * middling(river),
            middling(lately),
            unchanged,
            open * unchanged,
            flag(threat.is_some()),
            answers(true),
            answers(false),
            flag(self.flush.is_some()),
            flag(overflows),
            flag(self.valued > 0),
            flag(river.iter().any(|it| self.board.bonus(it.tile) > 0)),
            self.survival,
        ];
        features.extend(self.manner);
        features
    }

    /// Whether any wait on `kind` is left to it.
    pub(crate) fn may_win_on(&self, kind: Kind) -> bool {
        self.shares[kind.index()] != [0.0; 3]
    }

    /// For whether it waits on `kind`, and whether it holds any.
    pub(crate) fn of(&self, kind: Kind) -> Features {
        let [two_sided, one_sided, paired] = self.shares[kind.index()];
        let share = (two_sided + one_sided + paired).max(NO_SHARE);
        let (open, suit) = (!self.player.is_closed(), kind.suit());
        let inwards = if kind.number() < 5 { 1 } else { -1 };
        let early = |steps: i8| kind.step(steps * inwards).is_some_and(|it| self.early.has(it));
        let near = |kinds| is_beside(kind, 1, kinds) || is_beside(kind, 2, kinds);
        let dora = self.board.dora_kinds();
        let needs_yaku = open && self.valued == 0;
        let mut features = Vec::with_capacity(112);
        features.extend([
            1.0,
            libm::logf(share),
            two_sided / share,
            flag(depth(kind) == 0),
            flag(depth(kind) == 1),
            flag(depth(kind) == 2),
            flag(self.is_riichi()),
            flag(open),
            flag(dora.has(kind)),
            flag(near(dora)),
            flag(depth(kind) < 5 && (early(1) || early(2))),
            flag(is_beside(kind, 1, self.discarded)),
            flag(is_beside(kind, 2, self.discarded)),
            flag(near(self.last_change.into_iter().collect())),
            (self.discarded & Kinds::of(suit) & !Kinds::HONOURS).len() as f32,
            flag(self.flush.is_some_and(|flush| flush != suit && !kind.is_honour())),
            flag(self.flush == Some(suit)),
            flag(self.flush.is_some() && kind.is_honour()),
            flag(needs_yaku && self.melded.within(Kinds::SIMPLES) && kind.is_orphan()),
            flag(needs_yaku && valued_han(&self.board.standing, self.seat, kind) > 0),
            flag(self.seeks_triplets()) * paired / share,
            flag(!open && !self.is_riichi() && kind.is_orphan()),
            flag(self.melded.has(kind)),
            flag(!self.is_riichi()) * self.survival,
            flag(depth(kind) == 3),
            flag(depth(kind) == 5),
            paired / share,
            flag(self.seen.count(kind) == 0),
            flag(self.seen.count(kind) == 3),
            f32::from(valued_han(&self.board.standing, self.seat, kind)),
            self.lately_passed(kind),
            (self.early & Kinds::of(suit)).len() as f32 / 2.0,
            flag(self.melded.meets(Kinds::of(suit))),
        ]);
        features.extend(self.manner);
        // The suit is seen from its nearer end, so that a 2 and an 8 share what is learned.
        let at = |steps: i8| if steps == 0 { Some(kind) } else { kind.step(steps * inwards) };
        for near in (-3..=3).map(at) {
            features.extend(near.map_or(RiverFeatures::default(), |it| self.traces[it.index()]));
        }
        // A copy on the table puts the opponent off a wait, and one in the seat's hand does not.
        let own = |near: Option<Kind>| near.map_or(0.0, |it| f32::from(self.own.count(it)) / 2.0);
        features.extend((-2..=2).map(at).map(own));
        let is_live = self.seen.count(kind) == self.own.count(kind);
        features.extend([flag(is_live), flag(is_live && kind.is_honour())]);
        features
    }

    /// How lately anybody discarded `kind`: a pair of it might have called.
    fn lately_passed(&self, kind: Kind) -> f32 {
        let discards = self.board.players.iter().flat_map(|player| &player.river);
        let last = discards.clone().filter(|it| it.tile.kind() == kind).map(|it| it.order).max();
        last.map_or(0.0, |order| 8.0 / (7.0 + discards.count() as f32 - f32::from(order)))
    }

    /// For whether its ready hand wins within a go-around, in `riichi` or not.
    pub(crate) fn finishing(&self, riichi: bool) -> [f32; 6] {
        let rivals = others(self.seat).any(|seat| self.board.players[seat].riichi.is_some());
        let (open, is_sure) = (!self.player.is_closed(), self.valued > 0);
        [1.0, flag(riichi), flag(open), flag(is_sure), flag(rivals), flag(rivals && riichi)]
    }

    /// For a ron on a dora or on another tile, in `riichi` or not.
    pub(crate) fn cost(&self, riichi: bool, on_dora: bool) -> Features {
        let tiles = self.player.melds.iter().flat_map(|meld: &Meld| &meld.tiles);
        let shown: u8 = tiles.map(|&tile| self.board.bonus(tile)).sum();
        let hidden = self.board.dora.iter().map(|&it| self.seen.missing(it));
        let reds = 3 * u8::from(self.board.options.red_fives);
        let hidden = hidden.sum::<u8>() + reds.saturating_sub(self.seen.reds());
        let open = flag(!self.player.is_closed());
        let mut features = vec![
            1.0,
            flag(riichi),
            open,
            flag(self.player.riichi.is_some_and(|riichi| riichi.ippatsu)),
            open * f32::from(shown.min(3)),
            f32::from(shown.saturating_sub(3 * open as u8).min(4)),
            f32::from(self.valued),
            flag(self.flush.is_some()),
            flag(self.seeks_triplets()),
            f32::from(hidden.min(12)) / 4.0,
            flag(riichi && self.board.indicators.len() > 1),
            flag(on_dora),
            flag(on_dora && riichi),
        ];
        features.extend(self.manner);
        features
    }
}
