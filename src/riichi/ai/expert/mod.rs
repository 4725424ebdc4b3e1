//! `strong` and `master`, which give every action an expected place in the match.
//!
//! An action is worth the risk of its discard, then what folding would bring, and on top of that
//! the advantage of playing its hand on. [`HandEstimator`] guesses that advantage for every hand at
//! once. [`Lookahead`] then searches the likeliest ones in ever wider passes, and the guesses for
//! the rest are scaled to fit. Only the master searches hands that are not ready. Last, a net that
//! has learned by self-play adds its [`Correction`] to each action.

mod advice;
mod correction;
mod decision;
mod discard_rates;
mod estimator;
mod expectation;
mod line;
mod lookahead;
mod opponent;
mod opponent_risk;
mod placement;
mod reading;
mod risk_model;
mod river;
mod valuation;
mod waits;
mod wall_model;
mod ways;

use std::cmp::Reverse;
use std::sync::Arc;

use self::correction::Correction;
pub use self::decision::{Choice, Decision};
pub(super) use self::discard_rates::DiscardRates;
pub(super) use self::estimator::HandEstimator;
use self::expectation::Expectation;
use self::line::Line;
use self::lookahead::{Breadth, Lookahead, WinValues};
pub(super) use self::opponent::{OpponentModel, declaring};
use self::placement::PlacementValue;
pub use self::placement::worth_of;
pub(super) use self::placement::{ahead, points_to_a_thousand};
pub(super) use self::reading::Reading;
use self::risk_model::RiskModel;
use self::valuation::RatedLine;
use self::wall_model::WallModel;
use super::learning::{Model, flag};
use super::{Reasons, Threat};
use crate::riichi::{Action, View};
use crate::table::{Advice, Level, Progress, Rng, Search, sort_by_key};

/// About a millisecond's worth of hands.
const HANDS_IN_A_STEP: u64 = 300;
/// With so few draws left, being ready matters even without a yaku.
const LATE: usize = 5;
/// The most by which `strong` misjudges a guess in play.
const BLUR: f32 = 0.1;

/// How many lines a pass searches beside those that it must, and how widely.
type Pass = (usize, Breadth);

const fn pass(
    lines: usize,
    shanten: i8,
    discards: [usize; 2],
    slack: [u8; 4],
    lasting: u8,
) -> Pass {
    let [discards, discards_after_call] = discards;
    (lines, Breadth { shanten, discards, discards_after_call, slack, lasting_slack: lasting })
}

/// The first is of ready hands alone, and is all that `strong` makes.
const PASSES: [Pass; 4] = [
    pass(0, 0, [1, 1], [0, 0, 0, 0], 0),
    pass(4, 2, [2, 1], [1, 1, 0, 0], 0),
    pass(5, 2, [2, 1], [2, 1, 1, 0], 0),
    pass(6, 3, [2, 1], [2, 2, 1, 0], 1),
];

/// One decision being searched.
pub(super) struct Expert {
    reading: Reading,
    placement: PlacementValue,
    risk_model: RiskModel,
    /// Made when it is first needed, which for a first look is seldom.
    lookahead: Option<Lookahead>,
    win: Option<Expectation>,
    /// The likeliest first.
    rated_lines: Vec<RatedLine>,
    passes: &'static [Pass],
    passes_done: usize,
    /// What this pass has found so far, for the first lines.
    found: Vec<Option<Expectation>>,
    /// An action that is searched however unlikely it looks.
    included: Option<Action>,
    /// Whether the first pass is to end with the corrections.
    corrects: bool,
    corrections: Vec<Correction>,
}

