//! Settling a node without trying its moves, where that can be done.

use super::{AlphaBeta, NodeParams, PendingSearch, top};
use crate::gomoku::Point;
use crate::gomoku::ai::config::PLY;
use crate::gomoku::ai::score::{self, DECISIVE, Score};
use crate::gomoku::ai::tactics::Urgency;
use crate::gomoku::ai::threats::Threats;
use crate::gomoku::ai::transposition::{Bound, Entry};

impl AlphaBeta {
    /// Gives the score of the position on the board, or else pushes a frame to find it.
    pub(super) fn enter(&mut self, params: NodeParams) -> Option<Score> {
        let (ply, all) = (self.board.ply(), self.board.all_threats());
        self.lines[ply].clear();
        match self.board.urgency(all) {
            Urgency::Five(_) => Some(score::win(ply + 1)),
            Urgency::Lost => Some(-score::win(ply + 2)),
            Urgency::Unstoppable(_) => Some(score::win(ply + 3)),
            Urgency::Block(point) => self.enter_forced(params, point, all),
            Urgency::Free if self.board.vacant() == 0 => Some(0),
            Urgency::Free if self.board.has_free_double_three(all) => Some(score::win(ply + 5)),
            // No win from here can be quicker than one that is known.
            Urgency::Free if params.alpha >= score::win(ply + 3) => Some(params.alpha),
            Urgency::Free if params.depth <= 0 => Some(self.leaf(params, all)),
            Urgency::Free => self.enter_free(params, all),
        }
    }

    fn leaf(&mut self, params: NodeParams, all: Threats) -> Score {
        let estimate = self.estimate();
        if estimate >= params.beta {
            return estimate;
        }
        self.vcf_line(all, params.is_main_line()).unwrap_or(estimate)
    }

    fn enter_free(&mut self, mut params: NodeParams, all: Threats) -> Option<Score> {
        let (NodeParams { depth, alpha, beta, .. }, main_line) = (params, params.is_main_line());
        let entry = self.recall();
        if let Some(entry) = entry.filter(|entry| !main_line && entry.settles(depth, beta)) {
            return Some(entry.score);
        }

        let (estimate, tuning) = (self.estimate(), &self.config.tuning);
        let futility = tuning.futility_base
            + tuning.futility_slope * depth / PLY
            + tuning.futility_threatened * i32::from(self.board.faces_three(all));
        let razor = tuning.razor_base + tuning.razor_slope * depth / PLY;
        // The estimate is trusted unless an earlier search came out on the other side of beta.
        let is_trusted = !main_line
            && beta.abs() < DECISIVE
            && entry.is_none_or(|entry| (entry.score >= beta) == (estimate >= beta));
        if is_trusted && estimate - futility >= beta {
            return Some(estimate - futility / 2);
        }
        // A remembered position has been searched for fours before.
        if let Some(win) = entry.is_none().then(|| self.vcf_line(all, main_line)).flatten() {
            return Some(win);
        }
        if is_trusted && estimate + razor <= alpha {
            return Some(estimate);
        }

        // Two positions can share a key, so the move may be another's.
        let remembered = entry.and_then(|it| it.best).filter(|&at| self.board.stones.is_empty(at));
        if remembered.is_none() && depth >= 4 * PLY {
            params.depth -= self.config.tuning.reduce_unknown;
        }
        self.push(params, estimate, all, remembered);
        if let Some(entry) = entry.filter(|_| remembered.is_some()) {
            self.test_singularity(entry);
        }
        None
    }

    fn enter_forced(&mut self, params: NodeParams, block: Point, all: Threats) -> Option<Score> {
        self.push(params, 0, all, Some(block));
        let frame = top(&mut self.frames);
        frame.partial = true;
        frame.moves.force();
        None
    }

    fn recall(&self) -> Option<Entry> {
        let entry = self.tt.get(self.board.key())?;
        Some(Entry { score: score::seen_after(entry.score, -(self.board.ply() as i32)), ..entry })
    }

    /// The network's value, with the level's noise.
    pub fn estimate(&self) -> Score {
        let chance = (self.board.key() ^ self.salt).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let noise = (Score::from(chance as i16) * self.config.noise) >> 15;
        self.board.value() + noise
    }

    fn vcf_line(&mut self, all: Threats, main_line: bool) -> Option<Score> {
        let (us, ply) = (self.board.turn(), self.board.ply());
        if !all.has(us, Threats::FOUR) {
            return None;
        }
        let stones = self.vcf.find(&mut self.board, us, self.config.vcf)?;
        if main_line {
            self.lines[ply].extend(self.vcf.line());
        }
        Some(score::win(ply + stones))
    }

    /// Has a deep frame first ask whether any other move comes near the remembered one.
    fn test_singularity(&mut self, entry: Entry) {
        let (frame, tuning) = (top(&mut self.frames), &self.config.tuning);
        let NodeParams { depth, expects_cut, .. } = frame.params;
        if depth < tuning.singular_depth
            || entry.bound == Bound::AtMost
            || entry.depth < depth - 3 * PLY
            || entry.score.abs() > DECISIVE
        {
            return;
        }
        let bar = entry.score - tuning.singular_slope * depth / PLY;
        frame.pending = PendingSearch::Singular(bar);
        let (estimate, all) = (frame.estimate, frame.all);
        self.push(NodeParams::scout(depth / 2, bar, expects_cut), estimate, all, entry.best);
        let without = top(&mut self.frames);
        without.partial = true;
        without.moves.skip_remembered();
    }
}
