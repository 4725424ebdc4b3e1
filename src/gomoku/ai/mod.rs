//! The computer opponents.

mod novice;

use super::{Gomoku, Point, Position, Refusal, View};
use crate::table::{Advice, AnyError, Bots, Budget, Level, Rng, Seed, Settled, Thought};

/// Gomoku's bots.
#[derive(Debug, Default)]
pub struct Roster;

impl Roster {
    /// The novice's move.
    pub fn novice(&self, position: &Position, seed: Seed) -> Result<Point, Refusal> {
        novice::choose(position, &mut Rng::new(seed)).ok_or(Refusal::Over)
    }
}

impl Bots for Roster {
    type Game = Gomoku;
    type Reasons = ();

    const LEVELS: &[Level] = &[Level::Novice];

    fn default_budget(_level: Level) -> Budget {
        Budget::Work(1)
    }

    fn start(&self, view: &View, _level: Level, seed: Seed) -> Result<Thought<Self>, AnyError> {
        let action = self.novice(&view.position()?, seed)?;
        Ok(Box::new(Settled(Advice { action, candidates: Vec::new() })))
    }
}
