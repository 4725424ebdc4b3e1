//! A game's functions, found by name.

use std::borrow::Borrow;

use super::error::CallError;
use super::function::{Function, Signature};
use super::job::Job;
use super::whole_game::{self, Context};
use crate::table::text::Quoted;
use crate::table::{AnyError, Bots, Game};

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

/// The functions of the game that `B` plays, its own being `functions`.
pub fn json_api<B: Bots>(functions: &'static [Function<B>]) -> Box<dyn JsonApi> {
    open_json_api::<B, B>(functions)
}

/// The same for bots `B` that wrap the `E` which the game's own functions take.
#[inline(always)]
pub(crate) fn open_json_api<B: Bots + Borrow<E>, E>(
    functions: &'static [Function<E>],
) -> Box<dyn JsonApi> {
    let functions = if cfg!(lite) { &[] } else { functions };
    Box::new(GameApi { functions, context: Context::<B>::default() })
}

struct GameApi<B: Bots, E: 'static> {
    functions: &'static [Function<E>],
    context: Context<B>,
}

impl<B: Bots + Borrow<E>, E> JsonApi for GameApi<B, E> {
    fn game(&self) -> &'static str {
        B::Game::NAME
    }

    fn functions(&self) -> Vec<Signature> {
        let own = self.functions.iter().map(|function| function.signature);
        own.chain(whole_game::functions::<B>().iter().map(|function| function.signature)).collect()
    }

    fn load_weights(&mut self, bytes: &[u8]) -> Result<(), AnyError> {
        self.context.bots.load_weights(bytes)
    }

    fn start(&self, name: &str, argument: &str) -> Result<Job, AnyError> {
        if let Some(function) = find(self.functions, name) {
            return function.start(self.context.bots.borrow(), argument);
        }
        if let Some(function) = find(whole_game::functions(), name) {
            return function.start(&self.context, argument);
        }
        let names = self.functions().iter().map(|function| function.name).collect();
        Err(CallError::UnknownFunction(Quoted::new(name), names).into())
    }
}

fn find<'a, C>(functions: &'a [Function<C>], name: &str) -> Option<&'a Function<C>> {
    functions.iter().find(|function| function.signature.name == name)
}
