//! Choosing a move: iterative deepening with aspiration windows, for the best move or the best few.

use std::cmp::Reverse;
use std::rc::Rc;

use super::alphabeta::{AlphaBeta, NodeParams, Variation};
use super::analysis::{Analysis, Ranked};
use super::config::{PLY, Scope, SearchConfig};
use super::eval_tables::EvalTables;
use super::point_set::PointSet;
use super::score::{self, DECISIVE, INFINITE, PROVED, Score};
use super::search_board::SearchBoard;
use super::tactics::Urgency;
use super::threats::Threats;
use super::transposition::TranspositionTable;
use crate::gomoku::{Colour, Point, Position, Refusal};
use crate::table::{Progress, Search, Seed, sort_by_key};

/// Under a millisecond's worth of nodes, unless the board is full of fours.
const STEP: u64 = 500;
/// With only one move to play, the search takes a few milliseconds, just to give it a score.
const FORCED_NODES: u64 = 8000;
/// How many iterations look for a quicker win once one is proved.
const AFTER_PROOF: u32 = 2;
/// Among the first stones, estimates have at least this much noise, so that openings vary.
const OPENING_STONES: usize = 4;
const OPENING_NOISE: Score = 80;

/// A search for the best moves of one position.
pub struct IterativeDeepening {
    search: AlphaBeta,
    mover: Colour,
    /// The moves worth weighing, and what each would make.
    choices: Vec<(Point, Threats)>,
    bars_points: bool,
    for_score: bool,
    wanted: usize,
    /// The result of the last finished iteration, best first, and its depth.
    ranked: Vec<Variation>,
    depth: u32,
    /// What the iteration under way has finished.
    pending: Vec<Variation>,
    window: Window,
    /// The iteration after which the answer is final.
    last_depth: u32,
}

/// The scores between which a move is expected.
#[derive(Clone, Copy, Default)]
struct Window {
    alpha: Score,
    beta: Score,
    margin: Score,
}

impl Window {
    fn around(score: Score, margin: Score) -> Self {
        let margin = if score.abs() > DECISIVE { 2 * INFINITE } else { margin };
        Self {
            alpha: (score - margin).max(-INFINITE),
            beta: (score + margin).min(INFINITE),
            margin,
        }
    }

    /// A window that reaches past `score`, if this one does not hold it.
    fn widened(self, score: Score) -> Option<Self> {
        let wider = Self::around(score, 2 * self.margin);
        if score <= self.alpha {
            Some(Self { beta: self.beta, ..wider })
        } else {
            (score >= self.beta).then_some(Self { alpha: self.alpha, ..wider })
        }
    }
}

impl IterativeDeepening {
    /// Starts ranking the best `wanted` moves. `tables` and `tt` are for the position's rule.
    pub fn new(
        position: &Position,
        tables: Rc<EvalTables>,
        config: SearchConfig,
        tt: TranspositionTable,
        seed: Seed,
        wanted: usize,
    ) -> Result<Self, Refusal> {
        Self::within(&Scope::default(), position, tables, config, tt, seed, wanted)
    }

    pub(super) fn within(
        scope: &Scope,
        position: &Position,
        tables: Rc<EvalTables>,
        mut config: SearchConfig,
        tt: TranspositionTable,
        seed: Seed,
        wanted: usize,
    ) -> Result<Self, Refusal> {
        if position.winner().is_some() {
            return Err(Refusal::Over);
        }
        if position.moves().len() < OPENING_STONES && !scope.for_score {
            config.noise = config.noise.max(OPENING_NOISE);
        }
        let salt = seed.branch(0).0 as u64;
        let mut search = AlphaBeta::new(SearchBoard::new(tables, position), config, tt, salt);
        let (choices, first, settled) = survey(&mut search, &scope.barred).ok_or(Refusal::Over)?;
        if choices.len() == 1 && !scope.for_score {
            search.config.nodes = config.nodes.min(FORCED_NODES);
        }
        let mut thinking = Self {
            mover: position.turn(),
            wanted: wanted.clamp(1, choices.len()),
            last_depth: if settled { 0 } else { config.depth.min(scope.depth.unwrap_or(u32::MAX)) },
            for_score: scope.for_score,
            bars_points: !scope.barred.is_empty(),
            choices: choices.map(|point| (point, search.board.legal_threats(point))).collect(),
            search,
            ranked: vec![first],
            depth: 0,
            pending: Vec::new(),
            window: Window::default(),
        };
        thinking.start_next_move();
        Ok(thinking)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.depth >= self.last_depth
    }

    /// Starts looking for the best move that this iteration has not ranked yet.
    fn start_next_move(&mut self) {
        let expected = self.ranked.get(self.pending.len()).filter(|_| self.depth > 2);
        let margin = self.search.config.tuning.aspiration;
        self.window = Window::around(expected.map_or(INFINITE, |it| it.score), margin);
        self.search.leader = None;
        self.start_search();
    }

