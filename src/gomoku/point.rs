//! Points, and how they are written.

use std::fmt;
use std::str::FromStr;

use crate::table::error::error_codes;
use crate::table::text::{Quoted, plain, serialize_as_text};

/// A crossing of two lines, written as a column letter and a row number from the bottom left.
///
/// It may lie off any given board: [`Board::contains`](super::Board::contains) tells.
///
/// ```
/// use qipai::gomoku::Point;
///
/// let centre: Point = "H8".parse()?;
/// assert_eq!((centre.column(), centre.row()), (7, 7));
/// assert_eq!(centre.to_string(), "h8");
/// # Ok::<(), qipai::gomoku::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(super) u16);

impl Point {
    /// How far apart the numbers of two points in one column are.
    pub(super) const STRIDE: u16 = 32;

    /// The point in a column and a row that are counted from 0, if it is within `z99`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 26 && row < 99 { Some(Self::at(column, row)) } else { None }
    }

    #[inline]
    pub(super) const fn at(column: u8, row: u8) -> Self {
        Self(row as u16 * Self::STRIDE + column as u16)
    }

    /// Its column, with `a` as 0.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.0 % Self::STRIDE) as u8
    }

    /// Its row, with the bottom one as 0.
    #[inline]
    pub const fn row(self) -> u8 {
        (self.0 / Self::STRIDE) as u8
    }
}

/// Why a text is not a point, or a list of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a point: write a column letter and a row number from 1, such as h8")]
pub struct NotationError(Quoted);

error_codes!(NotationError: Self(text) => "not-a-point" { text },);

/// Reads points in any letter case, run together or with spaces and commas between them.
///
/// ```
/// let points = qipai::gomoku::parse_points("h8i9, H10")?;
/// assert_eq!(points[2].to_string(), "h10");
/// # Ok::<(), qipai::gomoku::NotationError>(())
/// ```
pub fn parse_points(text: &str) -> Result<Vec<Point>, NotationError> {
    let mut points = Vec::new();
    let mut characters = plain(text).peekable();
    while let Some(first) = characters.next() {
        if matches!(first, ' ' | ',') {
            continue;
        }
        let mut word = String::from(first);
        while let Some(digit) = characters.next_if(char::is_ascii_digit) {
            word.push(digit);
        }
        points.push(read_word(&word).ok_or_else(|| NotationError(Quoted::new(&word)))?);
    }
    Ok(points)
}

fn read_word(word: &str) -> Option<Point> {
    let (letter, number) = word.split_at_checked(1)?;
    let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
    Point::new(column, number.parse::<u8>().ok()?.checked_sub(1)?)
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match parse_points(text).as_deref() {
            Ok(&[point]) => Ok(point),
            _ => Err(NotationError(Quoted::new(text))),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

serialize_as_text!(Point);
