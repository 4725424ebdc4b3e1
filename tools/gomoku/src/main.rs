//! What Gomoku's bots are measured, tuned and trained with. `docs/gomoku-bots.md` has the recipes.

mod record;
mod samples;
mod speed;
mod tune;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(about, after_help = qipai_arena::PLAYER_HELP)]
enum Command {
    /// Have a player play itself, and print the games with its verdicts
    Record(record::Record),
    /// Turn recorded games into the arrays that train.py reads
    #[command(alias = "lessons")]
    Samples(samples::Samples),
    /// Tune the search's numbers by self-play
    Tune(tune::Tune),
    /// Compare players' nodes a second and depth on the same positions
    Speed(speed::Speed),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Record(record) => record.run(),
        Command::Samples(samples) => samples.run(),
        Command::Tune(tune) => tune.run(),
        Command::Speed(speed) => speed.run(),
    };
    result
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