impl Expert {
    pub(super) fn new(
        view: &View,
        model: Arc<Model>,
        level: Level,
        top: usize,
        rng: &mut Rng,
    ) -> Self {
        let (mut lines, mut reading) = (Line::all(view), Reading::new(view.clone(), model.clone()));
        // Chance settles ties, so that the bots favour no suit.
        rng.shuffle(&mut lines);
        let is_master = level == Level::Master;
        // At its best `strong` is nearly as hard to beat as the master, so in play it is held back.
        // Hints ask for several exact values, and get them.
        let is_held_back = !is_master && top <= 1;
        if is_held_back {
            reading.wall_model = WallModel::EVEN;
        }
        let horizon = lines.iter().map(|line| line.draws).max().unwrap_or(0);
        let mut placement = PlacementValue::new(view, model);
        let risk_model =
            RiskModel::new(&reading, horizon, &mut placement, view.player().riichi.is_some());

        let mut estimator = HandEstimator::new(view, &reading.wall_model);
        let rate = |line| {
            let error = flag(is_held_back) * BLUR * (rng.below(201) as f32 / 100.0 - 1.0);
            RatedLine::new(line, &reading, &risk_model, &mut estimator, &mut placement, error)
        };
        let mut rated_lines: Vec<_> = lines.into_iter().map(rate).collect();
        sort_by_key(&mut rated_lines, |rated| Reverse(rated.worth(1.0).value));
        let may_win = view.legal.iter().any(|it| matches!(it, Action::Tsumo | Action::Ron));
        Self {
            win: may_win.then(|| WinValues::new(view, placement.clone()).at_hand()).flatten(),
            reading,
            placement,
            risk_model,
            lookahead: None,
            rated_lines,
            passes: if is_master { &PASSES } else { &PASSES[..1] },
            passes_done: 0,
            found: Vec::new(),
            included: None,
            corrects: !is_held_back && !may_win,
            corrections: Vec::new(),
        }
    }

    /// Has each pass that reaches the hand after `action` search it.
    pub(super) fn including(self, action: Action) -> Self {
        Self { included: Some(action), ..self }
    }

    pub(super) fn threats(&self) -> Vec<Threat> {
        let Reading { threats, view, .. } = &self.reading;
        threats.iter().map(|risk| risk.against(&view.hand.tiles)).collect()
    }

    fn is_threatened(&self) -> bool {
        self.reading.threats.iter().any(|threat| threat.ready > 0.5)
    }

    /// Whether a pass searches the line at `index`, after those that it has searched.
    fn deserves_search(&self, index: usize, (lines, breadth): Pass) -> bool {
        let line = &self.rated_lines[index].line;
        let is_near = line.shanten <= breadth.shanten
            && (line.shanten <= 1 || line.plain_shanten <= breadth.shanten || line.draws <= LATE);
        let is_hopeless = line.shanten as usize > line.draws;
        let leads = |other: &RatedLine| other.line.action == line.action;
        let is_due = line.action.discard().is_none() || self.included == Some(line.action);
        let speaks_for_action = is_due && !self.rated_lines[..index].iter().any(leads);
        let searched = self.rated_lines.iter().zip(&self.found);
        let searched = searched.filter(|(other, found)| found.is_some() && other.line.shanten > 0);
        // A hand that steps back from the best is seldom right, and much dearer to search.
        let nearest = self.rated_lines.iter().map(|it| it.line.shanten).min().unwrap_or(0);
        let room = if line.shanten > nearest.max(1) { lines / 2 } else { lines };
        line.shanten == 0
            || is_hopeless
            || is_near && (speaks_for_action || searched.count() < room)
    }

    /// Goes on with the present pass, and ends it unless `work_left` runs out.
    fn advance(&mut self, pass @ (_, breadth): Pass, work_left: &mut u64) -> Option<()> {
        while let Some(rated) = self.rated_lines.get(self.found.len()) {
            let mut found = None;
            if self.deserves_search(self.found.len(), pass) {
                let lookahead = self.lookahead.get_or_insert_with(|| {
                    Lookahead::new(&self.reading, self.risk_model.clone(), &self.placement, breadth)
                });
                found = Some(lookahead.advantage(&rated.line, work_left)?);
            }
            self.found.push(found);
        }
        valuation::settle(&mut self.rated_lines, &self.found, breadth.shanten);
        self.found.clear();
        self.passes_done += 1;
        if self.passes_done == 1 && self.corrects {
            let inputs = self.inputs().filter(|inputs| self.is_net_better(inputs));
            self.corrections = inputs.map(|it| self.corrections(&it)).unwrap_or_default();
        }
        if let (Some(lookahead), Some(next)) =
            (&mut self.lookahead, self.passes.get(self.passes_done))
        {
            lookahead.widen(next.1);
        }
        Some(())
    }
}

impl Search for Expert {
    type Answer = Advice<Action, Reasons>;

    fn step(&mut self, limit: u64) -> Progress {
        let allowed = limit.min(HANDS_IN_A_STEP);
        let mut work_left = allowed;
        // Ready hands count as no work, so the first pass seldom needs any.
        while let Some(&pass) = self.passes.get(self.passes_done) {
            if self.advance(pass, &mut work_left).is_none() {
                return Progress::Worked(allowed);
            }
        }
        Progress::Finished
    }

    fn best(&self) -> Self::Answer {
        self.advice()
    }
}
