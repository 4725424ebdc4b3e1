//! Whether a player's chances of winning come true between equals.

use qipai::doudizhu::Deal;
use qipai::doudizhu::ai::are_allies;
use qipai::table::{AnyError, Level, Rng, Seed};

use super::card_play::{CardPlay, play_out};
use super::player::Player;
use crate::{Contest, Estimate, PlayerSpec, calibration};

const CLASSES: usize = 8;
/// Hardly a game has more decisions.
const PLACES: u32 = 48;

/// One decision of each game is judged, so that the cases are independent.
#[derive(clap::Args)]
pub struct Chances {}

impl Contest for Chances {
    type Player = Player;
    type Deal = Seed;
    /// The chance given to the move that was made, and whether its side won.
    type Outcome = (f32, f32);

    const ROTATIONS: u8 = 1;

    fn player(spec: &PlayerSpec) -> Result<Player, AnyError> {
        CardPlay::player(spec)
    }

    fn deals(&self, count: u64, seed: Seed) -> Result<Vec<Self::Deal>, AnyError> {
        Ok((0..count).map(|number| seed.branch(number)).collect())
    }

    fn play(
        &self,
        [judge, player]: &mut [Player; 2],
        &seed: &Seed,
        _rotation: u8,
    ) -> Result<Self::Outcome, AnyError> {
        if player.skill.level() == Level::Novice || judge.skill.level() == Level::Novice {
            return Err("the novice weighs no moves".into());
        }
        // The place is drawn first. A draw among a game's own decisions would favour short games.
        let mut rng = Rng::new(seed);
        let (info_set, made, winner) = loop {
            let place = rng.below(PLACES) as usize;
            let (decisions, winner) = play_out(&Deal::new(&mut rng), seed, |_| &*player)?;
            if let Some((info_set, made)) = decisions.into_iter().nth(place) {
                break (info_set, made, winner);
            }
        };
        let candidates = judge.advice(&info_set, seed)?.candidates;
        let chance =
            candidates.iter().find(|it| it.action == made).ok_or("the judge has lapsed")?.value;
        Ok((chance as f32, are_allies(info_set.seat(), winner).into()))
    }

    fn score(&(chance, won): &Self::Outcome) -> f64 {
        f64::from(chance - won)
    }

    fn report(score: Estimate, deals: &[Vec<Self::Outcome>]) -> String {
        format!("too hopeful by {score:+.4}\n{}", calibration(deals.concat(), CLASSES))
    }
}
