//! A network and the pattern tables, made ready for one rule.

use super::features::Features;
use super::network::{Head, Network};
use super::patterns::{PATTERNS, Pattern, Patterns, table};
use super::shape::Role;
use crate::gomoku::{Colour, Rule};

/// All that a search knows beforehand. It takes a few milliseconds to make, so searches share it.
pub struct EvalTables {
    pub(super) patterns: Patterns,
    pub(super) head: Box<Head>,
    /// For each pattern, the rows of black's shape and of white's added up.
    rows: Box<[Features; PATTERNS]>,
}

impl EvalTables {
    /// Makes the tables for `rule`.
    pub fn new(rule: Rule, network: &Network) -> Self {
        let patterns = Patterns::new(rule);
        let mut rows = table(Features::default());
        for (row, pair) in rows.iter_mut().zip(&patterns.pairs) {
            for colour in Colour::BOTH {
                let number = usize::from(pair[colour]);
                let shape = patterns.colours[colour].shapes[number];
                *row = *row + network.row(Role::of(rule, colour), colour, number, shape);
            }
        }
        Self { patterns, head: network.head(), rows }
    }

    #[inline(always)]
    pub(super) fn row(&self, pattern: Pattern) -> Features {
        self.rows[usize::from(pattern.number) % PATTERNS]
    }
}
