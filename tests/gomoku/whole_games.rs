//! Seeded games, with what must hold after every move.

use qipai::gomoku::{Event, Gomoku, Options, Refusal, Rule, Side, Winner};
use qipai::table::{Game, Rng, Seat, Seed, Table, TableError};

use crate::{any_size, near, point};

#[test]
fn thousands_of_games_keep_the_rules_and_replay() {
    let (mut rng, mut fouls) = (Rng::new(Seed(3)), 0);
    for number in 0..2000 {
        let (rule, colour) = (Rule::ALL[number % 3], *rng.pick(Side::ALL).unwrap());
        let options = Options { rule, size: any_size(&mut rng), colour };
        let mut table = Table::<Gomoku>::new(options, Seed(number as u128));
        let mut last = [table.game().position().board().centre(); 2];
        while let &[seat] = table.game().to_act().as_slice() {
            let before = table.game().clone();
            let at = near(last[seat], 1 + rng.below(2) as u8, &mut rng);
            // Listing every legal point is the slow part, so only some moves are checked against it.
            let offered = (rng.below(40) == 0).then(|| before.legal(seat).contains(&at));
            let result = table.play(seat, at);
            assert!(offered.is_none_or(|offered| offered == result.is_ok()));
            match result {
                Ok(events) => {
                    assert_eq!(events[0], Event::Stone { seat, point: at });
                    assert_eq!(events.len(), 1 + usize::from(table.game().outcome().is_some()));
                }
                Err(TableError::Refused(refusal)) => {
                    assert_eq!(table.game(), &before);
                    if !matches!(refusal, Refusal::Taken | Refusal::OffBoard) {
                        assert!(seat == Seat(0) && before.view(seat).forbidden.contains(&at));
                        fouls += 1;
                    }
                }
                Err(other) => panic!("{other}"),
            }
            if before.position().board().contains(at) {
                last[seat] = at;
            }
        }

        let (game, board) = (table.game(), table.game().position().board());
        let stones = board.points().filter(|&at| board.stone(at).is_some()).count();
        assert_eq!(stones, table.record().steps.len());
        assert_eq!(game.view(Seat(0)), game.view(Seat(1)));
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.line.len() >= 5, outcome.winner != Winner::Draw);
        assert!(
            outcome
                .line
                .iter()
                .all(|&at| board.stone(at).map(Winner::from) == Some(outcome.winner))
        );
        let replayed: Table<Gomoku> = table.record().to_string().parse().unwrap();
        assert_eq!((replayed.game(), replayed.record().options), (game, options));
    }
    assert!(fouls > 100, "only {fouls} forbidden moves were tried");
}

#[test]
fn every_offered_point_can_be_played() {
    let mut rng = Rng::new(Seed(4));
    for &rule in Rule::ALL {
        let options =
            Options { rule, size: qipai::gomoku::Size::new(9).unwrap(), colour: Side::Both };
        let mut game = Gomoku::new(options, Seed(0));
        while let &[seat] = game.to_act().as_slice() {
            let legal = game.legal(seat);
            assert!(legal.iter().all(|at| game.clone().apply(seat, at).is_ok()));
            assert_eq!(game.legal(seat.next(2)), []);
            assert_eq!(game.apply(seat.next(2), &legal[0]), Err(Refusal::NotYourTurn));
            game.apply(seat, rng.pick(&legal).unwrap()).unwrap();
        }
    }
}

#[test]
fn resigning_gives_the_game_to_the_other_side() {
    for (seat, winner) in [(Seat(0), Winner::White), (Seat(1), Winner::Black)] {
        let mut game = Gomoku::new(Options::default(), Seed(0));
        let events = game.resign(seat);
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.winner, outcome.resigned), (winner, Some(seat)));
        assert_eq!(events, [Event::End { outcome }]);
        assert_eq!(game.apply(Seat(0), &point("h8")), Err(Refusal::Over));
    }
}
