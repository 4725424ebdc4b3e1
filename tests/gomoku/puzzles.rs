//! Puzzles, against a slow twin that tries every legal move and proves each position afresh.

use std::collections::HashMap;

use qipai::gomoku::ai::Proof;
use qipai::gomoku::{Colour, Engine, Point, Position, Rule};
use qipai::table::{Budget, SearchRunner};
use serde_json::{Value, json};

use crate::any_puzzle::{answers, attempt, each_puzzle, sorted, strings};
use crate::{point, position};

fn call(function: &str, argument: &Value) -> Result<Value, String> {
    crate::any_puzzle::call("gomoku", function, argument)
}

fn after(position: &Position, at: Point) -> Position {
    let mut next = position.clone();
    next.play(at).unwrap();
    next
}

#[derive(Default)]
struct Twin {
    engine: Engine,
    /// By the stones on the board, which fours reach in any order.
    can_hold: HashMap<Vec<Option<Colour>>, Option<bool>>,
}

/// The point on which the side that has just moved would complete five.
fn four(position: &Position) -> Option<Point> {
    let board = position.board();
    let stones: Vec<_> =
        position.moves().iter().map(|&at| (at, board.stone(at).unwrap())).collect();
    let passed =
        Position::from_stones(position.rule(), board.size(), &stones, !position.turn()).unwrap();
    passed.legal().into_iter().find(|&at| after(&passed, at).winner().is_some())
}

impl Twin {
    fn prove(&self, position: &Position) -> Proof {
        let prover = self.engine.prove(position).unwrap();
        SearchRunner::new(prover, Budget::Work(300_000)).finish()
    }

    /// None if the prover cannot tell.
    fn holds(&mut self, position: &Position, at: Point) -> Option<bool> {
        let next = after(position, at);
        if next.winner().is_some() {
            return Some(true);
        }
        let proof = self.prove(&next);
        if !proof.refuted {
            return proof.win.then_some(false);
        }
        match four(&next).filter(|&block| next.check(block).is_ok()) {
            Some(block) => self.can_hold(&after(&next, block)),
            None => Some(true),
        }
    }

    fn can_hold(&mut self, position: &Position) -> Option<bool> {
        let stones: Vec<_> =
            position.board().points().map(|at| position.board().stone(at)).collect();
        if let Some(&known) = self.can_hold.get(&stones) {
            return known;
        }
        let mut can_hold = Some(false);
        for at in position.legal() {
            let holds = self.holds(position, at);
            if holds != Some(false) {
                can_hold = holds;
            }
            if holds == Some(true) {
                break;
            }
        }
        self.can_hold.insert(stones, can_hold);
        can_hold
    }
}

fn start_of(puzzle: &Value) -> Position {
    let rule = puzzle["rules"]["rule"].as_str().unwrap().parse().unwrap();
    position(rule, puzzle["position"]["moves"].as_str().unwrap())
}

fn check_win(twin: &mut Twin, puzzle: &Value) {
    let (start, answers) = (start_of(puzzle), answers(puzzle));
    for at in start.legal() {
        let (next, action) = (after(&start, at), at.to_string());
        let (end, verdict) = attempt(call, puzzle, &puzzle["record"], &action);
        assert_eq!(verdict["right"], answers.contains(&action), "{:?}", next.moves());
        if verdict["right"] == true {
            assert_eq!(twin.can_hold(&next), Some(false), "a false win: {:?}", next.moves());
        } else {
            assert!(twin.prove(&next).win, "a false loss: {:?}", next.moves());
            assert_eq!(end["outcome"]["winner"], json!(!start.turn()), "{:?}", next.moves());
        }
    }
    let line = strings(&puzzle["facts"]["line"]);
    let end = line.iter().fold(start.clone(), |position, at| after(&position, point(at)));
    assert_eq!(end.winner(), Some(start.turn().into()), "{:?}", end.moves());
}

