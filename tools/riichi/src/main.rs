//! The programs that fit and tune riichi's bots. See `docs/riichi-bots.md`.

mod dataset;
mod episodes;
mod places;
mod resample;
mod selfplay;
mod trial;

use clap::Parser;
use qipai::table::AnyError;

#[derive(Parser)]
#[command(about, after_help = qipai_arena::PLAYER_HELP)]
enum Command {
    /// Check the model's calibration on self-play, and write samples to fit it anew
    Selfplay(selfplay::Selfplay),
    /// Write down self-play by the first look, to train the corrections on
    Episodes(episodes::Episodes),
    /// Measure changes to a player, by playing each hand both ways on the same wall
    Trial(trial::Trial),
}

fn main() -> Result<(), AnyError> {
    match Command::parse() {
        Command::Selfplay(selfplay) => selfplay.run(),
        Command::Episodes(episodes) => episodes.run(),
        Command::Trial(trial) => trial.run(),
    }
}
