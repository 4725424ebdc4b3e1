//! Functions from JSON to JSON, listed once for the command line and JavaScript.
//!
//! Both doors pass text in and get text out, so their results and their errors are the same.

mod args;
mod door;
mod job;
mod json;
mod whole_game;

pub use args::{Arg, Args};
pub use door::{Door, Function, MAX_ARGUMENT_BYTES, Signature, door};
pub use job::{Job, answer, answer_after};
