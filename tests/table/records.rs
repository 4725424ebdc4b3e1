use serde_json::{Value, json};

use crate::{GAMES, call, json_api, random_record, sealed};

#[test]
fn stored_records_of_format_1_replay_to_the_same_end() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("records-1.json")).unwrap();
    assert_eq!(samples.len(), GAMES.len());
    for (sample, game) in samples.iter().zip(GAMES) {
        let state = call(&*json_api(game), "view", json!({ "record": sample["record"] })).unwrap();
        assert_eq!(state["record"], sample["record"]);
        for (field, value) in sample["outcome"].as_object().unwrap() {
            assert_eq!(&state["outcome"][field], value, "{game} {field}");
        }
    }
}

#[test]
fn a_record_is_url_safe_and_lists_its_steps() {
    for game in GAMES {
        let record = random_record(&*json_api(game), 3, 40);
        assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte)));

        let api = json_api(game);
        let mut state = call(&*api, "view", json!({ "record": record, "steps": 0 })).unwrap();
        for step in call(&*api, "steps", &record).unwrap()["steps"].as_array().unwrap() {
            let mut argument = step.clone();
            argument["record"] = state["record"].clone();
            state = call(&*api, "play", argument).unwrap();
        }
        assert_eq!(state["record"], record);
    }
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    for game in GAMES {
        let api = json_api(game);
        let record = random_record(&*api, 5, 12);
        for place in 3..record.len() {
            let other = if &record[place..=place] == "0" { "1" } else { "0" };
            let changed = format!("{}{other}{}", &record[..place], &record[place + 1..]);
            for text in [&record[..place], &changed] {
                let error = call(&*api, "view", text).unwrap_err();
                assert!(error.contains("cut off or altered"), "{text}: {error}");
            }
        }
    }
}

#[test]
fn a_record_that_cannot_be_played_says_why() {
    let heading = "q1.gomoku.1.rule-renju_size-15_colour-black";
    for (record, cause) in [
        (sealed("q2.gomoku.1.."), "format 2"),
        (sealed("q1.riichi.1.."), "of \"riichi\", not of gomoku"),
        (sealed("q1.gomoku.1.size-99."), "size:"),
        (
            sealed(&format!("{heading}.0h8_1h8")),
            "step 2 of the record is wrong: the point is taken",
        ),
        (sealed(&format!("{heading}.0h8_7h9")), "no seat 7"),
        (sealed(&format!("{heading}.0resign_1h9")), "the game is over"),
        (sealed(&format!("{heading}.{}", "0h8_".repeat(30_000))), "at most 100000"),
        ("hello".into(), "\"hello\" is not a record"),
    ] {
        let error = call(&*json_api("gomoku"), "view", record).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_refused_action_leaves_the_game_as_it_was() {
    for game in GAMES {
        let api = json_api(game);
        let record = random_record(&*api, 8, 2);
        let before = call(&*api, "view", &record).unwrap();
        let error = call(&*api, "play", json!({ "record": record, "action": "zz99" }));
        assert!(error.unwrap_err().contains("\"zz99\""));
        assert_eq!(call(&*api, "view", &record).unwrap(), before);
    }
}

#[test]
fn undo_goes_back_to_the_persons_last_turn_and_resign_ends_the_game() {
    let api = json_api("gomoku");
    let record = random_record(&*api, 2, 4);
    assert_eq!(call(&*api, "undo", &record).unwrap()["record"], random_record(&*api, 2, 2));
    assert!(call(&*api, "undo", random_record(&*api, 2, 0)).is_err());
    let resigned = call(&*api, "resign", json!({ "record": record, "seat": 0 })).unwrap();
    assert_eq!(resigned["outcome"]["winner"], "white");
    assert_eq!(resigned["toAct"], json!([]));
}
