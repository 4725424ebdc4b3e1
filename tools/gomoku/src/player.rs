//! Whatever can choose moves: one of our levels, or any Gomocup engine.

use qipai::gomoku::{Point, Position};
use qipai::table::{AnyError, Budget, Level, Seed};

use crate::bot::Bot;
use crate::gomocup::Engine;

pub const HELP: &str = "\
A player is a level or the command of a Gomocup engine, then any settings after commas:
  master   ./pbrain-rapfi,nodes=3000   master,ms=50,weights=new.bin,razor_base=80
Any player takes ms and nodes. A level also takes weights, and the fields of Tuning.";

/// A player's move, with as much as it said about it.
pub struct Answer {
    pub point: Point,
    pub score: Option<i32>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

pub trait Player {
    /// Forgets the last game, and gets ready for one under the rule and size of `position`.
    fn new_game(&mut self, position: &Position, seed: Seed) -> Result<(), AnyError>;

    fn choose(&mut self, position: &Position) -> Result<Answer, AnyError>;
}

/// What a move may take, for players without a setting of their own.
#[derive(clap::Args)]
pub struct Allowance {
    /// Milliseconds a move
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Nodes a move, in place of a time
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
}

impl Allowance {
    /// The player that `text` describes. See [`HELP`].
    pub fn player(&self, text: &str) -> Result<Box<dyn Player>, AnyError> {
        let (name, budget, settings) = self.read(text)?;
        Ok(match (name.parse::<Level>(), settings.first()) {
            (Ok(_), _) => Box::new(self.bot(text)?),
            (Err(_), None) => Box::new(Engine::start(name, budget)?),
            (Err(_), Some((key, _))) => return Err(format!("only a level takes {key}").into()),
        })
    }

    /// The same, for a player that must be one of our levels.
    pub fn bot(&self, text: &str) -> Result<Bot, AnyError> {
        let (name, budget, settings) = self.read(text)?;
        let mut bot = Bot::new(name.parse()?, budget);
        for (key, value) in settings {
            bot.set(key, value).map_err(|cause| format!("{key}={value}: {cause}"))?;
        }
        Ok(bot)
    }

    fn read<'a>(&self, text: &'a str) -> Result<(&'a str, Budget, Settings<'a>), AnyError> {
        let mut parts = text.split(',');
        let name = parts.next().unwrap_or_default();
        let mut budget = self.nodes.map_or(Budget::Ms(self.ms), Budget::Work);
        let mut settings = Vec::new();
        for part in parts {
            match part.split_once('=').ok_or_else(|| format!("{part:?} is not KEY=VALUE"))? {
                ("ms", ms) => budget = Budget::Ms(ms.parse()?),
                ("nodes", nodes) => budget = Budget::Work(nodes.parse()?),
                other => settings.push(other),
            }
        }
        Ok((name, budget, settings))
    }
}

type Settings<'a> = Vec<(&'a str, &'a str)>;
