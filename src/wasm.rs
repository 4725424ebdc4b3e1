//! JavaScript's entry: text in, text out. `www/src/engine/` gives it its public shape.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::table::AnyError;
use crate::table::api::{self, JsonApi};

/// A third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The one game that a module is built with.
#[wasm_bindgen]
pub struct Engine(Box<dyn JsonApi>);

/// A call under way. Freeing it cancels it.
#[wasm_bindgen]
pub struct Job(api::Job);

#[wasm_bindgen]
impl Engine {
    /// Refuses to stand in for another game.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        let api = crate::json_apis().into_iter().find(|api| api.game() == game);
        api.map(Self).ok_or_else(|| JsError::new(&format!("this wasm file does not hold {game}")))
    }

    /// The names of the functions, with spaces between them.
    pub fn functions(&self) -> String {
        let names: Vec<_> = self.0.functions().iter().map(|function| function.name).collect();
        names.join(" ")
    }

    /// Takes in the game's weights file.
    #[wasm_bindgen(js_name = loadWeights)]
    pub fn load_weights(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.0.load_weights(bytes).map_err(thrown)
    }

    /// Starts a call.
    pub fn start(&self, function: &str, argument: &str) -> Result<Job, JsError> {
        self.0.start(function, argument).map(Job).map_err(thrown)
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about `slice_ms`, and gives the result as JSON once there is one.
    pub fn advance(&mut self, slice_ms: f64) -> Result<Option<String>, JsError> {
        self.0.advance(slice_ms).map_err(thrown)
    }
}

fn thrown(error: AnyError) -> JsError {
    JsError::new(&error.to_string())
}
