//! JSON as text. It is read by `hifijson`, which keeps numbers as written and repeated keys apart.

use std::convert::Infallible;

use hifijson::IterLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use serde::Serialize;

use super::Json;

pub(crate) type Output = String;

pub fn parse(text: &str, deepest: usize) -> Option<Json> {
    let mut lexer = IterLexer::new(text.bytes().map(Ok::<_, Infallible>));
    let value = lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(deepest, next, lexer));
    value.ok().map(convert)
}

fn convert(value: Value<String, String>) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => Json::Bool(flag),
        Value::Number((text, _)) => Json::Number(text.parse().unwrap_or(f64::NAN), text),
        Value::String(text) => Json::String(text),
        Value::Array(items) => Json::Array(items.into_iter().map(convert).collect()),
        Value::Object(fields) => {
            Json::Object(fields.into_iter().map(|(name, value)| (name, convert(value))).collect())
        }
    }
}

pub fn output(value: &impl Serialize) -> Option<Output> {
    serde_json::to_string(value).ok()
}

pub fn text_of(output: Output) -> Option<String> {
    Some(output)
}
