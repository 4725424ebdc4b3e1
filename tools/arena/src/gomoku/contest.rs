//! Matches in which each opening is played twice, with the colours swapped.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use qipai::gomoku::{Colour, Position, Winner};
use qipai::table::{AnyError, Seed};

use super::{BoardFlags, Game, Openings, Player, Turn, player};
use crate::{Contest, Estimate, PlayerSpec};

/// How far from even an opening's score may be.
const TILT: i32 = 120;
/// A game with this many stones is a draw.
const LONGEST: usize = 200;

#[derive(clap::Args)]
pub struct Pairs {
    #[command(flatten)]
    pub boards: BoardFlags,
    /// A file to add the games to
    #[arg(long)]
    record: Option<PathBuf>,
}

/// An opening, with the seeds of black and white in each of its two games.
pub struct Pair {
    opening: Position,
    seeds: [[Seed; 2]; 2],
}

impl Pair {
    pub fn draw(openings: &mut Openings) -> Result<Self, AnyError> {
        let opening = openings.draw(TILT)?;
        Ok(Self { opening, seeds: [(); 2].map(|()| [openings.seed(), openings.seed()]) })
    }
}

impl Pairs {
    /// The first player's result with `colour`: 1 for a win, 0 for a draw and -1 for a loss.
    ///
    /// A player that breaks a rule ends the match with an error.
    pub fn game(
        &self,
        [first, second]: [&mut dyn Player; 2],
        Pair { opening, seeds }: &Pair,
        colour: Colour,
    ) -> Result<i32, AnyError> {
        let mut players = if colour == Colour::Black { [first, second] } else { [second, first] };
        for (player, seed) in players.iter_mut().zip(seeds[colour]) {
            player.new_game(opening, seed)?;
        }
        let (mut position, mut game) = (opening.clone(), Game::from(opening));
        while position.winner().is_none() && position.moves().len() < LONGEST {
            let turn = Turn::from(players[position.turn()].choose(&position)?);
            game.turns.push(turn);
            position
                .play(turn.played)
                .map_err(|refusal| format!("{refusal}, at the end of {game}"))?;
        }
        if let Some(path) = &self.record {
            // One write, so that the lines of several threads do not mix.
            let file = File::options().append(true).create(true).open(path);
            file.and_then(|mut file| file.write_all(format!("{game}\n").as_bytes()))
                .map_err(|cause| format!("{}: {cause}", path.display()))?;
        }
        Ok(match position.winner() {
            Some(Winner::Draw) | None => 0,
            Some(winner) if winner == colour.into() => 1,
            Some(_) => -1,
        })
    }
}

impl Contest for Pairs {
    type Player = Box<dyn Player>;
    type Deal = Pair;
    type Outcome = i32;

    const ROTATIONS: u8 = 2;

    fn player(spec: &PlayerSpec) -> Result<Self::Player, AnyError> {
        player(spec)
    }

    fn deals(&self, count: u64, seed: Seed) -> Result<Vec<Pair>, AnyError> {
        let mut openings = Openings::new(self.boards.clone(), seed);
        (0..count).map(|_| Pair::draw(&mut openings)).collect()
    }

    fn play(
        &self,
        [first, second]: &mut [Self::Player; 2],
        pair: &Pair,
        rotation: u8,
    ) -> Result<i32, AnyError> {
        self.game([first.as_mut(), second.as_mut()], pair, Colour::BOTH[usize::from(rotation)])
    }

    fn score(&result: &i32) -> f64 {
        f64::from(result + 1) / 2.0
    }

    /// The tally, the score and the Elo difference.
    fn report(score: Estimate, pairs: &[Vec<i32>]) -> String {
        let [won, drawn, lost] =
            [1, 0, -1].map(|result| pairs.iter().flatten().filter(|&&it| it == result).count());
        let (mean, [low, high]) = (score.mean(), score.interval(0.0..=1.0));
        let [elo, elo_low, elo_high] =
            [mean, low, high].map(|score| 400.0 * (score / (1.0 - score)).log10());
        let score = format!("score {mean:.3} [{low:.3}, {high:.3}]");
        format!("+{won} ={drawn} -{lost}, {score}, Elo {elo:+.0} [{elo_low:+.0}, {elo_high:+.0}]")
    }
}

#[test]
fn a_report_has_the_tally_the_score_and_the_elo() {
    let pairs: Vec<_> = (0..100).map(|number| vec![1, [1, -1][number % 2]]).collect();
    let report = Pairs::report(Estimate::from_iter([1.0, 0.5].repeat(50)), &pairs);
    assert_eq!(report, "+150 =0 -50, score 0.750 [0.701, 0.799], Elo +191 [+148, +240]");
}
