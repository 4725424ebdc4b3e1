//! Matches in which each opening is played twice, with the colours swapped.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use qipai::gomoku::{Position, Winner};
use qipai::table::AnyError;

use crate::games::{Game, Turn};
use crate::openings::{Openings, Setting};
use crate::player::{Allowance, Player};

/// How far from even an opening's score may be.
const TILT: i32 = 120;
/// A game with this many stones is a draw.
const LONGEST: usize = 200;

#[derive(clap::Args)]
pub struct Arena {
    first: String,
    second: String,
    /// How many games to play, rounded up to whole pairs
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    hall: HallFlags,
}

#[derive(clap::Args)]
pub struct HallFlags {
    #[command(flatten)]
    setting: Setting,
    /// A file to add the games to
    #[arg(long)]
    record: Option<PathBuf>,
}

/// Where pairs of games are played.
pub struct Hall {
    pub openings: Openings,
    record: Option<File>,
}

impl Hall {
    pub fn new(HallFlags { setting, record }: HallFlags) -> Result<Self, AnyError> {
        let record = record.map(|path| File::options().append(true).create(true).open(path));
        Ok(Self { openings: Openings::new(setting), record: record.transpose()? })
    }

    /// The first player's results in two games: 1 for a win, 0 for a draw and -1 for a loss.
    pub fn pair(
        &mut self,
        first: &mut dyn Player,
        second: &mut dyn Player,
    ) -> Result<[i32; 2], AnyError> {
        let opening = self.openings.next(TILT)?;
        Ok([self.game(&opening, [first, second])?, -self.game(&opening, [second, first])?])
    }

    /// Black's result. A player that breaks a rule ends the match with an error.
    fn game(
        &mut self,
        opening: &Position,
        mut players: [&mut dyn Player; 2],
    ) -> Result<i32, AnyError> {
        let (mut position, mut game) = (opening.clone(), Game::from(opening));
        for player in &mut players {
            player.new_game(opening, self.openings.seed())?;
        }
        while position.winner().is_none() && position.moves().len() < LONGEST {
            let turn = Turn::from(players[position.turn()].choose(&position)?);
            game.turns.push(turn);
            position
                .play(turn.played)
                .map_err(|refusal| format!("{refusal}, at the end of {game}"))?;
        }
        if let Some(file) = &mut self.record {
            file.write_all(format!("{game}\n").as_bytes())?;
        }
        Ok(match position.winner() {
            Some(Winner::Black) => 1,
            Some(Winner::White) => -1,
            Some(Winner::Draw) | None => 0,
        })
    }
}

impl Arena {
    pub fn run(self) -> Result<(), AnyError> {
        let mut first = self.allowance.player(&self.first)?;
        let mut second = self.allowance.player(&self.second)?;
        let mut hall = Hall::new(self.hall)?;
        let mut pairs = Vec::new();
        for _ in 0..self.games.div_ceil(2) {
            pairs.push(hall.pair(first.as_mut(), second.as_mut())?);
            if pairs.len() % 100 == 0 {
                eprintln!("so far {}", summary(&pairs));
            }
        }
        println!("{} v {}: {}", self.first, self.second, summary(&pairs));
        Ok(())
    }
}

/// The tally, the score and the Elo difference, with 95% intervals from the spread of the pairs.
fn summary(pairs: &[[i32; 2]]) -> String {
    let games = |result| pairs.as_flattened().iter().filter(|&&other| other == result).count();
    let scores = pairs.iter().map(|[one, other]| 0.5 + f64::from(one + other) / 4.0);
    let count = pairs.len() as f64;
    let mean = scores.clone().sum::<f64>() / count;
    let variance = scores.map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    // If all the pairs ended alike, the rule of three bounds how often one would not.
    let half = if variance > 0.0 { 1.96 * (variance / count).sqrt() } else { 3.0 / count };
    let (low, high) = ((mean - half).max(0.0), (mean + half).min(1.0));
    let [elo, elo_low, elo_high] =
        [mean, low, high].map(|score| 400.0 * (score / (1.0 - score)).log10());
    format!(
        "+{} ={} -{}, score {mean:.3} [{low:.3}, {high:.3}], Elo {elo:+.0} [{elo_low:+.0}, {elo_high:+.0}]",
        games(1),
        games(0),
        games(-1),
    )
}

#[test]
fn a_summary_has_an_interval_even_for_a_clean_sweep() {
    let mixed = [[1, 1], [1, -1]].repeat(50);
    assert!(summary(&mixed).starts_with("+150 =0 -50, score 0.750 [0.701, 0.799], Elo +191"));
    assert!(summary(&[[1, 1]; 100]).starts_with("+200 =0 -0, score 1.000 [0.970, 1.000]"));
}
