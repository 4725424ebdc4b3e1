//! JSON in and out.
//!
//! It is read with `hifijson`, which keeps numbers as text and repeated keys apart, and is about
//! 7 KB of gzip smaller in wasm than the reading half of `serde_json`.

use std::convert::Infallible;

use hifijson::IterLexer;
use hifijson::num::Parts;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use serde::Serialize;

use crate::table::AnyError;
use crate::table::text::Quoted;

pub(super) type Json = Value<String, String>;

/// Far deeper than any argument, and far shallower than the stack.
const DEEPEST: usize = 32;
/// The largest whole number that JSON carries into JavaScript unchanged.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

pub(super) fn parse(text: &str) -> Result<Json, AnyError> {
    IterLexer::new(text.bytes().map(Ok::<_, Infallible>))
        .exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer))
        .map_err(|cause| format!("{} is not JSON: {cause}", Quoted::new(text)).into())
}

pub(super) fn write(value: &impl Serialize) -> Result<String, AnyError> {
    // The cause is left out, because showing it would link the messages of all I/O errors.
    serde_json::to_string(value).map_err(|_| "the result cannot be written as JSON".into())
}

pub(super) fn copy_fields(fields: &[(String, Json)]) -> Vec<(String, Json)> {
    fields.iter().map(|(name, value)| (name.clone(), copy(value))).collect()
}

fn copy(value: &Json) -> Json {
    match value {
        Value::Null => Value::Null,
        Value::Bool(flag) => Value::Bool(*flag),
        Value::Number((text, parts)) => Value::Number((text.clone(), Parts { ..*parts })),
        Value::String(text) => Value::String(text.clone()),
        Value::Array(items) => Value::Array(items.iter().map(copy).collect()),
        Value::Object(fields) => Value::Object(copy_fields(fields)),
    }
}

/// A whole number, read as JavaScript reads it: `15`, `15.0` and `1.5e1` are one number.
pub(super) fn whole(value: &Json) -> Option<i64> {
    let Value::Number((text, _)) = value else { return None };
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{integer}{fraction}");
    let leading = digits.trim_end_matches('0');
    if matches!(leading, "" | "-") {
        return Some(0);
    }
    let zeros = (digits.len() - leading.len()) as i64 - fraction.len() as i64;
    let scale = exponent.parse::<i64>().ok()?.checked_add(zeros)?;
    let power = 10_i64.checked_pow(scale.try_into().ok()?)?;
    let number = leading.parse::<i64>().ok()?.checked_mul(power)?;
    (number.unsigned_abs() <= LARGEST_EXACT).then_some(number)
}
