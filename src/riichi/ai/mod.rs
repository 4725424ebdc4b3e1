//! The computer opponents. Each sees a [`View`] and ranks the actions open to it.

mod casual;
mod danger;
mod expert;
pub mod learning;
mod novice;
mod open;
mod review;
mod route;
mod skill;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use self::expert::Expert;
use self::learning::Model;
pub use self::open::OpenEngine;
pub use self::review::{Threat, TileDanger};
use super::{Action, Kind, Kinds, Match, View};
use crate::table::BotError;
use crate::table::{
    Advice, AnyError, BotSearch, Bots, Budget, Candidate, LazyNet, Level, Rng, Seed, Settled,
    Skill, native_only, sort_by_key,
};

const WEIGHTS: &[u8] = native_only(include_bytes!("../../../weights/riichi.bin"));

/// The riichi bots.
///
/// ```
/// use qipai::riichi::{Match, Options, Engine};
/// use qipai::table::{Bots, Game, Level, Seat, Seed, SearchRunner};
///
/// let game = Match::new(Options::default(), Seed(7));
/// let search = Engine::default().start(&game.view(Seat(0)), Level::Casual, Seed(1))?;
/// let advice = SearchRunner::new(search, Engine::default_budget(Level::Casual)).finish();
/// assert!(game.legal(Seat(0)).contains(&advice.action));
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engine {
    model: LazyNet<Arc<Model>>,
}

impl Default for Engine {
    fn default() -> Self {
        Self { model: LazyNet::new(WEIGHTS) }
    }
}

impl Engine {
    /// Bots whose `strong` and `master` go by another model than the built-in one.
    #[doc(hidden)]
    pub fn with_model(model: Arc<Model>) -> Self {
        Self { model: model.into() }
    }

    /// The model that `level` goes by, if that is `strong` or `master`.
    #[doc(hidden)]
    #[inline]
    pub fn model(&self, level: Level) -> Result<Arc<Model>, AnyError> {
        self.model.for_level(level).cloned()
    }
}

/// The figures behind a candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Reasons {
    /// The shanten that it leaves. `casual` counts it towards a hand with a yaku.
    pub shanten: i8,
    /// The kinds that would then lower that.
    pub accepts: Kinds,
    /// How many copies of those are unseen.
    pub count: u8,
    /// Whether the bot has given up the hand, and plays for safety.
    pub folding: bool,
    /// What `strong` and `master` expect. Their values are the expected place, negated.
    pub forecast: Option<Forecast>,
}

/// How the hand is expected to go after an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    /// The chance of winning it.
    pub win: f64,
    /// The mean points of such a win, without honba or sticks.
    pub points: i32,
    /// The chance of dealing in with this discard, or with the one that follows this call.
    pub deal_in: f64,
    /// The points expected from winning, less those expected to be paid for that discard.
    pub expected: i32,
}

/// An action, and what it is worth on the level's own scale.
type Weighed = (Action, i32, Reasons);

impl Bots for Engine {
    type Game = Match;
    type Reasons = Reasons;

    const LEVELS: &[Level] = Level::ALL;
    const LADDER: &[Skill] = skill::LADDER;

    fn uses_weights(level: Level) -> bool {
        level >= Level::Strong
    }

    fn load_weights(&mut self, bytes: &[u8]) -> Result<(), AnyError> {
        self.model.load(bytes)
    }

    fn default_budget(level: Level) -> Budget {
        match level {
            Level::Novice | Level::Casual => Budget::Work(1),
            Level::Strong => Budget::Work(5_000),
            Level::Master => Budget::Ms(200),
        }
    }

    fn start(&self, view: &View, level: Level, seed: Seed) -> Result<BotSearch<Self>, AnyError> {
        self.rank(view, level, seed, 1)
    }

    fn rank(
        &self,
        view: &View,
        level: Level,
        seed: Seed,
        top: usize,
    ) -> Result<BotSearch<Self>, AnyError> {
        match level {
            Level::Novice => by_rules(view, novice::weigh, seed),
            Level::Casual => by_rules(view, casual::weigh, seed),
            _ if view.legal.is_empty() => Err(BotError::NothingToDecide.into()),
            _ => {
                Ok(Box::new(Expert::new(view, self.model(level)?, level, top, &mut Rng::new(seed))))
            }
        }
    }

    fn as_learner(&self, view: &View, seed: Seed) -> Result<BotSearch<Self>, AnyError> {
        by_rules(view, skill::weigh_as_learner, seed)
    }
}

/// Takes any win, and else what `weigh` likes best.
fn by_rules(
    view: &View,
    weigh: fn(&View) -> Vec<Weighed>,
    seed: Seed,
) -> Result<BotSearch<Engine>, AnyError> {
    if view.legal.is_empty() {
        return Err(BotError::NothingToDecide.into());
    }
    let win = view.legal.iter().find(|action| matches!(action, Action::Tsumo | Action::Ron));
    let mut weighed = match win {
        Some(&win) => vec![(win, 0, Reasons { shanten: -1, ..Reasons::default() })],
        None => weigh(view),
    };
    // Chance settles ties, so that the bots favour no suit.
    Rng::new(seed).shuffle(&mut weighed);
    let candidate =
        |(action, value, reasons): Weighed| Candidate { action, value: value.into(), reasons };
    Ok(Box::new(Settled(ranked(weighed.into_iter().map(candidate).collect()))))
}

/// Puts the best candidate first, and of equal ones the earlier.
fn ranked(mut candidates: Vec<Candidate<Action, Reasons>>) -> Advice<Action, Reasons> {
    sort_by_key(&mut candidates, |candidate| Reverse(candidate.value));
    Advice { action: candidates.first().map_or(Action::Pass, |best| best.action), candidates }
}

/// What one step nearer to ready is worth: more than any number of accepted tiles.
const STEP: i32 = 10_000;
/// What one accepted tile is worth.
const ACCEPTED: i32 = 20;

impl Reasons {
    /// The worth of a hand by speed alone.
    fn speed(&self) -> i32 {
        ACCEPTED * i32::from(self.count) - STEP * i32::from(self.shanten)
    }
}

/// How readily a kind joins others: 0 for an honour, 1 for a terminal, up to 5 for a five.
fn centrality(kind: Kind) -> i32 {
    if kind.is_honour() { 0 } else { 5 - (5 - i32::from(kind.number())).abs() }
}
