//! The value of each action, and the figures behind it.

use super::Expert;
use super::expectation::Expectation;
use super::valuation::{RatedLine, rounded};
use crate::riichi::Action;
use crate::riichi::ai::{Forecast, Reasons, ranked};
use crate::riichi::efficiency::unseen;
use crate::table::{Advice, Candidate};

/// A win is let go only for this many places, and at half of the hand's advantage: the search
/// knows nothing of the furiten that follows.
const DECLINING: f32 = 0.03;

impl Expert {
    pub(super) fn advice(&self) -> Advice<Action, Reasons> {
        let mut candidates = Vec::new();
        for &action in &self.reading.view.legal {
            let (worth, shanten) = match (action, self.win) {
                (Action::Tsumo | Action::Ron, Some(win)) => (win, -1),
                (Action::NineTerminals, _) => {
                    let nearest = self.rated_lines.iter().map(|it| it.line.shanten).min();
                    (Expectation::default(), nearest.unwrap_or_default())
                }
                _ => continue,
            };
            let reasons = Reasons { shanten, ..Reasons::default() };
            candidates.push(self.candidate(action, worth, None, reasons));
        }
        for rated in self.best_lines() {
            let (action, found) = (rated.line.action, self.worth(rated));
            let worth = Expectation { value: self.corrected(action, found.value), ..found };
            candidates.push(self.candidate(action, worth, Some(rated), self.reasons(rated)));
        }
        ranked(candidates)
    }

    fn worth(&self, rated: &RatedLine) -> Expectation {
        match self.win {
            Some(_) => rated.worth(0.5) - Expectation::of(DECLINING),
            None => rated.worth(1.0),
        }
    }

    /// One line for each action: a call is worth its best discard.
    pub(super) fn best_lines(&self) -> Vec<&RatedLine> {
        let mut chosen: Vec<&RatedLine> = Vec::new();
        for rated in &self.rated_lines {
            match chosen.iter_mut().find(|other| other.line.action == rated.line.action) {
                Some(other) if self.worth(other).value < self.worth(rated).value => *other = rated,
                Some(_) => {}
                None => chosen.push(rated),
            }
        }
        chosen
    }

    fn reasons(&self, rated: &RatedLine) -> Reasons {
        let is_safest = self.rated_lines.iter().all(|it| rated.risk.chance < it.risk.chance + 0.01);
        let folding = self.is_threatened() && is_safest && rated.has_given_up();
        let (shanten, accepts) = (rated.line.shanten, rated.line.accepts);
        let count = unseen(accepts, &self.reading.seen);
        Reasons { shanten, accepts, count, folding, forecast: None }
    }

    fn candidate(
        &self,
        action: Action,
        worth: Expectation,
        rated: Option<&RatedLine>,
        reasons: Reasons,
    ) -> Candidate<Action, Reasons> {
        let exposed = rated.and_then(|rated| rated.line.exposed);
        let (view, threats) = (&self.reading.view, self.reading.threats.iter());
        let tolls = threats.filter_map(|threat| Some(threat.expected_loss(view, exposed?)));
        let forecast = Forecast {
            win: rounded(worth.win, 1e4),
            points: (worth.points / worth.win.max(1e-9) + 0.5) as i32,
            deal_in: rounded(rated.map_or(0.0, |rated| rated.risk.chance), 1e4),
            expected: (worth.points - tolls.sum::<f32>()) as i32,
        };
        let value = rounded(worth.value - self.placement.place, 1e6);
        Candidate { action, value, reasons: Reasons { forecast: Some(forecast), ..reasons } }
    }
}
