//! A game's functions, found by name and called with text.

use super::whole_game::{self, LastTable};
use super::{Args, Job};
use crate::table::text::{OneOf, Quoted, plain};
use crate::table::{AnyError, Bots, Game};

/// The longest argument that any function reads.
pub const MAX_ARGUMENT_BYTES: usize = 1 << 20;

/// How a function is called.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// Its name.
    pub name: &'static str,
    /// The keys of its argument. An argument that is a bare string stands for the first.
    pub fields: &'static [&'static str],
    /// One line for `--help`.
    pub about: &'static str,
}

/// A function from JSON to JSON, which may use the `C` that its [`JsonApi`] keeps.
pub struct Function<C> {
    signature: Signature,
    call: fn(&C, &Args) -> Result<Job, AnyError>,
}

impl<C> Function<C> {
    /// See [`Signature`]. Unknown fields are refused before `call` is reached.
    pub const fn new(
        name: &'static str,
        fields: &'static [&'static str],
        about: &'static str,
        call: fn(&C, &Args) -> Result<Job, AnyError>,
    ) -> Self {
        // Only the command line shows help, so the download goes without.
        let about = if cfg!(target_arch = "wasm32") { "" } else { about };
        Self { signature: Signature { name, fields, about }, call }
    }

    fn start(&self, context: &C, argument: &str) -> Result<Job, AnyError> {
        if argument.len() > MAX_ARGUMENT_BYTES {
            return Err(format!("an argument has at most {MAX_ARGUMENT_BYTES} bytes").into());
        }
        let fields = self.signature.fields;
        let trimmed = argument.trim_start_matches('\u{feff}').trim();
        let args = match fields.first() {
            _ if trimmed.starts_with('{') => Args::from_json(trimmed, fields)?,
            _ if plain(trimmed).all(|character| character == ' ') => Args::default(),
            Some(first) => Args::from_string(first, trimmed),
            None => return Err(format!("{} is not a JSON object", Quoted::new(trimmed)).into()),
        };
        (self.call)(context, &args)
    }
}

/// One game's functions, as the command line and JavaScript reach them.
pub trait JsonApi {
    /// The game's name.
    fn game(&self) -> &'static str;

    /// Its own functions, then those that every game has.
    fn functions(&self) -> Vec<Signature>;

    /// Takes in the game's weights file.
    fn load_weights(&mut self, bytes: &[u8]) -> Result<(), AnyError>;

    /// Starts a call. An argument that starts with `{` is JSON, and any other is a bare string.
    fn start(&self, function: &str, argument: &str) -> Result<Job, AnyError>;

    /// Makes a call and waits for its result.
    fn call(&self, function: &str, argument: &str) -> Result<String, AnyError> {
        self.start(function, argument)?.finish()
    }
}

/// The JSON API of a game whose own functions are `functions`.
pub fn json_api<B: Bots>(functions: &'static [Function<B>]) -> Box<dyn JsonApi> {
    Box::new(GameApi { functions, bots: B::default(), last: LastTable::default() })
}

pub(super) struct GameApi<B: Bots> {
    functions: &'static [Function<B>],
    pub(super) bots: B,
    pub(super) last: LastTable<B::Game>,
}

impl<B: Bots> JsonApi for GameApi<B> {
    fn game(&self) -> &'static str {
        B::Game::NAME
    }

    fn functions(&self) -> Vec<Signature> {
        let own = self.functions.iter().map(|function| function.signature);
        own.chain(whole_game::functions::<B>().map(|function| function.signature)).collect()
    }

    fn load_weights(&mut self, bytes: &[u8]) -> Result<(), AnyError> {
        self.bots.load_weights(bytes)
    }

    fn start(&self, name: &str, argument: &str) -> Result<Job, AnyError> {
        if let Some(function) = find(self.functions, name) {
            return function.start(&self.bots, argument);
        }
        if let Some(function) = find(&whole_game::functions(), name) {
            return function.start(self, argument);
        }
        let names: Vec<_> = self.functions().iter().map(|function| function.name).collect();
        Err(format!("unknown function {}: expected {}", Quoted::new(name), OneOf(&names)).into())
    }
}

fn find<'a, C>(functions: &'a [Function<C>], name: &str) -> Option<&'a Function<C>> {
    functions.iter().find(|function| function.signature.name == name)
}
