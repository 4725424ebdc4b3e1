//! The one clock in the crate, read only to spend budgets.

/// Measures the time since it was started, natively and in WebAssembly.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(platform::Instant);

impl Stopwatch {
    /// Starts measuring.
    pub fn start() -> Self {
        Self(platform::now())
    }

    /// Milliseconds since the start.
    pub fn ms(self) -> f64 {
        platform::ms_since(self.0)
    }
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod platform {
    pub use std::time::Instant;

    pub fn now() -> Instant {
        Instant::now()
    }

    pub fn ms_since(start: Instant) -> f64 {
        start.elapsed().as_secs_f64() * 1000.0
    }
}

// The standard library's clock traps here.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod platform {
    use web_sys::Performance;

    pub type Instant = f64;

    // A page, a worker and Node all have this global, but no type of global object in common.
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static CLOCK: Option<Performance>;
    }

    pub fn now() -> Instant {
        CLOCK.with(|clock| clock.as_ref().expect("the host has no `performance`").now())
    }

    pub fn ms_since(start: Instant) -> f64 {
        now() - start
    }
}
