//! How each level searches.

use serde::{Deserialize, Serialize};

use super::score::Score;
use super::vcf::VcfLimits;
use crate::gomoku::Point;
use crate::table::Level;

/// One move's worth of depth.
pub const PLY: i32 = 16;

/// What a search may see, and how it spends its nodes.
#[derive(Clone, Copy, Debug)]
pub struct SearchConfig {
    /// The deepest iteration, in moves.
    pub(super) depth: u32,
    /// The most nodes for each move that is to be ranked.
    pub(super) nodes: u64,
    pub(super) vcf: VcfLimits,
    /// How far off an estimate may be, either way.
    pub(super) noise: Score,
    /// Its pruning and reductions.
    pub tuning: Tuning,
}

impl SearchConfig {
    /// The configuration of a level. The novice does not search, and gets that of `casual`.
    pub fn of(level: Level) -> Self {
        let tuning = Tuning::default();
        let master = Self { depth: 60, nodes: u64::MAX, vcf: VcfLimits::USUAL, noise: 0, tuning };
        match level {
            Level::Master => master,
            Level::Strong => Self { nodes: 8_000, ..master },
            Level::Casual | Level::Novice => {
                Self { depth: 1, vcf: VcfLimits { length: 1, tries: 8 }, noise: 250, ..master }
            }
        }
    }
}

/// How one search differs from a level's usual search for a move.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// The deepest iteration.
    pub depth: Option<u32>,
    /// Points that the first move avoids while it has any other.
    pub barred: Vec<Point>,
    /// Whether the score matters as much as the move: openings do not vary, a forced move is
    /// searched like any other, and one proof does not end the search of the other moves.
    pub for_score: bool,
}

impl Scope {
    /// That of a person's analysis.
    pub fn analysis() -> Self {
        Self { for_score: true, ..Self::default() }
    }
}

/// The search's numbers. Depths are in sixteenths of a move, margins in units of score, and
/// policy in 64ths of a nat. A slope is for each move of depth.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// The depth that a four and its block take together.
    pub(super) four_cost: i32,
    /// Less, when they may only put off the answer to an open three.
    pub(super) delay_cost: i32,
    /// The depth that making an open three takes.
    pub(super) three_cost: i32,
    /// The depth that answering one takes.
    pub(super) defence_cost: i32,

    /// How far above beta an estimate ends the search of a node.
    pub(super) futility_base: Score,
    pub(super) futility_slope: Score,
    /// More, when the opponent has an open three.
    pub(super) futility_threatened: Score,
    /// How far below alpha it does.
    pub(super) razor_base: Score,
    pub(super) razor_slope: Score,

    /// How many moves a node tries, in sixteenths.
    pub(super) count_base: i32,
    pub(super) count_slope: i32,
    /// How many more while all of them lose.
    pub(super) count_losing: i32,
    /// How much less policy than the best a move may have and still be tried.
    pub(super) gap_base: i32,
    pub(super) gap_slope: i32,
    /// From this depth on, quiet nodes weigh every point with an open two.
    pub(super) wide_depth: i32,

    /// A late move's reduction: for the product of the logarithms of its number and the depth,
    pub(super) reduce_late: i32,
    /// for each nat of policy that it lacks,
    pub(super) reduce_gap: i32,
    /// for each unit of log-odds that the estimate is below alpha,
    pub(super) reduce_behind: i32,
    /// at a node that was expected to be cut off,
    pub(super) reduce_cut: i32,
    /// and less on the main line.
    pub(super) reduce_main: i32,
    /// The reduction of a deep node for which no best move is remembered.
    pub(super) reduce_unknown: i32,

    /// From this depth on, a remembered move that no other comes near is searched deeper.
    pub(super) singular_depth: i32,
    pub(super) singular_slope: Score,
    pub(super) singular_extension: i32,

    /// The policy that a move gains from a perfect history, from having caused the last cut-off
    /// at its ply, and from having refuted the same last move.
    pub(super) history_bonus: i32,
    pub(super) killer_bonus: i32,
    pub(super) reply_bonus: i32,
    /// Half the width of the first window round the last iteration's score.
    pub(super) aspiration: Score,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            four_cost: 11,
            delay_cost: 5,
            three_cost: 12,
            defence_cost: 4,
            futility_base: 18,
            futility_slope: 60,
            futility_threatened: 38,
            razor_base: 106,
            razor_slope: 130,
            count_base: 12,
            count_slope: 46,
            count_losing: 155,
            gap_base: 101,
            gap_slope: 75,
            wide_depth: 55,
            reduce_late: 13,
            reduce_gap: 9,
            reduce_behind: 2,
            reduce_cut: 11,
            reduce_main: 12,
            reduce_unknown: 5,
            singular_depth: 160,
            singular_slope: 10,
            singular_extension: 8,
            history_bonus: 143,
            killer_bonus: 44,
            reply_bonus: 50,
            aspiration: 33,
        }
    }
}
