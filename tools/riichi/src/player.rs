//! A bot with its settings.

use std::str::FromStr;
use std::sync::Arc;

use qipai::riichi::learning::Model;
use qipai::riichi::{Action, Engine, Match, Reasons};
use qipai::table::{Advice, AnyError, Bots, Budget, Game, Level, SearchRunner, Seat, Seed};

#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub model: Arc<Model>,
    level: Level,
    budget: Budget,
}

impl FromStr for Player {
    type Err = AnyError;

    fn from_str(text: &str) -> Result<Self, AnyError> {
        let (level, settings) = text.split_once(':').unwrap_or((text, ""));
        let level = level.parse()?;
        let mut model = Engine::default().model(level)?;
        let mut budget = Engine::default_budget(level);
        for setting in settings.split_terminator(',') {
            let (key, value) = setting.split_once('=').ok_or("a setting is written key=value")?;
            match key {
                "ms" => budget = Budget::Ms(value.parse()?),
                "work" => budget = Budget::Work(value.parse()?),
                "weights" => model = read_model(value)?.into(),
                _ => return Err(format!("there is no setting \"{key}\"").into()),
            }
        }
        Ok(Self { name: text.into(), model, level, budget })
    }
}

fn read_model(file: &str) -> Result<Model, AnyError> {
    let read = || Ok(Model::from_bytes(&std::fs::read(file)?)?);
    read().map_err(|cause: AnyError| format!("{file}: {cause}").into())
}

impl Player {
    pub fn advise(&self, game: &Match, seat: Seat) -> Result<Advice<Action, Reasons>, AnyError> {
        let view = game.view(seat);
        // Equal positions get equal chance, so that paired games part only where the players do.
        let seed = Seed(u128::from(view.board.left) << 2 | u128::from(seat.0));
        let search = Engine::with_model(self.model.clone()).start(&view, self.level, seed)?;
        Ok(SearchRunner::new(search, self.budget).finish())
    }

    pub fn choose(&self, game: &Match, seat: Seat) -> Result<Action, AnyError> {
        match game.legal(seat)[..] {
            [only] => Ok(only),
            _ => Ok(self.advise(game, seat)?.action),
        }
    }
}
