//! Rows, renju's forbidden points and the end of a game.

use std::collections::BTreeSet;

use qipai::gomoku::{Colour, Foul, Point, Position, Refusal, Rule, Size, Winner, parse_points};
use qipai::table::{Rng, Seed};

use crate::{any_size, near, point, position};

fn stones(size: Size, black: &str, white: &str) -> Position {
    let of = |text, colour| parse_points(text).unwrap().into_iter().map(move |at| (at, colour));
    let stones: Vec<_> = of(black, Colour::Black).chain(of(white, Colour::White)).collect();
    Position::from_stones(Rule::Renju, size, &stones, Colour::Black).unwrap()
}

#[test]
fn six_in_a_row_depends_on_the_rule_and_the_colour() {
    let black_six = "b3 o1 c3 o3 d3 o5 f3 o7 g3 o9 e3";
    let white_six = "o1 b3 o3 c3 o5 d3 o7 f3 o9 g3 o11 e3";
    for (rule, after_black, after_white) in [
        (Rule::Freestyle, Some(Winner::Black), Some(Winner::White)),
        (Rule::Standard, None, None),
        (Rule::Renju, Some(Winner::White), Some(Winner::White)),
    ] {
        assert_eq!(position(rule, black_six).winner(), after_black, "{rule}");
        assert_eq!(position(rule, white_six).winner(), after_white, "{rule}");
    }
    assert_eq!(position(Rule::Renju, black_six).winning_row(), []);
    assert_eq!(
        position(Rule::Renju, white_six).winning_row(),
        parse_points("b3c3d3e3f3g3").unwrap()
    );
}

#[test]
fn rows_do_not_run_round_an_edge() {
    assert_eq!(position(Rule::Freestyle, "m1 h8 n1 h10 o1 h12 a2 h14 b2").winner(), None);
}

#[test]
fn renju_names_each_foul() {
    for (why, black, white, foul) in [
        ("six", "e8f8g8i8j8", "", Some(Foul::Overline)),
        ("two fours", "e8f8g8h5h6h7", "d8h4", Some(Foul::DoubleFour)),
        ("two fours in one line", "e8g8i8k8", "", Some(Foul::DoubleFour)),
        ("two threes", "f8g8h6h7", "", Some(Foul::DoubleThree)),
        ("two split threes", "e8f8h5h7", "", Some(Foul::DoubleThree)),
        ("a four and a three", "e8f8g8h6h7", "d8", None),
        ("a blocked three", "f8g8h6h7", "e8", None),
        ("a three without room", "g8i8h6h7", "e8k8", None),
        ("a three that would grow to six", "g8i8d8l8h6h7", "", None),
        ("five beside six", "d8e8f8g8h5h6h7h9h10", "", None),
        ("a three whose only fourth stone is forbidden", "e8f8h9h10g5g6g7g9g10", "", None),
        ("a three whose only fourth stone makes five", "e8f8h9h10g4g5g6g7", "", None),
    ] {
        let position = stones(Size::default(), black, white);
        assert_eq!(position.board().foul(point("h8")), foul, "{why}");
    }
}

#[test]
fn a_game_is_drawn_when_black_has_only_forbidden_points() {
    let size = Size::new(9).unwrap();
    let gap = point("d1");
    let colour = |at: Point| match (at.row(), (at.column() + 2 * at.row()) % 4) {
        (0, _) | (_, 0 | 1) => Colour::Black,
        _ => Colour::White,
    };
    let points = Position::new(Rule::Renju, size).legal().into_iter();
    let mut stones: Vec<_> = points.filter(|&at| at != gap).map(|at| (at, colour(at))).collect();
    let winner = |rule, stones: &[_]| {
        Position::from_stones(rule, size, stones, Colour::Black).unwrap().winner()
    };
    assert_eq!(winner(Rule::Renju, &stones), Some(Winner::Draw));
    assert_eq!(winner(Rule::Standard, &stones), None);

    stones.retain(|&(at, _)| at != point("c9"));
    let mut position = Position::from_stones(Rule::Renju, size, &stones, Colour::White).unwrap();
    position.play(point("c9")).unwrap();
    assert_eq!(position.winner(), Some(Winner::Draw));
    assert_eq!(position.play(gap), Err(Refusal::Over));
}

