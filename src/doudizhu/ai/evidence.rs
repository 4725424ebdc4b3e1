//! How well a guess at the hidden cards explains what the other seats have done.

use super::bidding::{chance_of_bidding, chance_of_declaring};
use super::{Evaluator, InfoSet, Move, Public, Rated, World, best_of};
use crate::doudizhu::{Cards, Declaration, LANDLORD, Said};
use crate::table::Seat;

/// The log-odds that a player gives away to make a move `e` times less likely.
const TEMPERATURE: f64 = 0.1;
/// The likelihood of a move that the net sees no sense in. People make those too.
const SURPRISE: f64 = 0.04;
/// A surprise that gives away these log-odds is half as likely again.
const BLUNDER: f64 = 0.33;
const SLOT_BITS: u32 = 10;

/// A move by another seat.
struct Observation {
    public: Public,
    made: Move,
}

/// How far a guess has been tested, so that meeting it again costs nothing.
#[derive(Clone, Copy, Default)]
struct Test {
    hand: Cards,
    observed: usize,
    likelihood: f64,
}

/// The other seats' bids, declarations and moves.
pub(super) struct Evidence {
    /// The seat after, and the seat before.
    others: [Seat; 2],
    did_bid: [Option<bool>; 3],
    said: Vec<Said>,
    observations: Vec<Observation>,
    tests: Vec<Test>,
    /// What the tests so far have cost, in moves rated.
    pub effort: u64,
}

impl Evidence {
    pub fn new(info_set: &InfoSet) -> Self {
        Self {
            others: info_set.public.others(),
            did_bid: info_set.did_bid,
            said: info_set.said.clone(),
            observations: observations(info_set),
            tests: vec![Test::default(); 1 << SLOT_BITS],
            effort: 0,
        }
    }

    /// The likelihood of `world`, or nothing as soon as that is seen to be below `bar`.
    pub fn weigh(&mut self, world: &World, bar: f64, evaluator: &mut Evaluator) -> Option<f64> {
        let hand = world.hands[self.others[0]];
        let slot = hand.slot(SLOT_BITS);
        if self.tests[slot].hand != hand {
            self.tests[slot] = Test { hand, observed: 0, likelihood: self.of_bids(world) };
        }
        let test = &mut self.tests[slot];
        while let Some(&Observation { ref public, made }) =
            self.observations.get(test.observed).filter(|_| test.likelihood >= bar)
        {
            let seat = public.trick.turn;
            let held = world.hands[seat] + world.public.played[seat] - public.played[seat];
            test.likelihood *= match evaluator.rate_beside(made, held, public) {
                Err(forced) if forced == made => 1.0,
                // It would have gone out.
                Err(_) => SURPRISE * SURPRISE,
                Ok(rated) => {
                    self.effort += rated.len() as u64 + 1;
                    likelihood(rated, made)
                }
            };
            test.observed += 1;
        }
        (test.likelihood >= bar).then_some(test.likelihood)
    }

    fn of_bids(&self, world: &World) -> f64 {
        let of_seat = |seat: Seat| {
            let held = world.hands[seat] + world.public.played[seat];
            let dealt = if seat == LANDLORD { held - world.public.bottom } else { held };
            let of = |did: bool, chance: f64| if did { chance } else { 1.0 - chance };
            let of_said = |&Said { declaration, made, .. }: &Said| {
                let is_in_auction = matches!(declaration, Declaration::Call | Declaration::Rob);
                of(made, chance_of_declaring(declaration, if is_in_auction { dealt } else { held }))
            };
            self.did_bid[seat].map_or(1.0, |did| of(did, chance_of_bidding(dealt)))
                * self.said.iter().filter(|it| it.seat == seat).map(of_said).product::<f64>()
        };
        of_seat(self.others[0]) * of_seat(self.others[1])
    }
}

/// The other seats' moves in the order to test them. Replies come before leads and the latest
/// first, for those have the fewest alternatives to rate.
fn observations(info_set: &InfoSet) -> Vec<Observation> {
    let (mut public, mut observations, mut replies) = (info_set.start, Vec::new(), 0);
    for &made in &info_set.history {
        if public.trick.turn != info_set.seat() {
            let is_reply = public.trick.standing.is_some();
            observations.insert(if is_reply { 0 } else { replies }, Observation { public, made });
            replies += usize::from(is_reply);
        }
        public.record(made);
    }
    observations
}

/// How likely `made` is among `rated`, where the best is certain.
fn likelihood(rated: &[Rated], made: Move) -> f64 {
    let own = rated.iter().find(|rated| rated.made == made).map_or(0.0, |own| own.logit.nats());
    let shortfall = best_of(rated).logit.nats() - own;
    let surprise = SURPRISE / (1.0 + shortfall / BLUNDER);
    surprise + (1.0 - surprise) * libm::exp(-shortfall / TEMPERATURE)
}
