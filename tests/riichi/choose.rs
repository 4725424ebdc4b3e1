//! The function `choose`.

use qipai::table::Seat;
use serde_json::{Value, json};

use crate::stage::{Stage, setup};
use crate::{call, log_of};

fn ready() -> Stage {
    setup(["13m234567p78999s", "", "", ""], "4m").deal()
}

fn heard(stage: &Stage, seat: u8) -> Vec<Value> {
    let events: Vec<_> = stage.events.iter().map(|it| it.clone().seen_by(Seat(seat))).collect();
    log_of(&events).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn choose(events: impl Into<Value>) -> Result<Value, String> {
    call("choose", json!({ "events": events.into(), "level": "strong", "seed": 1 }))
}

#[test]
fn it_ranks_every_legal_action_with_its_figures() {
    let choice = choose(heard(&ready(), 0)).unwrap();
    assert_eq!(choice["action"], "riichi-1m");
    assert_eq!(choice["mjai"], json!({ "type": "reach", "actor": 0 }));
    assert_eq!(choice["candidates"].as_array().unwrap().len(), ready().view(0).legal.len());
    let reasons = &choice["candidates"][0]["reasons"];
    assert_eq!((&reasons["shanten"], &reasons["accepts"]), (&json!(0), &json!("25m")));
    assert!(reasons["forecast"]["win"].as_f64().unwrap() > 0.6);
    assert!(reasons["forecast"]["expected"].as_i64().unwrap() > 3000);
}

#[test]
fn with_top_the_values_of_strong_do_not_depend_on_the_seed() {
    let events = heard(&setup(["13459m3488p67s77z", "", "", ""], "4z").deal(), 0);
    let best = |seed, top| {
        let argument = json!({ "events": events, "level": "strong", "seed": seed, "top": top });
        call("choose", argument).unwrap()["candidates"][0].clone()
    };
    assert_eq!(best(1, 3), best(2, 3));
    assert_ne!(best(1, 1), best(2, 1));
}

#[test]
fn after_its_own_reach_it_gives_the_discard() {
    let events = [heard(&ready(), 0), vec![json!({ "type": "reach", "actor": 0 })]].concat();
    let reply = json!({ "type": "dahai", "actor": 0, "pai": "1m", "tsumogiri": false });
    assert_eq!(choose(events).unwrap()["mjai"], reply);
}

#[test]
fn a_log_that_shows_every_hand_gives_the_same_answer() {
    let log = log_of(&ready().events).join("\r\n");
    let choice = call("choose", json!({ "events": log, "seat": 0, "level": "strong", "seed": 1 }));
    assert_eq!(choice, choose(heard(&ready(), 0)));
    assert!(choose(log).unwrap_err().contains("\"seat\" is needed"));
}

#[test]
fn bad_events_are_named() {
    let with = |event: Value| [heard(&ready(), 0), vec![event]].concat();
    for (events, cause) in [
        (Vec::new(), "there is no start_kyoku"),
        (heard(&ready(), 1), "nothing to decide"),
        (with(json!(7)), "item 3: expected an object"),
        (
            with(json!({ "type": "dahai", "actor": 0, "pai": "C" })),
            "event 3: the hand does not hold",
        ),
        (with(json!({ "type": "end_kyoku" })), "no round is on"),
    ] {
        let error = choose(events).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_kan_is_made_only_if_the_ready_hand_is_worth_no_less_for_it() {
    for level in ["casual", "strong", "master"] {
        for riichi in [json!(["E"]), json!([])] {
            let action = |hand| {
                let rivers = ["4z", "2z", "2z", "3z"];
                let position =
                    json!({ "hand": hand, "dora": "5m", "rivers": rivers, "riichi": riichi });
                let argument =
                    json!({ "position": position, "level": level, "seed": 1, "work": 500 });
                call("choose", argument).unwrap()["action"].clone()
            };
            // As three runs, the triplets make junchan and iipeikou.
            assert_ne!(action("111222333m11p79s1m"), "kan-1m", "{level} {riichi}");
            if level == "casual" {
                assert_eq!(action("111m456789p11s79s1m"), "kan-1m", "{riichi}");
            }
        }
    }
}
