//! The hash of a position: Zobrist's method, with a mixer in place of a table.

use crate::gomoku::{Colour, Point};

/// A stone's part of the hash.
#[inline]
pub const fn of_stone(point: Point, colour: Colour) -> u64 {
    let word = (2 * point.0 as u64 + colour as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let word = (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    word ^ word >> 32
}

/// The turn's part: that of a stone beside the board.
#[inline]
pub const fn of_turn(colour: Colour) -> u64 {
    of_stone(Point(Point::STRIDE - 1), colour)
}

/// What playing a stone, or taking it back, does to the hash.
#[inline]
pub fn of_move(point: Point, colour: Colour) -> u64 {
    of_stone(point, colour) ^ const { of_turn(Colour::Black) ^ of_turn(Colour::White) }
}
