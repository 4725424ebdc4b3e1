//! A bot with its settings.

use std::str::FromStr;

use qipai::riichi::learning::Model;
use qipai::riichi::{Action, Match, Reasons, Roster};
use qipai::table::{Advice, AnyError, Bots, Budget, Game, Level, Seat, Seed, Thinker};

#[derive(Clone)]
pub struct Player {
    pub name: String,
    model: Box<Model>,
    level: Level,
    budget: Budget,
}

impl FromStr for Player {
    type Err = AnyError;

    fn from_str(text: &str) -> Result<Self, AnyError> {
        let (level, settings) = text.split_once(':').unwrap_or((text, ""));
        let (level, mut model) = (level.parse()?, Model::default());
        let mut budget = Roster::default_budget(level);
        for setting in settings.split_terminator(',') {
            let (key, value) = setting.split_once('=').ok_or("a setting is written key=value")?;
            match key {
                "ms" => budget = Budget::Ms(value.parse()?),
                "work" => budget = Budget::Work(value.parse()?),
                "fear" => model.temper.fear = value.parse()?,
                "caution" => model.temper.caution = value.parse()?,
                "haste" => model.temper.haste = value.parse()?,
                "drift" => model.temper.drift = value.parse()?,
                "guess" => model.temper.guess = value.parse()?,
                "hope" => model.temper.hope = value.parse()?,
                "opening" => model.temper.opening = value.parse()?,
                "riichi" => model.temper.riichi = value.parse()?,
                _ => return Err(format!("there is no setting \"{key}\"").into()),
            }
        }
        Ok(Self { name: text.into(), model: model.into(), level, budget })
    }
}

impl Player {
    pub fn advise(&self, game: &Match, seat: Seat) -> Result<Advice<Action, Reasons>, AnyError> {
        let view = game.view(seat);
        // Equal positions get equal chance, so that paired games part only where the players do.
        let seed = Seed(u128::from(view.board.left) << 2 | u128::from(seat.0));
        let thought = Roster::with_model(*self.model).start(&view, self.level, seed)?;
        Ok(Thinker::new(thought, self.budget).finish())
    }

    pub fn choose(&self, game: &Match, seat: Seat) -> Result<Action, AnyError> {
        match game.legal(seat)[..] {
            [only] => Ok(only),
            _ => Ok(self.advise(game, seat)?.action),
        }
    }
}
