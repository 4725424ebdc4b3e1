//! The tables and the incremental updates, against the plain rules.

use std::rc::Rc;

use super::search_board::SearchBoard;
use super::threats::Threats;
use super::{EvalTables, Network, score};
use crate::gomoku::{Colour, Point, Position, Rule, Size};
use crate::table::{Rng, Seed};

/// Calls `check` after each of many random moves, some of which are taken back.
fn walk(mut check: impl FnMut(&mut SearchBoard, &Position)) {
    let mut rng = Rng::new(Seed(6));
    for &rule in Rule::ALL {
        let tables = Rc::new(EvalTables::new(rule, &Network::full().unwrap()));
        for size in [9, 9, 9, 15, 17, 20].map(|size| Size::new(size).unwrap()) {
            let mut positions = vec![Position::new(rule, size)];
            let mut board = SearchBoard::new(tables.clone(), &positions[0]);
            for _ in 0..150 {
                let mut next = positions.last().unwrap().clone();
                let mut far = || size.get() - 1 - rng.below(9) as u8;
                if next.play(Point::at(far(), far())).is_ok() && next.winner().is_none() {
                    board.play(*next.moves().last().unwrap());
                    positions.push(next);
                } else if positions.len() > 1 && rng.below(3) == 0 {
                    board.undo();
                    positions.pop();
                }
                check(&mut board, positions.last().unwrap());
            }
        }
    }
}

#[test]
fn a_search_board_that_is_played_on_equals_one_made_afresh() {
    walk(|board, position| {
        let fresh = SearchBoard::new(board.tables.clone(), position);
        assert_eq!((&board.stones, board.turn()), (position.board(), position.turn()));
        assert_eq!((board.key(), board.value()), (fresh.key(), fresh.value()));
        assert!(board.stones.points().all(|at| board.threats(at) == fresh.threats(at)));
        assert!(board.stones.empty_points().all(|at| board.patterns(at) == fresh.patterns(at)));

        let all = board.stones.points().fold(Threats::default(), |all, at| all | board.threats(at));
        assert_eq!(board.all_threats(), all);
        let threes = board
            .stones
            .points()
            .filter(|&at| board.threats(at).has(Colour::White, Threats::THREE));
        assert!(board.points_with(Threats::THREE.of(Colour::White)).eq(threes));
    });
}

#[test]
fn threats_agree_with_the_rules() {
    let (mut fives, mut fouls) = (0, 0);
    walk(|board, position| {
        for point in position.board().empty_points() {
            for colour in Colour::BOTH {
                let five = position.completes_five(point, colour);
                assert_eq!(board.threats(point).has(colour, Threats::FIVE), five);
                fives += usize::from(five);
            }
            let foul = position.board().foul(point).filter(|_| position.rule() == Rule::Renju);
            assert_eq!(board.forbids(point, Colour::Black), foul.is_some());
            fouls += usize::from(foul.is_some());
        }
    });
    assert!(fives > 300 && fouls > 100, "only {fives} fives and {fouls} fouls");
}

#[test]
fn the_network_sees_a_position_alike_from_every_side_and_on_any_board() {
    let tables = Rc::new(EvalTables::new(Rule::Renju, &Network::full().unwrap()));
    let value = |size: u8, place: &dyn Fn(u8, u8) -> Point| {
        let moves = [(0, 0), (1, 1), (2, 0), (1, 0), (1, 3)].map(|(x, y)| place(x, y));
        let position = Position::from_moves(Rule::Renju, Size::new(size).unwrap(), &moves).unwrap();
        SearchBoard::new(tables.clone(), &position).value()
    };
    let plain = value(15, &|x, y| Point::at(2 + x, 1 + y));
    assert_eq!(value(15, &|x, y| Point::at(1 + y, 2 + x)), plain);
    assert_eq!(value(15, &|x, y| Point::at(12 - x, 1 + y)), plain);
    assert_eq!(value(20, &|x, y| Point::at(17 - x, 18 - y)), plain);
}

#[test]
fn a_weights_file_has_a_row_for_every_shape() {
    let count = |rule, colour| EvalTables::new(rule, &Network::small()).shapes(colour).len();
    let roles = [
        (Rule::Freestyle, Colour::White),
        (Rule::Standard, Colour::White),
        (Rule::Renju, Colour::Black),
        (Rule::Renju, Colour::White),
    ];
    assert_eq!(roles.map(|(rule, colour)| count(rule, colour)), super::network::SHAPES);
}

#[test]
fn only_a_proof_is_a_certain_result() {
    let expectations =
        [0, 200, -200, 4000, score::doubted(-score::win(8)), score::win(9), -score::win(8)];
    assert_eq!(expectations.map(score::expectation), [0.5, 0.731, 0.269, 0.999, 0.001, 1.0, 0.0]);
}
