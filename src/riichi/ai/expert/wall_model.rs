//! Reading the wall: a tile that an opponent is likely to hold is unlikely to be drawn.

use super::opponent_risk::OpponentRisk;
use crate::riichi::{Kind, Tiles, Wall};

/// However sure the reading, a copy keeps this chance of being in the wall.
const LEAST: f32 = 0.05;

/// For each kind, how much likelier than the average unseen tile a copy is to be drawn.
#[derive(Clone, Copy)]
pub(crate) struct WallModel([f32; Kind::COUNT]);

impl WallModel {
    /// All unseen tiles are alike.
    pub(super) const EVEN: Self = Self([1.0; Kind::COUNT]);

    pub(super) fn new(seen: &Tiles, threats: &[OpponentRisk]) -> Self {
        let mut free = [1.0; Kind::COUNT];
        for threat in threats {
            free.iter_mut().zip(threat.held).for_each(|(free, held)| *free -= held);
        }
        let free = Self(free.map(|chance: f32| chance.max(LEAST)));
        let total: f32 = Kind::all().map(|kind| free.of(kind, seen)).sum();
        Self(free.0.map(|chance| chance * (Wall::SIZE - seen.len()) as f32 / total))
    }

    pub(super) fn factor(&self, kind: Kind) -> f32 {
        self.0[kind.index()]
    }

    /// The unseen copies of a kind, each counted by its factor.
    pub(super) fn of(&self, kind: Kind, seen: &Tiles) -> f32 {
        self.factor(kind) * f32::from(seen.missing(kind))
    }
}
