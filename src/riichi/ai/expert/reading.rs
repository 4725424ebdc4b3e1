//! What one seat can tell of the table, whichever action it takes.

use std::sync::Arc;

use super::opponent_risk::OpponentRisk;
use super::wall_model::WallModel;
use crate::riichi::ai::learning::Model;
use crate::riichi::play::others;
use crate::riichi::{Tiles, View};

pub(crate) struct Reading {
    pub(super) view: View,
    pub(super) seen: Tiles,
    pub(super) model: Arc<Model>,
    pub(super) threats: Vec<OpponentRisk>,
    pub(crate) wall_model: WallModel,
}

impl Reading {
    pub(crate) fn new(view: View, model: Arc<Model>) -> Self {
        let seen = view.seen();
        let read = |seat| OpponentRisk::read(&view, &seen, &model, seat);
        let threats: Vec<_> = others(view.hand.seat).map(read).collect();
        Self { wall_model: WallModel::new(&seen, &threats), view, seen, model, threats }
    }
}
