//! The master's search: the net's favourite moves are played out on guesses at the hidden cards.
//!
//! In a rollout each seat plays by the net from its own cards alone. A small ending is also solved
//! with the guessed cards open. All moves are tried on the same guesses, and what is measured is
//! each one's lead over the favourite. The net's opinion is the prior that this has to overcome.

use super::belief::Belief;
use super::decision::{Decision, Estimate};
use super::outcomes::Outcomes;
use super::{Evaluator, Reasons};
use crate::doudizhu::Action;
use crate::table::{Advice, Progress, Rng, Search};

/// How the search goes about one stage of a game.
struct RolloutConfig {
    /// The most moves that are played out.
    moves: usize,
    /// How far below the favourite's their log-odds may be.
    reach: f64,
    /// The λ by which a rollout's result is blended with the net's values along the way. That
    /// takes much of the luck out of it, at the price of some of the net's errors.
    trace: f64,
}

const MIDDLE: RolloutConfig = RolloutConfig { moves: 5, reach: 0.8, trace: 0.88 };
/// Rollouts are short here, and one card can turn the game in ways that the net misjudges.
const ENDING: RolloutConfig = RolloutConfig { moves: 8, reach: 2.5, trace: 1.0 };
/// The ending begins when a seat is down to this many cards.
const ENDING_CARDS: u8 = 4;

/// No move is given up, and the search does not end, before this many guesses.
const FEWEST_GUESSES: u32 = 24;
/// A move is given up when it trails by this many standard deviations.
const CONFIDENCE: f64 = 2.0;
/// A difference in the chance of winning that is not worth more search.
const INDIFFERENCE: f64 = 0.003;
/// The standard deviation to which a review measures the played move's lead.
const PRECISION: f64 = 0.015;
/// How far the net's log-odds for one move, against another's, are typically off.
const NET_ERROR: f64 = 0.25;
/// So many guesses tell as much as one independent one, since a chain's guesses are alike.
const LIKENESS: f64 = 2.0;
/// For how many rollouts the net's opinion counts in the favourite's own chance and in variances.
const PRIOR_ROLLOUTS: f64 = 6.0;

/// The results of one move's rollouts, less the favourite's on the same guesses.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    sum: f64,
    squares: f64,
    /// The variance that is left in its lead over the favourite.
    doubt: f64,
    is_given_up: bool,
}

pub(super) struct Rollouts {
    /// The favourite stays first. The moves that are played out follow it.
    decision: Decision,
    tallies: Vec<Tally>,
    favourites_wins: f64,
    outcomes: Outcomes,
    /// A move that is measured however far it trails.
    included: Option<usize>,
    belief: Belief,
    evaluator: Evaluator,
    rng: Rng,
}

impl Rollouts {
    pub fn new(mut decision: Decision, evaluator: Evaluator, rng: Rng) -> Self {
        let is_won = decision.prove_wins();
        let best = decision.estimates[0].worth();
        let is_ending = decision.info_set.public.counts.iter().any(|&count| count <= ENDING_CARDS);
        let RolloutConfig { moves, reach, trace } = if is_ending { ENDING } else { MIDDLE };
        let in_reach = |estimate: &&Estimate| !is_won && estimate.worth_raised_by(reach) >= best;
        let width = decision.estimates.iter().take(moves).take_while(in_reach).count();
        let (tallies, belief) = (vec![Tally::default(); width], Belief::new(&decision.info_set));
        Self {
            decision,
            tallies,
            favourites_wins: 0.0,
            outcomes: Outcomes::new(trace),
            included: None,
            belief,
            evaluator,
            rng,
        }
    }

    /// Plays `action` out too, unless it is sure to win.
    pub fn including(mut self, action: Action) -> Self {
        let estimates = &mut self.decision.estimates;
        let is_open = |it: &Estimate| Action::from(it.made) == action && it.chance < 1.0;
        if let Some(found) = estimates.iter().position(is_open) {
            let place = found.min(self.tallies.len().max(1));
            estimates[place..=found].rotate_right(1);
            self.tallies.resize(self.tallies.len().max(place + 1), Tally::default());
            self.included = Some(place);
        }
        self
    }

