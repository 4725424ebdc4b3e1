//! Wins by continuous fours (VCF), in which every reply is forced.
//!
//! This search runs at nearly every leaf, so it moves only the board's bits and leaves the rest
//! of the [`SearchBoard`] alone. It follows fours that build on the one before. It may so miss
//! a win, which the main search then finds a move later, but a win that it finds is real.

use super::patterns::{ColourTables, LineThreat, star};
use super::point_set::PointSet;
use super::search_board::SearchBoard;
use super::threats::Threats;
use crate::gomoku::board::{LINES, locate};
use crate::gomoku::line::{CENTRE, Direction, star_point};
use crate::gomoku::{Board, Colour, Point, Rule};

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VcfLimits {
    /// The most fours in a row.
    pub length: u32,
    /// The most fours to try in all.
    pub tries: u32,
}

impl VcfLimits {
    pub const USUAL: Self = Self { length: 16, tries: 60 };
}

/// The finder, which keeps what it learned of the last win.
#[derive(Default)]
pub struct VcfSearch {
    /// The win backwards: the last four, the block before it, and so on.
    line: Vec<Point>,
    /// Where a stone played beforehand, other than a four, might spoil the win.
    zone: PointSet,
    /// Whether the win rests on what renju forbids, which a stone anywhere might change.
    delicate: bool,
}

impl VcfSearch {
    /// The number of stones, of both colours, with which `attacker` wins if it moves now.
    ///
    /// Neither side may have a point that completes five.
    pub fn find(
        &mut self,
        board: &mut SearchBoard,
        attacker: Colour,
        limits: VcfLimits,
    ) -> Option<usize> {
        let mut first = board.points_with(Threats::FOUR.of(attacker));
        let (rule, colours) = (board.rule(), &board.tables.patterns.colours);
        let mut attack = Attack {
            found: self,
            board: &mut board.stones,
            rule,
            attacker,
            ours: &colours[attacker],
            theirs: &colours[!attacker],
            marks: [0; LINES],
            tries: limits.tries,
        };
        first.for_each(|point| attack.mark(point));
        let won = first.any(|point| attack.four(point, FollowUps::default(), limits.length));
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
    found: &'a mut VcfSearch,
    board: &'a mut Board,
    rule: Rule,
    attacker: Colour,
    ours: &'a ColourTables,
    theirs: &'a ColourTables,
    /// The points that have been tried as fours, or could be at first, in the lines of a [`Board`].
    marks: [u32; LINES],
    tries: u32,
}

/// The points that complete five after a stone.
enum Fives {
    None,
    One(Point),
    Several,
}

#[inline(always)]
fn fives(point: Point, made: &[LineThreat; 4]) -> Fives {
    match star(made, |threat| threat.fives) {
        0 => Fives::None,
        all if all & (all - 1) == 0 => Fives::One(star_point(point, all.trailing_zeros())),
        _ => Fives::Several,
    }
}

/// The fours that may build on a stone, as stars round it.
#[derive(Clone, Copy, Default)]
struct FollowUps {
    stone: Point,
    /// Those of an open three, which are tried first.
    open: u64,
    others: u64,
}

impl Attack<'_> {
    #[inline]
    fn mark(&mut self, point: Point) {
        let mut set = |(line, along): (usize, u8)| self.marks[line] |= CENTRE << along;
        set(locate(point, Direction::Across));
        set(locate(point, Direction::Up));
        set(locate(point, Direction::Rising));
        set(locate(point, Direction::Falling));
    }

    /// The fours that a stone opens, and those there already that would make a three with it.
    #[inline]
    fn sequels(&self, stone: Point, made: &[LineThreat; 4]) -> FollowUps {
        let marks = |direction| {
            let (line, along) = locate(stone, direction);
            u64::from((self.marks[line] >> along) as u16) << (16 * direction as u32)
        };
        use Direction::{Across, Falling, Rising, Up};
        let marks = marks(Across) | marks(Up) | marks(Rising) | marks(Falling);
        let is_open = |it: &LineThreat| it.threats.has(Colour::Black, Threats::THREE);
        let open = star(made, |it| it.fours * u16::from(is_open(it)));
        let all = star(made, |it| it.fours) | star(made, |it| it.threes) & marks;
        FollowUps { stone, open, others: all & !open }
    }

    fn any_wins(&mut self, sequels: FollowUps, length: u32) -> bool {
        for mut left in [sequels.open, sequels.others] {
            while left != 0 {
                let point = star_point(sequels.stone, left.trailing_zeros());
                left &= left - 1;
                if self.board.is_empty(point) && self.four(point, FollowUps::default(), length) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether a four on the empty `point` wins. If it was forced, `postponed` are still to try.
    fn four(&mut self, point: Point, postponed: FollowUps, length: u32) -> bool {
        if self.tries == 0 || length == 0 {
            return false;
        }
        let made = self.ours.line_threats(self.board, point);
        let suspect = self.is_suspect(self.attacker, &made);
        let won = match fives(point, &made) {
            Fives::None => false,
            _ if suspect && self.board.foul_in_place(point).is_some() => false,
            Fives::Several => self.win(false),
            Fives::One(block) => {
                self.mark(point);
                let sequels = self.sequels(point, &made);
                let is_dead_end =
                    sequels.open | sequels.others | postponed.open | postponed.others == 0;
                // Against black in renju a lone four may still win, by a block that is forbidden.
                if is_dead_end && !self.rule.restricts(!self.attacker) {
                    return false;
                }
                self.tries -= 1;
                self.board.toggle(point, self.attacker);
                let won = self.block(block, [sequels, postponed], length - 1);
                self.board.toggle(point, self.attacker);
                won
            }
        };
        if won {
            self.found.delicate |= suspect;
            self.record(point, star(&made, |threat| threat.fives));
        }
        won
    }

    /// Whether the attacker wins when its four must be blocked on `point`.
    #[inline(always)]
    fn block(&mut self, point: Point, [sequels, postponed]: [FollowUps; 2], length: u32) -> bool {
        let made = self.theirs.line_threats(self.board, point);
        if self.is_suspect(!self.attacker, &made) && self.board.foul_in_place(point).is_some() {
            return self.win(true);
        }
        self.board.toggle(point, !self.attacker);
        let won = match fives(point, &made) {
            Fives::None => self.any_wins(sequels, length) || self.any_wins(postponed, length),
            Fives::One(forced) => self.four(forced, sequels, length),
            Fives::Several => false,
        };
        self.board.toggle(point, !self.attacker);
        if won {
            // A stone on any of these would have turned the block into a four or a five.
            self.record(point, star(&made, |threat| threat.fives | threat.fours));
        }
        won
    }

    #[inline(always)]
    fn is_suspect(&self, colour: Colour, [a, b, c, d]: &[LineThreat; 4]) -> bool {
        let threats = Threats::combine([a.threats, b.threats, c.threats, d.threats]);
        self.rule.restricts(colour) && threats.has(Colour::Black, Threats::SUSPECT)
    }

    fn win(&mut self, delicate: bool) -> bool {
        self.found.line.clear();
        self.found.zone = PointSet::default();
        self.found.delicate = delicate;
        true
    }

    fn record(&mut self, point: Point, around: u64) {
        self.found.line.push(point);
        self.found.zone.insert_star(point, around);
    }
}
