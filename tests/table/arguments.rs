use qipai::table::api::MAX_ARGUMENT_BYTES;
use serde_json::json;

use crate::{GAMES, call, json_api, random_record};

fn shuffle_error(argument: &str) -> String {
    call(&*json_api("gomoku"), "shuffle", argument).unwrap_err()
}

#[test]
fn errors_name_the_field_and_the_offending_text() {
    for (argument, parts) in [
        (r#"{"size":3,"sead":1}"#, ["unknown field", "\"sead\""]),
        (r#"{"size":3,"size":4}"#, ["given twice", "\"size\""]),
        (r#"{"seed":1}"#, ["missing", "\"size\""]),
        (r#"{"size":"3"}"#, ["size:", "the string \"3\""]),
        (r#"{"size":2.5}"#, ["size:", "2.5"]),
        (r#"{"size":-1}"#, ["size:", "-1"]),
        (r#"{"size":1e999999999999999999999}"#, ["size:", "1e9"]),
        (r#"{"size":1000001}"#, ["0 to 1000000", "1000001"]),
        (r#"{"size":[3]}"#, ["size:", "an array"]),
        (r#"{"size":3,"seed":9007199254740992}"#, ["seed:", "2^53"]),
        (r#"{"size":3,"seed":"-1"}"#, ["seed:", "\"-1\""]),
        (r#"{"size":3,"seed":"340282366920938463463374607431768211456"}"#, ["seed:", "2^128"]),
        (r#"{"size":3"#, ["not JSON", "size"]),
        (r#"{"size":3} x"#, ["not JSON", "size"]),
    ] {
        let error = shuffle_error(argument);
        assert!(parts.iter().all(|part| error.contains(part)), "{argument}: {error}");
    }
}

#[test]
fn a_whole_number_may_be_written_as_javascript_would_read_it() {
    let api = json_api("gomoku");
    let shuffle =
        |size, seed| call(&*api, "shuffle", format!(r#"{{"size":{size},"seed":{seed}}}"#));
    for size in ["150.0", "1.5e2", "15E+1", "15000e-2", "0.15e3"] {
        assert_eq!(shuffle(size, "-0").unwrap(), shuffle("150", "\"0\"").unwrap(), "{size}");
    }
}

#[test]
fn deep_nesting_and_long_arguments_are_refused() {
    assert!(shuffle_error(&format!("{{\"size\":{}", "[".repeat(500_000))).contains("not JSON"));
    let error = shuffle_error(&"1".repeat(MAX_ARGUMENT_BYTES + 1));
    assert!(error.contains(&MAX_ARGUMENT_BYTES.to_string()), "{error}");
    assert!(shuffle_error(&"x".repeat(100_000)).len() < 200, "long text is quoted in part");
}

#[test]
fn budgets_have_limits_and_exclude_each_other() {
    for game in GAMES {
        let api = json_api(game);
        let record = random_record(&*api, 1, 0);
        for (argument, cause) in [
            (json!({ "record": record, "ms": 600_001 }), "0 to 600000"),
            (json!({ "record": record, "work": 0 }), "1 to 1000000000"),
            (json!({ "record": record, "ms": 1, "work": 1 }), "not both"),
            (json!({ "record": record, "level": "expert" }), "\"expert\""),
            (json!({ "record": record, "seat": 9 }), "seat:"),
        ] {
            let error = call(&*api, "advise", argument).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}

#[test]
fn text_as_people_type_it_means_the_same() {
    for (game, function, clean, typed) in [
        ("doudizhu", "count", "33TBR", "\u{feff} ３，3\u{3000}１０ x\u{a0}大王\r\n"),
        ("riichi", "count", "123m406p11z", "\u{feff}１２３Ｍ\u{3000}406P,\t11z\r\n"),
        ("gomoku", "status", "h8i9h10", "\u{feff}Ｈ８，I9\u{2003}h１０\r\n"),
        ("gomoku", "start", "42", " ４２ "),
    ] {
        let api = json_api(game);
        assert_eq!(call(&*api, function, typed).unwrap(), call(&*api, function, clean).unwrap());
    }
}
