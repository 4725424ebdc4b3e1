//! Stones on a square board. It knows rows, but neither turns nor rules.

use serde::Serialize;

use super::line::{Direction, Line, REACH, WHOLE};
use super::{Colour, Point};

/// The number of lines each way on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Size(u8);

impl Size {
    /// The smallest board.
    pub const MIN: u8 = 9;
    /// The largest board.
    pub const MAX: u8 = 20;

    /// A size from [`Size::MIN`] to [`Size::MAX`].
    pub const fn new(lines: u8) -> Option<Self> {
        if Self::MIN <= lines && lines <= Self::MAX { Some(Self(lines)) } else { None }
    }

    /// The number of lines.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}

/// Stones on a square board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Every line in every direction: black's stones in the low half, white's in the high.
    /// A point off the board is set in both, so that it blocks both.
    lines: [u64; LINES],
}

/// A power of two above the number of lines on the largest board.
pub(super) const LINES: usize = 128;
/// The bit of a line's first point for black, and for white.
const FIRST: [u64; 2] = [1 << REACH, 1 << (32 + REACH)];

/// Which line runs through `point`, and how far along it the point is.
#[inline(always)]
pub(super) fn locate(point: Point, direction: Direction) -> (usize, u8) {
    const SIDE: usize = Size::MAX as usize;
    let (column, row) = (usize::from(point.column()), usize::from(point.row()));
    let (line, along) = match direction {
        Direction::Across => (row, point.column()),
        Direction::Up => (SIDE + column, point.row()),
        Direction::Rising => ((3 * SIDE + column).wrapping_sub(row), point.column()),
        Direction::Falling => (4 * SIDE + column + row, point.column()),
    };
    (line % LINES, along % 32)
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let mut board = Self { size, lines: [u64::MAX; LINES] };
        for point in board.points() {
            for colour in Colour::BOTH {
                board.toggle(point, colour);
            }
        }
        board
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The middle point, or the one above and right of the middle.
    pub fn centre(&self) -> Point {
        Point::at(self.size.0 / 2, self.size.0 / 2)
    }

    /// Whether `point` is on the board.
    pub fn contains(&self, point: Point) -> bool {
        point.column() < self.size.0 && point.row() < self.size.0
    }

    /// Every point, row by row from the bottom.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = u16::from(self.size.0);
        (0..size * size).map(move |index| Point::at((index % size) as u8, (index / size) as u8))
    }

    /// The points without a stone.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.is_empty(point))
    }

    /// The colour of the stone on `point`, if it has one.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        let holds = |colour| self.around(point, Direction::Across) & FIRST[colour] != 0;
        Colour::BOTH.into_iter().find(|&colour| self.contains(point) && holds(colour))
    }

    /// Whether `point` is on the board and has no stone.
    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.contains(point) && self.around(point, Direction::Across) & (FIRST[0] | FIRST[1]) == 0
    }

    /// Puts a stone on an empty point, or takes that stone away again.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point, colour: Colour) {
        let mut flip = |(line, along): (usize, u8)| self.lines[line] ^= FIRST[colour] << along;
        flip(locate(point, Direction::Across));
        flip(locate(point, Direction::Up));
        flip(locate(point, Direction::Rising));
        flip(locate(point, Direction::Falling));
    }

    /// The whole line through `point`, and how far along it the point is.
    #[inline(always)]
    pub(super) fn whole_line(&self, point: Point, direction: Direction) -> (u64, u8) {
        let (line, along) = locate(point, direction);
        (self.lines[line], along)
    }

    /// The line through `point`, shifted so that each half starts [`REACH`] points before it.
    #[inline(always)]
    pub(super) fn around(&self, point: Point, direction: Direction) -> u64 {
        let (line, along) = self.whole_line(point, direction);
        line >> along
    }

    /// What `colour` sees from `point` in one direction.
    #[inline]
    pub(super) fn line(&self, point: Point, direction: Direction, colour: Colour) -> Line {
        let both = self.around(point, direction);
        let halves = [both as u32 & WHOLE, (both >> 32) as u32 & WHOLE];
        Line { own: halves[colour] & !halves[!colour], empty: WHOLE & !(halves[0] | halves[1]) }
    }
}
