//! The novice's fixed rules.

use qipai::gomoku::{Colour, Point, Position, Rule, Size, parse_points};
use qipai::table::{Rng, Seed};
use serde_json::json;

use crate::{call, near, point};

fn novice(rule: Rule, moves: &str) -> Point {
    let argument = json!({"moves": moves, "rule": rule, "level": "novice", "seed": 1});
    point(call("choose", argument).unwrap()["move"].as_str().unwrap())
}

#[test]
fn it_opens_in_the_centre() {
    assert_eq!(novice(Rule::Renju, ""), point("h8"));
}

#[test]
fn it_completes_its_five_and_else_blocks() {
    assert_eq!(novice(Rule::Freestyle, "a1 h8 a2 i8 a3 j8 a4 k8"), point("a5"));
    assert_eq!(novice(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 h9 a4"), point("a5"));
    // Six would win nothing here.
    assert_eq!(novice(Rule::Standard, "b3 o1 c3 o2 d3 o3 f3 a15 g3 o4"), point("o5"));
}

#[test]
fn it_leaves_a_forbidden_block_alone() {
    let moves = "f8 d4 g8 e5 h9 f6 h10 o1 c3 g7";
    assert_eq!(novice(Rule::Freestyle, moves), point("h8"));
    assert_ne!(novice(Rule::Renju, moves), point("h8"));
}

#[test]
fn it_plays_the_best_sum_over_all_572_lines() {
    let mut lines = Vec::new();
    for (start, (dx, dy)) in
        (0..225).flat_map(|at| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| (at, way)))
    {
        let line = (0..5).map(|steps| (start % 15 + steps * dx, start / 15 + steps * dy));
        if line.clone().all(|(x, y): (i32, i32)| x < 15 && (0..15).contains(&y)) {
            lines
                .push(line.map(|(x, y)| Point::new(x as u8, y as u8).unwrap()).collect::<Vec<_>>());
        }
    }
    assert_eq!(lines.len(), 572);

    let mut rng = Rng::new(Seed(2));
    for _ in 0..60 {
        let mut position = Position::new(Rule::Freestyle, Size::default());
        let centre = *rng.pick(&parse_points("h8 b2 n8 e12").unwrap()).unwrap();
        while position.moves().len() < 6 {
            let _ = position.play(near(centre, 3, &mut rng));
        }
        let sum = |at: Point, colour: Colour, worth: [u32; 5]| -> u32 {
            let count = |line: &[Point], colour| {
                line.iter().filter(|&&at| position.board().stone(at) == Some(colour)).count()
            };
            let open = lines.iter().filter(|line| line.contains(&at) && count(line, !colour) == 0);
            open.map(|line| worth[count(line, colour)]).sum()
        };
        let rank = |at| {
            let own = sum(at, Colour::Black, [0, 15, 25, 45, 85]);
            let other = sum(at, Colour::White, [0, 10, 20, 40, 80]);
            (own.max(other), own.min(other))
        };
        let moves: String = position.moves().iter().map(Point::to_string).collect();
        let best = position.legal().into_iter().map(rank).max();
        assert_eq!(Some(rank(novice(Rule::Freestyle, &moves))), best, "{moves}");
    }
}
