//! Functions from JSON to JSON, listed once for the command line and JavaScript.
//!
//! Both pass text in and get text out, so their results and their errors are the same.

mod args;
mod job;
mod json;
mod json_api;
mod whole_game;

pub use args::{Arg, Args};
pub use job::{Job, answer, answer_after};
pub use json_api::{Function, JsonApi, MAX_ARGUMENT_BYTES, Signature, json_api};

#[doc(hidden)]
pub use super::released::{Door, door};
