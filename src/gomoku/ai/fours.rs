//! Wins by continuous fours (VCF), in which every reply is forced.
//!
//! This search runs at nearly every leaf, so it moves only the board's bits and leaves the rest
//! of the [`Field`] alone. It follows fours that build on the one before. It may so miss a win,
//! which the main search then finds a move later, but a win that it finds is real.

use super::field::Field;
use super::patterns::{Prospect, Sight};
use super::point_set::PointSet;
use super::threats::Threats;
use crate::gomoku::line::Direction;
use crate::gomoku::{Board, Colour, Point, Rule};

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The most fours in a row.
    pub length: u32,
    /// The most fours to try in all.
    pub tries: u32,
}

impl Effort {
    pub const USUAL: Self = Self { length: 16, tries: 60 };
}

/// The finder, which keeps what it learned of the last win.
#[derive(Default)]
pub struct Fours {
    /// Points that have made a four at some time in the line being tried.
    pool: Vec<Point>,
    /// The win backwards: the last four, the block before it, and so on.
    line: Vec<Point>,
    /// Where a stone played beforehand, other than a four, might spoil the win.
    zone: PointSet,
    /// Whether the win rests on what renju forbids, which a stone anywhere might change.
    delicate: bool,
}

impl Fours {
    /// The number of stones, of both colours, with which `attacker` wins if it moves now.
    ///
    /// Neither side may have a point that completes five.
    pub fn find(&mut self, field: &mut Field, attacker: Colour, effort: Effort) -> Option<usize> {
        self.pool.clear();
        self.pool.extend(field.points_with(Threats::FOUR.of(attacker)));
        let (rule, sights) = (field.rule(), &field.brain.patterns.sights);
        let mut attack = Attack {
            found: self,
            board: &mut field.board,
            rule,
            attacker,
            ours: &sights[attacker],
            theirs: &sights[!attacker],
            tries: effort.tries,
        };
        let won = attack.choose(0, None, effort.length);
        won.then_some(self.line.len() + 2)
    }

    /// The only points, besides the defender's fours, that can spoil the last win found.
    pub fn zone(&self) -> Option<PointSet> {
        (!self.delicate).then_some(self.zone)
    }

    /// The last win found, up to the four that cannot be stopped.
    pub fn line(&self) -> impl Iterator<Item = Point> {
        self.line.iter().rev().copied()
    }
}

struct Attack<'a> {
    found: &'a mut Fours,
    board: &'a mut Board,
    rule: Rule,
    attacker: Colour,
    ours: &'a Sight,
    theirs: &'a Sight,
    tries: u32,
}

/// The points that complete five after a stone.
enum Fives {
    None,
    One(Point),
    Several,
}

#[inline(always)]
fn fives(point: Point, [a, b, c, d]: &[Prospect; 4]) -> Fives {
    let wide = |prospect: &Prospect| u64::from(prospect.fives);
    let all = wide(a) | wide(b) << 16 | wide(c) << 32 | wide(d) << 48;
    if all == 0 {
        Fives::None
    } else if all & (all - 1) == 0 {
        let bit = all.trailing_zeros();
        Fives::One(Direction::ALL[bit as usize / 16].point(point, bit % 16))
    } else {
        Fives::Several
    }
}

/// Whether two points can be in one row of five.
#[inline]
fn in_line(one: Point, other: Point) -> bool {
    let (across, up) = (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
    (across.max(up) < 5) & ((across == 0) | (up == 0) | (across == up))
}

impl Attack<'_> {
    /// Tries the fours of the pool from `fresh` on, and the older ones in line with `last`.
    fn choose(&mut self, fresh: usize, last: Option<Point>, length: u32) -> bool {
        (0..self.found.pool.len()).rev().any(|index| {
            let point = self.found.pool[index];
            (index >= fresh || last.is_some_and(|last| in_line(last, point)))
                && self.board.is_empty(point)
                && self.four(point, self.found.pool.len(), length)
        })
    }

    /// Whether a four on the empty `point` wins.
    fn four(&mut self, point: Point, fresh: usize, length: u32) -> bool {
        if self.tries == 0 || length == 0 {
            return false;
        }
        let made = self.ours.prospects(self.board, point);
        let suspect = self.is_suspect(self.attacker, &made);
        let won = match fives(point, &made) {
            Fives::None => false,
            _ if suspect && self.board.foul_in_place(point).is_some() => false,
            Fives::Several => self.win(false),
            Fives::One(block) => {
                self.tries -= 1;
                let older = self.found.pool.len();
                self.add_to_pool(point, &made);
                self.board.toggle(point, self.attacker);
                let won = self.block(block, point, fresh, length - 1);
                self.board.toggle(point, self.attacker);
                self.found.pool.truncate(older);
                won
            }
        };
        if won {
            self.found.delicate |= suspect;
            self.record(point, made.map(|prospect| prospect.fives));
        }
        won
    }

    /// Whether the attacker wins when its four on `last` must be blocked on `point`.
    fn block(&mut self, point: Point, last: Point, fresh: usize, length: u32) -> bool {
        let made = self.theirs.prospects(self.board, point);
        if self.is_suspect(!self.attacker, &made) && self.board.foul_in_place(point).is_some() {
            return self.win(true);
        }
        self.board.toggle(point, !self.attacker);
        let won = match fives(point, &made) {
            Fives::None => self.choose(fresh, Some(last), length),
            Fives::One(forced) => self.four(forced, fresh, length),
            Fives::Several => false,
        };
        self.board.toggle(point, !self.attacker);
        if won {
            // A stone on any of these would have turned the block into a four or a five.
            self.record(point, made.map(|prospect| prospect.fives | prospect.fours));
        }
        won
    }

    /// Adds the fours that a stone opens. Those of an open three go on top, to be tried first.
    #[inline]
    fn add_to_pool(&mut self, point: Point, made: &[Prospect; 4]) {
        for open in [false, true] {
            for (direction, prospect) in Direction::ALL.into_iter().zip(made) {
                if prospect.fours != 0
                    && prospect.threats.has(Colour::Black, Threats::THREE) == open
                {
                    self.found.pool.extend(direction.points(point, prospect.fours.into()));
                }
            }
        }
    }

    #[inline(always)]
    fn is_suspect(&self, colour: Colour, [a, b, c, d]: &[Prospect; 4]) -> bool {
        let threats = Threats::combine([a.threats, b.threats, c.threats, d.threats]);
        self.rule.restricts(colour) && threats.has(Colour::Black, Threats::SUSPECT)
    }

    fn win(&mut self, delicate: bool) -> bool {
        self.found.line.clear();
        self.found.zone = PointSet::default();
        self.found.delicate = delicate;
        true
    }

    fn record(&mut self, point: Point, masks: [u16; 4]) {
        self.found.line.push(point);
        self.found.zone.insert(point);
        for (direction, mask) in Direction::ALL.into_iter().zip(masks) {
            self.found.zone.insert_along(point, direction, mask);
        }
    }
}
