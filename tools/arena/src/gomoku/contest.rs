//! Matches in which each opening is played twice, with the sides swapped.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use qipai::gomoku::{Colour, Opening, Options, Position, Setup, Winner};
use qipai::table::{AnyError, Seat, Seed};

use super::opener::{Opener, open};
use super::{BoardFlags, Game, Openings, Player, Scatter, Turn, player};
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
        Ok(Self::new(openings.draw(Scatter::anywhere, TILT)?, openings))
    }

    fn new(opening: Position, openings: &mut Openings) -> Self {
        Self { opening, seeds: [(); 2].map(|()| [openings.seed(), openings.seed()]) }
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

#[derive(clap::Args)]
pub struct Matches {
    #[command(flatten)]
    pairs: Pairs,
    /// Start from an empty board by this opening rule (none, swap2 or taraguchi10), and not from random stones
    #[arg(long)]
    opening: Option<Opening>,
}

/// How a game went for the first player.
pub struct Played {
    /// As [`Pairs::game`] gives it.
    result: i32,
    colour: Colour,
}

impl Contest for Matches {
    type Player = (Opener, Box<dyn Player>);
    type Deal = Pair;
    type Outcome = Played;

    const ROTATIONS: u8 = 2;

    fn player(spec: &PlayerSpec) -> Result<Self::Player, AnyError> {
        let mut spec = spec.clone();
        Ok((Opener::take_from(&mut spec)?, player(&spec)?))
    }

    fn deals(&self, count: u64, seed: Seed) -> Result<Vec<Pair>, AnyError> {
        let mut openings = Openings::new(self.pairs.boards.clone(), seed);
        let deal = |_| match self.opening {
            Some(_) => Ok(Pair::new(openings.empty(), &mut openings)),
            None => Pair::draw(&mut openings),
        };
        (0..count).map(deal).collect()
    }

    fn play(
        &self,
        [first, second]: &mut [Self::Player; 2],
        Pair { opening, seeds }: &Pair,
        rotation: u8,
    ) -> Result<Played, AnyError> {
        let side = Colour::BOTH[usize::from(rotation)];
        let (opening, colour) = match self.opening {
            None => (opening.clone(), side),
            Some(rule) => {
                let (size, openers) = (opening.board().size(), [&first.0, &second.0]);
                let rules = Options { rule: opening.rule(), size, ..Options::default() };
                let by_seat = [openers[side], openers[!side]];
                let game = open(Setup::with_opening(rules, rule)?, by_seat, seeds[side][0])?;
                (game.position().clone(), game.colour_of(Seat(rotation)))
            }
        };
        let pair = Pair { opening, seeds: [seeds[side]; 2] };
        let result = self.pairs.game([first.1.as_mut(), second.1.as_mut()], &pair, colour)?;
        Ok(Played { result, colour })
    }

    fn score(played: &Played) -> f64 {
        f64::from(played.result + 1) / 2.0
    }

    /// The tally, the score, the Elo difference and black's share.
    fn report(score: Estimate, pairs: &[Vec<Played>]) -> String {
        let [won, drawn, lost] =
            [1, 0, -1].map(|it| pairs.iter().flatten().filter(|game| game.result == it).count());
        let (mean, [low, high]) = (score.mean(), score.interval(0.0..=1.0));
        let [elo, elo_low, elo_high] =
            [mean, low, high].map(|score| 400.0 * (score / (1.0 - score)).log10());
        let elo = format!("Elo {elo:+.0} [{elo_low:+.0}, {elo_high:+.0}]");
        let of_black = |game: &Played| [Self::score(game), 1.0 - Self::score(game)][game.colour];
        let mut black = Estimate::default();
        pairs.iter().for_each(|pair| black.add_paired(pair.iter().map(of_black)));
        format!("+{won} ={drawn} -{lost}, score {}, {elo}, black {}", share(score), share(black))
    }
}

fn share(estimate: Estimate) -> String {
    let [low, high] = estimate.interval(0.0..=1.0);
    format!("{:.3} [{low:.3}, {high:.3}]", estimate.mean())
}

#[test]
fn a_report_has_the_tally_the_score_the_elo_and_blacks_share() {
    let game = |result, colour| Played { result, colour };
    let pair =
        |number: usize| vec![game(1, Colour::Black), game([1, -1][number % 2], Colour::White)];
    let pairs: Vec<_> = (0..100).map(pair).collect();
    assert_eq!(
        Matches::report(Estimate::from_iter([1.0, 0.5].repeat(50)), &pairs),
        "+150 =0 -50, score 0.750 [0.701, 0.799], Elo +191 [+148, +240], black 0.750 [0.701, 0.799]"
    );
}
