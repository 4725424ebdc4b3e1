//! Positions as the network sees them, for the program that fits its weights.

use std::rc::Rc;

use super::brain::Brain;
use super::field::Field;
use super::fours::{Effort, Fours};
use super::shape::{Class, Shape};
use super::tactics::Urgency;
use crate::gomoku::{Colour, Point, Position};

/// An empty point that sees a stone. The network gives any other point no features.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Where it is.
    pub point: Point,
    /// Its four lines, as places in [`Brain::pairs`].
    pub patterns: [u16; 4],
    /// Whether the search would weigh it as a move.
    pub candidate: bool,
}

impl Brain {
    /// The shapes that `colour` can have, in the order of a weights file.
    pub fn shapes(&self, colour: Colour) -> &[Shape] {
        &self.patterns.sights[colour].shapes
    }

    /// For each pattern of a line, where black's shape and white's are in [`Brain::shapes`].
    pub fn pairs(&self) -> &[[u16; 2]] {
        &self.patterns.pairs
    }

    /// The network's input, unless fours settle `position` and the search would never ask.
    pub fn sightings(self: &Rc<Self>, position: &Position) -> Option<Vec<Sighting>> {
        let (mut field, mut fours) = (Field::new(self.clone(), position), Fours::default());
        let (all, us) = (field.all_threats(), position.turn());
        let effort = Effort::USUAL;
        if field.urgency(all) != Urgency::Free || fours.find(&mut field, us, effort).is_some() {
            return None;
        }
        let defences = field.defences(all, &mut fours, effort);
        let sees_a_stone = |pattern: &u16| {
            let pair = self.pairs()[usize::from(*pattern)];
            let class = |colour| self.shapes(colour)[usize::from(pair[colour])].class;
            Colour::BOTH.into_iter().any(|colour| class(colour) > Class::One)
        };
        let sightings = position.board().empty_points().map(|point| Sighting {
            point,
            patterns: field.patterns(point).map(|pattern| pattern.number),
            candidate: defences.is_none_or(|set| set.contains(point)) && !field.forbids(point, us),
        });
        Some(sightings.filter(|sighting| sighting.patterns.iter().any(sees_a_stone)).collect())
    }
}
