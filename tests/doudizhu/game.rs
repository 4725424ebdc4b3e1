//! The whole game, on chosen cards.

use qipai::doudizhu::{AllPass, Deal, Doudizhu, Options, Phase, Side, Spring};
use qipai::table::{Game, Rng, Seat, Seed};
use serde_json::{Value, json, to_value};

use crate::cards;

/// The bottom is 2BR.
const HANDS: [&str; 3] = ["3333456789TJQKA22", "444555666777888AA", "999TTTJJJQQQKKKA2"];

fn after(actions: &str) -> Doudizhu {
    let deal = Deal::of(HANDS.map(cards)).unwrap();
    let mut game = Doudizhu::with_deal(Options::default(), deal, Seed(0));
    take(&mut game, actions);
    game
}

/// Takes actions in turn, and gives the events of the last.
fn take(game: &mut Doudizhu, actions: &str) -> Value {
    let apply = |action: &str| game.apply(game.to_act()[0], &action.parse().unwrap()).unwrap();
    to_value(actions.split_whitespace().map(apply).collect::<Vec<_>>().pop()).unwrap()
}

#[test]
fn the_highest_bidder_takes_the_bottom_and_leads() {
    let mut game = after("bid1 bid2");
    assert_eq!(to_value(game.legal(Seat(2))).unwrap(), json!(["pass", "bid3"]));
    assert_eq!(game.view(Seat(1)).bottom, None);
    let events = json!([
        {"type": "bid", "seat": 2, "bid": 0},
        {"type": "landlord", "seat": 1, "bottom": ["2d", "B", "R"], "stake": 2},
    ]);
    assert_eq!(take(&mut game, "pass"), events);
    assert_eq!((game.to_act(), game.view(Seat(0)).counts), (vec![Seat(1)], [17, 20, 17]));
}

#[test]
fn a_bid_of_three_ends_the_bidding() {
    let view = after("pass bid3").view(Seat(2));
    assert_eq!((view.phase, view.landlord, view.stake), (Phase::Playing, Some(Seat(1)), 3));
}

#[test]
fn when_all_pass_the_first_bidder_is_landlord_at_stake_one() {
    let mut game = Doudizhu::new(Options { first_bidder: Seat(2), ..Options::default() }, Seed(1));
    take(&mut game, "pass pass pass");
    let view = game.view(Seat(0));
    assert_eq!(view.bids.iter().map(|bid| bid.seat.0).collect::<Vec<_>>(), [2, 0, 1]);
    assert_eq!((view.landlord, view.stake), (Some(Seat(2)), 1));
}

#[test]
fn a_redeal_is_the_generators_next_shuffle() {
    let options = Options { all_pass: AllPass::Redeal, ..Options::default() };
    let (mut game, mut rng) = (Doudizhu::new(options, Seed(9)), Rng::new(Seed(9)));
    assert_eq!(game.view(Seat(1)).hand, Deal::new(&mut rng).hands[1]);
    assert_eq!(take(&mut game, "pass pass pass")[1], json!({"type": "redeal"}));
    let view = game.view(Seat(1));
    assert_eq!(view.hand, Deal::new(&mut rng).hands[1]);
    assert_eq!((view.phase, view.redeals, view.bids.len()), (Phase::Bidding, 1, 0));
}

#[test]
fn a_view_has_the_json_that_pages_read() {
    let view = json!({
        "seat": 1, "phase": "playing", "turn": 2,
        "hand": ["4h", "4c", "4d", "5h", "5c", "5d", "6h", "6c", "6d", "7h", "7c", "7d", "8h", "8c", "8d", "Ah", "Ac"],
        "counts": [18, 17, 17], "firstBidder": 0, "allPass": "first", "bids": [{"seat": 0, "bid": 3}],
        "redeals": 0, "landlord": 0, "bottom": ["2d", "B", "R"], "stake": 3,
        "history": [
            {"seat": 0, "cards": ["3s", "3h"], "kind": "pair"},
            {"seat": 1, "cards": [], "kind": null},
        ],
        "toBeat": {"seat": 0, "kind": "pair", "rank": "3", "length": 1},
    });
    assert_eq!(to_value(after("bid3 33 pass").view(Seat(1))).unwrap(), view);
}

#[test]
fn a_refused_action_says_why_and_changes_nothing() {
    for (before, seat, action, code) in [
        ("", 1, "bid1", "not-your-turn"),
        ("", 0, "33", "not-your-turn"),
        ("bid3", 0, "bid3", "not-your-turn"),
        ("bid2", 1, "bid2", "bid-too-low"),
        ("bid3", 0, "pass", "must-lead"),
        ("bid3 4 pass pass", 0, "pass", "must-lead"),
        ("bid3", 0, "345", "not-a-play"),
        ("bid3", 0, "", "not-a-play"),
        ("bid3", 0, "44", "not-held"),
        ("bid3 4", 1, "55", "wrong-shape"),
        ("bid3 345678", 1, "45678", "wrong-shape"),
        ("bid3 4", 1, "4", "too-low"),
    ] {
        let mut game = after(before);
        let refusal = game.apply(Seat(seat), &action.parse().unwrap()).unwrap_err();
        assert_eq!(to_value(refusal).unwrap()["code"], code, "{action} after {before}");
        assert_eq!(game, after(before));
    }
}

#[test]
fn bombs_the_rocket_and_a_spring_each_double_the_stake() {
    let game = after("bid3 3333 pass pass BR pass pass 456789TJQKA pass pass 222");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.bombs, outcome.spring, outcome.stake), (2, Some(Spring::Spring), 24));
    assert_eq!((outcome.winner, outcome.points), (Some(Side::Landlord), [48, -24, -24]));
    assert_eq!(game.to_act(), []);
}

#[test]
fn a_landlord_who_plays_only_once_suffers_an_anti_spring() {
    let outcome = after("bid1 pass pass 33 AA pass pass 444555666777888").outcome().unwrap();
    assert_eq!((outcome.spring, outcome.points), (Some(Spring::AntiSpring), [-4, 2, 2]));
    let twice = after("bid1 pass pass 4 pass pass 33 AA pass pass 444555666777888");
    assert_eq!(twice.outcome().map(|end| (end.spring, end.points)), Some((None, [-2, 1, 1])));
}

#[test]
fn resigning_loses_the_stake_for_the_whole_side() {
    let mut game = after("bid2 pass pass 3333");
    game.resign(Seat(2));
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.resigned, outcome.spring), (Some(Seat(2)), None));
    assert_eq!((outcome.winner, outcome.points), (Some(Side::Landlord), [8, -4, -4]));

    let mut game = after("bid2");
    game.resign(Seat(0));
    assert_eq!(game.outcome().map(|end| (end.winner, end.points)), Some((None, [0; 3])));
}
