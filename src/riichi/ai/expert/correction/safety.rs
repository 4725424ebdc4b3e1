//! The features of an action's risk, and of how safe the tiles are that it keeps.

use super::Stakes;
use crate::riichi::ai::expert::Expert;
use crate::riichi::ai::expert::valuation::RatedLine;
use crate::riichi::ai::learning::Features;
use crate::riichi::{Kind, Kinds};

/// A tile with this danger counts as half of a safe one.
const HALF_SAFE: f32 = 0.015;

fn safeness(danger: f32) -> f32 {
    HALF_SAFE / (HALF_SAFE + danger * danger / HALF_SAFE)
}

/// One of `spares` has to go with each step towards ready.
pub(super) fn describe(
    features: &mut Features,
    Expert { reading, risk_model, .. }: &Expert,
    stakes: &Stakes,
    rated: &RatedLine,
    spares: Kinds,
) {
    let (line, tiles) = (&rated.line, &rated.line.tiles);
    let held = tiles.kinds(1);
    let now = |kind: Kind| risk_model.risk(kind.into()).now.chance;
    let future = |kind: Kind| risk_model.risk(kind.into()).future().chance;
    let safe_tiles = |danger: &dyn Fn(Kind) -> f32| {
        let each = held.iter().map(|kind| f32::from(tiles.count(kind)) * safeness(danger(kind)));
        libm::logf(each.sum::<f32>() + 0.5)
    };
    let mean = |of: &dyn Fn(Kind) -> f32| {
        spares.iter().map(of).sum::<f32>() / (spares.len() as f32).max(1.0)
    };
    let least = |kinds: Kinds, of: &dyn Fn(Kind) -> f32| kinds.iter().map(of).fold(0.15, f32::min);
    features.extend([
        10.0 * rated.risk.chance,
        3.0 * rated.risk.chance.sqrt(),
        10.0 * stakes.share(rated.risk.cost(rated.folded)),
        10.0 * line.exposed.map_or(0.0, |tile| future(tile.kind())),
        10.0 * stakes.share(rated.exposure[0]),
        10.0 * stakes.share(rated.exposure[1]),
        10.0 * least(held, &now),
        10.0 * least(held, &future),
        10.0 * least(spares, &future),
        10.0 * mean(&now),
        10.0 * mean(&future),
        spares.len() as f32 / 4.0,
        safe_tiles(&future),
    ]);
    for threat in stakes.order.map(|index| &reading.threats[index]) {
        features.push(safe_tiles(&|kind| threat.danger[kind.index()]));
    }
}
