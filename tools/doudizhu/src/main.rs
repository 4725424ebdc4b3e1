//! What runs before Dou Dizhu's bots ship: their training.

mod declarations;
mod fit_bids;
mod least_squares;
mod selfplay;
mod time_moves;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "doudizhu-tools", about)]
enum Command {
    BestThresholds(declarations::best_thresholds::Options),
    FitBids(fit_bids::Options),
    FitDeclarations(declarations::fit::Options),
    Selfplay(selfplay::Options),
    TimeMoves(time_moves::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::BestThresholds(options) => declarations::best_thresholds::run(&options),
        Command::FitBids(options) => fit_bids::run(&options),
        Command::FitDeclarations(options) => declarations::fit::run(&options),
        Command::Selfplay(options) => selfplay::serve(&options),
        Command::TimeMoves(options) => time_moves::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("doudizhu-tools: {error}");
            ExitCode::FAILURE
        }
    }
}
