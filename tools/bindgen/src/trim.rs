//! Cuts out code that only words a panic.
//!
//! In wasm a panic is a trap, and its message is never seen. `Debug` is linked only for those
//! messages, and because `dyn Error` requires it: code that ships must not format with `{:?}`.

use walrus::{FunctionKind, Module};

const NEVER_SEEN: [&str; 7] = [
    "::panicking::",
    "::fmt::Debug>::fmt",
    "::slice_error_fail",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::handle_alloc_error",
];

/// Makes each such function trap at once, so that the optimiser drops all that it called.
pub fn trim(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(local) = &mut function.kind
            && NEVER_SEEN.iter().any(|part| name.contains(part))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
