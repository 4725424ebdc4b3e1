//! Riichi's arena, and the programs that fit and tune its bots. See `docs/riichi-bots.md`.

mod arena;
mod fit;
mod games;
mod player;
mod regression;
mod resample;
mod tally;
mod trial;

use clap::Parser;
use qipai::table::AnyError;

/// Riichi's arena, and the programs that fit and tune its bots.
///
/// A player is a level with optional settings, as in `master:ms=20` or `strong:work=1,fear=1.2`.
#[derive(Parser)]
enum Command {
    /// Play one player against three of another, in every seat of each wall
    Arena(arena::Arena),
    /// Check the model's calibration on self-play, and fit it anew
    Fit(fit::Fit),
    /// Measure small changes to a player, by playing on from each decision that they alter
    Trial(trial::Trial),
}

fn main() -> Result<(), AnyError> {
    match Command::parse() {
        Command::Arena(arena) => arena.run(),
        Command::Fit(fit) => fit.run(),
        Command::Trial(trial) => trial.run(),
    }
}
