//! Measures changes to a player, for a fraction of the play that a match would need.
//!
//! The player plays a match in one seat. Where a variant would first act otherwise in a hand, it
//! plays out a copy of that hand on the same wall, and the two expected places afterwards are
//! compared. Most of the luck is the same on both sides, and drops out. The sum over the hands
//! estimates what the variant gains in a match.

use qipai::riichi::{Action, Event, Match, SEATS};
use qipai::table::{AnyError, Game, Seat};
use qipai_arena::riichi::{Player, Walls};
use qipai_arena::{Estimate, Runner};

use crate::places::expected_place;

#[derive(clap::Args)]
pub struct Trial {
    /// The player as it is
    player: Player,
    /// The players to compare with it
    #[arg(required = true)]
    variants: Vec<Player>,
    /// The other three at the table
    #[arg(long, default_value = "casual")]
    opponents: Player,
    #[command(flatten)]
    runner: Runner,
    #[command(flatten)]
    walls: Walls,
}

/// Takes an action, and tells whether it ended the hand.
fn ends_hand(game: &mut Match, seat: Seat, action: Action) -> Result<bool, AnyError> {
    Ok(game.apply(seat, &action)?.iter().any(|event| matches!(event, Event::End { .. })))
}

impl Trial {
    fn expected_place(&self, game: &Match, seat: Seat) -> f64 {
        expected_place(&self.player.model, game, seat).into()
    }

    /// The seat's expected place after the hand, if `variant` takes over with `action`.
    fn play_out(
        &self,
        mut game: Match,
        own: Seat,
        variant: &Player,
        action: Action,
    ) -> Result<f64, AnyError> {
        let mut over = ends_hand(&mut game, own, action)?;
        while let (false, Some(&seat)) = (over, game.to_act().first()) {
            let action = if seat == own { variant } else { &self.opponents }.choose(&game, seat)?;
            over = ends_hand(&mut game, seat, action)?;
        }
        Ok(self.expected_place(&game, own))
    }

    /// The places that each variant gains.
    fn play(&self, mut game: Match, own: Seat) -> Result<Vec<f64>, AnyError> {
        let mut gains = vec![0.0; self.variants.len()];
        let mut places = vec![None; self.variants.len()];
        while let Some(&seat) = game.to_act().first() {
            let player = if seat == own { &self.player } else { &self.opponents };
            let action = player.choose(&game, seat)?;
            for (variant, place) in self.variants.iter().zip(&mut places) {
                if seat == own && place.is_none() {
                    let other = variant.choose(&game, seat)?;
                    if other != action {
                        *place = Some(self.play_out(game.clone(), own, variant, other)?);
                    }
                }
            }
            if ends_hand(&mut game, seat, action)? {
                for (gain, place) in gains.iter_mut().zip(&mut places) {
                    *gain += place.take().map_or(0.0, |it| self.expected_place(&game, own) - it);
                }
            }
        }
        Ok(gains)
    }

    pub fn run(&self) -> Result<(), AnyError> {
        let seat_in = |number| Seat((number % u64::from(SEATS)) as u8);
        let deal = |number| self.walls.deal(self.runner.seed.branch(number));
        let games = self.runner.each(|number| self.play(deal(number), seat_in(number)))?;
        for (index, Player { name, .. }) in self.variants.iter().enumerate() {
            let gain = Estimate::from_iter(games.iter().map(|gains| gains[index]));
            println!("{name}: gains {gain:+} places a match, in {}", games.len());
        }
        Ok(())
    }
}
