//! Guessing the hidden cards, by the Metropolis algorithm.
//!
//! A few chains each hold a deal that fits what the seat has seen. A step trades cards between
//! the two hidden hands, and is kept or not by how well the new deal explains the [`Evidence`].

use super::evidence::Evidence;
use super::{Evaluator, InfoSet, World};
use crate::doudizhu::{Cards, Rank};
use crate::table::{Rng, Seat};

/// The chains take turns, so that one that is stuck does not make every guess.
const CHAINS: usize = 4;
/// How many moves the net may rate for a guess: about as many as playing it out takes.
const EFFORT: u64 = 300;
/// The most steps for a guess. It matters early in a game, when a step costs little.
const STEPS: usize = 40;
/// How many there are before their cost is known.
const FIRST_STEPS: u64 = 8;
/// A chain's first guess gets so many times the steps, to leave its random start behind.
const BURN_IN: usize = 4;
/// One step in so many deals both hands anew.
const NEW_DEALS: u32 = 6;

/// The cards whose holder is unknown, those of the next seat first, and that deal's likelihood.
struct Chain {
    cards: Vec<Rank>,
    likelihood: f64,
}

/// A source of guesses at the deal.
pub(super) struct Belief {
    /// The seat's own hand, and the bottom cards that the landlord must hold.
    known: World,
    /// The seat after, and the seat before.
    others: [Seat; 2],
    /// How many of the next seat's cards are unknown.
    lacking: usize,
    evidence: Evidence,
    chains: [Chain; CHAINS],
    guesses: usize,
    steps: u64,
}

impl Belief {
    pub fn new(info_set: &InfoSet) -> Self {
        let (seat, public) = (info_set.seat(), info_set.public);
        let mut known = World { hands: [public.bottom_held(), Cards::NONE, Cards::NONE], public };
        known.hands[seat] = info_set.hand;
        let others @ [next, _] = public.others();
        let unknown = public.unseen(known.hands[0] + known.hands[1] + known.hands[2]);
        Self {
            known,
            others,
            lacking: usize::from(public.counts[next] - known.hands[next].len()),
            evidence: Evidence::new(info_set),
            chains: [(); CHAINS]
                .map(|()| Chain { cards: unknown.iter().collect(), likelihood: 0.0 }),
            guesses: 0,
            steps: 0,
        }
    }

    /// A deal that might be the real one.
    pub fn guess(&mut self, evaluator: &mut Evaluator, rng: &mut Rng) -> World {
        let turn = self.guesses % CHAINS;
        let times = if self.guesses < CHAINS { BURN_IN } else { 1 };
        self.guesses += 1;
        // They go by the cost so far. To stop on this guess's own cost would favour costly deals.
        let affordable = EFFORT * (self.steps + 1) / (self.evidence.effort + EFFORT / FIRST_STEPS);
        let steps = times * affordable.clamp(1, STEPS as u64) as usize;
        self.steps += steps as u64;
        let mut cards = Vec::new();
        for _ in 0..steps {
            let chain = &self.chains[turn];
            cards.clone_from(&chain.cards);
            if chain.likelihood == 0.0 || rng.below(NEW_DEALS) == 0 {
                rng.shuffle(&mut cards);
            } else {
                self.trade(&mut cards, rng);
            }
            let bar = chain.likelihood * f64::from(rng.bits()) / f64::from(u32::MAX);
            if let Some(likelihood) = self.evidence.weigh(&self.dealt(&cards), bar, evaluator) {
                let chain = &mut self.chains[turn];
                std::mem::swap(&mut chain.cards, &mut cards);
                chain.likelihood = likelihood;
            }
        }
        self.dealt(&self.chains[turn].cards)
    }

    /// Trades one card or two between the hands.
    fn trade(&self, cards: &mut [Rank], rng: &mut Rng) {
        let (first, second) = cards.split_at_mut(self.lacking);
        if first.is_empty() || second.is_empty() {
            return;
        }
        for _ in 0..=rng.below(2) {
            let (given, taken) = (rng.below(first.len() as u32), rng.below(second.len() as u32));
            std::mem::swap(&mut first[given as usize], &mut second[taken as usize]);
        }
    }

    fn dealt(&self, cards: &[Rank]) -> World {
        let (mut world, (first, second)) = (self.known, cards.split_at(self.lacking));
        world.hands[self.others[0]] += first.iter().copied().collect();
        world.hands[self.others[1]] += second.iter().copied().collect();
        world
    }
}

#[test]
fn a_seat_that_declared_is_guessed_to_hold_more_than_one_that_passed() {
    use crate::doudizhu::{Declaration, Said};
    use crate::table::{Level, Seed};

    let (hand, bottom) = ("334455667789TJQKKAA2".parse().unwrap(), "345".parse().unwrap());
    let mut evaluator = super::Engine::default().evaluator(Level::Casual).unwrap();
    for declaration in [Declaration::Call, Declaration::Rob, Declaration::Double] {
        let said = [1, 2].map(|seat| Said { seat: Seat(seat), declaration, made: seat == 1 });
        let info_set = InfoSet { said: said.into(), ..InfoSet::new(hand, bottom, &[]).unwrap() };
        let (mut belief, mut rng) = (Belief::new(&info_set), Rng::new(Seed(1)));
        let lead = |_| {
            let points =
                belief.guess(&mut evaluator, &mut rng).hands.map(super::bidding::high_card_points);
            i32::from(points[1]) - i32::from(points[2])
        };
        let total: i32 = (0..400).map(lead).sum();
        assert!(total > 2 * 400, "{declaration}: {total}");
    }
}

#[test]
fn guesses_come_as_often_as_their_deals_times_their_likelihoods() {
    use std::collections::BTreeMap;

    use crate::table::{Level, Seed};

    let history = "3456789TJQKA . . 334455 . 667788 . . 99TTJJQQ . . K . 2";
    let history: Vec<_> = history.split(' ').map(|made| made.parse().ok()).collect();
    let info_set = InfoSet::new("A2".parse().unwrap(), "345".parse().unwrap(), &history);
    let mut evaluator = super::Engine::default().evaluator(Level::Casual).unwrap();
    let (mut belief, mut rng) = (Belief::new(&info_set.unwrap()), Rng::new(Seed(1)));
    let (mut weighed, mut guessed) = (BTreeMap::<Cards, f64>::new(), BTreeMap::<Cards, f64>::new());
    let (mut cards, next) = (belief.chains[0].cards.clone(), belief.others[0]);
    for _ in 0..50_000 {
        rng.shuffle(&mut cards);
        let world = belief.dealt(&cards);
        let likelihood = belief.evidence.weigh(&world, 0.0, &mut evaluator).unwrap();
        *weighed.entry(world.hands[next]).or_default() += likelihood;
    }
    for _ in 0..5_000 {
        *guessed.entry(belief.guess(&mut evaluator, &mut rng).hands[next]).or_default() += 1.0;
    }
    let total: f64 = weighed.values().sum();
    for (hand, weight) in weighed {
        let share = guessed.get(&hand).unwrap_or(&0.0) / 5_000.0;
        assert!((share - weight / total).abs() < 0.02, "{hand}: {share} for {}", weight / total);
    }
}
