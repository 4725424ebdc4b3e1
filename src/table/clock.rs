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
    pub type Instant = f64;

    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        pub fn now() -> Instant;
    }

    pub fn ms_since(start: Instant) -> f64 {
        now() - start
    }
}
