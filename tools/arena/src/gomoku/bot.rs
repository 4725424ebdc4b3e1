//! One of our levels, with its weights or its tuning changed at will.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use qipai::gomoku::ai::{
    EvalTables, IterativeDeepening, Network, Request, SearchConfig, TranspositionTable,
};
use qipai::gomoku::{Engine, Position, Rule};
use qipai::table::{AnyError, Bots, Budget, Level, SearchRunner, Seed};

use super::player::{Answer, DEFAULT_BUDGET, Player};
use crate::{PlayerSpec, read_weights};

/// The fields of a `Tuning`, by name.
pub type Numbers = BTreeMap<String, i32>;

pub struct Bot {
    level: Level,
    budget: Budget,
    config: SearchConfig,
    network: Network,
    by_rule: HashMap<Rule, Rc<EvalTables>>,
    tt: TranspositionTable,
    seed: Seed,
}

impl Bot {
    pub fn new(level: Level, budget: Budget) -> Self {
        let full = Network::full().filter(|_| Engine::uses_weights(level));
        Self {
            level,
            budget,
            config: SearchConfig::of(level),
            network: full.unwrap_or_else(Network::small),
            by_rule: HashMap::new(),
            tt: TranspositionTable::new(0),
            seed: Seed(0),
        }
    }

    pub fn from_spec(spec: &PlayerSpec) -> Result<Self, AnyError> {
        let mut bot = Self::new(spec.level()?, spec.budget.unwrap_or(DEFAULT_BUDGET));
        if let Some(file) = &spec.weights {
            bot.network = read_weights(file, Network::from_bytes)?;
        }
        for (key, value) in &spec.settings {
            bot.set(key, value).map_err(|cause| format!("{key}={value}: {cause}"))?;
        }
        Ok(bot)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), AnyError> {
        let mut numbers = self.numbers()?;
        numbers.insert(key.into(), value.parse()?);
        self.set_numbers(&numbers)
    }

    pub fn numbers(&self) -> Result<Numbers, AnyError> {
        Ok(serde_json::from_value(serde_json::to_value(self.config.tuning)?)?)
    }

    pub fn set_numbers(&mut self, numbers: &Numbers) -> Result<(), AnyError> {
        self.config.tuning = serde_json::from_value(serde_json::to_value(numbers)?)?;
        Ok(())
    }
}

impl Player for Bot {
    fn new_game(&mut self, position: &Position, seed: Seed) -> Result<(), AnyError> {
        let rule = position.rule();
        self.by_rule.entry(rule).or_insert_with(|| Rc::new(EvalTables::new(rule, &self.network)));
        let nodes = match self.budget {
            Budget::Ms(ms) => ms.saturating_mul(1000),
            Budget::Work(nodes) => nodes,
        };
        (self.tt, self.seed) = (TranspositionTable::new(48 * nodes.min(1 << 20) as usize), seed);
        Ok(())
    }

    fn choose(&mut self, position: &Position) -> Result<Answer, AnyError> {
        let seed = self.seed.branch(position.moves().len() as u64);
        let analysis = if self.level == Level::Novice {
            let search = Engine::default().analyse(position, Request::new(self.level, seed))?;
            SearchRunner::new(search, self.budget).finish()
        } else {
            let tables = self.by_rule.get(&position.rule()).ok_or("no game has begun")?.clone();
            let search =
                IterativeDeepening::new(position, tables, self.config, self.tt.clone(), seed, 1)?;
            SearchRunner::new(search, self.budget).finish()
        };
        let (best, depth) = (&analysis.moves[0], Some(analysis.depth));
        Ok(Answer {
            point: best.point,
            score: Some(best.score),
            depth,
            nodes: Some(analysis.nodes),
        })
    }
}
