//! Principal variation search, on a stack of its own so that it can pause after any node.
//!
//! A node is first *entered* (`enter.rs`), which often settles it. If not, it becomes a [`Frame`]
//! that picks moves (`moves.rs`), has each one searched, and takes in their scores (this file).

mod enter;
mod history;
mod line;
mod moves;

use super::config::{PLY, SearchConfig};
use super::point_set::PointSet;
use super::score::{self, Score};
use super::search_board::SearchBoard;
use super::threats::Threats;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::vcf::VcfSearch;
use crate::gomoku::Point;
use history::History;
use moves::{Move, Moves};

/// What a node is asked.
#[derive(Clone, Copy)]
pub struct NodeParams {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    /// Whether its first move is expected to reach beta.
    pub expects_cut: bool,
}

impl NodeParams {
    /// Only whether `beta` is reached.
    fn scout(depth: i32, beta: Score, expects_cut: bool) -> Self {
        Self { depth, alpha: beta - 1, beta, expects_cut }
    }

    fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// The search that a frame is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PendingSearch {
    /// Of its own position without the remembered move, against this score.
    Singular(Score),
    /// Of a late move, less deep than usual.
    Reduced,
    /// Of a move, only to see whether it beats alpha.
    Scout,
    /// Of a move, with the whole window.
    Full,
}

/// A node whose moves are being searched.
struct Frame {
    params: NodeParams,
    /// The node's alpha, raised by the moves so far.
    alpha: Score,
    estimate: Score,
    all: Threats,
    remembered: Option<Point>,
    /// Whether its score is not to be remembered: some moves are barred, or its one is forced.
    partial: bool,
    /// Added to the depth of the first move.
    extension: i32,
    moves: Moves,
    best: Score,
    best_move: Option<Point>,
    /// The move on the board, and its depth before any reduction.
    current: (Point, i32),
    pending: PendingSearch,
}

/// A move at the root with its score, and the play expected from it on.
#[derive(Clone)]
pub struct Variation {
    pub score: Score,
    pub line: Vec<Point>,
}

pub struct AlphaBeta {
    pub board: SearchBoard,
    pub vcf: VcfSearch,
    pub config: SearchConfig,
    /// Stones played so far, not counting those of the search for fours.
    pub nodes: u64,
    /// The best move at the root so far, among those that beat alpha.
    pub leader: Option<Variation>,
    tt: TranspositionTable,
    history: History,
    /// What the noise in estimates follows from.
    salt: u64,
    frames: Vec<Frame>,
    /// The moves of all the frames, the top frame's last.
    moves: Vec<Move>,
    /// For each ply, the main line from there.
    lines: Vec<Vec<Point>>,
}

