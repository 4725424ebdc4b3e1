//! What a seat is told. Riichi's swaps need a chosen wall, and are tested beside its `Match`.

use qipai::doudizhu::{Card, Deal, Doudizhu, Options};
use qipai::table::{Game, Rng, Seat, SeatUpdate, Seed};
use serde_json::{Value, json};

use crate::any_text::check;
use crate::{GAMES, call, json_api, random_record};

fn told(deal: Deal, actions: &[<Doudizhu as Game>::Action], viewer: Seat) -> Value {
    let mut game = Doudizhu::with_deal(Options::default(), deal, Seed(0));
    let mut updates = vec![SeatUpdate::of(&game, viewer)];
    for action in actions {
        let before = game.clone();
        let events = game.apply(game.to_act()[0], action).unwrap();
        updates.extend(SeatUpdate::of_step(&before, &game, viewer, events));
    }
    json!(updates)
}

#[test]
fn dou_dizhus_updates_do_not_change_when_unseen_cards_are_swapped() {
    let changed = std::cell::Cell::new(0);
    check(300, (0..u128::MAX, 0..3_u8, 0..14), |(seed, viewer, steps)| {
        let (mut rng, viewer) = (Rng::new(Seed(seed)), Seat(viewer));
        let deal = Deal::new(&mut rng);
        let mut game = Doudizhu::with_deal(Options::default(), deal, Seed(0));
        let mut actions = Vec::new();
        for _ in 0..steps {
            let (seat, mut next) = (game.to_act()[0], game.clone());
            let action = *rng.pick(&game.legal(seat)).unwrap();
            next.apply(seat, &action).unwrap();
            // The end shows every hand.
            if next.outcome().is_none() {
                game = next;
                actions.push(action);
            }
        }

        // A rank that has been played stays put, or other suits of it would be played.
        let view = game.view(viewer);
        let played: Vec<_> = view.history.iter().flat_map(|turn| turn.cards.iter()).collect();
        let piles = [deal.hands[0], deal.hands[1], deal.hands[2], deal.bottom];
        let mut cards: Vec<Card> = piles.iter().flat_map(|pile| pile.iter()).collect();
        let is_unseen = |&place: &usize| {
            let is_shown = place / 17 == viewer.index() || (place >= 51 && view.bottom.is_some());
            !is_shown && played.iter().all(|card| card.rank() != cards[place].rank())
        };
        let places: Vec<_> = (0..54).filter(is_unseen).collect();
        for &place in &places {
            cards.swap(place, *rng.pick(&places).unwrap());
        }
        let pile = |index: usize| cards.iter().skip(17 * index).take(17).copied().collect();
        let swapped = Deal { hands: [0, 1, 2].map(pile), bottom: pile(3) };

        assert_eq!(told(deal, &actions, viewer), told(swapped, &actions, viewer));
        changed.set(changed.get() + usize::from(swapped != deal));
    });
    assert!(changed.get() > 250, "only {} deals were changed", changed.get());
}

#[test]
fn updates_lead_to_the_view_and_hold_nothing_of_the_host() {
    for game in GAMES {
        let api = json_api(game);
        let record = random_record(&*api, 9, 150);
        for seat in [0, 1] {
            let ask = |function, since: Value| {
                let mut argument = json!({ "record": record, "seat": seat });
                argument[if function == "view" { "steps" } else { "since" }] = since;
                call(&*api, function, argument).unwrap()
            };
            let (state, now) = (ask("view", Value::Null), ask("updates", Value::Null));
            let fields = ["seat", "view", "legal", "events", "outcome"];
            let expected: Value = fields.into_iter().map(|it| (it, state[it].clone())).collect();
            assert_eq!(now["updates"], json!([expected]));

            let all = ask("updates", json!(0))["updates"].as_array().unwrap().clone();
            assert_eq!(all.last().unwrap()["view"], state["view"]);
            assert!(all.iter().all(|update| update["events"] != json!([])));
            let later = ask("updates", json!(3))["updates"].as_array().unwrap().clone();
            assert!(later.len() < all.len() && all.ends_with(&later));
            assert_eq!(ask("updates", state["steps"].clone())["updates"], json!([]));
        }
    }
}

#[test]
fn a_resignation_is_told_even_where_it_has_no_event() {
    let api = json_api("riichi");
    let record = &call(&*api, "resign", random_record(&*api, 1, 0)).unwrap()["record"];
    let told = call(&*api, "updates", json!({ "record": record, "seat": 2, "since": 0 })).unwrap();
    assert_eq!(told["updates"][0]["outcome"]["resigned"], 0);
}
