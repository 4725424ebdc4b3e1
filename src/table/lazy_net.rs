//! A game's net: built in and read when it is first needed, or handed over later.

use std::cell::OnceCell;

use super::{AnyError, Level, Unloaded, WeightsError};

/// What a weights file is read into.
pub(crate) trait FromWeights: Sized {
    fn from_weights(file: &[u8]) -> Result<Self, WeightsError>;
}

/// A file that only native builds hold. A page fetches it when a level needs it.
pub(crate) const fn native_only(file: &'static [u8]) -> &'static [u8] {
    if cfg!(target_arch = "wasm32") { &[] } else { file }
}

#[derive(Clone)]
pub(crate) struct LazyNet<N> {
    built_in: &'static [u8],
    net: OnceCell<N>,
}

impl<N: FromWeights> LazyNet<N> {
    pub(crate) const fn new(built_in: &'static [u8]) -> Self {
        Self { built_in, net: OnceCell::new() }
    }

    /// Replaces the net. A file that is refused changes nothing.
    pub(crate) fn load(&mut self, file: &[u8]) -> Result<(), AnyError> {
        if !cfg!(lite) {
            *self = N::from_weights(file)?.into();
        }
        Ok(())
    }

    /// The net, for a level that needs a [`native_only`] file.
    #[inline(always)]
    pub(crate) fn for_level(&self, level: Level) -> Result<&N, AnyError> {
        // That the lite build always fails here is what keeps the strong bots out of it.
        if cfg!(lite) || (self.built_in.is_empty() && self.net.get().is_none()) {
            return Err(Unloaded(level).into());
        }
        self.get()
    }

    /// The net, where every build holds its file.
    pub(crate) fn get(&self) -> Result<&N, AnyError> {
        if let Some(net) = self.net.get() {
            return Ok(net);
        }
        let net = N::from_weights(self.built_in)?;
        Ok(self.net.get_or_init(|| net))
    }
}

impl<N> From<N> for LazyNet<N> {
    fn from(net: N) -> Self {
        Self { built_in: &[], net: net.into() }
    }
}

/// Without the file's thousands of bytes.
impl<N: std::fmt::Debug> std::fmt::Debug for LazyNet<N> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.net.fmt(f)
    }
}
