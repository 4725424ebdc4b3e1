//! What self-play has taught about the values of the first look.
//!
//! A net sees the table, the action that looks best and one other action, and tells how much more
//! that one is worth than it looks.

mod action;
mod neighbours;
mod ready_hands;
mod safety;
mod shape;
mod table;

use std::cmp::Reverse;

pub(super) use self::table::Stakes;
use super::Expert;
use super::placement::points_to_a_thousand;
use super::valuation::RatedLine;
use crate::riichi::Action;
use crate::riichi::ai::learning::Features;
use crate::table::sort_by_key;

/// Hands that are worth more thousands than this are too rare in self-play to be learned.
const FAMILIAR_THOUSANDS: f32 = 20.0;

/// The shares of a correction that count: between two plain discards, and between other actions.
/// The net claims more than self-play bears out, most of all between discards.
const NET_SHARE: [f32; 2] = [0.5, 0.8];
/// The share of what a search changes that counts. The net has learned a part of that too.
const SEARCH_SHARE: f32 = 0.5;

/// In places. The action that looks best keeps its value, and the others move against it.
pub(super) struct Correction {
    action: Action,
    first_look: f32,
    /// What the net would add to that.
    pub(super) change: f32,
}

/// All that the net is shown of a decision.
pub(super) struct Inputs<'a> {
    pub(super) stakes: Stakes,
    /// Those of the table, and of the first line.
    pub(super) shared: Features,
    /// One for each action, that which looks best first.
    pub(super) lines: Vec<(&'a RatedLine, Features)>,
}

impl Expert {
    /// Gives nothing if no action lets the hand go on.
    pub(super) fn inputs(&self) -> Option<Inputs<'_>> {
        let mut lines = self.best_lines();
        sort_by_key(&mut lines, |rated| Reverse(rated.worth(1.0).value));
        let first = *lines.first()?;
        let stakes = Stakes::new(self, first);
        let describe = |rated: &RatedLine| {
            let (mut features, spares) = (Vec::with_capacity(128), rated.line.spares());
            action::describe(&mut features, &self.reading, &stakes, rated, first);
            shape::describe(&mut features, &self.reading, rated);
            safety::describe(&mut features, self, &stakes, rated, spares);
            neighbours::describe(&mut features, &self.reading, &rated.line);
            ready_hands::describe(&mut features, &self.reading, &rated.line, spares);
            features
        };
        let lines: Vec<_> = lines.into_iter().map(|rated| (rated, describe(rated))).collect();
        let mut shared = table::describe(self, &stakes, first);
        shared.extend(&lines[0].1);
        Some(Inputs { stakes, shared, lines })
    }

    /// Whether the net knows better than the search here.
    ///
    /// Self-play seldom meets a hand near a yakuman, or a kan in riichi. And once a hand is given
    /// up, its discards differ by less than the net errs.
    pub(super) fn is_net_better(&self, inputs: &Inputs) -> bool {
        let (view, advantage) = (&self.reading.view, inputs.lines[0].0.advantage);
        let most = FAMILIAR_THOUSANDS * points_to_a_thousand(&view.board.standing, view.hand.seat);
        let is_rare = advantage.points > most * advantage.win || view.player().riichi.is_some();
        let folds = self.is_threatened() && self.rated_lines.iter().all(RatedLine::has_given_up);
        !is_rare && !folds
    }

    /// There are none if the weights have no net for them.
    pub(super) fn corrections(&self, inputs: &Inputs) -> Vec<Correction> {
        let features = inputs.lines.iter().map(|(_, features)| &features[..]);
        let Some(outputs) = self.reading.model.corrections(&inputs.shared, features) else {
            return Vec::new();
        };
        let each = |((rated, _), output): (&(&RatedLine, _), &f32)| Correction {
            action: rated.line.action,
            first_look: rated.worth(1.0).value,
            change: (output - outputs[0]) * inputs.stakes.unit,
        };
        inputs.lines.iter().zip(&outputs).map(each).collect()
    }

    /// The value of an action that the search, as far as it has come, has `found` to be worth.
    pub(super) fn corrected(&self, action: Action, found: f32) -> f32 {
        let Some(own) = self.corrections.iter().find(|it| it.action == action) else {
            return found;
        };
        let pair = [action, self.corrections[0].action];
        let share =
            NET_SHARE[usize::from(!matches!(pair, [Action::Discard(_), Action::Discard(_)]))];
        own.first_look + share * own.change + SEARCH_SHARE * (found - own.first_look)
    }
}
