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

/// In places. The action that looks best keeps its value, and the others move against it.
pub(super) struct Correction {
    action: Action,
    first_look: f32,
    /// What is to be added to the first look.
    pub(super) to_first_look: f32,
    /// What is to be added beside a search, which finds a part of the former by itself.
    to_search: f32,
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

    pub(super) fn corrections(&self, inputs: &Inputs) -> Vec<Correction> {
        let features = inputs.lines.iter().map(|(_, features)| &features[..]);
        let outputs = self.reading.model.corrections(&inputs.shared, features);
        let each = |((rated, _), output): (&(&RatedLine, _), &[f32; 2])| {
            let [to_first_look, to_search] =
                [0, 1].map(|at| (output[at] - outputs[0][at]) * inputs.stakes.unit);
            let (action, first_look) = (rated.line.action, rated.worth(1.0).value);
            Correction { action, first_look, to_first_look, to_search }
        };
        inputs.lines.iter().zip(&outputs).map(each).collect()
    }

    /// The values of the best `lines` of all actions, as far as the search has come.
    pub(super) fn corrected_values(&self, lines: &[&RatedLine]) -> Vec<f32> {
        let of = |rated: &&RatedLine| {
            let correction = self.corrections.iter().find(|it| it.action == rated.line.action);
            (self.worth(rated).value, correction)
        };
        let is_changed = |(found, correction): (f32, Option<&Correction>)| {
            correction.is_some_and(|it| it.first_look != found)
        };
        let is_searched = lines.iter().map(of).any(is_changed);
        let trust = self.reading.model.trust_in_search();
        let value = |(found, correction): (f32, Option<&Correction>)| match correction {
            None => found,
            Some(it) if is_searched => {
                it.first_look + it.to_search + trust * (found - it.first_look)
            }
            Some(it) => it.first_look + it.to_first_look,
        };
        lines.iter().map(of).map(value).collect()
    }
}
