//! What an opponent's discards and melds give away: the features for whether it is ready, on
//! which kinds, and for how much.
//!
//! Danger starts from counting. Each wait is as likely as the ways to hold it from unseen tiles,
//! and is ruled out if it would be in furiten. That covers safe tiles, suji and walls at once.

use crate::riichi::ai::danger::safe_since;
use crate::riichi::ai::learning::{Features, features, flag};
use crate::riichi::ai::route::valued_han;
use crate::riichi::play::others;
use crate::riichi::{Board, Discard, Kind, Kinds, Meld, MeldType, Player, Suit, Tiles};
use crate::table::Seat;

/// How readily a wait is kept, beside a two-sided one that can be held in as many ways.
const ONE_SIDED: f32 = 0.2;
const TWO_PAIRS: [f32; 2] = [0.45, 1.0];
const LONE_TILE: [f32; 2] = [0.25, 0.9];
/// The weight of the waits that cannot call ron, which nothing rules out.
const HARMLESS: f32 = 6.0;
/// The discards that tell what a hand never needed.
const EARLY: usize = 6;

pub(crate) struct Reading<'a> {
    board: &'a Board,
    seen: &'a Tiles,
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
    /// For each kind, its share of the waits: two-sided, other runs, pairs.
    shares: [[f32; 3]; Kind::COUNT],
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

/// Each kind's share of the waits that are left, and their total weight.
fn wait_shares(safe: Kinds, seen: &Tiles) -> ([[f32; 3]; Kind::COUNT], f32) {
    let (mut shares, mut total) = ([[0.0; 3]; Kind::COUNT], HARMLESS);
    for kind in (!safe).iter() {
        let unseen = |kind: Kind| f32::from(4_u8.saturating_sub(seen.count(kind)));
        let copies = |steps| kind.step(steps).map_or(0.0, unseen);
        let [two_sided, one_sided, paired] = &mut shares[kind.index()];
        *one_sided = ONE_SIDED * copies(-1) * copies(1);
        for side in [-1, 1] {
            let ways = copies(side) * copies(2 * side);
            match kind.step(3 * side) {
                Some(other_end) if safe.has(other_end) => {}
                Some(_) => *two_sided += ways,
                None => *one_sided += ONE_SIDED * ways,
            }
        }
        let (own, honour) = (unseen(kind), usize::from(kind.is_honour()));
        *paired = TWO_PAIRS[honour] * own * (own - 1.0) / 2.0 + LONE_TILE[honour] * own;
        total += *two_sided / 2.0 + *one_sided + *paired;
    }
    shares.as_flattened_mut().iter_mut().for_each(|share| *share /= total);
    (shares, total)
}

/// A flush shows in melds of one suit, and in good tiles of the others thrown before any of it.
fn flush_of(player: &Player, melded: Kinds) -> Option<Suit> {
    Suit::NUMBERED.into_iter().find(|&suit| {
        let (own, early) = (Kinds::of(suit), player.river.iter().take(EARLY + 2));
        let sign = |discard: &Discard| match discard.tile.kind() {
            kind if own.has(kind) => -3,
            kind => i32::from(depth(kind) >= 3),
        };
        let shown = player.melds.iter().filter(|meld| meld.kinds().within(own)).count() as i32;
        let signs = early.map(sign).sum::<i32>() + 2 * shown;
        !player.is_closed() && melded.within(own | Kinds::HONOURS) && signs >= 4
    })
}

impl<'a> Reading<'a> {
    pub(crate) fn new(board: &'a Board, seen: &'a Tiles, seat: Seat) -> Self {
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
            seat,
            player,
            melded,
            discarded: kinds_of(river),
            early: kinds_of(&river[..river.len().min(EARLY)]),
            last_change: change.map(|discard| discard.tile.kind()),
            flush: flush_of(player, melded),
            valued: honours.map(|kind| valued_han(&board.standing, seat, kind)).sum(),
            shares,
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
        features(&[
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
        ])
    }

    /// There are none for a kind on which it cannot win.
    pub(crate) fn danger(&self, kind: Kind) -> Option<Features> {
        let [two_sided, one_sided, paired] = self.shares[kind.index()];
        let share = Some(two_sided + one_sided + paired).filter(|&share| share > 0.0)?;
        let (open, suit) = (!self.player.is_closed(), kind.suit());
        let inwards = if kind.number() < 5 { 1 } else { -1 };
        let early = |steps: i8| kind.step(steps * inwards).is_some_and(|it| self.early.has(it));
        let near = |kinds| is_beside(kind, 1, kinds) || is_beside(kind, 2, kinds);
        let dora: Kinds = self.board.dora.iter().copied().collect();
        let needs_yaku = open && self.valued == 0;
        Some(features(&[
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
        ]))
    }

    /// For a ron on a dora or on another tile, in `riichi` or not.
    pub(crate) fn cost(&self, riichi: bool, on_dora: bool) -> Features {
        let tiles = self.player.melds.iter().flat_map(|meld: &Meld| &meld.tiles);
        let shown: u8 = tiles.map(|&tile| self.board.bonus(tile)).sum();
        let hidden = self.board.dora.iter().map(|&it| 4_u8.saturating_sub(self.seen.count(it)));
        let reds = 3 * u8::from(self.board.options.red_fives);
        let hidden = hidden.sum::<u8>() + reds.saturating_sub(self.seen.reds());
        let open = flag(!self.player.is_closed());
        features(&[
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
        ])
    }
}
