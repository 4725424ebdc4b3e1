//! Which moves have lately caused cut-offs: the history, killer and counter-move heuristics.

use super::moves::Move;
use crate::gomoku::Point;
use crate::gomoku::ai::config::{PLY, Tuning};
use crate::gomoku::ai::patterns::table;
use crate::gomoku::ai::search_board::{SLOTS, SearchBoard, slot};
use crate::gomoku::ai::threats::Threats;

/// The merit of a move that has always succeeded.
const PERFECT: i32 = 1 << 12;

pub struct History {
    /// By colour and point.
    merit: [Box<[i16; SLOTS]>; 2],
    /// By colour and the point of the move answered.
    replies: [Box<[Option<Point>; SLOTS]>; 2],
    /// By ply.
    killers: Box<[Option<Point>; SLOTS]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            merit: [table(0), table(0)],
            replies: [table(None), table(None)],
            killers: table(None),
        }
    }

    /// What a point's policy gains in the position on the board.
    #[inline]
    pub fn bonus<'a>(
        &'a self,
        board: &SearchBoard,
        tuning: &'a Tuning,
    ) -> impl Fn(Point) -> i32 + use<'a> {
        let (merit, killer) = (&self.merit[board.turn()], self.killers[board.ply()]);
        let reply = board.recent(0).and_then(|last| self.replies[board.turn()][slot(last)]);
        move |point| {
            i32::from(merit[slot(point)]) * tuning.history_bonus / PERFECT
                + i32::from(killer == Some(point)) * tuning.killer_bonus
                + i32::from(reply == Some(point)) * tuning.reply_bonus
        }
    }

    /// Notes that, of the moves `tried`, only `best` reached beta.
    pub fn reward(&mut self, board: &SearchBoard, best: Point, tried: &[Move], depth: i32) {
        // A forced block says nothing about the point.
        if board.threats(best).has(!board.turn(), Threats::FIVE) {
            return;
        }
        let step = (100 * depth / PLY).min(PERFECT / 4);
        for point in tried.iter().map(|tried| tried.point()) {
            let merit = &mut self.merit[board.turn()][slot(point)];
            let goal = if point == best { PERFECT } else { -PERFECT };
            *merit += ((goal - i32::from(*merit)) * step / PERFECT) as i16;
        }
        self.killers[board.ply()] = Some(best);
        if let Some(last) = board.recent(0) {
            self.replies[board.turn()][slot(last)] = Some(best);
        }
    }
}