    fn start_search(&mut self) {
        let mut points: PointSet = self.choices.iter().map(|&(point, _)| point).collect();
        self.pending.iter().for_each(|done| points.remove(done.line[0]));
        let earlier = self.search.leader.iter().chain(&self.ranked);
        let first = earlier.map(|it| it.line[0]).find(|&point| points.contains(point));
        let Window { alpha, beta, .. } = self.window;
        let params =
            NodeParams { depth: PLY * (self.depth as i32 + 1), alpha, beta, expects_cut: false };
        self.search.start(params, points, first, self.bars_points || !self.pending.is_empty());
    }

    /// Takes in the score of a finished search, and starts the next.
    fn conclude(&mut self, score: Score) {
        if let Some(wider) = self.window.widened(score) {
            self.window = wider;
            return self.start_search();
        }
        if let Some(Variation { line, .. }) = self.search.leader.take() {
            self.pending.push(Variation { score, line });
            sort_by_key(&mut self.pending, |variation| Reverse(variation.score));
        }
        if self.pending.len() == self.wanted {
            self.depth += 1;
            self.ranked = std::mem::take(&mut self.pending);
            let watched = if self.for_score { self.wanted } else { 1 };
            if self.ranked[..watched].iter().all(|it| it.score.abs() >= PROVED) {
                self.last_depth = self.last_depth.min(self.depth + AFTER_PROOF);
            }
        }
        self.start_next_move();
    }

    fn rank(&self, Variation { score, line }: &Variation) -> Ranked {
        let choice = self.choices.iter().find(|&&(point, _)| point == line[0]);
        let threats = choice.map(|&(_, threats)| threats).unwrap_or_default();
        Ranked::new(line.clone(), *score, threats, self.mover)
    }
}

/// The legal moves worth weighing, the one that looks best, and whether it needs no search.
fn survey(search: &mut AlphaBeta, barred: &[Point]) -> Option<(PointSet, Variation, bool)> {
    let AlphaBeta { board, vcf, config, .. } = search;
    let (us, all) = (board.turn(), board.all_threats());
    let settled = |line: Vec<Point>, score| {
        Some((PointSet::from_iter([line[0]]), Variation { score, line }, true))
    };
    let is_open = |point: &Point| !barred.contains(point);
    let points = match board.urgency(all) {
        Urgency::Five(_) => match board.points_with(Threats::FIVE.of(us)).find(is_open) {
            Some(point) => return settled(vec![point], score::win(1)),
            None => board.open_points(),
        },
        Urgency::Lost => {
            let (line, score) = (vec![board.last_resort()?], -score::win(2));
            return settled(search.whole_line(line, score, 0), score);
        }
        Urgency::Block(point) => PointSet::from_iter([point]),
        Urgency::Unstoppable(_) | Urgency::Free => {
            if let Some(line) = board.shortest_vcf(vcf, config.vcf).filter(|it| is_open(&it[0])) {
                let score = score::win(line.len());
                return settled(line, score);
            }
            board.defences(all, vcf, config.vcf).unwrap_or_else(|| board.open_points())
        }
    };
    let everywhere = board.stones.empty_points().collect();
    let mut legal_among = |points: PointSet| -> PointSet {
        points.filter(|point| is_open(point) && !board.forbids(*point, us)).collect()
    };
    let mut legal = legal_among(points);
    if legal.len() == 0 && !barred.is_empty() {
        legal = legal_among(everywhere);
    }
    if legal.len() == 0 {
        legal.insert(board.last_resort()?);
    }
    let line = vec![board.favourite(legal)?];
    Some((legal, Variation { score: search.estimate(), line }, false))
}

impl Search for IterativeDeepening {
    type Answer = Analysis;

    fn step(&mut self, limit: u64) -> Progress {
        let before = self.search.nodes;
        let most = self.search.config.nodes.saturating_mul(self.wanted as u64);
        let end = most.min(before + limit.min(STEP));
        while !self.is_finished() {
            match self.search.resume(end) {
                Some(score) => self.conclude(score),
                None if end == most => break,
                None => return Progress::Worked(end - before),
            }
        }
        Progress::Finished
    }

    fn best(&self) -> Analysis {
        // A move that has beaten the others so far in an unfinished iteration is the better guess.
        let leader = self.search.leader.as_ref().filter(|_| self.wanted == 1);
        let ranked = leader.map_or(self.ranked.as_slice(), std::slice::from_ref);
        let moves = ranked.iter().map(|variation| self.rank(variation)).collect();
        Analysis { moves, depth: self.depth, nodes: self.search.nodes }
    }
}
