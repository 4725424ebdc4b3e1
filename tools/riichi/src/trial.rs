//! Measures small changes to a player, for far less play than a match would need.
//!
//! Four of the player play a match. Wherever a variant would act otherwise, a copy of the hand is
//! played out from that action on the same wall, and the two expected places after the hand are
//! compared. The sum over a seat's decisions estimates what the variant gains in a match, as long
//! as it is close to the player.

use qipai::riichi::learning::Model;
use qipai::riichi::{Action, Event, Match, SEATS};
use qipai::table::{AnyError, Game, Seat};

use crate::games::{Games, place};
use crate::player::Player;
use crate::tally::estimate;

#[derive(clap::Args)]
pub struct Trial {
    /// The player as it is
    player: Player,
    /// The players to compare with it
    #[arg(required = true)]
    variants: Vec<Player>,
    #[command(flatten)]
    games: Games,
}

/// Takes an action, and tells whether it ended the hand.
fn ends_hand(game: &mut Match, seat: Seat, action: Action) -> Result<bool, AnyError> {
    Ok(game.apply(seat, &action)?.iter().any(|event| matches!(event, Event::End { .. })))
}

impl Trial {
    fn expected_place(&self, game: &Match, seat: Seat) -> f64 {
        let standing = &game.round().board().standing;
        match game.outcome() {
            Some(outcome) => place(&outcome, seat),
            None => Model::default().expected_place(standing, self.games.length, seat).into(),
        }
    }

    /// The seat's expected place after the hand, if it takes `action` now.
    fn play_out(&self, mut game: Match, own: Seat, action: Action) -> Result<f64, AnyError> {
        let mut over = ends_hand(&mut game, own, action)?;
        while let (false, Some(&seat)) = (over, game.to_act().first()) {
            let action = self.player.choose(&game, seat)?;
            over = ends_hand(&mut game, seat, action)?;
        }
        Ok(self.expected_place(&game, own))
    }

    /// For each variant, the places that it gained at each decision that it altered.
    fn play(&self, mut game: Match) -> Result<Vec<Vec<f64>>, AnyError> {
        let (mut gains, mut forks) = (vec![Vec::new(); self.variants.len()], Vec::new());
        while let Some(&seat) = game.to_act().first() {
            let action = self.player.choose(&game, seat)?;
            for (index, variant) in self.variants.iter().enumerate() {
                let other = variant.choose(&game, seat)?;
                if other != action {
                    forks.push((index, seat, self.play_out(game.clone(), seat, other)?));
                }
            }
            if ends_hand(&mut game, seat, action)? {
                for (index, seat, place) in forks.drain(..) {
                    gains[index].push(self.expected_place(&game, seat) - place);
                }
            }
        }
        Ok(gains)
    }

    pub fn run(&self) -> Result<(), AnyError> {
        let games = self.games.each(|game, _| self.play(game))?;
        for (index, variant) in self.variants.iter().enumerate() {
            let by_seat =
                |gains: &Vec<Vec<f64>>| gains[index].iter().sum::<f64>() / f64::from(SEATS);
            let (gain, margin) = estimate(&games.iter().map(by_seat).collect::<Vec<_>>());
            let altered: usize = games.iter().map(|gains| gains[index].len()).sum();
            let name = &variant.name;
            println!(
                "{name}: gains {gain:+.3} ± {margin:.3} places a match, over {altered} decisions"
            );
        }
        Ok(())
    }
}
