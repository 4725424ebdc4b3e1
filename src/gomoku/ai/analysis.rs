//! What a bot makes of a position.

use serde::Serialize;

use super::score::{self, PROVED, Score};
use super::threats::{Threat, Threats};
use crate::gomoku::{Colour, Point};
use crate::table::Candidate;

/// What a bot makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The best move, then as many of the next best as were asked for and do not lose at once.
    pub moves: Vec<Ranked>,
    /// The deepest iteration that was finished.
    pub depth: u32,
    /// How many positions were searched.
    pub nodes: u64,
}

impl Analysis {
    /// The moves in the form that every game's advice has.
    pub fn candidates(&self) -> Vec<Candidate<Point, Reasons>> {
        let candidate = |ranked: &Ranked| Candidate {
            action: ranked.point,
            value: ranked.expectation(),
            reasons: ranked.reasons.clone(),
        };
        self.moves.iter().map(candidate).collect()
    }
}

/// A move that a bot weighed.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    /// Where to play.
    pub point: Point,
    /// The log-odds of winning times 200, or beyond ±15,000 for a win or loss that was seen.
    pub score: i32,
    /// What it does.
    pub reasons: Reasons,
}

/// The figures from which to word why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reasons {
    /// The play that is expected, starting with the move.
    pub line: Vec<Point>,
    /// What the stone makes.
    pub makes: Option<Threat>,
    /// What the opponent would have made on the same point.
    pub blocks: Option<Threat>,
    /// If a win is proved: the mover's stones up to the five, this one included.
    pub win_in: Option<u32>,
    /// If a loss is proved: the opponent's stones up to the five.
    pub loss_in: Option<u32>,
}

impl Ranked {
    /// The move that `line` starts with, given what stones would make on its point.
    pub(super) fn new(line: Vec<Point>, score: Score, threats: Threats, mover: Colour) -> Self {
        let proved = |score| (score >= PROVED).then(|| score::stones_to_end(score).div_ceil(2));
        let (makes, blocks) = (threats.name(mover), threats.name(!mover));
        let (win_in, loss_in) = (proved(score), proved(-score));
        Self { point: line[0], score, reasons: Reasons { line, makes, blocks, win_in, loss_in } }
    }

    /// The mover's expected result, from 0 to 1. Only a proof gives 0 or 1.
    pub fn expectation(&self) -> f64 {
        score::expectation(self.score)
    }
}
