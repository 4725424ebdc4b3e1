//! The four directions, and the stretch of a line that can matter to a point.

use super::Point;

/// How many points a [`Line`] sees on either side. A five reaches four; an overline shows at five.
pub const REACH: u32 = 5;
/// The bit of a [`Line`]'s own point.
pub const CENTRE: u32 = 1 << REACH;
/// The bits of all the points of a [`Line`].
pub const WHOLE: u32 = (1 << (2 * REACH + 1)) - 1;

/// One of the four ways that a row can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// The point that a bit stands for, in the line through `centre`.
    #[inline]
    pub const fn point(self, centre: Point, bit: u32) -> Point {
        const ROW: i32 = Point::STRIDE as i32;
        let stride = [1, ROW, 1 + ROW, 1 - ROW][self as usize];
        Point((centre.0 as i32 + stride * (bit as i32 - REACH as i32)) as u16)
    }

    /// The points that the bits of `mask` stand for, in the line through `centre`.
    #[inline]
    pub fn points(self, centre: Point, mask: u32) -> impl Iterator<Item = Point> {
        bits(mask.into()).map(move |bit| self.point(centre, bit))
    }
}

/// The point that a bit of a *star* stands for: the four lines through `centre`, sixteen bits each.
#[inline(always)]
pub fn star_point(centre: Point, bit: u32) -> Point {
    const OFFSETS: [u16; 64] = {
        let (mut offsets, mut bit) = ([0; 64], 0);
        while bit < 64 {
            offsets[bit] = Direction::ALL[bit / 16].point(Point(0), bit as u32 % 16).0;
            bit += 1;
        }
        offsets
    };
    Point(centre.0.wrapping_add(OFFSETS[bit as usize % 64]))
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Eleven points in a row as one colour sees them, a bit each. Any other point is a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub own: u32,
    pub empty: u32,
}

impl Line {
    /// The line with stones on the points of `mask`.
    #[inline]
    pub fn with(self, mask: u32) -> Self {
        Self { own: self.own | mask, empty: self.empty & !mask }
    }

    /// The unbroken row through the centre, which counts as a stone.
    pub fn row(self) -> u32 {
        let above = (self.own >> (REACH + 1)).trailing_ones();
        let below = (self.own << (u32::BITS - REACH)).leading_ones();
        (CENTRE << (above + 1)) - (CENTRE >> below)
    }

    /// The length of that row.
    pub fn length(self) -> u32 {
        self.row().count_ones()
    }

    /// Whether that row wins.
    pub fn is_five(self, exact: bool) -> bool {
        self.length() == 5 || (self.length() > 5 && !exact)
    }

    /// The empty points that grow the row through the centre to just `length`.
    pub fn extensions(self, length: u32) -> u32 {
        let row = self.row();
        let ends = [(row << 1) & !row & self.empty, (row >> 1) & !row & self.empty];
        ends.into_iter().filter(|&end| self.with(end).length() == length).sum()
    }
}
