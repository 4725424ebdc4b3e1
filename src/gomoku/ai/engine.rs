//! The levels, and the networks that they play by.

use std::cell::OnceCell;
use std::rc::Rc;

use super::analyser::{Analyser, SharedSearch};
use super::network::FULL_FILE;
use super::threats::Threats;
use super::{
    Analysis, EvalTables, IterativeDeepening, Network, Prover, Ranked, Reasons, Scope,
    SearchConfig, TranspositionTable,
};
use super::{novice, score, skill};
use crate::gomoku::{Gomoku, Point, Position, Refusal, Rule, View};
use crate::table::{
    Advice, AnyError, BotSearch, Bots, Budget, FromWeights, LazyNet, Level, Progress, Rng, Search,
    Seed, Settled, Skill, WeightsError,
};

/// Gomoku's bots.
///
/// ```
/// use qipai::gomoku::ai::Request;
/// use qipai::gomoku::{Position, Engine, Rule, Size, parse_points};
/// use qipai::table::{Budget, Level, Seed, SearchRunner};
///
/// let position = Position::from_moves(Rule::Renju, Size::default(), &parse_points("h8 h9 i8 a1 j8")?)?;
/// let search = Engine::default().analyse(&position, Request::new(Level::Master, Seed(1)))?;
/// let analysis = SearchRunner::new(search, Budget::Work(5_000)).finish();
/// assert!(parse_points("g8 k8")?.contains(&analysis.moves[0].point));
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
pub struct Engine {
    small: LoadedNetwork,
    full: LazyNet<LoadedNetwork>,
    analyser: Analyser,
}

/// A network, and its tables for each rule once that is first needed.
struct LoadedNetwork {
    network: Network,
    by_rule: [OnceCell<Rc<EvalTables>>; 3],
}

impl LoadedNetwork {
    fn new(network: Network) -> Self {
        Self { network, by_rule: Default::default() }
    }

    fn tables(&self, rule: Rule) -> Rc<EvalTables> {
        self.by_rule[rule as usize]
            .get_or_init(|| Rc::new(EvalTables::new(rule, &self.network)))
            .clone()
    }
}

impl FromWeights for LoadedNetwork {
    fn from_weights(file: &[u8]) -> Result<Self, WeightsError> {
        Network::from_weights(file).map(Self::new)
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
    pub memory: Option<TranspositionTable>,
}

impl Request {
    /// A request for the best move, searched afresh.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, top: 1, memory: None }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            small: LoadedNetwork::new(Network::small()),
            full: LazyNet::new(FULL_FILE),
            analyser: Analyser::default(),
        }
    }
}

impl Engine {
    /// Starts a bot thinking about a position.
    pub fn analyse(
        &self,
        position: &Position,
        request: Request,
    ) -> Result<Box<dyn Search<Answer = Analysis>>, AnyError> {
        self.analyse_within(&Scope::default(), position, request)
    }

    /// The same within a scope, which the novice ignores.
    #[doc(hidden)]
    pub fn analyse_within(
        &self,
        scope: &Scope,
        position: &Position,
        Request { level, seed, top, memory }: Request,
    ) -> Result<Box<dyn Search<Answer = Analysis>>, AnyError> {
        let (network, bytes) = match level {
            Level::Novice => return by_novice(position, novice::NOVICE, seed),
            Level::Casual | Level::Strong => (&self.small, 1 << 18),
            Level::Master => (self.full.for_level(level)?, 1 << 22),
        };
        let (tables, config) = (network.tables(position.rule()), SearchConfig::of(level));
        let tt = memory.unwrap_or_else(|| TranspositionTable::new(bytes));
        Ok(Box::new(IterativeDeepening::within(scope, position, tables, config, tt, seed, top)?))
    }

    /// The same at a rung of the ladder, which takes the place of the request's level.
    #[doc(hidden)]
    pub fn analyse_at(
        &self,
        skill: Skill,
        scope: &Scope,
        position: &Position,
        request: Request,
    ) -> Result<Box<dyn Search<Answer = Analysis>>, AnyError> {
        let Request { seed, top, .. } = request;
        match skill.level_at(position.moves().len(), seed) {
            Some(level) => {
                let search = self.analyse_within(scope, position, Request { level, ..request })?;
                Ok(skill.hold_back(search, top))
            }
            None => by_novice(position, novice::LEARNER, seed),
        }
    }

