//! Every error has a code and parameters.

use serde_json::{Value, json};

use crate::{json_api, sealed};

fn code(game: &str, function: &str, argument: impl ToString) -> Value {
    let error = json_api(game).call(function, &argument.to_string()).unwrap_err();
    json!(qipai::error_code(&*error))
}

#[test]
fn the_code_is_the_root_cause_and_the_context_says_where_it_lies() {
    let field = |field| json!({ "code": "in-field", "params": { "field": field } });
    assert_eq!(
        code("doudizhu", "solve", json!({ "hands": ["3", "4z", "5"], "turn": 0 })),
        json!({ "code": "not-a-card", "params": {
            "found": "z",
            "text": "4z",
            "context": [field("hands"), { "code": "in-item", "params": { "number": 2 } }],
        }})
    );
    assert_eq!(
        code("gomoku", "view", sealed("q1.gomoku.1..0h8_1h8")),
        json!({ "code": "taken", "params": {
            "context": [field("record"), { "code": "in-step", "params": { "number": 2 } }],
        }})
    );
    assert_eq!(
        code("riichi", "shanten", json!({ "hnad": "1z" })),
        json!({ "code": "unknown-field", "params": { "field": "hnad", "expected": ["hand"] } })
    );
}

#[test]
fn a_wrong_value_is_given_as_json_and_not_in_english() {
    for (size, found) in [(json!([1]), "[…]"), (json!({}), "{…}"), (json!("9"), "\"9\"")] {
        assert_eq!(code("gomoku", "status", json!({ "size": size }))["params"]["found"], found);
    }
}

#[test]
fn an_error_from_elsewhere_has_the_code_other() {
    assert_eq!(qipai::error_code(&std::fmt::Error).code(), "other");
}
