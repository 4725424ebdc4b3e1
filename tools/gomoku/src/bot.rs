//! One of our levels, with its weights or its tuning changed at will.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use qipai::gomoku::ai::{Brain, Memory, Network, Request, Style, Thinking};
use qipai::gomoku::{Position, Roster, Rule};
use qipai::table::{AnyError, Bots, Budget, Level, Seed, Thinker};

use crate::player::{Answer, Player};

/// The fields of a `Tuning`, by name.
pub type Numbers = BTreeMap<String, i32>;

pub struct Bot {
    level: Level,
    budget: Budget,
    style: Style,
    network: Network,
    brains: HashMap<Rule, Rc<Brain>>,
    memory: Memory,
    seed: Seed,
}

impl Bot {
    pub fn new(level: Level, budget: Budget) -> Self {
        let full = Network::full().filter(|_| Roster::uses_weights(level));
        Self {
            level,
            budget,
            style: Style::of(level),
            network: full.unwrap_or_else(Network::small),
            brains: HashMap::new(),
            memory: Memory::new(0),
            seed: Seed(0),
        }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), AnyError> {
        if key == "weights" {
            self.network = Network::from_bytes(&std::fs::read(value)?)?;
            self.brains.clear();
            return Ok(());
        }
        let mut numbers = self.numbers()?;
        numbers.insert(key.into(), value.parse()?);
        self.set_numbers(&numbers)
    }

    pub fn numbers(&self) -> Result<Numbers, AnyError> {
        Ok(serde_json::from_value(serde_json::to_value(self.style.tuning)?)?)
    }

    pub fn set_numbers(&mut self, numbers: &Numbers) -> Result<(), AnyError> {
        self.style.tuning = serde_json::from_value(serde_json::to_value(numbers)?)?;
        Ok(())
    }
}

impl Player for Bot {
    fn new_game(&mut self, position: &Position, seed: Seed) -> Result<(), AnyError> {
        let rule = position.rule();
        self.brains.entry(rule).or_insert_with(|| Rc::new(Brain::new(rule, &self.network)));
        let nodes = match self.budget {
            Budget::Ms(ms) => ms.saturating_mul(1000),
            Budget::Work(nodes) => nodes,
        };
        (self.memory, self.seed) = (Memory::new(48 * nodes.min(1 << 20) as usize), seed);
        Ok(())
    }

    fn choose(&mut self, position: &Position) -> Result<Answer, AnyError> {
        let seed = self.seed.branch(position.moves().len() as u64);
        let analysis = if self.level == Level::Novice {
            let search = Roster::default().analyse(position, Request::new(self.level, seed))?;
            Thinker::new(search, self.budget).finish()
        } else {
            let brain = self.brains.get(&position.rule()).ok_or("no game has begun")?.clone();
            let search = Thinking::new(position, brain, self.style, self.memory.clone(), seed, 1)?;
            Thinker::new(search, self.budget).finish()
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