    /// The move of a learner, as advice.
    pub(super) fn advise_as_learner(
        position: &Position,
        seed: Seed,
    ) -> Result<BotSearch<Self>, AnyError> {
        let search = by_novice(position, novice::LEARNER, seed)?;
        Ok(Box::new(AdviceSearch { search, weighs: false }))
    }

    /// Goes on with the latest such search, or starts one. `level` only chooses the network.
    pub(crate) fn analyse_further(
        &self,
        position: &Position,
        level: Level,
        top: usize,
    ) -> Result<SharedSearch, AnyError> {
        Ok(self.analyser.resume(position, self.tables(level, position.rule())?, top)?)
    }

    /// What such searches have found with the master's network, if it holds for `position`.
    pub(crate) fn memory_of_analysis(&self, position: &Position) -> Option<TranspositionTable> {
        self.analyser.memory(position, &self.tables(Level::Master, position.rule()).ok()?)
    }

    /// The tables of the network that `level` plays by.
    pub(in crate::gomoku) fn tables(
        &self,
        level: Level,
        rule: Rule,
    ) -> Result<Rc<EvalTables>, AnyError> {
        let is_full = Self::uses_weights(level);
        Ok(if is_full { self.full.for_level(level)? } else { &self.small }.tables(rule))
    }

    /// Those of the master's network, for which an error names `level`.
    pub(super) fn full_tables(&self, level: Level, rule: Rule) -> Result<Rc<EvalTables>, AnyError> {
        Ok(self.full.for_level(level)?.tables(rule))
    }

    /// [`Engine::analyse`], with its answer given as advice.
    pub(super) fn advise(
        &self,
        position: &Position,
        level: Level,
        seed: Seed,
        top: usize,
    ) -> Result<BotSearch<Self>, AnyError> {
        let search = self.analyse(position, Request { top, ..Request::new(level, seed) })?;
        Ok(Box::new(AdviceSearch { search, weighs: level != Level::Novice }))
    }

    /// Starts looking for a forced win for the side to move.
    ///
    /// ```
    /// use qipai::gomoku::{Position, Engine, Rule, Size, parse_points};
    /// use qipai::table::{Budget, SearchRunner};
    ///
    /// let moves = parse_points("f8 a1 g8 a15 h6 o1 h7 o15")?;
    /// let position = Position::from_moves(Rule::Freestyle, Size::default(), &moves)?;
    /// let prover = Engine::default().prove(&position)?;
    /// let proof = SearchRunner::new(prover, Budget::Work(10_000)).finish();
    /// assert!(proof.win);
    /// # Ok::<(), qipai::table::AnyError>(())
    /// ```
    pub fn prove(&self, position: &Position) -> Result<Prover, Refusal> {
        // Always the small network, so that the answer is the same with and without the other.
        Prover::new(position, self.small.tables(position.rule()))
    }
}

/// The novice has no opinion of a position, unless it has just won it.
fn by_novice(
    position: &Position,
    attention: novice::Attention,
    seed: Seed,
) -> Result<Box<dyn Search<Answer = Analysis>>, AnyError> {
    let point = novice::choose(position, attention, &mut Rng::new(seed)).ok_or(Refusal::Over)?;
    let us = position.turn();
    let five = |colour| match position.completes_five(point, colour) {
        true => Threats::FIVE.of(colour),
        false => Threats::default(),
    };
    let score = if position.completes_five(point, us) { score::win(1) } else { 0 };
    let ranked = Ranked::new(vec![point], score, five(us) | five(!us), us);
    Ok(Box::new(Settled(Analysis { moves: vec![ranked], depth: 0, nodes: 0 })))
}

/// A search whose analysis is given as advice.
struct AdviceSearch {
    search: Box<dyn Search<Answer = Analysis>>,
    weighs: bool,
}

impl Search for AdviceSearch {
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

impl Bots for Engine {
    type Game = Gomoku;
    type Reasons = Reasons;

    const LEVELS: &[Level] = Level::ALL;
    const LADDER: &[Skill] = skill::LADDER;

    fn uses_weights(level: Level) -> bool {
        level == Level::Master
    }

    fn load_weights(&mut self, bytes: &[u8]) -> Result<(), AnyError> {
        self.full.load(bytes)
    }

    fn default_budget(level: Level) -> Budget {
        // The other levels stop by themselves, long before this.
        if level == Level::Master { Budget::Ms(1000) } else { Budget::Work(1_000_000) }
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
        self.advise(&view.position()?, level, seed, top)
    }

    fn as_learner(&self, view: &View, seed: Seed) -> Result<BotSearch<Self>, AnyError> {
        Self::advise_as_learner(&view.position()?, seed)
    }
}
