//! The levels, and the networks that they play by.

use std::cell::OnceCell;
use std::rc::Rc;

use super::threats::Threats;
use super::{Analysis, Brain, Memory, Network, Prover, Ranked, Reasons, Style, Thinking};
use super::{novice, score};
use crate::gomoku::{Gomoku, Point, Position, Refusal, Rule, View};
use crate::table::{
    Advice, AnyError, Bots, Budget, Level, Progress, Rng, Search, Seed, Settled, Thought,
};

/// Gomoku's bots.
///
/// ```
/// use qipai::gomoku::ai::Request;
/// use qipai::gomoku::{Position, Roster, Rule, Size, parse_points};
/// use qipai::table::{Budget, Level, Seed, Thinker};
///
/// let position = Position::from_moves(Rule::Renju, Size::default(), &parse_points("h8 h9 i8 a1 j8")?)?;
/// let search = Roster::default().analyse(&position, Request::new(Level::Master, Seed(1)))?;
/// let analysis = Thinker::new(search, Budget::Work(5_000)).finish();
/// assert!(parse_points("g8 k8")?.contains(&analysis.moves[0].point));
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
pub struct Roster {
    small: Mind,
    full: Option<Mind>,
}

/// A network, and its brain for each rule once that is first needed.
struct Mind {
    network: Network,
    brains: [OnceCell<Rc<Brain>>; 3],
}

impl Mind {
    fn new(network: Network) -> Self {
        Self { network, brains: Default::default() }
    }

    fn brain(&self, rule: Rule) -> Rc<Brain> {
        self.brains[rule as usize].get_or_init(|| Rc::new(Brain::new(rule, &self.network))).clone()
    }
}

/// What a bot is asked.
#[derive(Clone)]
pub struct Request {
    /// Which bot.
    pub level: Level,
    /// What its chance follows from.
    pub seed: Seed,
    /// How many of the best moves are to get a score.
    pub top: usize,
    /// What it found on earlier moves of the game. Without, the answer depends on nothing else.
    pub memory: Option<Memory>,
}

impl Request {
    /// A request for the best move, thought out afresh.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, top: 1, memory: None }
    }
}

impl Default for Roster {
    fn default() -> Self {
        Self { small: Mind::new(Network::small()), full: Network::full().map(Mind::new) }
    }
}

impl Roster {
    /// Starts a bot thinking about a position.
    pub fn analyse(
        &self,
        position: &Position,
        Request { level, seed, top, memory }: Request,
    ) -> Result<Box<dyn Search<Answer = Analysis>>, AnyError> {
        let (mind, bytes) = match level {
            Level::Novice => return Ok(Box::new(Settled(by_novice(position, seed)?))),
            Level::Casual | Level::Strong => (&self.small, 1 << 18),
            Level::Master => {
                let missing = "the level \"master\" needs Gomoku's weights, which are not loaded";
                (self.full.as_ref().ok_or(missing)?, 1 << 22)
            }
        };
        let (brain, memory) =
            (mind.brain(position.rule()), memory.unwrap_or_else(|| Memory::new(bytes)));
        Ok(Box::new(Thinking::new(position, brain, Style::of(level), memory, seed, top)?))
    }

    /// Starts looking for a forced win for the side to move.
    ///
    /// ```
    /// use qipai::gomoku::{Position, Roster, Rule, Size, parse_points};
    /// use qipai::table::{Budget, Thinker};
    ///
    /// let moves = parse_points("f8 a1 g8 a15 h6 o1 h7 o15")?;
    /// let position = Position::from_moves(Rule::Freestyle, Size::default(), &moves)?;
    /// let proof = Thinker::new(Roster::default().prove(&position)?, Budget::Work(10_000)).finish();
    /// assert!(proof.win);
    /// # Ok::<(), qipai::table::AnyError>(())
    /// ```
    pub fn prove(&self, position: &Position) -> Result<Prover, Refusal> {
        // Always the small network, so that the answer is the same with and without the other.
        Prover::new(position, self.small.brain(position.rule()))
    }
}

/// The novice has no opinion of a position, unless it has just won it.
fn by_novice(position: &Position, seed: Seed) -> Result<Analysis, Refusal> {
    let point = novice::choose(position, &mut Rng::new(seed)).ok_or(Refusal::Over)?;
    let us = position.turn();
    let five = |colour| match position.completes_five(point, colour) {
        true => Threats::FIVE.of(colour),
        false => Threats::default(),
    };
    let score = if position.completes_five(point, us) { score::win(1) } else { 0 };
    let ranked = Ranked::new(vec![point], score, five(us) | five(!us), us);
    Ok(Analysis { moves: vec![ranked], depth: 0, nodes: 0 })
}

/// A search whose analysis is given as advice.
struct Advising {
    search: Box<dyn Search<Answer = Analysis>>,
    weighs: bool,
}

impl Search for Advising {
    type Answer = Advice<Point, Reasons>;

    fn step(&mut self, limit: u64) -> Progress {
        self.search.step(limit)
    }

    fn best(&self) -> Self::Answer {
        let analysis = self.search.best();
        let candidates = if self.weighs { analysis.candidates() } else { Vec::new() };
        Advice { action: analysis.moves[0].point, candidates }
    }
}

impl Bots for Roster {
    type Game = Gomoku;
    type Reasons = Reasons;

    const LEVELS: &[Level] = Level::ALL;

    fn uses_weights(level: Level) -> bool {
        level == Level::Master
    }

    fn load_weights(&mut self, bytes: &[u8]) -> Result<(), AnyError> {
        self.full = Some(Mind::new(Network::from_bytes(bytes)?));
        Ok(())
    }

    fn default_budget(level: Level) -> Budget {
        // The other levels stop by themselves, long before this.
        if level == Level::Master { Budget::Ms(1000) } else { Budget::Work(1_000_000) }
    }

    fn start(&self, view: &View, level: Level, seed: Seed) -> Result<Thought<Self>, AnyError> {
        self.rank(view, level, seed, 1)
    }

    fn rank(
        &self,
        view: &View,
        level: Level,
        seed: Seed,
        top: usize,
    ) -> Result<Thought<Self>, AnyError> {
        let search =
            self.analyse(&view.position()?, Request { top, ..Request::new(level, seed) })?;
        Ok(Box::new(Advising { search, weighs: level != Level::Novice }))
    }
}
