//! What every game's computer opponents offer.

use serde::Serialize;

use super::args::{Arg, Args};
use super::args_error::ArgsError;
use super::error::error_codes;
use super::text::Words;
use super::{AnyError, Budget, Game, Level, Search, Seat, Seed, Skill};

/// A game's computer opponents, with the weights that they share.
pub trait Bots: Default + 'static {
    /// The game that they play.
    type Game: Game;
    /// The figures behind a candidate, as a struct or `()`. They go into its JSON as `reasons`.
    type Reasons: Clone + Serialize;

    /// The levels that exist, weakest first.
    const LEVELS: &[Level];

    /// The rungs of `skill`, weakest first, with the levels among them.
    const LADDER: &[Skill] = &[];

    /// Whether `level` plays by the game's weights file.
    fn uses_weights(_level: Level) -> bool {
        false
    }

    /// Takes in the game's weights file. Native builds start with theirs; WebAssembly has none.
    fn load_weights(&mut self, _bytes: &[u8]) -> Result<(), AnyError> {
        Err(BotError::NoWeights(Self::Game::NAME).into())
    }

    /// What `level` may spend on a decision when the caller names no budget.
    fn default_budget(level: Level) -> Budget;

    /// Starts thinking for a seat that is to act, from its view alone.
    fn start(
        &self,
        view: &<Self::Game as Game>::View,
        level: Level,
        seed: Seed,
    ) -> Result<BotSearch<Self>, AnyError>;

    /// Like [`Bots::start`], but with a value for each of the best `top` actions.
    ///
    /// Only bots differ that spare themselves that work in play, or that blur their values there.
    fn rank(
        &self,
        view: &<Self::Game as Game>::View,
        level: Level,
        seed: Seed,
        _top: usize,
    ) -> Result<BotSearch<Self>, AnyError> {
        self.start(view, level, seed)
    }

    /// Decides as a learner does, into whom the rungs below the novice lapse.
    fn as_learner(
        &self,
        view: &<Self::Game as Game>::View,
        seed: Seed,
    ) -> Result<BotSearch<Self>, AnyError> {
        self.start(view, Level::Novice, seed)
    }

    /// The level for callers who name none: `casual`, or else the weakest.
    fn default_level() -> Level {
        if Self::LEVELS.contains(&Level::Casual) { Level::Casual } else { Level::Novice }
    }

    /// Refuses a level that this game does not have.
    fn check_level(level: Level) -> Result<Level, AnyError> {
        if Self::LEVELS.contains(&level) {
            return Ok(level);
        }
        let levels = Self::LEVELS.iter().map(|level| level.word()).collect();
        Err(BotError::NoSuchLevel(Self::Game::NAME, level, levels).into())
    }
}

impl Args {
    /// The field `level`, which must be one that `B` has, or else `B`'s default.
    pub fn level<B: Bots>(&self) -> Result<Level, AnyError> {
        let level = self.optional("level", |arg| B::check_level(arg.parse()?))?;
        Ok(level.unwrap_or_else(B::default_level))
    }

    /// The field `skill` or the field `level`, or else `B`'s default level.
    pub fn skill<B: Bots>(&self) -> Result<Skill, AnyError> {
        Ok(self.given_skill::<B>()?.unwrap_or_else(|| B::default_level().into()))
    }

    pub(crate) fn given_skill<B: Bots>(&self) -> Result<Option<Skill>, AnyError> {
        let level = self.optional("level", |arg| B::check_level(arg.parse()?))?;
        let rung = |arg: Arg| Skill::at::<B>(arg.number(1..=B::LADDER.len() as u8)?.into());
        match (level, self.optional("skill", rung)?) {
            (Some(_), Some(_)) => Err(ArgsError::NotBoth("level", "skill").into()),
            (level, skill) => Ok(skill.or(level.map(Skill::from))),
        }
    }
}

/// Why a bot cannot be asked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BotError {
    #[error("{0} has no weights to load")]
    NoWeights(&'static str),
    #[error("{0} has no \"{1}\" level, only {2}")]
    NoSuchLevel(&'static str, Level, Words),
    #[error("seat {0} is not to act")]
    NotToAct(Seat),
    #[cfg_attr(not(feature = "riichi"), allow(dead_code))]
    #[error("the seat has nothing to decide")]
    NothingToDecide,
    #[cfg_attr(not(any(lite, feature = "doudizhu", feature = "gomoku")), allow(dead_code))]
    #[error("only the full wasm file can do this, or say what is wrong with it")]
    NotInLite,
}

error_codes!(BotError:
    Self::NoWeights(game) => "no-weights" { game },
    Self::NoSuchLevel(game, level, expected) => "no-such-level" { game, level, expected },
    Self::NotToAct(seat) => "not-to-act" { seat },
    Self::NothingToDecide => "nothing-to-decide",
    Self::NotInLite => "needs-full-wasm",
);

/// One decision that a bot is thinking about.
pub type BotSearch<B> =
    Box<dyn Search<Answer = Advice<<<B as Bots>::Game as Game>::Action, <B as Bots>::Reasons>>>;

/// A bot's answer. Playing, hinting and reviewing are three uses of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Advice<A, R> {
    /// What the bot does.
    pub action: A,
    /// The actions that it weighed, best first. A bot that goes by fixed rules weighs none.
    pub candidates: Vec<Candidate<A, R>>,
}

/// An action that a bot weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Candidate<A, R> {
    /// The action.
    pub action: A,
    /// What it is worth to the seat, on the game's own scale. Higher is better.
    pub value: f64,
    /// The figures behind that value.
    pub reasons: R,
}