    /// The moves as they stand, best first.
    pub fn decision(&self) -> Decision {
        let mut decision = self.decision.clone();
        // The moves that were not played out keep their odds against the favourite.
        let favourite = decision.estimates[0];
        if favourite.rollouts > 0 {
            let (before, now) = (favourite.logit.chance(), favourite.chance);
            for estimate in &mut decision.estimates[self.tallies.len()..] {
                let wins = estimate.chance * now * (1.0 - before);
                let losses = (1.0 - estimate.chance) * (1.0 - now) * before;
                estimate.chance = wins / (wins + losses).max(f64::MIN_POSITIVE);
            }
        }
        // A measured lead can carry a chance past 0 or 1. That still orders the moves that then tie.
        decision.rank();
        for estimate in &mut decision.estimates {
            estimate.chance = estimate.chance.clamp(0.0, 1.0);
        }
        decision.rank();
        decision
    }

    fn play_out_a_guess(&mut self) {
        let world = self.belief.guess(&mut self.evaluator, &mut self.rng);
        let mut favourites = None;
        for (estimate, tally) in self.decision.estimates.iter_mut().zip(&mut self.tallies) {
            if favourites.is_none() || !tally.is_given_up {
                let outcome = self.outcomes.of(&world, estimate.made, &mut self.evaluator);
                let lead = outcome - *favourites.get_or_insert(outcome);
                (tally.sum, tally.squares) = (tally.sum + lead, tally.squares + lead * lead);
                estimate.rollouts += 1;
            }
        }
        self.favourites_wins += favourites.unwrap_or_default();
    }

    /// Weighs the rollouts against the net, as two normal measurements of each move's lead.
    fn update_chances(&mut self) {
        let [favourite, rivals @ ..] = &mut self.decision.estimates[..] else { return };
        let expected = favourite.logit.chance();
        favourite.chance = (self.favourites_wins + PRIOR_ROLLOUTS * expected)
            / (f64::from(favourite.rollouts) + PRIOR_ROLLOUTS);
        for (rival, tally) in rivals.iter_mut().zip(&mut self.tallies[1..]) {
            let (rollouts, prior) = (f64::from(rival.rollouts), rival.logit.chance() - expected);
            let measured = tally.sum / rollouts;
            let middle = (favourite.chance + expected + prior / 2.0) / 2.0;
            let spread = (middle * (1.0 - middle)).max(0.02);
            let scatter = tally.squares - tally.sum * measured + PRIOR_ROLLOUTS * spread;
            let noise = LIKENESS * scatter / (rollouts + PRIOR_ROLLOUTS) / rollouts;
            // The net is now and then far off, so a surprise beyond the noise weakens the prior.
            let surprise = (measured - prior) * (measured - prior) - 4.0 * noise;
            let error = NET_ERROR * NET_ERROR * spread * spread + surprise.max(0.0);
            let trust = error / (error + noise);
            rival.chance = favourite.chance + prior + trust * (measured - prior);
            tally.doubt = trust * noise;
        }
    }

    /// Gives up the moves that trail too far, and tells whether the leader has a rival left.
    fn is_contested(&mut self) -> bool {
        let estimates = &self.decision.estimates[..self.tallies.len()];
        let is_better =
            |one: usize, other: usize| estimates[one].worth() > estimates[other].worth();
        let leader =
            (1..estimates.len()).fold(0, |best, at| if is_better(at, best) { at } else { best });
        let (to_beat, leaders_doubt) = (estimates[leader].worth(), self.tallies[leader].doubt);
        let mut is_contested = false;
        for (index, (estimate, tally)) in estimates.iter().zip(&mut self.tallies).enumerate() {
            let hope = CONFIDENCE * (tally.doubt + leaders_doubt).sqrt() - INDIFFERENCE;
            let is_rival = index != leader && estimate.worth_at(estimate.chance + hope) > to_beat;
            let is_rival =
                is_rival || (self.included == Some(index) && tally.doubt.sqrt() > PRECISION);
            tally.is_given_up = index != leader && !is_rival;
            is_contested |= is_rival;
        }
        is_contested
    }
}

impl Search for Rollouts {
    type Answer = Advice<Action, Reasons>;

    /// One unit of work is one guess, with all its rollouts.
    fn step(&mut self, _limit: u64) -> Progress {
        if self.tallies.len() < 2 {
            return Progress::Finished;
        }
        self.play_out_a_guess();
        self.update_chances();
        let goes_on = self.decision.estimates[0].rollouts < FEWEST_GUESSES || self.is_contested();
        if goes_on { Progress::Worked(1) } else { Progress::Finished }
    }

    fn best(&self) -> Self::Answer {
        self.decision().advice(0)
    }
}
