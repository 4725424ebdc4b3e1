//! Self-play for training: uneven openings and a few slips, since a search meets such positions.

use std::io::{self, Write};

use qipai::table::{AnyError, Seed};
use qipai_arena::gomoku::{BoardFlags, Game, Openings, Turn, near, player};
use qipai_arena::{BudgetFlags, PlayerSpec};

/// Each game draws how far from even its opening may be, and how many moves in 100 are slips.
const TILTS: [i32; 4] = [150, 150, 300, 500];
const SLIPS: [u32; 4] = [0, 2, 4, 8];
/// A game is cut off at this many stones, or when a score shows the five this near.
const LONGEST: usize = 120;
const ALL_BUT_OVER: i32 = 29_994;

#[derive(clap::Args)]
pub struct Record {
    player: PlayerSpec,
    /// How many games to play
    #[arg(long)]
    games: u32,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    boards: BoardFlags,
    /// What the openings and the players' chance follow from
    #[arg(long, default_value = "1")]
    seed: Seed,
}

impl Record {
    pub fn run(self) -> Result<(), AnyError> {
        let mut player = player(&self.budget.apply(&self.player))?;
        let mut openings = Openings::new(self.boards, self.seed);
        for _ in 0..self.games {
            let (tilt, slips) =
                (TILTS[openings.rng.below(4) as usize], SLIPS[openings.rng.below(4) as usize]);
            let mut position = openings.draw(tilt)?;
            let mut game = Game::from(&position);
            player.new_game(&position, openings.seed())?;
            while position.winner().is_none() && position.moves().len() < LONGEST {
                let (mut turn, rng) = (Turn::from(player.choose(&position)?), &mut openings.rng);
                if turn.verdict.is_some() && rng.below(100) < slips {
                    let slip =
                        near(turn.played, 2, rng).filter(|&slip| position.check(slip).is_ok());
                    turn.played = slip.unwrap_or(turn.played);
                }
                game.turns.push(turn);
                let ends = turn.verdict.is_some_and(|verdict| verdict.score.abs() >= ALL_BUT_OVER);
                if ends || position.play(turn.played).is_err() {
                    break;
                }
            }
            io::stdout().write_all(format!("{game}\n").as_bytes())?;
        }
        Ok(())
    }
}
