//! What holds throughout thousands of seeded games.

use qipai::doudizhu::{AllPass, Card, Deal, Doudizhu, Options, Phase, Pile};
use qipai::table::{Game, Rng, Seat, Seed, Table};

fn options(seed: u128) -> Options {
    Options { first_bidder: Seat((seed % 3) as u8), all_pass: AllPass::ALL[seed as usize % 2] }
}

/// Plays at random, and shows `check` the game before every action and at the end.
fn play(options: Options, seed: u128, mut check: impl FnMut(&Doudizhu)) -> Table<Doudizhu> {
    let (mut table, mut rng) = (Table::<Doudizhu>::new(options, Seed(seed)), Rng::new(Seed(!seed)));
    check(table.game());
    while let [seat] = table.game().to_act()[..] {
        table.play(seat, *rng.pick(&table.game().legal(seat)).unwrap()).unwrap();
        check(table.game());
    }
    table
}

#[test]
fn cards_are_conserved_and_points_add_up_to_nothing() {
    for seed in 0..2000 {
        let table = play(options(seed), seed, |game| {
            let views = [0, 1, 2].map(|seat| game.view(Seat(seat)));
            let played = views[0].history.iter().map(|turn| turn.cards);
            let piles = views.iter().map(|view| view.hand).chain(played);
            let mut seen: Vec<Card> = piles.flat_map(Pile::iter).collect();
            let expected = if views[0].phase == Phase::Bidding { 51 } else { 54 };
            seen.sort();
            assert!(seen.len() == expected && seen.is_sorted_by(|low, high| low < high));
            assert_eq!(views[0].counts, views.each_ref().map(|view| view.hand.cards().len()));
        });
        let outcome = table.game().outcome().unwrap();
        assert_eq!(outcome.points.iter().sum::<i32>(), 0);
        assert_eq!(outcome.points[outcome.landlord.unwrap()].unsigned_abs(), 2 * outcome.stake);
    }
}

#[test]
fn every_offered_action_applies_and_only_for_the_seat_to_act() {
    for seed in 2000..4000 {
        play(options(seed), seed, |game| {
            for seat in Seat::all(3) {
                let legal = game.legal(seat);
                assert_eq!(legal.is_empty(), !game.to_act().contains(&seat));
                for action in legal {
                    let mut copy = game.clone();
                    assert!(copy.apply(seat.next(3), &action).is_err());
                    assert!(copy.apply(seat, &action).is_ok(), "{action} in game {seed}");
                }
            }
        });
    }
}

#[test]
fn a_record_replays_to_the_same_state() {
    for seed in 4000..6000 {
        let table = play(options(seed), seed, |_| {});
        let replayed: Table<Doudizhu> = table.record().to_string().parse().unwrap();
        assert_eq!(replayed.game(), table.game());
    }
}

#[test]
fn a_view_does_not_change_when_hidden_cards_are_swapped() {
    let mut swapped = 0;
    for seed in 6000..8000 {
        let (mut rng, viewer) = (Rng::new(Seed(seed)), Seat((seed / 3 % 3) as u8));
        let deal = Deal::new(&mut rng);
        let (left, right) = (viewer.next(3), viewer.next(3).next(3));
        // Each gives the other a card of a rank that the other lacks, so no suit can be confused.
        let lone = |from: Seat, to: Seat| {
            let lacked =
                |card: &Card| deal.hands[to].with(deal.bottom).cards().count(card.rank()) == 0;
            let alone =
                |card: &Card| deal.hands[from].with(deal.bottom).cards().count(card.rank()) == 1;
            deal.hands[from].iter().find(|card| lacked(card) && alone(card))
        };
        let (Some(one), Some(other)) = (lone(left, right), lone(right, left)) else { continue };
        let mut twin = deal;
        for (seat, out, into) in [(left, one, other), (right, other, one)] {
            twin.hands[seat] =
                deal.hands[seat].iter().filter(|&card| card != out).chain([into]).collect();
        }
        let options = Options { all_pass: AllPass::First, ..options(seed) };
        let mut games = [deal, twin].map(|deal| Doudizhu::with_deal(options, deal, Seed(0)));
        assert_ne!(games[0].view(left).hand.cards(), games[1].view(left).hand.cards());
        swapped += 1;
        while let [seat] = games[0].to_act()[..] {
            assert_eq!(games[0].view(viewer), games[1].view(viewer));
            assert_eq!(games[0].legal(viewer), games[1].legal(viewer));
            let (mut shared, theirs) = (games[0].legal(seat), games[1].legal(seat));
            shared.retain(|action| theirs.contains(action));
            let Some(action) = rng.pick(&shared) else { break };
            for game in &mut games {
                game.apply(seat, action).unwrap();
            }
        }
    }
    assert!(swapped > 1000, "{swapped}");
}
