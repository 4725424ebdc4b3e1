//! The JSON functions, and input as people type it.

use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;
use qipai::riichi::Action;
use qipai::table::Game;
use serde_json::json;

use crate::call;

#[test]
fn deal_lays_the_shuffle_over_the_sorted_wall() {
    let deal = call("deal", "42").unwrap();
    let order = call("shuffle", json!({ "size": 136, "seed": 42 })).unwrap()["order"].clone();
    for place in 0..136 {
        let index = order[place].as_u64().unwrap() as usize;
        let digit = if [16, 52, 88].contains(&index) { 0 } else { index / 4 % 9 + 1 };
        assert_eq!(deal["wall"][place], format!("{digit}{}", ["m", "p", "s", "z"][index / 36]));
    }
    assert_eq!(deal["hand"].as_array().unwrap()[..], deal["wall"].as_array().unwrap()[..13]);
    assert_eq!(call("start", "42").unwrap()["view"]["drawn"], deal["wall"][52]);
}

#[test]
fn count_keeps_the_red_fives_apart_and_the_order_as_written() {
    let count = call("count", "7z05m0s5m").unwrap();
    let counters = |filled: &[(usize, u8)]| {
        let mut counters = vec![0; 38];
        filled.iter().for_each(|&(place, count)| counters[place] = count);
        json!(counters)
    };
    assert_eq!(count["raw"], counters(&[(0, 1), (5, 2), (20, 1), (37, 1)]));
    assert_eq!(count["merged"], counters(&[(5, 3), (25, 1), (37, 1)]));
    assert_eq!(count["red"], json!({ "m": 1, "p": 0, "s": 1 }));
    assert_eq!(count["tiles"], json!(["7z", "0m", "5m", "0s", "5m"]));
}

#[test]
fn discards_leave_out_the_visible_copies() {
    let result = call("discards", json!({ "hand": "123m456p78923s117z", "visible": "1114s" }));
    let best = json!({ "tile": "7z", "shanten": 0, "accepts": "14s", "count": 4 });
    assert_eq!(result.unwrap()["discards"][0], best);
}

#[test]
fn tiles_mean_the_same_however_they_are_typed() {
    let clean = call("count", "123m406p789s1157z");
    for typed in [
        "\u{feff}123M 406P, 789S 1157Z\r",
        "１２３ｍ４０６ｐ　７８９ｓ、１１５７ｚ",
        "1m2m3m 4 0 6 p\u{a0}789s\u{200b}1157z",
        "123萬406筒789索東东白中",
    ] {
        assert_eq!(call("count", typed), clean, "{typed}");
    }
    assert_eq!(" CHI-４m3m".parse::<Action>().unwrap().to_string(), "chi-3m4m");
}

#[test]
fn bad_input_is_named() {
    for (function, argument, cause) in [
        ("count", "11111m", "more than four of 1m"),
        ("count", "00p", "more than one red five 0p"),
        ("count", "8z", "no tile 8z"),
        ("count", "0z", "no tile 0z"),
        ("count", "123", "\"123\" needs a suit"),
        ("count", "12中3m", "needs a suit"),
        ("count", "m", "no digits"),
        ("shanten", "12x4m", "\"x\" in \"12x4m\""),
        ("shanten", "123m", "this has 3"),
        ("shanten", "123456789m123456p11z", "this has 17"),
        ("discards", "1234m", "this has 4"),
        ("discards", r#"{"hand":"1111m2p","visible":"1m"}"#, "more than four of 1m"),
        ("score", r#"{"hand":"1m","win":"11m"}"#, "win: \"11m\" is not one tile"),
        ("score", r#"{"hand":"1m","win":"1m","seat":"X"}"#, "seat: \"X\" is not E, S, W or N"),
        ("start", r#"{"rules":{"length":"west"}}"#, "\"west\" is not south, east or hand"),
    ] {
        let error = call(function, argument).unwrap_err();
        assert!(error.contains(cause), "{function} {argument}: {error}");
    }
}

#[test]
fn a_refused_action_has_a_code_and_a_message() {
    let record = call("start", "1").unwrap()["record"].clone();
    let verdict = call("check", json!({ "record": record, "action": "tsumo" })).unwrap();
    assert_eq!(verdict["refusal"], json!({ "code": "incomplete" }));
    let error = call("play", json!({ "record": record, "action": "chi" })).unwrap_err();
    assert!(error.contains("\"chi\" is not an action"), "{error}");
}

#[test]
fn a_finished_record_becomes_a_log_that_replays() {
    let table = crate::whole_games::play(2, |_, _| {}).0;
    let log = call("log", table.record().to_string()).unwrap();
    let lines: Vec<_> = log["log"].as_str().unwrap().lines().map(String::from).collect();
    assert!(lines[0].contains("start_game") && lines[lines.len() - 1].contains("end_game"));
    let scores = crate::replay(table.record().options, &lines).unwrap().scores;
    assert_eq!(scores, table.game().outcome().unwrap().scores);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gets_a_result_or_an_error(text in r"([0-9]{1,6}[mpsz]){0,6}|\PC{0,20}") {
        for function in ["deal", "count", "shanten", "discards"] {
            assert_ne!(call(function, &text), Err(String::new()));
        }
        let meld = json!({ "type": "chi", "tiles": text });
        let win = json!({ "hand": text, "win": "1m", "dora": text, "melds": [meld] });
        assert!(call("score", win).is_err());
    }

    #[test]
    fn an_action_reads_back_from_its_text(text in "(riichi-|chi-|pon-|kan-)?([0-9][mpsz]){1,2}") {
        if let Ok(action) = text.parse::<Action>() {
            assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn a_kan_cannot_be_robbed_of_a_tile_that_has_a_copy_elsewhere() {
    let rob = |hand, dora| {
        call("score", json!({ "hand": hand, "win": "5p", "chankan": true, "dora": dora }))
    };
    assert!(rob("234567m23467p88s", "1z").is_ok());
    for (hand, dora) in [("234567m34567p88s", "1z"), ("234567m23467p88s", "0p")] {
        assert!(rob(hand, dora).unwrap_err().contains("all four copies"), "{hand} {dora}");
    }
}
