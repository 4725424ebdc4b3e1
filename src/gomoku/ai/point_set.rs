//! Sets of points, a bit each.

use std::ops::{BitAndAssign, BitOrAssign};

use crate::gomoku::line::{bits, star_point};
use crate::gomoku::{Point, Size};

const WORDS: usize = Size::MAX as usize * Point::STRIDE as usize / 64;

/// A set of points on a board. As an iterator it gives them up from the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet {
    words: [u64; WORDS],
    /// A bit for each word that is not zero, so that going through a sparse set takes few branches.
    filled: u32,
}

impl PointSet {
    /// Adds the points of a row, given as a bit for each column.
    #[inline(always)]
    pub fn insert_row(&mut self, row: usize, columns: u32) {
        self.words[row / 2] |= u64::from(columns) << (row % 2 * 32);
        self.filled |= u32::from(columns != 0) << (row / 2);
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.insert_row(point.row().into(), 1 << point.column());
    }

    /// Adds `centre`, and the points of a star round it.
    pub fn insert_star(&mut self, centre: Point, star: u64) {
        self.insert(centre);
        bits(star).for_each(|bit| self.insert(star_point(centre, bit)));
    }

    pub fn remove(&mut self, point: Point) {
        let word = &mut self.words[usize::from(point.0 / 64)];
        *word &= !(1 << (point.0 % 64));
        self.filled &= !(u32::from(*word == 0) << (point.0 / 64));
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains(&self, point: Point) -> bool {
        self.words[usize::from(point.0 / 64)] >> (point.0 % 64) & 1 != 0
    }
}

impl Iterator for PointSet {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        let index = self.filled.trailing_zeros();
        let word = self.words.get_mut(index as usize)?;
        let point = Point((64 * index + word.trailing_zeros()) as u16);
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << index;
        Some(point)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: Self) {
        self.words.iter_mut().zip(other.words).for_each(|(word, other)| *word |= other);
        self.filled |= other.filled;
    }
}

impl BitAndAssign for PointSet {
    fn bitand_assign(&mut self, other: Self) {
        for index in bits(self.filled.into()) {
            let word = &mut self.words[index as usize];
            *word &= other.words[index as usize];
            self.filled ^= u32::from(*word == 0) << index;
        }
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}
