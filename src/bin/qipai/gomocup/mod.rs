//! `qipai gomoku engine`: the Gomocup protocol, which the Piskvork manager speaks.

mod limits;
mod session;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use qipai::table::{Level, Seed};

use crate::{Program, lines};
use session::{Reply, Session};

pub const ENGINE: Program = Program { game: "gomoku", command, run };

#[derive(Args)]
struct Flags {
    /// novice, casual, strong or master
    #[arg(long, default_value = "master")]
    level: Level,
    /// What the bot's chance follows from [default: random]
    #[arg(long)]
    seed: Option<Seed>,
}

fn command() -> Command {
    Flags::augment_args(Command::new("engine")).about("Play by the Gomocup (Piskvork) protocol")
}

fn run(matches: &ArgMatches) -> io::Result<ExitCode> {
    let Flags { level, seed } = Flags::from_arg_matches(matches).map_err(io::Error::other)?;
    let mut session =
        Session::new(level, seed.map_or_else(Seed::random, Ok).map_err(io::Error::other)?);
    let mut output = io::stdout().lock();
    for line in lines::read(io::stdin().lock()) {
        match line?.and_then(|line| session.take(&line)) {
            Ok(Reply::Nothing) => {}
            Ok(Reply::Text(text)) => writeln!(output, "{text}")?,
            Ok(Reply::Quit) => break,
            Err(error) => writeln!(output, "ERROR {error}")?,
        }
        output.flush()?;
    }
    Ok(ExitCode::SUCCESS)
}
