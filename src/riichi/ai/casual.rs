//! Tile efficiency with some sense: it calls when that keeps a yaku, holds on to dora, and folds
//! a slow hand against a riichi.

use super::danger::{danger, threats};
use super::route::{Route, valued};
use super::{ACCEPTED, Reasons, STEP, Weighed, centrality};
use crate::riichi::shanten::waits;
use crate::riichi::{Action, Kind, Kinds, Meld, Tile, Tiles, View, WaitYaku, Win, score};

/// A dora is worth this many accepted tiles for each step that the hand is from winning.
const DORA: i32 = 3;

struct Casual<'a> {
    view: &'a View,
    seen: Tiles,
    threats: Vec<Kinds>,
}

pub(super) fn weigh(view: &View) -> Vec<Weighed> {
    let bot = Casual { view, seen: view.seen(), threats: threats(view) };
    if view.legal.contains(&Action::Pass) { bot.weigh_claims() } else { bot.weigh_turn() }
}

impl Casual<'_> {
    fn melds(&self) -> &[Meld] {
        &self.view.player().melds
    }

    /// The quickest route for a hand between turns, unless it can have no yaku.
    fn best_route(&self, tiles: &Tiles, melds: &[Meld]) -> Option<(Route, Reasons)> {
        let routes = Route::all(self.view, tiles, melds).into_iter();
        routes.map(|route| (route, route.assess(tiles, &self.seen))).max_by_key(|it| it.1.speed())
    }

    /// With no yaku in sight, a hand can still be ready for the draw, but that is a poor second.
    fn assess(&self, tiles: &Tiles, melds: &[Meld]) -> Reasons {
        let formal = || {
            let reasons = Route::ANY.assess(tiles, &self.seen);
            Reasons { shanten: reasons.shanten + 2, ..reasons }
        };
        self.best_route(tiles, melds).map_or_else(formal, |(_, reasons)| reasons)
    }

    fn dora(&self) -> u8 {
        let melded = self.melds().iter().flat_map(|meld| meld.tiles.iter().copied());
        let tiles = self.view.hand.tiles.sorted().into_iter().chain(melded);
        tiles.map(|tile| self.view.board.bonus(tile)).sum()
    }

    /// Against a riichi it goes on only when ready, or one step away with a valuable hand.
    fn folds_at(&self, shanten: i8) -> bool {
        match self.threats.len() {
            0 => false,
            1 => shanten > i8::from(self.dora() >= 2),
            _ => shanten > 0,
        }
    }

    fn danger(&self, tile: Tile) -> i32 {
        self.threats.iter().map(|&safe| danger(tile.kind(), safe, &self.seen)).sum()
    }

    /// What keeping a tile is worth apart from speed.
    fn worth(&self, tile: Tile, shanten: i8) -> i32 {
        let (board, kind) = (&self.view.board, tile.kind());
        let dora = i32::from(board.bonus(tile)) * DORA * ACCEPTED * (1 + i32::from(shanten));
        let live = valued(self.view).has(kind) && self.seen.count(kind) <= 2;
        let pair = live && self.view.hand.tiles.count(kind) == 2;
        dora + 2 * centrality(kind) + 3 * i32::from(live) + 4 * ACCEPTED * i32::from(pair)
    }

    /// The waits of a ready hand that could win on a discard count double.
    fn ron_bonus(&self, rest: Tiles, discard: Tile, reasons: &Reasons) -> i32 {
        let player = self.view.player();
        if reasons.shanten > 0 || reasons.accepts.meets(player.discarded().with(discard.kind())) {
            return 0;
        }
        let waits = self.view.waits_of(rest).into_iter();
        let good = waits.filter(|wait| player.is_closed() || wait.yaku == WaitYaku::Always);
        ACCEPTED * good.map(|wait| i32::from(wait.unseen)).sum::<i32>()
    }

    fn weigh_discard(&self, action: Action) -> Option<Weighed> {
        let tile = action.discard()?;
        let rest = self.view.hand.tiles.minus(&[tile])?;
        let reasons = self.assess(&rest, self.melds());
        let riichi = match action {
            Action::Riichi(_) if reasons.count > 0 => 1,
            Action::Riichi(_) => -1,
            _ => 0,
        };
        let gain = reasons.speed() + self.ron_bonus(rest, tile, &reasons) + riichi;
        let cost = self.worth(tile, reasons.shanten) + self.danger(tile) * ACCEPTED / 2;
        Some((action, gain - cost, reasons))
    }

    fn weigh_turn(&self) -> Vec<Weighed> {
        let legal = &self.view.legal;
        let mut weighed: Vec<_> = legal.iter().filter_map(|&it| self.weigh_discard(it)).collect();
        let Some(&(discard, value, best)) = weighed.iter().max_by_key(|(_, value, _)| *value)
        else {
            return weighed;
        };
        if legal.contains(&Action::NineTerminals) && best.shanten > 2 {
            weighed.push((Action::NineTerminals, value + 1, best));
        } else if self.folds_at(best.shanten) {
            for (action, value, reasons) in &mut weighed {
                // Safety comes first, and speed only settles ties.
                *value = *value / 10 - STEP * action.discard().map_or(0, |it| self.danger(it));
                reasons.folding = true;
            }
        } else if self.threats.is_empty() || self.view.player().riichi.is_some() {
            for &action in legal {
                let Some((rest, melds)) = self.after_meld(action) else { continue };
                let reasons = self.assess(&rest, &melds);
                let harmless = reasons.speed() >= best.speed()
                    && best.shanten <= 1
                    && self.points(rest, &melds) >= self.points_after(discard);
                weighed.push((action, value + if harmless { 1 } else { -STEP }, reasons));
            }
        }
        weighed
    }

    /// What a ready hand is paid for drawing each of its waits, in all. Any other gets nothing.
    fn points(&self, rest: Tiles, melds: &[Meld]) -> i32 {
        let (position, dora) = (self.view.position(), &self.view.board.indicators);
        // It declares riichi with any closed hand that is ready.
        let riichi = self.view.player().is_closed().into();
        let win =
            |kind: Kind| Win { melds, dora, riichi, ..position.plain_win(rest, kind.into(), true) };
        waits(&rest).iter().filter_map(|kind| score(&win(kind)).ok()).map(|it| it.points).sum()
    }

    fn points_after(&self, discard: Action) -> i32 {
        let rest = self.view.hand.tiles.minus(discard.discard().as_slice());
        rest.map_or(0, |rest| self.points(rest, self.melds()))
    }

    /// The concealed tiles and the melds after a call or a kan.
    fn after_meld(&self, action: Action) -> Option<(Tiles, Vec<Meld>)> {
        let meld = self.view.position().meld(action)?;
        let rest = self.view.hand.tiles.minus(meld.from_hand())?;
        Some((rest, [self.melds(), &[meld]].concat()))
    }

    fn weigh_claims(&self) -> Vec<Weighed> {
        let now = self.assess(&self.view.hand.tiles, self.melds());
        let pass = Reasons { folding: self.folds_at(now.shanten), ..now };
        let calls = self.view.legal.iter().filter_map(|&action| self.weigh_call(action, &now));
        calls.chain([(Action::Pass, now.speed(), pass)]).collect()
    }

    /// A chi or a pon with the best discard after it, unless that leaves no yaku.
    fn weigh_call(&self, action: Action, now: &Reasons) -> Option<Weighed> {
        let (rest, melds) = self.after_meld(action).filter(|_| action != Action::OpenKan)?;
        let meld = melds.last()?;
        let discards = rest.distinct().into_iter().filter(|it| !meld.swaps().has(it.kind()));
        let routes = discards.filter_map(|tile| self.best_route(&rest.minus(&[tile])?, &melds));
        let (route, after) = routes.max_by_key(|(_, reasons)| reasons.speed())?;

        let (closed, nearer) = (self.view.player().is_closed(), after.shanten < now.shanten);
        let wanted = match route {
            _ if self.folds_at(after.shanten) => false,
            _ if !closed => nearer,
            _ if meld.kinds().within(valued(self.view)) => {
                now.shanten > 0 && after.shanten <= now.shanten
            }
            // Opening the hand gives up riichi, which only a quick or a valuable hand is worth.
            Route::ANY | Route::SIMPLES => nearer && after.shanten <= 1 && self.dora() >= 2,
            _ => nearer && after.shanten <= 2,
        };
        let dora: u8 = meld.tiles.iter().map(|&tile| self.view.board.bonus(tile)).sum();
        let value = match wanted {
            true => after.speed().max(now.speed()) + 1 + i32::from(dora),
            false => after.speed().min(now.speed()) - 1,
        };
        Some((action, value, after))
    }
}
