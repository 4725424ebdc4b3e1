//! Counting, splitting and solving.

use std::collections::HashMap;

use qipai::doudizhu::{Cards, Deal, Ending, Pile, Play, Side, Solver, count, moves, split};
use qipai::table::{Budget, Progress, Rng, Search, SearchRunner, Seat, Seed};

use crate::{cards, oracle, random_hand};

#[test]
fn both_jokers_share_a_counter() {
    let counted = count(cards("334456777888JJKBR"));
    assert_eq!(counted.counts, [2, 2, 1, 1, 3, 3, 0, 0, 2, 0, 1, 0, 0, 2]);
    let groups = [counted.singles, counted.pairs, counted.triples, counted.quads];
    assert_eq!(groups, [vec![3, 4, 11], vec![1, 2, 9, 14], vec![5, 6], vec![]]);
}

#[test]
fn a_split_is_the_hand_in_the_fewest_plays() {
    let mut rng = Rng::new(Seed(2));
    for round in 0..126 {
        let hand = random_hand(&mut rng, round % 21);
        let plays = split(hand).unwrap();
        assert_eq!(plays.iter().fold(Cards::NONE, |sum, play| sum + play.cards()), hand);
        assert_eq!(plays.len(), oracle::fewest_plays(hand), "{hand}");
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax_and_keeps_a_win() {
    let (mut rng, mut landlord_wins) = (Rng::new(Seed(3)), 0);
    for _ in 0..400 {
        let mut pool: Vec<_> = random_hand(&mut rng, 22).iter().collect();
        rng.shuffle(&mut pool);
        let mut parts =
            pool.chunks(6).map(|part| part.iter().copied().take(2 + rng.below(5) as usize));
        let [landlord, next, last, spare] = [(); 4].map(|_| parts.next().unwrap().collect());
        let (hands, turn) = ([landlord, next, last], rng.below(3) as u8);
        let by = (turn + rng.below(3) as u8) % 3;
        let beat =
            rng.pick(&moves(spare, None)).filter(|_| by != turn).map(|&play| (Seat(by), play));

        let solver = Solver::new(Ending::new(hands, Seat(turn), beat).unwrap());
        let solution = SearchRunner::new(solver, Budget::Work(10_000_000)).finish();
        let position =
            (hands, turn.into(), beat.map(|(seat, play)| (seat.index(), play.combination())));
        let mut known = HashMap::new();
        let wins = oracle::landlord_wins(position, &mut known);
        assert_eq!(solution.winner, Some(if wins { Side::Landlord } else { Side::Peasants }));
        let played = solution.play.map_or(Cards::NONE, Play::cards);
        let (_, next) =
            *oracle::successors(position).iter().find(|(play, _)| *play == played).unwrap();
        assert_eq!(oracle::landlord_wins(next, &mut known), wins, "{position:?}");
        landlord_wins += usize::from(wins);
    }
    assert!((80..320).contains(&landlord_wins));
}

#[test]
fn a_solver_that_is_stopped_early_names_no_winner_but_a_legal_play() {
    let deal = Deal::new(&mut Rng::new(Seed(4)));
    let mut hands = deal.hands.map(Pile::cards);
    hands[0] += deal.bottom.cards();
    let mut solver = Solver::new(Ending::new(hands, Seat(0), None).unwrap());
    assert_eq!(solver.step(10), Progress::Worked(10));
    assert_eq!(solver.best().winner, None);
    assert!(moves(hands[0], None).contains(&solver.best().play.unwrap()));
}
