//! Which moves a node tries, in what order, and how deeply.

use super::{AlphaBeta, Frame, top};
use crate::gomoku::Point;
use crate::gomoku::ai::config::{PLY, Tuning};
use crate::gomoku::ai::head::NAT;
use crate::gomoku::ai::point_set::PointSet;
use crate::gomoku::ai::score::{self, DECISIVE};
use crate::gomoku::ai::threats::Threats;

/// From this depth on, a node whose moves all lose tries every point, so that the loss is proved.
const EXHAUSTIVE_DEPTH: i32 = 7 * PLY;
/// With fewer lively points than this, a node weighs the others too.
const FEW: usize = 8;

/// A point with its policy above it, so that moves compare as numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(i32);

impl Move {
    fn new(point: Point, policy: i32) -> Self {
        Self(policy.clamp(-0x4000, 0x4000) << 16 | i32::from(point.0))
    }

    pub fn point(self) -> Point {
        Point(self.0 as u16)
    }

    fn policy(self) -> i32 {
        self.0 >> 16
    }
}

/// How many of its moves a frame has listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Listed {
    /// The remembered one, if any. It often makes the others needless.
    Remembered,
    Likely,
    /// All that may not lose at once.
    All,
    /// The block of a four.
    Forced,
}

/// A frame's part of the list of moves, which runs from `start` to the end.
pub struct Moves {
    pub start: usize,
    /// Those before this have been taken, in order.
    next: usize,
    pub tried: i32,
    /// Whether the opponent threatens to win by fours. Known once the moves are listed.
    threatened: bool,
    listed: Listed,
    best_policy: i32,
    pruned: bool,
}

impl Moves {
    pub fn new(list: &mut Vec<Move>, remembered: Option<Point>) -> Self {
        let start = list.len();
        list.extend(remembered.map(|point| Move::new(point, i32::MAX)));
        let (listed, best_policy) = (Listed::Remembered, i32::MIN / 2);
        Self { start, next: start, tried: 0, threatened: false, listed, best_policy, pruned: false }
    }

    /// Makes the remembered move the only one.
    pub fn force(&mut self) {
        self.listed = Listed::Forced;
    }

    pub fn skip_remembered(&mut self) {
        self.next += 1;
    }

    /// Whether no move that matters has been left out, once the last has been taken.
    pub fn is_complete(&self) -> bool {
        matches!(self.listed, Listed::All | Listed::Forced) && !self.pruned
    }

    pub fn taken<'a>(&self, list: &'a [Move]) -> &'a [Move] {
        &list[self.start..self.next]
    }

    /// Takes the most promising move that is left.
    #[inline]
    fn take(&mut self, list: &mut [Move]) -> Option<Move> {
        let left = &mut list[self.next..];
        let best = left.iter().copied().max()?;
        let place = left.iter().position(|&other| other == best)?;
        left.swap(0, place);
        self.next += 1;
        Some(best)
    }
}

/// Sixteen times the binary logarithm, straight between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((16 * number.max(1)) >> whole) - 16
}

impl Frame {
    fn is_losing(&self) -> bool {
        self.best < -DECISIVE
    }

    /// Whether a move with `gap` less policy than the best is left out, with all that follow it.
    fn prunes(&self, gap: i32, tuning: &Tuning) -> bool {
        let depth = self.params.depth;
        let allowed = tuning.count_base + tuning.count_slope * depth / PLY;
        if self.is_losing() {
            let few = if self.moves.threatened { 24 * 16 } else { tuning.count_losing };
            depth < EXHAUSTIVE_DEPTH && 16 * self.moves.tried >= allowed + few
        } else {
            16 * self.moves.tried >= allowed
                || gap > tuning.gap_base + tuning.gap_slope * depth / PLY
        }
    }

