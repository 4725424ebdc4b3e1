//! The protocol of the DouZero paper: no bidding, and each deal from both sides.

use qipai::doudizhu::ai::{InfoSet, World};
use qipai::doudizhu::{Action, Deal, LANDLORD, Pile, Play};
use qipai::table::{AnyError, Rng, Seat, Seed};

use super::player::Player;
use crate::{Contest, Estimate, PlayerSpec};

#[derive(clap::Args)]
pub struct CardPlay {}

impl Contest for CardPlay {
    type Player = Player;
    type Deal = (Deal, Seed);
    /// Whether the first player won.
    type Outcome = bool;

    /// As the landlord, and as both peasants.
    const ROTATIONS: u8 = 2;

    fn player(spec: &PlayerSpec) -> Result<Player, AnyError> {
        spec.allow_only(&[])?;
        Player::new(spec)
    }

    fn deals(&self, count: u64, seed: Seed) -> Result<Vec<Self::Deal>, AnyError> {
        let mut rng = Rng::new(seed);
        Ok((0..count).map(|number| (Deal::new(&mut rng), seed.branch(number))).collect())
    }

    fn play(
        &self,
        players: &mut [Player; 2],
        &(deal, seed): &Self::Deal,
        rotation: u8,
    ) -> Result<bool, AnyError> {
        let is_first = |seat| (seat == LANDLORD) == (rotation == 0);
        let (_, winner) = play_out(&deal, seed, |seat| &players[usize::from(!is_first(seat))])?;
        Ok(is_first(winner))
    }

    fn score(&won: &bool) -> f64 {
        won.into()
    }

    fn report(score: Estimate, deals: &[Vec<bool>]) -> String {
        let [landlord, peasants] =
            [0, 1].map(|side| Estimate::from_iter(deals.iter().map(|won| won[side].into())));
        format!("wins {score:.4} (as landlord {landlord:.4}, as peasants {peasants:.4})")
    }
}

/// Plays a deal without bidding. It gives each weighed decision with its action, and who went out.
pub fn play_out<'a>(
    deal: &Deal,
    seed: Seed,
    player_in: impl Fn(Seat) -> &'a Player,
) -> Result<(Vec<(InfoSet, Action)>, Seat), AnyError> {
    let mut world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
    let (mut history, mut decisions) = (Vec::new(), Vec::new());
    loop {
        if let Some(winner) = world.public.winner() {
            return Ok((decisions, winner));
        }
        let info_set = InfoSet::new(world.hand(), world.public.bottom, &history)?;
        let advice =
            player_in(world.turn()).advice(&info_set, seed.branch(history.len() as u64))?;
        let cards = if let Action::Play(cards) = advice.action { Some(cards) } else { None };
        world.make(cards.and_then(Play::classify));
        history.push(cards);
        if advice.candidates.len() > 1 {
            decisions.push((info_set, advice.action));
        }
    }
}
