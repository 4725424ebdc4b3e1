//! From the advantage of each hand to the value of each line.

use super::estimator::HandEstimator;
use super::expectation::{Expectation, Risk};
use super::line::{Line, Moment};
use super::placement::{PlacementValue, points_to_a_thousand};
use super::reading::Reading;
use super::risk_model::{RiskModel, power};
use crate::riichi::Meld;
use crate::riichi::ai::learning::{Features, Target};

/// The share of a win's gain that is left after the risks on the way to it.
const NET_OF_RISK: f32 = 0.8;
/// By shanten: how much the guess counts beside the search, for the changes that it alone sees.
const GUESS_SHARE: [f32; 4] = [0.0, 0.15, 0.5, 0.7];
/// What a hand gains, for each step from ready, by changes that the search leaves out.
const HOPE: f32 = 1.04;
/// The factor on the advantage of a riichi, for the opponents who give way to it.
const RIICHI: f32 = 1.08;
/// That on a hand which has just opened: closed hands do better than reckoned, and open ones not.
const OPENING: f32 = 0.93;
/// The share of the cost of folding that is laid on a lack of safe tiles.
const CAUTION: f32 = 0.45;
/// The most by which a guess is scaled up to fit the searched hands.
const MOST_SCALE: f32 = 1.6;
/// The advantage at which a hand is as likely to push as to fold, in costs of dealing in.
const EVEN_PUSH: f32 = 0.22;
/// What a kan's new indicators add to a win: in an open hand, and in a closed one.
const KAN_GAIN: [f32; 2] = [0.15, 0.25];
/// What they cost, in costs of dealing in: at any table, and for each opponent who is ready.
const KAN_HARM: [f32; 2] = [0.035, 0.06];

/// A line, and all that is known of its worth.
pub(super) struct RatedLine {
    pub(super) line: Line,
    /// What the estimator makes of its hand.
    pub(super) estimate: Features,
    /// The value of folding from here, with safe tiles enough.
    pub(super) folded: f32,
    /// What a lack of them would cost, against the present threats and the next.
    pub(super) exposure: [f32; 2],
    /// What dealing in would cost.
    pub(super) loss: f32,
    pub(super) risk: Risk,
    /// What the action itself gives the opponents.
    harm: f32,
    /// The factor on its advantage.
    bias: f32,
    pub(super) guess: Expectation,
    pub(super) advantage: Expectation,
}

impl RatedLine {
    /// The guess at its value is off by the share `error`.
    pub(super) fn new(
        line: Line,
        Reading { view, model, threats, .. }: &Reading,
        risk_model: &RiskModel,
        estimator: &mut HandEstimator,
        placement: &mut PlacementValue,
        error: f32,
    ) -> Self {
        let seat = view.hand.seat;
        let draws = usize::from(view.board.left / 4).min(risk_model.horizon());
        let folded = risk_model.turns[draws].folded[0].value;
        let features = estimator.of(&line.tiles, &line.melds, f32::from(line.time(view)) / 4.0);
        let win = model.answer(Target::Win, &features);
        let thousands = model.answer(Target::Prize, &features);
        let won = placement.rough_own_win(thousands);
        let ready: f32 = threats.iter().map(|threat| threat.ready).sum();
        let scale = points_to_a_thousand(&view.board.standing, seat);
        let value = NET_OF_RISK * (won - folded).max(0.0) / (1.0 + 2.0 * ready * ready);
        let guess =
            Expectation { value: value * (1.0 + error), win: 1.0, points: thousands * scale } * win;

        let (_, typical) = risk_model.turns[draws].idle[1][1];
        let loss = (typical.cost(folded) / typical.chance.max(1e-6)).max(1e-3);
        let closed = !line.melds.iter().any(Meld::is_open);
        let is_locked = line.moment == Moment::Declared || view.player().riichi.is_some();
        Self {
            estimate: features,
            folded,
            exposure: match is_locked {
                true => [0.0; 2],
                false => risk_model.cost_of_folding(&line.tiles, line.draws).map(|it| CAUTION * it),
            },
            loss,
            risk: line.exposed.map_or(Risk::default(), |tile| risk_model.risk(tile).now),
            harm: if line.is_kan() { loss * (KAN_HARM[0] + KAN_HARM[1] * ready) } else { 0.0 },
            bias: match line.moment {
                Moment::Declared => RIICHI,
                _ if line.is_kan() => 1.0 + KAN_GAIN[usize::from(closed)],
                _ if !closed && view.player().is_closed() => OPENING,
                _ => 1.0,
            },
            guess,
            advantage: guess,
            line,
        }
    }

    /// Whether its hand has next to nothing left to play for.
    pub(super) fn has_given_up(&self) -> bool {
        self.line.shanten > 0 && self.advantage.value < 0.05 * self.loss
    }

    /// With only a `share` of the hand's advantage.
    pub(super) fn worth(&self, share: f32) -> Expectation {
        let gain = self.advantage.value.max(0.0);
        let folds = 1.0 / (1.0 + gain / (EVEN_PUSH * self.loss));
        // To a hand that is worth a high limit already, riichi or a kan adds nothing but risk.
        let bias = (self.bias - 1.0) * gain.min(2.0 * self.loss - gain).max(-self.loss / 4.0);
        let advantage = self.advantage.value - gain + (gain + bias) * share;
        let value =
            self.folded + advantage - folds * (self.exposure[0] + self.exposure[1]) - self.harm;
        self.risk.before(Expectation { value, ..self.advantage })
    }
}

/// Takes in what a pass has `found`, which set out from at most so many `shanten`.
pub(super) fn settle(rated_lines: &mut [RatedLine], found: &[Option<Expectation>], shanten: i8) {
    let hoped = |line: &Line, found: Expectation| {
        let value = found.value * power(HOPE, line.shanten as usize);
        Expectation { value, ..found }
    };
    // The search cannot judge a hand whose plain route is beyond its reach.
    let is_sound =
        |line: &Line| line.plain_shanten <= shanten || line.shanten as usize > line.draws;
    let mut yardstick = (0.0, 0.0);
    for (RatedLine { line, guess, .. }, found) in rated_lines.iter().zip(found) {
        if let Some(found) = found.filter(|_| is_sound(line)) {
            let measured = (guess.value, hoped(line, found).value.max(0.0));
            yardstick = if measured > yardstick { measured } else { yardstick };
        }
    }
    let scale = if yardstick.0 > 0.0 { (yardstick.1 / yardstick.0).min(MOST_SCALE) } else { 1.0 };
    for (RatedLine { line, guess, advantage, .. }, found) in rated_lines.iter_mut().zip(found) {
        let scaled = Expectation { value: guess.value * scale, ..*guess };
        *advantage = match found.map(|found| hoped(line, found)) {
            None => scaled,
            Some(found)
                if line.shanten as usize > line.draws || line.moment == Moment::Declared =>
            {
                found
            }
            Some(found) if !is_sound(line) => found.max(scaled),
            Some(found) => found + (scaled - found) * GUESS_SHARE[line.shanten.min(3) as usize],
        };
    }
}

/// So that figures are short, and the same text on every platform.
pub(super) fn rounded(figure: f32, parts: f64) -> f64 {
    (f64::from(figure) * parts).round() / parts
}
