//! Cuts out the code and data that only word a panic.
//!
//! In wasm a panic is a trap, and its message is never seen. `Debug` is linked only for those
//! messages, and because `dyn Error` requires it: code that ships must not format with `{:?}`.

use rustc_demangle::demangle;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

const NEVER_SEEN: [&str; 7] = [
    "::panicking::",
    "::fmt::Debug>::fmt",
    "::slice_error_fail",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::handle_alloc_error",
];

pub fn trim(module: &mut Module) {
    trim_functions(module);
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind {
            blank_locations(&mut segment.value, start as usize);
        }
    }
}

/// Makes each such function trap at once, so that the optimiser drops all that it called.
fn trim_functions(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = format!("{:#}", demangle(function.name.as_deref().unwrap_or_default()));
        if let FunctionKind::Local(local) = &mut function.kind
            && NEVER_SEEN.iter().any(|part| name.contains(part))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes each `core::panic::Location` in `data`, which is loaded at `start`, and the path that it
/// names. A location is four words: the path's address and length, a line and a column.
fn blank_locations(data: &mut [u8], start: usize) {
    let word = |at: usize| data[at..at + 4].iter().rev().fold(0, |n, &byte| n << 8 | byte as usize);
    let mut blanks = Vec::new();
    for at in (0..data.len().saturating_sub(15)).step_by(4) {
        let Some(from) = word(at).checked_sub(start) else { continue };
        let path = from..from + word(at + 4);
        let is_path = |text: &[u8]| text.ends_with(b".rs") && !text.contains(&0);
        if data.get(path.clone()).is_some_and(is_path) {
            blanks.extend([path, at..at + 16]);
        }
    }
    for range in blanks {
        data[range].fill(0);
    }
}
