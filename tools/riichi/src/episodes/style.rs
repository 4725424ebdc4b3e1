//! How a seat chooses in training: by a style of its own, and with some trials.

use qipai::riichi::Action;
use qipai::riichi::learning::{Choice, Decision};
use qipai::table::Rng;

/// How many of the best choices may be tried.
pub const TRIED: usize = 5;
/// The share of seats that have a style.
const STYLED: f32 = 0.35;
/// In units: how far behind a choice is tried an eighth as often as the best one.
const REACH: f32 = 0.045;
/// In units: the most that the trials of one decision are expected to cost.
const MOST_REGRET: f32 = 0.004;

fn uniform(rng: &mut Rng) -> f32 {
    rng.below(1 << 24) as f32 / (1 << 24) as f32
}

/// What a seat adds to its values, for a whole match.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// In units, for a riichi and for a call.
    riichi: f32,
    calls: f32,
    /// The share of a discard's risk that it overlooks. A timid seat's is negative.
    boldness: f32,
}

impl Style {
    pub fn draw(rng: &mut Rng) -> Self {
        if uniform(rng) >= STYLED {
            return Self::default();
        }
        let mut between = |low: f32, high: f32| low + (high - low) * uniform(rng);
        Self {
            riichi: between(-0.2, 0.15),
            calls: between(-0.04, 0.06),
            boldness: between(-0.4, 0.5),
        }
    }

    fn liking(self, choice: &Choice, unit: f32) -> f32 {
        let bonus = match choice.action {
            Action::Riichi(_) => self.riichi,
            Action::Chi(_) | Action::Pon(_) => self.calls,
            _ => 0.0,
        };
        (choice.value + self.boldness * choice.risk) / unit + bonus
    }

    /// Keeps the best choices of `decision`, the very best first, and gives the chance of each.
    pub fn chances(self, decision: &mut Decision) -> Vec<f32> {
        let Decision { choices, unit, .. } = decision;
        choices.sort_by(|one, other| other.value.total_cmp(&one.value));
        choices.truncate(TRIED);
        let likings: Vec<_> = choices.iter().map(|choice| self.liking(choice, *unit)).collect();
        let most = likings.iter().copied().fold(f32::MIN, f32::max);
        let weights: Vec<_> =
            likings.iter().map(|it| (1.0 + (most - it) / REACH).powi(-3)).collect();
        let total: f32 = weights.iter().sum();
        let regret: f32 =
            weights.iter().zip(&likings).map(|(weight, it)| weight * (most - it)).sum();
        let trying = (MOST_REGRET * total / regret).min(1.0);
        let mut chances: Vec<_> = weights.iter().map(|weight| trying * weight / total).collect();
        chances[likings.iter().position(|&it| it == most).unwrap_or(0)] += 1.0 - trying;
        chances
    }
}

/// An index, each by its chance.
pub fn pick(chances: &[f32], rng: &mut Rng) -> usize {
    let mut rest = uniform(rng);
    let is_reached = |chance: &f32| {
        rest -= chance;
        rest < 0.0
    };
    chances.iter().position(is_reached).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use qipai::riichi::{Engine, Match, Options};
    use qipai::table::{Game, Level, Seat, Seed};

    use super::*;

    #[test]
    fn every_choice_kept_is_tried_and_the_trials_cost_little() {
        for seed in (0..20).map(Seed) {
            let view = Match::new(Options::default(), seed).view(Seat(0));
            let model = Engine::default().model(Level::Master).unwrap();
            let mut decision = Decision::new(&view, model, &mut Rng::new(seed)).unwrap();
            let chances = Style::default().chances(&mut decision);
            let behind = decision.choices.iter().map(|it| decision.choices[0].value - it.value);
            let regret: f32 = behind.zip(&chances).map(|(behind, chance)| behind * chance).sum();
            assert!(chances.len() == TRIED && chances.iter().all(|&chance| chance > 0.0));
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-5);
            assert!(regret / decision.unit < 1.01 * MOST_REGRET);
        }
    }
}
