//! A decision laid open, for the programs that train its corrections.

use std::sync::Arc;

use super::placement::PlacementValue;
use super::{Expert, PASSES};
use crate::riichi::ai::learning::{Features, Model};
use crate::riichi::score::base;
use crate::riichi::{Action, Kinds, Tile, View};
use crate::table::{Level, Rng, Search, Seat};

/// A decision as the master first looks at it. Its values are those of [`super::worth_of`].
pub struct Decision {
    /// The places by which this hand typically swings.
    pub unit: f32,
    /// The others, the greatest threat first.
    pub opponents: [Seat; 3],
    /// The features that the choices share.
    pub features: Features,
    /// Each action after which the hand goes on.
    pub choices: Vec<Choice>,
    /// The win or the abortive draw that the seat takes in place of those.
    pub ending: Option<Action>,
    placement: PlacementValue,
}

/// One action of a [`Decision`].
#[derive(Clone)]
pub struct Choice {
    /// The action.
    pub action: Action,
    /// What the net is shown of it.
    pub features: Features,
    /// Its value without the net.
    pub first_look: f32,
    /// That with the whole of the net's correction.
    pub value: f32,
    /// The part of that which the risk of its discard takes.
    pub risk: f32,
    /// The part which the hope of winning adds.
    pub advantage: f32,
    /// The chance of winning.
    pub win: f32,
    /// The tile that others may then win on.
    pub exposed: Option<Tile>,
    /// The kinds that would then bring the hand nearer.
    pub accepts: Kinds,
}

impl Decision {
    /// Gives nothing if no action lets the hand go on.
    pub fn new(view: &View, model: Arc<Model>, rng: &mut Rng) -> Option<Self> {
        // The corrections are made here, beside their features.
        let mut expert =
            Expert { corrects: false, ..Expert::new(view, model, Level::Master, 1, rng) };
        let mut unlimited = u64::MAX;
        expert.advance(PASSES[0], &mut unlimited)?;
        let (inputs, origin) = (expert.inputs()?, expert.placement.origin());
        let corrections = expert.corrections(&inputs);
        let mut choices = Vec::new();
        for (index, (rated, features)) in inputs.lines.into_iter().enumerate() {
            let (worth, line) = (rated.worth(1.0), &rated.line);
            let first_look = origin + worth.value;
            choices.push(Choice {
                action: line.action,
                features,
                first_look,
                value: first_look + corrections.get(index).map_or(0.0, |it| it.change),
                risk: rated.risk.cost(worth.value),
                advantage: rated.advantage.value,
                win: worth.win,
                exposed: line.exposed,
                accepts: line.accepts,
            });
        }
        let (unit, features) = (inputs.stakes.unit, inputs.shared);
        let opponents = inputs.stakes.order.map(|index| expert.reading.threats[index].seat);
        let is_ending =
            |it: &Action| matches!(it, Action::Tsumo | Action::Ron | Action::NineTerminals);
        let ending =
            view.legal.iter().any(is_ending).then(|| expert.best().action).filter(is_ending);
        Some(Self { unit, opponents, features, choices, ending, placement: expert.placement })
    }

    /// The value to the seat of a win by `winner`, on the discard of `from` or else self-drawn.
    pub fn value_of_win(&mut self, winner: Seat, from: Option<Seat>, han: u8, fu: u8) -> f32 {
        self.placement.origin() + self.placement.win(winner, from, base(han, fu, 0).0)
    }
}
