//! `arena GAME FIRST SECOND`. `tools/arena/README.md` is its manual.

use std::process::ExitCode;

use clap::Parser;
use qipai_arena::{Match, PLAYER_HELP, doudizhu, gomoku, riichi};

#[derive(Parser)]
#[command(name = "arena", about, after_help = PLAYER_HELP)]
enum Command {
    /// Card play without bidding, each deal from both sides: the first player's share of wins
    Doudizhu(Match<doudizhu::CardPlay>),
    /// Whole deals, one player against two in each seat: the first player's points a deal
    DoudizhuBidding(Match<doudizhu::Bidding>),
    /// The first player's forecasts in games that the second plays alone: how far too hopeful
    DoudizhuChances(Match<doudizhu::Chances>),
    /// Whole matches, one player against three in each seat: the first player's mean place
    Riichi(Match<riichi::Walls>),
    /// Random openings, each with both colours: the first player's score
    Gomoku(Match<gomoku::Matches>),
}

fn main() -> ExitCode {
    let report = match Command::parse() {
        Command::Doudizhu(contest) => contest.run(),
        Command::DoudizhuBidding(contest) => contest.run(),
        Command::DoudizhuChances(contest) => contest.run(),
        Command::Riichi(contest) => contest.run(),
        Command::Gomoku(contest) => contest.run(),
    };
    match report {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("arena: {error}");
            ExitCode::FAILURE
        }
    }
}
