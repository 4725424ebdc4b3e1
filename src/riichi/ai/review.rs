//! Judging a played action in places, by the master's search.

use std::borrow::Borrow;

use serde::Serialize;

use super::expert::Expert;
use super::{Engine, OpenEngine, Reasons};
use crate::riichi::{Action, Draw, Event, MeldType, OpenGame, Tile, View};
use crate::table::review::{
    Alternative, Coach, DecisionKind, Judgement, Judging, Question, Thresholds, judged,
    place_among_ties,
};
use crate::table::{AnyError, Game, Level, Rng, Search, Seat, Step};

/// Two discards whose chances of dealing in are this far apart differ in their defence.
const DANGER_GAP: f64 = 0.01;

/// What one opponent threatens, as far as the reviewed seat can tell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Threat {
    /// The opponent.
    pub seat: Seat,
    /// The chance that it is ready.
    pub ready: f64,
    /// Each different tile in the reviewed seat's hand.
    pub tiles: Vec<TileDanger>,
}

/// How dangerous a tile is against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TileDanger {
    /// The tile.
    pub tile: Tile,
    /// The chance of dealing in with it now, which allows for the opponent not being ready.
    pub danger: f64,
}

impl Coach for OpenEngine {
    type Threat = Threat;

    const WEAKEST: Level = Level::Strong;
    const KINDS: &[DecisionKind] = &[
        DecisionKind::Efficiency,
        DecisionKind::Defence,
        DecisionKind::Calls,
        DecisionKind::Riichi,
    ];
    const THRESHOLDS: Thresholds = Thresholds { tie: 0.001, doubtful: 0.02, bad: 0.06 };
    const QUICK_WORK: u64 = 1_500;

    fn deep_work(level: Level) -> u64 {
        if level == Level::Master { 60_000 } else { 10_000 }
    }

    fn without_overridden(game: &OpenGame, steps: &[(Seat, Step<Action>)]) -> Option<View> {
        let &(seat, Step::Act(Action::Pass)) = steps.first().filter(|_| game.is_from_file())?
        else {
            return None;
        };
        let events = settled_claims(game.clone(), steps)?;
        let is_won = |event: &Event| match event {
            Event::End { settlement } => {
                !settlement.wins.is_empty() || settlement.draw == Some(Draw::TripleRon)
            }
            _ => false,
        };
        // A ron overrides every call. A pon or kan overrides a chi, and leaves no tiles for a pon.
        let is_taken = events.iter().any(|it| {
            is_won(it) || matches!(it, Event::Meld { meld, .. } if meld.form != MeldType::Chi)
        });
        let mut view = game.view(seat);
        let choices = view.legal.len();
        view.legal.retain(|action| !is_taken || matches!(action, Action::Pass | Action::Ron));
        (view.legal.len() < choices).then_some(view)
    }

    fn judge(&self, question: Question<OpenGame>) -> Result<Judging<Self>, AnyError> {
        let Question { view, played: &played, level, seed, .. } = question;
        let model = Borrow::<Engine>::borrow(self).model(level)?;
        let expert = Expert::new(view, model, Level::Master, view.legal.len(), &mut Rng::new(seed))
            .including(played);
        Ok(judged(expert, move |expert| judgement(expert, played)))
    }
}

/// What happens once every seat has answered the tile on offer.
fn settled_claims(mut game: OpenGame, steps: &[(Seat, Step<Action>)]) -> Option<Vec<Event>> {
    let mut answers = steps.iter().map_while(|(seat, step)| match step {
        Step::Act(action) => game.apply(*seat, action).ok(),
        _ => None,
    });
    answers.find(|events| !events.is_empty())
}

fn judgement(expert: &Expert, played: Action) -> Option<Judgement<Action, Reasons, Threat>> {
    let mut candidates = Alternative::all(expert.best().candidates, |places| places);
    let played = place_among_ties(&mut candidates, &played)?;
    Some(Judgement {
        value: candidates[played].value,
        kind: kind(&candidates[0], &candidates[played]),
        threats: Some(expert.threats()),
        played,
        candidates,
    })
}

fn kind(
    best: &Alternative<Action, Reasons>,
    played: &Alternative<Action, Reasons>,
) -> DecisionKind {
    let pair = [best, played];
    let riichi = pair.map(|it| matches!(it.action, Action::Riichi(_)));
    let danger = pair.map(|it| it.reasons.forecast.unwrap_or_default().deal_in);
    if pair.iter().any(|it| it.action.discard().is_none()) {
        DecisionKind::Calls
    } else if riichi[0] != riichi[1] || (riichi[0] && best.action == played.action) {
        DecisionKind::Riichi
    } else if (danger[0] - danger[1]).abs() >= DANGER_GAP
        || pair.iter().any(|it| it.reasons.folding)
    {
        DecisionKind::Defence
    } else {
        DecisionKind::Efficiency
    }
}