impl AlphaBeta {
    pub fn new(
        board: SearchBoard,
        config: SearchConfig,
        tt: TranspositionTable,
        salt: u64,
    ) -> Self {
        Self {
            lines: vec![Vec::new(); board.vacant() + 2],
            history: History::new(),
            board,
            vcf: VcfSearch::default(),
            config,
            nodes: 0,
            leader: None,
            tt,
            salt,
            frames: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Starts a search of the first position, among `points` and beginning with `first`.
    pub fn start(
        &mut self,
        params: NodeParams,
        points: PointSet,
        first: Option<Point>,
        partial: bool,
    ) {
        let (all, estimate) = (self.board.all_threats(), self.estimate());
        self.push(params, estimate, all, first.filter(|&first| points.contains(first)));
        let frame = top(&mut self.frames);
        frame.partial = partial;
        self.list(points, true);
    }

    /// Searches on until there are `limit` nodes, or until the score of the root is known.
    pub fn resume(&mut self, limit: u64) -> Option<Score> {
        while self.nodes < limit {
            let mut settled = self.advance();
            while let Some(score) = settled {
                if self.frames.is_empty() {
                    return Some(score);
                }
                settled = self.absorb(score);
            }
        }
        None
    }

    fn push(
        &mut self,
        params: NodeParams,
        estimate: Score,
        all: Threats,
        remembered: Option<Point>,
    ) {
        let moves = Moves::new(&mut self.moves, remembered);
        self.frames.push(Frame {
            params,
            alpha: params.alpha,
            estimate,
            all,
            remembered,
            partial: false,
            extension: 0,
            moves,
            best: -score::INFINITE,
            best_move: None,
            current: Default::default(),
            pending: PendingSearch::Full,
        });
    }

    /// Starts on the top frame's next move, or else ends the frame. Gives any score that results.
    fn advance(&mut self) -> Option<Score> {
        let Some((point, depth, reduction)) = self.next_move() else {
            return Some(self.leave());
        };
        if depth - reduction > 0 {
            self.tt.prefetch(self.board.key_after(point));
        }
        self.board.play(point);
        self.nodes += 1;
        let frame = top(&mut self.frames);
        frame.current = (point, depth);
        let pending = match frame.moves.tried {
            1 => PendingSearch::Full,
            _ if reduction > 0 => PendingSearch::Reduced,
            _ => PendingSearch::Scout,
        };
        self.try_move(pending, depth - reduction)
    }

    fn try_move(&mut self, pending: PendingSearch, depth: i32) -> Option<Score> {
        let frame = top(&mut self.frames);
        let NodeParams { beta, expects_cut, .. } = frame.params;
        frame.pending = pending;
        let params = match pending {
            PendingSearch::Full if beta - frame.alpha > 1 => {
                NodeParams { depth, alpha: -beta, beta: -frame.alpha, expects_cut: false }
            }
            _ => NodeParams::scout(
                depth,
                -frame.alpha,
                pending == PendingSearch::Reduced || !expects_cut,
            ),
        };
        self.enter(params)
    }

    /// Takes in the score that the top frame was waiting for. Gives any score that results.
    fn absorb(&mut self, reply: Score) -> Option<Score> {
        let frame = top(&mut self.frames);
        let (score, (point, depth), beta) = (-reply, frame.current, frame.params.beta);
        match frame.pending {
            PendingSearch::Singular(bar) if reply < bar => {
                frame.extension = self.config.tuning.singular_extension;
                return None;
            }
            // Two moves reach beta, so one of them will surely hold.
            PendingSearch::Singular(bar) if bar >= beta => return Some(self.pop(bar)),
            PendingSearch::Singular(_) => return None,
            PendingSearch::Reduced if score > frame.alpha && depth > 0 => {
                return self.try_move(PendingSearch::Scout, depth);
            }
            PendingSearch::Reduced | PendingSearch::Scout
                if score > frame.alpha && score < beta =>
            {
                return self.try_move(PendingSearch::Full, depth);
            }
            _ => self.board.undo(),
        }
        frame.best = frame.best.max(score);
        if score > frame.alpha {
            (frame.alpha, frame.best_move) = (score, Some(point));
            if frame.params.is_main_line() || self.board.ply() == 0 {
                self.extend_line(point, score);
            }
        }
        (score >= beta).then(|| self.leave())
    }

    fn extend_line(&mut self, point: Point, score: Score) {
        let ply = self.board.ply();
        let [line, rest, ..] = &mut self.lines[ply..] else { return };
        line.clear();
        line.push(point);
        line.extend_from_slice(rest);
        if ply == 0 {
            let (line, depth) = (line.clone(), top(&mut self.frames).params.depth / PLY);
            let line = self.whole_line(line, score, depth as usize);
            self.leader = Some(Variation { score, line });
        }
    }

    /// Ends the top frame, and learns from it.
    fn leave(&mut self) -> Score {
        let (frame, ply) = (top(&mut self.frames), self.board.ply());
        let NodeParams { depth, beta, .. } = frame.params;
        let score = match (frame.moves.tried, frame.moves.is_complete()) {
            (0, _) if frame.partial => frame.alpha,
            (0, _) => 0,
            (_, complete) if complete || frame.best >= beta => frame.best,
            _ => score::doubted(frame.best),
        };
        if let Some(best) = frame.best_move.filter(|_| score >= beta && depth > 0) {
            self.history.reward(&self.board, best, frame.moves.taken(&self.moves), depth);
        }
        if !frame.partial {
            let bound = match frame.best_move {
                _ if score >= beta => Bound::AtLeast,
                Some(_) if score == frame.best => Bound::Exact,
                _ => Bound::AtMost,
            };
            let best = frame.best_move.or(frame.remembered);
            let kept = score::seen_after(score, ply as i32);
            self.tt.put(self.board.key(), Entry { best, score: kept, bound, depth });
        }
        self.pop(score)
    }

    fn pop(&mut self, score: Score) -> Score {
        self.moves.truncate(top(&mut self.frames).moves.start);
        self.frames.truncate(self.frames.len() - 1);
        score
    }
}

/// The frame being worked on. There is one from `start` until `resume` gives a score.
#[inline]
fn top(frames: &mut [Frame]) -> &mut Frame {
    &mut frames[frames.len() - 1]
}
