//! What Gomoku's bots are measured, tuned and trained with. `docs/gomoku-bots.md` has the recipes.

mod arena;
mod bot;
mod games;
mod gomocup;
mod openings;
mod player;
mod record;
mod samples;
mod speed;
mod tune;

use std::process::ExitCode;

use clap::Parser;
use qipai::gomoku::Size;
use qipai::table::AnyError;

#[derive(Parser)]
#[command(about, after_help = player::HELP)]
enum Command {
    /// Play a match of paired games between two players
    Arena(arena::Arena),
    /// Have a player play itself, and print the games with its verdicts
    Record(record::Record),
    /// Turn recorded games into the arrays that train.py reads
    Samples(samples::Samples),
    /// Tune the search's numbers by self-play
    Tune(tune::Tune),
    /// Compare players' nodes a second and depth on the same positions
    Speed(speed::Speed),
}

fn size(text: &str) -> Result<Size, AnyError> {
    let size = text.parse().ok().and_then(Size::new);
    Ok(size.ok_or_else(|| format!("{text:?} is not a size from {} to {}", Size::MIN, Size::MAX))?)
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Arena(arena) => arena.run(),
        Command::Record(record) => record.run(),
        Command::Samples(samples) => samples.run(),
        Command::Tune(tune) => tune.run(),
        Command::Speed(speed) => speed.run(),
    };
    result
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
