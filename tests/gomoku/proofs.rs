//! `solve`, against searches that try every legal move and know only the rules.

use qipai::gomoku::ai::{Proof, Request};
use qipai::gomoku::{Colour, Engine, Point, Position, Rule, Size, Winner};
use qipai::table::{Budget, Level, Rng, SearchRunner, Seed};
use serde_json::json;

use crate::{call, crowd, point, position};

fn prove(engine: &Engine, position: &Position, work: u64) -> Proof {
    SearchRunner::new(engine.prove(position).unwrap(), Budget::Work(work)).finish()
}

fn after(position: &Position, at: Point) -> Position {
    let mut next = position.clone();
    next.play(at).unwrap();
    next
}

/// Whether the mover can force five with `stones` more of its own.
fn wins_within(position: &Position, stones: u32) -> bool {
    let us = Some(Winner::from(position.turn()));
    position.legal().into_iter().any(|at| {
        let next = after(position, at);
        let answered = |reply| wins_within(&after(&next, reply), stones - 1);
        next.winner() == us
            || stones > 1 && next.winner().is_none() && next.legal().into_iter().all(answered)
    })
}

/// A 9×9 board so full that every line of play can be tried.
fn nearly_full(rule: Rule, rng: &mut Rng) -> Position {
    let mut position = Position::new(rule, Size::new(9).unwrap());
    let corner = Point::new(rng.below(6) as u8, rng.below(6) as u8).unwrap();
    let is_kept = |at: Point| {
        at.column().wrapping_sub(corner.column()) < 4 && at.row().wrapping_sub(corner.row()) < 4
    };
    let mut points = position.legal();
    rng.shuffle(&mut points);
    points.sort_by_key(|&at| is_kept(at));
    for at in points {
        let mut next = position.clone();
        // Leaving no five to complete keeps the position from being trivial.
        let quiet = |next: &Position| {
            let passed =
                Position::from_stones(rule, next.board().size(), &stones(next), !next.turn());
            next.winner().is_none() && !wins_within(&passed.unwrap(), 1)
        };
        if position.moves().len() < 62 && next.play(at).is_ok() && quiet(&next) {
            position = next;
        }
    }
    position
}

fn stones(position: &Position) -> Vec<(Point, Colour)> {
    position.moves().iter().map(|&at| (at, position.board().stone(at).unwrap())).collect()
}

#[test]
fn short_wins_are_those_of_an_exhaustive_search() {
    let (engine, mut rng, mut wins) = (Engine::default(), Rng::new(Seed(7)), 0);
    for number in 0..90 {
        let position = nearly_full(Rule::ALL[number % 3], &mut rng);
        let proof = prove(&engine, &position, 300_000);
        assert!(proof.win != proof.refuted);
        if !proof.win {
            assert!(!wins_within(&position, 3), "missed a win after {:?}", position.moves());
        } else if proof.line.len() <= 7 {
            assert!(wins_within(&position, 4), "a false win after {:?}", position.moves());
            wins += 1;
        }
    }
    assert!((15..75).contains(&wins), "{wins} wins");
}

/// Plays the prover's first move, and requires a proof again after every legal reply. The
/// longest is followed in the same way, down to the five.
fn check_win(engine: &Engine, position: &Position, proof: &Proof, rng: &mut Rng) {
    let mut end = position.clone();
    proof.line.iter().for_each(|&at| end.play(at).unwrap());
    assert_eq!(end.winner(), Some(position.turn().into()), "{:?}", end.moves());

    let next = after(position, proof.line[0]);
    let mut longest: Option<(Position, Proof)> = None;
    let mut replies = next.legal();
    rng.shuffle(&mut replies);
    for reply in replies {
        let answered = after(&next, reply);
        assert_eq!(answered.winner(), None, "{:?}", answered.moves());
        let again = prove(engine, &answered, 500_000);
        assert!(again.win, "a false win: {:?}", answered.moves());
        if longest.as_ref().is_none_or(|(_, best)| again.line.len() > best.line.len()) {
            longest = Some((answered, again));
        }
    }
    if let Some((answered, again)) = longest {
        check_win(engine, &answered, &again, rng);
    }
}

