//! What the nets make of one opponent.

use super::opponent::OpponentModel;
use super::placement::points_to_a_thousand;
use super::valuation::rounded;
use crate::riichi::ai::learning::{Model, Target};
use crate::riichi::ai::{Threat, TileDanger};
use crate::riichi::{Kind, Tile, Tiles, View};
use crate::table::Seat;

/// How likely an open and a closed hand are to be ready in the end, without riichi.
const READY_IN_THE_END: [f32; 2] = [0.75, 0.2];

/// One opponent, as far as it can be read.
pub(super) struct OpponentRisk {
    pub(super) seat: Seat,
    pub(super) riichi: bool,
    pub(super) may_declare: bool,
    pub(super) ready: f32,
    pub(super) ready_in_the_end: f32,
    /// The chance that it wins in a go-around, if it is ready: as it is, and after a riichi.
    pub(super) finish: [f32; 2],
    /// The chance of dealing in with each kind, if it is ready.
    pub(super) danger: [f32; Kind::COUNT],
    /// The chance that it holds one given unseen copy of each kind.
    pub(super) held: [f32; Kind::COUNT],
    /// Its thousands on a plain tile and on a dora: as it is, and after a riichi.
    pub(super) thousands: [[f32; 2]; 2],
}

impl OpponentRisk {
    pub(super) fn read(view: &View, seen: &Tiles, model: &Model, seat: Seat) -> Self {
        let opponent = OpponentModel::new(view, seen, seat);
        let (riichi, closed) = (opponent.is_riichi(), view.board.players[seat].is_closed());
        let ready = if riichi { 1.0 } else { model.answer(Target::Ready, &opponent.readiness()) };
        let [mut danger, mut held] = [[0.0; Kind::COUNT]; 2];
        for kind in Kind::all() {
            let features = opponent.of(kind);
            if opponent.may_win_on(kind) {
                danger[kind.index()] = model.answer(Target::Danger, &features);
            }
            if seen.count(kind) < 4 {
                held[kind.index()] = model.answer(Target::Held, &features);
            }
        }
        let finish = [riichi, true].map(|it| model.answer(Target::Finish, &opponent.finishing(it)));
        let cost = |riichi, dora| model.answer(Target::Cost, &opponent.cost(riichi, dora));
        let thousands = [riichi, true].map(|riichi| [cost(riichi, false), cost(riichi, true)]);
        let (may_declare, ready_in_the_end) =
            (closed && !riichi, READY_IN_THE_END[usize::from(closed)].max(ready));
        Self { seat, riichi, may_declare, ready, ready_in_the_end, finish, danger, held, thousands }
    }

    /// What it threatens to a seat that holds `tiles`.
    pub(super) fn against(&self, tiles: &Tiles) -> Threat {
        let danger = |tile: Tile| TileDanger {
            tile,
            danger: rounded(self.ready * self.danger[tile.kind().index()], 1e4),
        };
        let tiles = tiles.distinct().into_iter().map(danger).collect();
        Threat { seat: self.seat, ready: rounded(self.ready, 1e4), tiles }
    }

    /// The points that discarding `tile` now is expected to pay it.
    pub(super) fn expected_loss(&self, view: &View, tile: Tile) -> f32 {
        let scale = points_to_a_thousand(&view.board.standing, self.seat);
        let thousands = self.thousands[0][usize::from(view.board.bonus(tile) > 0)];
        self.ready * self.danger[tile.kind().index()] * thousands * scale
    }
}
