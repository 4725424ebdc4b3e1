//! How freely the others let go of each kind: the features for a ron or a call on it.

use super::opponent::{depth, is_suji};
use super::waits::{Shares, wait_shares};
use super::wall_model::WallModel;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::play::others;
use crate::riichi::{Kind, Kinds, Tiles, View, Wall};

pub(crate) struct DiscardRates<'a> {
    view: &'a View,
    seen: &'a Tiles,
    wall_model: &'a WallModel,
    own: Kinds,
    /// The seat's waits, as the others would count them.
    suspected: Shares,
    /// For each opponent, its discards and whether it is in riichi.
    rivers: Vec<(Kinds, bool)>,
}

impl<'a> DiscardRates<'a> {
    pub(crate) fn new(view: &'a View, seen: &'a Tiles, wall_model: &'a WallModel) -> Self {
        let players = others(view.hand.seat).map(|seat| &view.board.players[seat]);
        let rivers = players.map(|player| (player.discarded(), player.riichi.is_some())).collect();
        let own = view.player().discarded();
        let (suspected, _) = wait_shares(own, &view.board.seen_with(Tiles::default()));
        Self { view, seen, wall_model, own, suspected, rivers }
    }

    /// For a kind of which a copy is unseen, with the seat in `riichi` or not.
    pub(crate) fn features(&self, kind: Kind, riichi: bool) -> Features {
        let unseen = f32::from(4 - self.seen.count(kind)) / (Wall::SIZE - self.seen.len()) as f32;
        let count = |holds: &dyn Fn(Kinds, bool) -> bool| {
            self.rivers.iter().filter(|&&(river, riichi)| holds(river, riichi)).count() as f32
        };
        let (declared, threats) = (flag(riichi), count(&|_, riichi| riichi));
        let suspicion = self.suspected[kind.index()].iter().sum::<f32>() * 10.0;
        vec![
            1.0,
            libm::logf(unseen),
            flag(depth(kind) == 0),
            flag(depth(kind) == 1),
            flag(depth(kind) == 2),
            flag(depth(kind) == 3),
            declared,
            declared * flag(depth(kind) == 0),
            declared * flag(depth(kind) == 1),
            declared * flag(!kind.is_honour() && is_suji(kind, self.own)),
            flag(self.view.board.bonus(kind.into()) > 0),
            threats,
            declared * threats,
            (1.0 - declared) * count(&|river, riichi| riichi && river.has(kind)),
            count(&|river, _| river.has(kind)),
            f32::from(self.view.board.left) / 40.0,
            self.view.player().melds.len() as f32,
            libm::logf(self.wall_model.factor(kind)),
            suspicion,
            declared * suspicion,
            f32::from(self.seen.count(kind) - self.view.hand.tiles.count(kind)) / 2.0,
            flag(Kinds::DRAGONS.has(kind)),
        ]
    }
}
