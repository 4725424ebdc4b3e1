//! The points that renju forbids to black, as the Renju International Federation defines them.

use super::line::{CENTRE, Direction, Line, bits};
use super::{Board, Colour, Point};
use crate::table::text::word_enum;

word_enum! {
    /// Why renju forbids a point to black.
    pub enum Foul {
        /// It makes six or more in a row.
        Overline = "overline",
        /// It makes two fours, which may share a line.
        DoubleFour = "double-four",
        /// It makes two threes that can each become a straight four.
        DoubleThree = "double-three",
    }
}

/// What renju makes of a black stone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Five,
    Forbidden(Foul),
    Plain,
}

impl Board {
    /// Why renju forbids black to play on `point`, if it is empty and renju does.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        self.is_empty(point).then(|| self.clone().foul_in_place(point))?
    }

    /// The empty points that renju forbids to black.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let mut board = self.clone();
        self.empty_points().filter(|&point| board.foul_in_place(point).is_some()).collect()
    }

    /// [`Board::foul`] of an empty point, trying stones on this board and taking them back.
    pub(super) fn foul_in_place(&mut self, point: Point) -> Option<Foul> {
        match self.verdict(point) {
            Verdict::Forbidden(foul) => Some(foul),
            Verdict::Five | Verdict::Plain => None,
        }
    }

    fn verdict(&mut self, point: Point) -> Verdict {
        let lines = Direction::ALL.map(|way| self.line(point, way, Colour::Black).with(CENTRE));
        if lines.iter().any(|line| line.length() == 5) {
            Verdict::Five
        } else if lines.iter().any(|line| line.length() > 5) {
            Verdict::Forbidden(Foul::Overline)
        } else if lines.into_iter().map(fours).sum::<u32>() > 1 {
            Verdict::Forbidden(Foul::DoubleFour)
        } else if self.has_two_real_threes(point, lines.map(straightening)) {
            Verdict::Forbidden(Foul::DoubleThree)
        } else {
            Verdict::Plain
        }
    }

    /// A three is real if a stone that straightens it is neither forbidden nor makes a five.
    fn has_two_real_threes(&mut self, point: Point, straightening: [u32; 4]) -> bool {
        let mut unchecked = straightening.iter().filter(|&&ends| ends != 0).count();
        let mut real = 0;
        self.toggle(point, Colour::Black);
        for (direction, ends) in Direction::ALL.into_iter().zip(straightening) {
            // The recursion is what costs, so it stops as soon as the answer is known.
            if ends != 0 && real < 2 && real + unchecked >= 2 {
                unchecked -= 1;
                let mut ends = direction.points(point, ends);
                real += usize::from(ends.any(|end| self.verdict(end) == Verdict::Plain));
            }
        }
        self.toggle(point, Colour::Black);
        real >= 2
    }
}

/// Black's fours in a line. A straight four is one four with two ends.
pub fn fours(line: Line) -> u32 {
    let ends = line.extensions(5).count_ones();
    if line.length() == 4 { ends.min(1) } else { ends }
}

/// The points that turn black's row into a straight four.
pub fn straightening(line: Line) -> u32 {
    let ends = bits(line.extensions(4).into()).map(|bit| 1 << bit);
    ends.filter(|&end| line.with(end).extensions(5).count_ones() == 2).sum()
}
