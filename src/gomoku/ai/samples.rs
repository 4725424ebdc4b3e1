//! Positions as the network sees them, for the program that fits its weights.

use std::rc::Rc;

use super::eval_tables::EvalTables;
use super::search_board::SearchBoard;
use super::shape::{Class, Shape};
use super::tactics::Urgency;
use super::vcf::{VcfLimits, VcfSearch};
use crate::gomoku::{Colour, Point, Position};

/// An empty point that sees a stone. The network gives any other point no features.
#[derive(Clone, Copy, Debug)]
pub struct PointFeatures {
    /// Where it is.
    pub point: Point,
    /// Its four lines, as places in [`EvalTables::pairs`].
    pub patterns: [u16; 4],
    /// Whether the search would weigh it as a move.
    pub candidate: bool,
}

impl EvalTables {
    /// The shapes that `colour` can have, in the order of a weights file.
    pub fn shapes(&self, colour: Colour) -> &[Shape] {
        &self.patterns.colours[colour].shapes
    }

    /// Black's shape and white's that a line can have, as places in [`EvalTables::shapes`].
    pub fn pairs(&self) -> &[[u16; 2]] {
        &self.patterns.pairs
    }

    /// The network's input, unless fours settle `position` and the search would never ask.
    pub fn point_features(self: &Rc<Self>, position: &Position) -> Option<Vec<PointFeatures>> {
        let (mut board, mut vcf) = (SearchBoard::new(self.clone(), position), VcfSearch::default());
        let (all, us) = (board.all_threats(), position.turn());
        let limits = VcfLimits::USUAL;
        if board.urgency(all) != Urgency::Free || vcf.find(&mut board, us, limits).is_some() {
            return None;
        }
        let defences = board.defences(all, &mut vcf, limits);
        let sees_a_stone = |pattern: &u16| {
            let pair = self.pairs()[usize::from(*pattern)];
            let class = |colour| self.shapes(colour)[usize::from(pair[colour])].class;
            Colour::BOTH.into_iter().any(|colour| class(colour) > Class::One)
        };
        let point_features = position.board().empty_points().map(|point| PointFeatures {
            point,
            patterns: board.patterns(point).map(|pattern| pattern.row / 2),
            candidate: defences.is_none_or(|set| set.contains(point)) && !board.forbids(point, us),
        });
        Some(point_features.filter(|features| features.patterns.iter().any(sees_a_stone)).collect())
    }
}