    fn reduction(&self, gap: i32, tuning: &Tuning) -> i32 {
        let params = self.params;
        let lateness = (log2(params.depth) - log2(PLY)).max(0) * log2(self.moves.tried);
        let behind = (self.alpha - self.estimate).clamp(-2 * score::UNIT, 2 * score::UNIT);
        tuning.reduce_late * lateness / 1024
            + tuning.reduce_gap * gap.min(8 * NAT) / NAT
            + tuning.reduce_behind * behind / score::UNIT
            + tuning.reduce_cut * i32::from(params.expects_cut)
            - tuning.reduce_main * i32::from(params.is_main_line())
    }
}

impl AlphaBeta {
    /// The top frame's next move, the depth left after it, and how much less to try it at first.
    #[inline]
    pub(super) fn next_move(&mut self) -> Option<(Point, i32, i32)> {
        let us = self.board.turn();
        loop {
            let frame = top(&mut self.frames);
            let Some(next) = frame.moves.take(&mut self.moves) else {
                self.list_more()?;
                continue;
            };
            let (point, tuning) = (next.point(), &self.config.tuning);
            let gap = (frame.moves.best_policy - next.policy()).max(0);
            if frame.moves.tried > 0 && frame.prunes(gap, tuning) {
                frame.moves.pruned = true;
                return None;
            }
            if self.board.forbids(point, us) {
                continue;
            }
            frame.moves.tried += 1;
            let (made, faces_three) =
                (self.board.threats(point), self.board.faces_three(frame.all));
            let cost = match frame.moves.listed {
                Listed::Forced => 0,
                _ if made.has(us, Threats::FOUR) && faces_three => tuning.delay_cost,
                _ if made.has(us, Threats::FOUR) => tuning.four_cost,
                _ if faces_three => tuning.defence_cost,
                _ if made.has(us, Threats::THREE) => tuning.three_cost,
                _ => PLY,
            };
            let depth = frame.params.depth - cost;
            return Some(match frame.moves.tried {
                1 => (point, depth + frame.extension.min(cost), 0),
                _ => (point, depth, frame.reduction(gap, tuning).clamp(0, depth.max(0))),
            });
        }
    }

    /// Lists more moves for the top frame, unless it has had all that it will get.
    fn list_more(&mut self) -> Option<()> {
        let frame = top(&mut self.frames);
        let depth = frame.params.depth;
        match frame.moves.listed {
            Listed::Remembered => {
                let defences = self.board.defences(frame.all, &mut self.vcf, self.config.vcf);
                frame.moves.threatened = defences.is_some();
                let points = defences.unwrap_or_else(|| {
                    let lively = self.board.points_with(Threats::LIVELY.of_either());
                    let narrow = depth < self.config.tuning.wide_depth && lively.len() >= FEW;
                    if narrow { lively } else { self.board.points_with(Threats::TWO.of_either()) }
                });
                self.list(points, defences.is_some());
            }
            Listed::Likely
                if frame.moves.tried == 0 || frame.is_losing() && depth >= EXHAUSTIVE_DEPTH =>
            {
                self.list(self.board.stones.empty_points().collect(), true);
            }
            // With no defence at all, any move will show how long the loss takes.
            Listed::All if frame.moves.tried == 0 && !frame.partial => {
                self.moves.push(Move::new(self.board.last_resort()?, 0));
            }
            _ => return None,
        }
        Some(())
    }

    /// Adds those of `points` that the top frame has not listed yet.
    pub(super) fn list(&mut self, mut points: PointSet, are_all: bool) {
        let frame = top(&mut self.frames);
        if frame.moves.listed == Listed::Likely {
            self.moves[frame.moves.start..].iter().for_each(|old| points.remove(old.point()));
        }
        frame.moves.listed = if are_all { Listed::All } else { Listed::Likely };
        let bonus = self.history.bonus(&self.board, &self.config.tuning);
        let mut best = frame.moves.best_policy;
        self.board.weigh(points, |point, policy| {
            let policy = policy + bonus(point);
            best = best.max(policy);
            if frame.remembered != Some(point) {
                self.moves.push(Move::new(point, policy));
            }
        });
        frame.moves.best_policy = best;
    }
}
