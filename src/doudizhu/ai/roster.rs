//! The levels, and which bot each one is.

use super::{Reasons, Sight, novice};
use crate::doudizhu::{Action, Auction, Cards, Doudizhu, Phase, View};
use crate::table::{Advice, AnyError, Bots, Budget, Level, Rng, Seed, Settled, Thought};

/// Dou Dizhu's computer opponents.
#[derive(Default)]
pub struct Roster;

impl Roster {
    /// Starts thinking about the next bid of `auction`, for a seat with these 17 cards.
    pub fn bid(
        &self,
        hand: Cards,
        auction: Auction,
        level: Level,
        seed: Seed,
    ) -> Result<Thought<Self>, AnyError> {
        Self::check_level(level)?;
        if hand.len() != 17 {
            return Err(format!("a bidder has 17 cards, and \"{hand}\" has {}", hand.len()).into());
        }
        if auction.is_over() {
            return Err("the bidding is over".into());
        }
        Ok(by_rule(Action::from_bid(novice::bid(&auction, &mut Rng::new(seed)))))
    }

    /// Starts thinking about a play.
    pub fn choose(
        &self,
        sight: Sight,
        level: Level,
        _seed: Seed,
    ) -> Result<Thought<Self>, AnyError> {
        Self::check_level(level)?;
        Ok(by_rule(novice::play(sight.hand, sight.public.trick.to_beat()).into()))
    }
}

fn by_rule(action: Action) -> Thought<Roster> {
    Box::new(Settled(Advice { action, candidates: Vec::new() }))
}

impl Bots for Roster {
    type Game = Doudizhu;
    type Reasons = Reasons;

    const LEVELS: &[Level] = &[Level::Novice];

    fn default_budget(_level: Level) -> Budget {
        Budget::Ms(300)
    }

    fn start(&self, view: &View, level: Level, seed: Seed) -> Result<Thought<Self>, AnyError> {
        if view.turn != Some(view.seat) {
            return Err(format!("seat {} is not to act", view.seat).into());
        }
        if view.phase == Phase::Playing {
            return self.choose(Sight::at_table(view)?, level, seed);
        }
        let auction =
            view.bids.iter().try_fold(Auction::default(), |so_far, next| so_far.after(next.bid))?;
        self.bid(view.hand.cards(), auction, level, seed)
    }
}
