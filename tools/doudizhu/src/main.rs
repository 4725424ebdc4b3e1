//! What runs before Dou Dizhu's bots ship.

mod batch;
mod selfplay;

use clap::Parser;
use qipai::table::AnyError;

#[derive(Parser)]
#[command(about)]
enum Command {
    Selfplay(selfplay::Options),
}

fn main() -> Result<(), AnyError> {
    match Command::parse() {
        Command::Selfplay(options) => selfplay::serve(&options),
    }
}
