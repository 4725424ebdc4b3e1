//! The ways in which a hand can change for the better in one turn.

use std::cmp::Reverse;

use super::Breadth;
use super::hands::{FOUR_SETS, Hands, Node};
use super::outline::Outline;
use crate::riichi::ai::expert::opponent::{depth, is_beside};
use crate::riichi::meld::completions;
use crate::riichi::{Kind, Kinds, MeldType, Tile};
use crate::table::sort_by_key;

/// How many more accepted tiles a han is as good as, as a factor.
const HAN: f32 = 1.35;
/// How much better a hand must look for a change that brings it no nearer to be followed.
const IMPROVEMENT: f32 = 1.12;

/// A tile arrives, and another is discarded.
#[derive(Clone, Copy)]
pub(super) struct Change {
    /// Of the changes with the same arrival, which are listed together, the seat picks one.
    pub(super) arrival: Kind,
    pub(super) called: bool,
    pub(super) chance: f32,
    pub(super) discard: Tile,
    pub(super) next: Node,
}

impl Hands {
    /// The draws and calls that bring a hand nearer, and with slack those that only improve it.
    pub(super) fn changes(
        &mut self,
        node: Node,
        outline: Outline,
        breadth: Breadth,
    ) -> Vec<Change> {
        let mut changes = Vec::new();
        let nearer = Node { slack: node.slack.min(breadth.lasting_slack), ..node };
        for kind in outline.accepts.iter().filter(|_| outline.lacking > 1) {
            let unseen = self.unseen(node, kind);
            if unseen > 0.0 {
                let drawn = self.draw_of(nearer, kind);
                let spares = self.outline(drawn.next).spares;
                self.add_discards(&mut changes, drawn, spares, breadth.discards, 0.0);
                self.add_calls(&mut changes, nearer, kind, outline.lacking, breadth);
            }
        }
        // A pon that brings the yaku is progress even if the hand comes no nearer.
        let is_yakuless = !self.laid[node.laid].kinds.meets(self.valued) && outline.lacking > 1;
        for kind in (self.valued & !outline.accepts).iter().filter(|_| is_yakuless) {
            if node.tiles.count(kind) == 2 && self.routes[node.route].0.has(kind) {
                self.add_calls(&mut changes, nearer, kind, outline.lacking + 1, breadth);
            }
        }
        if node.slack > 0 {
            self.add_improvements(&mut changes, node, outline);
        }
        changes
    }

    /// A draw that has yet to be given its discard.
    fn draw_of(&self, node: Node, arrival: Kind) -> Change {
        let next = Node { tiles: node.tiles.plus(arrival, 1), ..node };
        let chance = self.draw * self.in_wall(node, arrival);
        Change { arrival, called: false, chance, discard: arrival.into(), next }
    }

    fn han_factor(&self, tile: Tile) -> f32 {
        if tile.is_red() || self.dora[tile.kind().index()] > 0 { HAN } else { 1.0 }
    }

    /// A rough measure, for picking the hands that deserve a search.
    fn width(&mut self, node: Node) -> f32 {
        let accepts = self.outline(node).accepts.iter();
        let width: f32 = accepts.map(|kind| self.in_wall(node, kind)).sum();
        if node.tiles.masked(self.routes[1].1) == node.tiles { width * HAN } else { width }
    }

    /// Completes a change with the `most` likeliest of `spares`, if they leave more than `floor`.
    fn add_discards(
        &mut self,
        changes: &mut Vec<Change>,
        change: Change,
        spares: Kinds,
        most: usize,
        floor: f32,
    ) {
        let (full, is_open_choice) = (change.next, spares.len() as usize > most || floor > 0.0);
        // Tiles off the route all have to go, in whatever order.
        let most = if spares.meets(self.routes[full.route].0) { most } else { 1 };
        let mut buffer = [(0.0, change.discard); 14];
        let rated = &mut buffer[..spares.len() as usize];
        for (slot, kind) in rated.iter_mut().zip(spares.iter()) {
            let discard = full.tile(kind);
            let width = if is_open_choice { self.width(full.discarding(discard)) } else { 1.0 };
            *slot = (width / self.han_factor(discard) - 0.01 * f32::from(depth(kind)), discard);
        }
        sort_by_key(rated, |&(merit, _)| Reverse(merit));
        for &(_, discard) in rated.iter().take(most).filter(|(merit, _)| *merit > floor - 0.1) {
            changes.push(Change { discard, next: full.discarding(discard), ..change });
        }
    }

    fn add_improvements(&mut self, changes: &mut Vec<Change>, node: Node, outline: Outline) {
        let ([held, ..], width) = (self.held(node), self.width(node));
        let slower = Node { slack: node.slack - 1, ..node };
        for kind in (self.routes[node.route].0 & !outline.accepts).iter() {
            let is_near = held.has(kind) || is_beside(kind, 1, held) || is_beside(kind, 2, held);
            let han = self.han_factor(kind.into());
            if (is_near || han > 1.0) && self.unseen(node, kind) > 0.0 {
                let drawn = self.draw_of(slower, kind);
                let spares = self.outline(drawn.next).spares & !Kinds::NONE.with(kind);
                // A ready hand has few such changes, and any of them may bring a yaku.
                match outline.lacking {
                    1 => self.add_discards(changes, drawn, spares, 2, 0.0),
                    _ => self.add_discards(changes, drawn, spares, 1, width * IMPROVEMENT / han),
                }
            }
        }
    }

    /// A pon if there is one, and else each chi.
    fn add_calls(
        &mut self,
        changes: &mut Vec<Change>,
        node: Node,
        arrival: Kind,
        lacking: u8,
        breadth: Breadth,
    ) {
        let chance = self.unseen(node, arrival) * self.discard_rates[0][arrival.index()];
        let listed = changes.len();
        for (low, high) in [(0, 0), (-2, -1), (-1, 1), (1, 2)] {
            let is_pon = low == high;
            let pair = if is_pon {
                Some((arrival, arrival))
            } else {
                arrival.step(low).zip(arrival.step(high))
            };
            let Some((low, high)) = pair else { continue };
            let is_held = node.tiles.count(low) > u8::from(is_pon) && node.tiles.count(high) > 0;
            if !is_held || !self.may_have_yaku(node, [low, high, arrival], lacking) {
                continue;
            }
            let next = self.calling(node, [low, high, arrival]);
            let outline = self.outline(next);
            if outline.lacking < lacking {
                let chance = if is_pon { chance } else { chance / 3.0 };
                let call = Change { arrival, called: true, chance, discard: arrival.into(), next };
                let spares = outline.spares & !completions(low, high);
                self.add_discards(changes, call, spares, breadth.discards_after_call, 0.0);
            }
            if is_pon && changes.len() > listed {
                return;
            }
        }
    }

    /// Whether calling `set` is worth a search. A hand that is open already has nothing to lose.
    fn may_have_yaku(&mut self, node: Node, set: [Kind; 3], lacking: u8) -> bool {
        let [held, pairs, _] = self.held(node);
        let laid = &self.laid[node.laid];
        let melded = laid.kinds | set.into_iter().collect();
        let is_near = |&(route, _): &(Kinds, _)| {
            melded.within(route) && (held & !route).len() < lacking.into()
        };
        let triplets = set[0] == set[1] && laid.melds.iter().all(|meld| meld.form != MeldType::Chi);
        !laid.closed
            || (pairs | laid.kinds).meets(self.valued)
            || self.routes[1..FOUR_SETS].iter().any(is_near)
            || (triplets && pairs.len() as usize + laid.melds.len() >= 5)
    }
}