#[test]
fn long_wins_hold_against_every_reply() {
    let (engine, mut rng, mut checked) = (Engine::default(), Rng::new(Seed(8)), 0);
    while checked < 24 {
        let position = crowd(
            Rule::ALL[checked % 3],
            Size::new(9).unwrap(),
            18 + rng.below(12) as usize,
            3,
            &mut rng,
        );
        let proof = prove(&engine, &position, 3000);
        if proof.nodes > 3 && proof.win {
            check_win(&engine, &position, &proof, &mut rng);
            checked += 1;
        }
    }
}

#[test]
fn the_prover_and_the_search_never_contradict_each_other() {
    let (engine, mut rng, mut losses) = (Engine::default(), Rng::new(Seed(9)), 0);
    for number in 0..300 {
        let position =
            crowd(Rule::ALL[number % 3], Size::default(), 12 + rng.below(20) as usize, 4, &mut rng);
        let search = engine.analyse(&position, Request::new(Level::Master, Seed(1))).unwrap();
        let best = SearchRunner::new(search, Budget::Work(2000)).finish().moves.remove(0);
        if best.reasons.loss_in.is_some() {
            assert!(!prove(&engine, &position, 3000).win, "{:?}", position.moves());
            losses += 1;
        }
        let next = after(&position, best.point);
        if best.reasons.win_in.is_some_and(|stones| stones > 1) {
            assert!(!prove(&engine, &next, 3000).win, "{:?}", next.moves());
        }
    }
    assert!(losses > 10, "only {losses} losses");
}

#[test]
fn counter_fours_and_forbidden_points_decide_proofs() {
    for (why, rule, black, white, turn, win) in [
        ("a double three", "freestyle", "f8g8h6h7", "a1", "black", true),
        ("a four and a three", "renju", "e8f8g8h6h7", "d8", "black", true),
        ("a block that makes a three", "freestyle", "e8f8g8h6h7", "d8f7g9g6g7i9i10", "black", true),
        (
            "a block that makes a four",
            "freestyle",
            "e8f8g8h6h7",
            "d8f7g9g6g7i9i10i11",
            "black",
            false,
        ),
        ("two fours", "freestyle", "b1c1d1e2e3e4", "a1e6", "black", true),
        ("two forbidden fours", "renju", "a1b1c1d2d3d4", "d6c2c3e2e3b2e4c4", "black", false),
        ("a four whose block is forbidden", "renju", "f8g8h9h10c3", "d4e5f6", "white", true),
        ("the same block, allowed", "standard", "f8g8h9h10c3", "d4e5f6", "white", false),
        ("a five that would be six", "standard", "a1b1c1e1f1", "o15", "black", false),
    ] {
        let argument =
            json!({"rule": rule, "black": black, "white": white, "turn": turn, "work": 50_000});
        assert_eq!(call("solve", argument).unwrap()["win"], win, "{why}");
    }
}

#[test]
fn a_four_that_leaves_black_no_legal_point_only_draws() {
    let (four, block) = (point("e4"), point("e5"));
    let colour = |at: Point| match (at.column(), at.row()) {
        (1..=7, 4) | (4, 5) => Colour::Black,
        (4, 0..=2) => Colour::White,
        (column, row) => Colour::BOTH[usize::from((column + 2 * row) % 4 < 2)],
    };
    let size = Size::new(9).unwrap();
    let points = Position::new(Rule::Renju, size).legal().into_iter();
    let mut stones: Vec<_> =
        points.filter(|at| ![four, block].contains(at)).map(|at| (at, colour(at))).collect();
    let wins = |stones: &[_]| {
        let position = Position::from_stones(Rule::Renju, size, stones, Colour::White).unwrap();
        assert_eq!(prove(&Engine::default(), &position, 3000).win, wins_within(&position, 2));
        wins_within(&position, 2)
    };
    assert!(!wins(&stones));
    stones.retain(|&(at, _)| at != point("a9"));
    assert!(wins(&stones));
}

#[test]
fn a_quiet_opening_is_refuted_at_once() {
    let proof = prove(&Engine::default(), &position(Rule::Freestyle, "h8 h9"), 3000);
    assert!(proof.refuted && !proof.win && proof.line.is_empty());
}