fn check_defence(twin: &mut Twin, puzzle: &Value) {
    let start = start_of(puzzle);
    let holds = |&at: &Point| {
        twin.holds(&start, at).unwrap_or_else(|| panic!("{at} is unsettled in {puzzle}"))
    };
    let (saving, losing): (Vec<_>, Vec<_>) = start.legal().into_iter().partition(holds);
    assert_eq!(answers(puzzle), sorted(saving), "{:?}", start.moves());
    let wrong = losing[losing.len() / 2].to_string();
    let (end, verdict) = attempt(call, puzzle, &puzzle["record"], &wrong);
    assert_eq!(verdict["right"], false);
    assert_eq!(end["outcome"]["winner"], json!(!start.turn()), "{:?}", start.moves());
}

/// The twin takes seconds for a puzzle, so the ordinary run gives it one in `every`.
fn check_some(kind: &str, count: u32, every: usize, check: fn(&mut Twin, &Value)) {
    let mut made = 0;
    each_puzzle(call, kind, count, |puzzle| {
        made += 1;
        if made % every == 1 % every {
            check(&mut Twin::default(), puzzle);
        }
    });
}

#[test]
fn the_answers_win_and_all_else_loses() {
    check_some("win", 1, 5, check_win);
}

#[test]
fn just_the_answers_hold() {
    check_some("defend", 1, 3, check_defence);
}

#[test]
#[ignore = "slow"]
fn the_answers_win_and_all_else_loses_in_hundreds() {
    check_some("win", 40, 1, check_win);
}

#[test]
#[ignore = "slow"]
fn just_the_answers_hold_in_hundreds() {
    check_some("defend", 40, 1, check_defence);
}

#[test]
fn a_given_position_is_answered_or_refused() {
    let given = |kind, position| call("puzzle", &json!({"kind": kind, "position": position}));
    let three = given("defend", json!({"moves": "h8 a1 i8 a15 j8"})).unwrap();
    assert_eq!(answers(&three), ["g8", "k8"]);
    assert!(given("defend", json!({"moves": "h8"})).unwrap_err().contains("no threat"));
    assert!(given("win", json!({"moves": "h8 a1 i8 a15 j8"})).unwrap_err().contains("no answer"));
}

#[test]
fn a_four_only_puts_the_defence_off() {
    let position = json!({"black": "h8i8j8a2", "white": "a3a4a5", "turn": "white"});
    let puzzle = call("puzzle", &json!({"kind": "defend", "position": position})).unwrap();
    let (state, verdict) = attempt(call, &puzzle, &puzzle["record"], "a6");
    assert_eq!(verdict, json!({"right": true, "done": false, "line": ["a7"]}));
    let (_, verdict) = attempt(call, &puzzle, &state["record"], "g8");
    assert_eq!(verdict, json!({"right": true, "done": true, "line": []}));
}

fn first_attempt(position: Value, action: &str) -> Value {
    let record = &call("start", &json!({"position": position})).unwrap()["record"];
    call("attempt", &json!({"record": record, "action": action})).unwrap()
}

#[test]
fn a_win_that_needs_a_later_quiet_move_is_right() {
    let verdict = first_attempt(json!({"black": "h8i9j8", "white": "h9i8", "turn": "black"}), "i7");
    assert_eq!(verdict, json!({"right": true, "done": false, "line": ["j7"]}));
    let [black, white] = [("h8 i9 j8 i7", Colour::Black), ("h9 i8 j7", Colour::White)]
        .map(|(points, colour)| points.split(' ').map(move |at| (point(at), colour)));
    let stones: Vec<_> = black.chain(white).collect();
    let held =
        Position::from_stones(Rule::Freestyle, Default::default(), &stones, Colour::Black).unwrap();
    assert!(Twin::default().prove(&held).refuted, "threats alone would have won");
}

#[test]
fn a_move_that_is_not_refuted_does_not_end_the_puzzle() {
    let verdict = first_attempt(json!({"black": "h8i9j8", "white": "h9i8", "turn": "black"}), "g8");
    assert_eq!(verdict, json!({"right": false, "done": false, "line": []}));
}
