//! How much a search may think.

/// How much a search may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Milliseconds of wall time inside the search's own steps.
    Ms(u64),
    /// Nodes or samples. With a seed, the answer is then the same on every machine.
    Work(u64),
}

impl Budget {
    /// The most time that a caller may ask for: ten minutes.
    pub const MAX_MS: u64 = 600_000;
    /// The most work that a caller may ask for.
    pub const MAX_WORK: u64 = 1_000_000_000;
}