/// Renju from its definitions, on sets of coordinates.
#[derive(Clone)]
struct Slow {
    black: BTreeSet<Spot>,
    empty: BTreeSet<Spot>,
}

type Spot = (i32, i32);
const WAYS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Slow {
    fn with(&self, spot: Spot) -> Self {
        let mut next = self.clone();
        next.empty.remove(&spot);
        next.black.insert(spot);
        next
    }

    fn row(&self, (x, y): Spot, (dx, dy): Spot) -> BTreeSet<Spot> {
        let ray =
            |sign: i32| (1..).map(move |steps| (x + sign * steps * dx, y + sign * steps * dy));
        let stones = |sign| ray(sign).take_while(|spot| self.black.contains(spot));
        stones(1).chain(stones(-1)).chain([(x, y)]).collect()
    }

    /// The empty spots that would join the stone on `spot` in a row of just `length`.
    fn growers(&self, spot: Spot, way: Spot, length: usize) -> Vec<Spot> {
        let line = (-4..=4).map(|steps| (spot.0 + steps * way.0, spot.1 + steps * way.1));
        let grows = |row: BTreeSet<Spot>| row.len() == length && row.contains(&spot);
        line.filter(|at| self.empty.contains(at) && grows(self.row(*at, way))).collect()
    }

    fn makes_five(&self, spot: Spot) -> bool {
        WAYS.iter().any(|&way| self.row(spot, way).len() == 5)
    }

    fn forbids(&self, spot: Spot) -> bool {
        if self.makes_five(spot) || WAYS.iter().all(|&way| !self.has_company(spot, way)) {
            return false;
        }
        let after = self.with(spot);
        let mut fours = BTreeSet::new();
        for way in WAYS {
            for fifth in after.growers(spot, way, 5) {
                fours.insert(&after.row(fifth, way) - &BTreeSet::from([fifth]));
            }
        }
        let is_three = |&&way: &&Spot| {
            after.growers(spot, way, 4).into_iter().any(|fourth| {
                after.with(fourth).growers(spot, way, 5).len() == 2
                    && !after.makes_five(fourth)
                    && !after.forbids(fourth)
            })
        };
        let maybe = WAYS.iter().filter(|&&way| !after.growers(spot, way, 4).is_empty()).count();
        WAYS.iter().any(|&way| after.row(spot, way).len() > 5)
            || fours.len() > 1
            || (maybe > 1 && WAYS.iter().filter(is_three).count() > 1)
    }

    fn has_company(&self, (x, y): Spot, (dx, dy): Spot) -> bool {
        (-4..=4).filter(|steps| self.black.contains(&(x + steps * dx, y + steps * dy))).count() > 1
    }
}

#[test]
fn forbidden_points_equal_those_of_the_definitions() {
    let (mut rng, mut found) = (Rng::new(Seed(1)), 0);
    for _ in 0..500 {
        let empty = Position::new(Rule::Renju, any_size(&mut rng));
        let centre = *rng.pick(&empty.legal()).unwrap();
        let crowd: BTreeSet<_> = (0..28).map(|_| near(centre, 4, &mut rng)).collect();
        let crowd = crowd.into_iter().filter(|&at| empty.board().contains(at));
        let stones: Vec<_> =
            crowd.map(|at| (at, Colour::BOTH[usize::from(rng.below(7) == 0)])).collect();
        let position =
            Position::from_stones(Rule::Renju, empty.board().size(), &stones, Colour::Black);
        let board = position.unwrap().board().clone();

        let spot = |at: Point| (i32::from(at.column()), i32::from(at.row()));
        let black = board.points().filter(|&at| board.stone(at) == Some(Colour::Black));
        let slow = Slow {
            black: black.map(spot).collect(),
            empty: board.empty_points().map(spot).collect(),
        };
        let expected: Vec<_> = board.empty_points().filter(|&at| slow.forbids(spot(at))).collect();
        assert_eq!(board.forbidden_points(), expected, "{stones:?}");
        found += expected.len();
    }
    assert!(found > 500, "only {found} forbidden points were compared");
}
