//! JSON in and out: by Rust's libraries natively, and by the JavaScript engine in WebAssembly.

#[cfg_attr(all(target_arch = "wasm32", target_os = "unknown"), path = "javascript.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_os = "unknown")), path = "native.rs")]
mod platform;

use serde::Serialize;

pub(crate) use self::platform::Output;
use super::error::error_codes;
use super::text::Quoted;

/// Far deeper than any argument, and far shallower than the stack.
const DEEPEST: usize = 32;

/// What has been read.
#[derive(Clone, Debug)]
pub(crate) enum Json {
    Null,
    Bool(bool),
    /// As JavaScript reads it, so that `15.0` is `15`, and as written, for an error to quote.
    Number(f64, String),
    String(String),
    Array(Vec<Self>),
    Object(Vec<(String, Self)>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum JsonError {
    #[error("{0} is not JSON")]
    Malformed(Quoted),
    #[error("the result cannot be written as JSON")]
    Unwritable,
}

error_codes!(JsonError:
    Self::Malformed(text) => "not-json" { text },
    Self::Unwritable => "unwritable-result",
);

pub(crate) fn parse(text: &str) -> Result<Json, JsonError> {
    platform::parse(text, DEEPEST).ok_or_else(|| JsonError::Malformed(Quoted::new(text)))
}

/// `value` as a caller gets it.
pub(crate) fn output(value: &impl Serialize) -> Result<Output, JsonError> {
    platform::output(value).ok_or(JsonError::Unwritable)
}

pub(crate) fn text_of(output: Output) -> Result<String, JsonError> {
    platform::text_of(output).ok_or(JsonError::Unwritable)
}

pub(crate) fn write(value: &impl Serialize) -> Result<String, JsonError> {
    text_of(output(value)?)
}
