//! Riichi's arena, and the programs that fit and tune its bots. See `docs/riichi-bots.md`.

mod arena;
mod dataset;
mod games;
mod player;
mod resample;
mod selfplay;
mod tally;
mod trial;

use clap::Parser;
use qipai::table::AnyError;

/// Riichi's arena, and the programs that fit and tune its bots.
///
/// A player is a level with optional settings, as in `master:ms=20` or `strong:work=1,weights=FILE`.
#[derive(Parser)]
enum Command {
    /// Play one player against three of another, in every seat of each wall
    Arena(arena::Arena),
    /// Check the model's calibration on self-play, and write samples to fit it anew
    Selfplay(selfplay::Selfplay),
    /// Measure changes to a player, by playing each hand both ways on the same wall
    Trial(trial::Trial),
}

fn main() -> Result<(), AnyError> {
    match Command::parse() {
        Command::Arena(arena) => arena.run(),
        Command::Selfplay(selfplay) => selfplay.run(),
        Command::Trial(trial) => trial.run(),
    }
}
