//! Self-play for training: uneven openings and a few slips, since a search meets such positions.

use std::io::{self, Write};

use qipai::gomoku::{Position, Size};
use qipai::table::{AnyError, Budget, Rng, Seed};
use qipai_arena::gomoku::{BoardFlags, Bot, Game, Openings, Player, Scatter, Turn, near};
use qipai_arena::{BudgetFlags, PlayerSpec};

/// How the first stones fall, and how far from even they may leave the game.
type Start = (fn(Size, &mut Rng) -> Scatter, i32);

/// Each game draws one.
const STARTS: [Start; 8] = [
    (Scatter::anywhere, 150),
    (Scatter::anywhere, 150),
    (Scatter::anywhere, 300),
    (Scatter::anywhere, 300),
    (Scatter::anywhere, 500),
    (as_in_swap2, 150),
    (as_in_swap2, 400),
    (in_the_middle, 800),
];
/// The nodes with which the player itself judges an opening.
const JUDGING: Budget = Budget::Work(200);
/// Each game also draws how many moves in 100 are slips.
const SLIPS: [u32; 4] = [0, 2, 4, 8];
/// A game is cut off at this many stones, or when a score shows the five this near.
const LONGEST: usize = 120;
const ALL_BUT_OVER: i32 = 29_994;

/// Three stones or five, as far out as the corners.
fn as_in_swap2(size: Size, rng: &mut Rng) -> Scatter {
    let offset = u32::from(size.get() - 1) / 2;
    Scatter { offset, stones: 3 + 2 * rng.below(2) as usize, reach: 2 + rng.below(3) }
}

/// As people begin, with renju's opening rules or with none.
fn in_the_middle(_: Size, rng: &mut Rng) -> Scatter {
    Scatter { offset: 0, stones: 1 + rng.below(5) as usize, reach: 1 + rng.below(3) }
}

#[derive(clap::Args)]
pub struct Record {
    /// One of our levels, with any settings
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
        let mut spec = self.budget.apply(&self.player);
        let mut player = Bot::from_spec(&spec)?;
        spec.budget = Some(JUDGING);
        let judge = Bot::from_spec(&spec)?;
        let mut openings = Openings::judged_by(judge, self.boards, self.seed);
        for _ in 0..self.games {
            let (scatter, tilt) = STARTS[openings.rng.below(STARTS.len() as u32) as usize];
            let position = openings.draw(scatter, tilt)?;
            player.new_game(&position, openings.seed())?;
            let game = play(&mut player, position, &mut openings.rng)?;
            io::stdout().write_all(format!("{game}\n").as_bytes())?;
        }
        Ok(())
    }
}

fn play(player: &mut Bot, mut position: Position, rng: &mut Rng) -> Result<Game, AnyError> {
    let (mut game, slips) = (Game::from(&position), SLIPS[rng.below(SLIPS.len() as u32) as usize]);
    while position.winner().is_none() && position.moves().len() < LONGEST {
        let mut turn = Turn::from(player.choose(&position)?);
        if rng.below(100) < slips {
            let slip = near(turn.played, 2, rng).filter(|&slip| position.check(slip).is_ok());
            turn.played = slip.unwrap_or(turn.played);
        }
        game.turns.push(turn);
        if turn.verdict.is_some_and(|verdict| verdict.score.abs() >= ALL_BUT_OVER) {
            break;
        }
        position.play(turn.played)?;
    }
    Ok(game)
}
