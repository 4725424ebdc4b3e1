//! A network and the pattern tables, made ready for one rule.

use super::features::Features;
use super::head::Head;
use super::network::{Network, Output};
use super::patterns::{Pattern, Patterns, SHAPE_PAIRS, table};
use super::shape::Role;
use crate::gomoku::{Colour, Rule};

/// All that a search knows beforehand. It takes a few milliseconds to make, so searches share it.
pub struct EvalTables {
    pub(super) patterns: Patterns,
    /// By the mover's colour.
    pub(super) heads: [Box<Head>; 2],
    /// By [`Output`].
    rows: [Rows; 2],
}

impl EvalTables {
    /// Makes the tables for `rule`.
    pub fn new(rule: Rule, network: &Network) -> Self {
        let patterns = Patterns::new(rule);
        let rows = [Output::Value, Output::Policy].map(|output| {
            let mut rows = table(Features::default());
            for (at, row) in rows[..2 * patterns.pairs.len()].iter_mut().enumerate() {
                for colour in Colour::BOTH {
                    let number = usize::from(patterns.pairs[at / 2][colour]);
                    let (role, shape) =
                        (Role::of(rule, colour), patterns.colours[colour].shapes[number]);
                    let halves = network.row(output, at % 2 == 1, role, number, shape.class);
                    *row = *row + Features::new([halves[colour], halves[!colour]]);
                }
            }
            Rows(rows)
        });
        let heads = Colour::BOTH.map(|colour| network.head(Role::of(rule, colour)));
        Self { patterns, heads, rows }
    }

    #[inline(always)]
    pub(super) fn rows(&self, output: Output) -> &Rows {
        &self.rows[output as usize]
    }
}

/// For each pattern, the rows of black's shape and of white's added up.
pub struct Rows(Box<[Features; 2 * SHAPE_PAIRS]>);

impl Rows {
    #[inline(always)]
    pub fn of(&self, pattern: Pattern) -> Features {
        self.0[usize::from(pattern.row) % (2 * SHAPE_PAIRS)]
    }
}
