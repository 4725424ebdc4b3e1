//! The transposition table of the alpha-beta search.

use std::cell::Cell;
use std::rc::Rc;

use super::config::PLY;
use super::score::{DECISIVE, PROVED, Score};
use crate::gomoku::Point;

/// What searches have found out about positions under one rule and on one size of board.
///
/// A clone is the same table, so a program that plays a whole game can keep it from move to move.
#[derive(Clone)]
pub struct TranspositionTable(Rc<[Cell<u64>]>);

/// How a remembered score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Point>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the score can stand for a search to `depth` that only asks if `beta` is reached.
    #[inline]
    pub fn settles(&self, depth: i32, beta: Score) -> bool {
        let deep_enough = self.depth >= depth;
        if self.score >= beta {
            self.bound != Bound::AtMost && (deep_enough || self.score >= PROVED)
        } else {
            self.bound != Bound::AtLeast && (deep_enough || self.score <= -PROVED)
        }
    }
}

// From the lowest bit: 16 of score, 10 of move, 2 of bound, 8 of depth, and the key's top 28.
const KEY_SHIFT: u32 = 36;
const NO_MOVE: u16 = 0x3ff;
/// Depths are kept to this many units.
const DEPTH_STEP: i32 = 4;

impl TranspositionTable {
    /// The largest table that fits in `bytes`, though never under 4 KB.
    pub fn new(bytes: usize) -> Self {
        Self((0..1 << (bytes / 8).max(512).ilog2()).map(|_| Cell::new(0)).collect())
    }

    #[inline]
    fn cell(&self, key: u64) -> &Cell<u64> {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    /// Starts fetching an entry from main memory, so that it is at hand when it is wanted.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        let _cell = self.cell(key);
        #[cfg(target_arch = "x86_64")]
        safe_arch::prefetch_t0(_cell);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word = self.cell(key).get();
        let bound = match word >> 26 & 3 {
            _ if (word ^ key) >> KEY_SHIFT != 0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exact,
            _ => return None,
        };
        let best = (word >> 16) as u16 & NO_MOVE;
        Some(Entry {
            best: (best != NO_MOVE).then_some(Point(best)),
            score: (word as i16).into(),
            bound,
            depth: i32::from((word >> 28) as u8) * DEPTH_STEP,
        })
    }

    /// A mere bound does not take the place of what a deeper search found in the same position.
    #[inline]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let is_bound = entry.bound != Bound::Exact && entry.score.abs() <= DECISIVE;
        if is_bound && self.get(key).is_some_and(|old| old.depth >= entry.depth + PLY) {
            return;
        }
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | (((entry.depth + DEPTH_STEP - 1) / DEPTH_STEP).clamp(0, 255) as u64) << 28
            | (entry.bound as u64) << 26
            | u64::from(entry.best.map_or(NO_MOVE, |point| point.0)) << 16
            | u64::from(entry.score as u16);
        self.cell(key).set(word);
    }
}
