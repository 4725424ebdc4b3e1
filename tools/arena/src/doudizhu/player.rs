//! A level with its settings.

use qipai::doudizhu::ai::{InfoSet, Net, Reasons};
use qipai::doudizhu::{Action, Engine};
use qipai::table::{Advice, AnyError, BotSearch, Bots, Budget, Level, SearchRunner, Seed, Skill};

use crate::{PlayerSpec, read_weights};

pub struct Player {
    pub engine: Engine,
    pub skill: Skill,
    pub budget: Budget,
}

impl Player {
    pub fn new(spec: &PlayerSpec) -> Result<Self, AnyError> {
        let skill = spec.skill::<Engine>()?;
        let level = skill.level();
        let engine = match &spec.weights {
            None => Engine::default(),
            Some(file) if Engine::uses_weights(level) => {
                Engine::with_net(read_weights(file, Net::from_bytes)?)
            }
            Some(_) => return Err(format!("{level} takes no weights file").into()),
        };
        Ok(Self { engine, skill, budget: spec.budget.unwrap_or(Engine::default_budget(level)) })
    }

    /// What it makes of a play.
    pub fn advice(
        &self,
        info_set: &InfoSet,
        seed: Seed,
    ) -> Result<Advice<Action, Reasons>, AnyError> {
        let level = self.skill.level_at(0, seed).unwrap_or(Level::Novice);
        let search = self.engine.choose(info_set.clone(), level, seed)?;
        Ok(SearchRunner::new(search, self.budget).finish())
    }

    /// Spends its budget on a search.
    pub fn finish(&self, search: BotSearch<Engine>) -> Action {
        SearchRunner::new(search, self.budget).finish().action
    }
}
