//! What the net learns from a game.
//!
//! A single position teaches what it is worth. A pair teaches which of two moves is better: both
//! are played out on the same deal, so most of the luck drops out of their difference.

use qipai::doudizhu::ai::features::{InputSet, Situation};
use qipai::doudizhu::ai::{Evaluator, Rated, World};
use qipai::doudizhu::{Deal, Pile};
use qipai::table::{Rng, Seat};

use super::Options;
use super::batch::{Position, Sample};
use super::game::{DECIDED, Decision, Players, uniform};

/// The λ of a pair's returns. With less luck in it, it can afford to trust the net less.
const PAIR_TRACE: f64 = 0.85;
/// A rival that is so many log-odds further behind is played out `e` times less often.
const REACH: f64 = 0.4;

pub struct Sampler<'a> {
    pub learner: &'a mut Evaluator,
    pub input_set: InputSet,
    pub options: &'a Options,
    pub rng: &'a mut Rng,
}

impl Sampler<'_> {
    /// Plays a deal, against `earlier` if there is one, and adds its samples.
    pub fn add_game(&mut self, earlier: Option<&mut Evaluator>, samples: &mut Vec<Sample>) {
        let (deal, is_against_equal) = (Deal::new(self.rng), earlier.is_none());
        let earlier = earlier.map(|earlier| (earlier, Seat(self.rng.below(2) as u8)));
        let mut players = Players { learner: self.learner, earlier };
        let opening = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
        let game = players.explore(opening, REACH / 2.0, self.rng);
        let (returns, pair_returns) = (game.returns(self.options.trace), game.returns(PAIR_TRACE));
        for (decision, next) in game.decisions.iter().zip(1..) {
            let &Decision { world, chosen, rival, .. } = decision;
            let (seat, situation) = (world.turn(), Situation::new(world.hand(), &world.public));
            let position = |after: Rated, target: f64| Position {
                inputs: situation.inputs(self.input_set, after.made),
                target: target as f32,
            };
            let is_paired = |rival: &Rated| {
                uniform(self.rng)
                    < self.options.pairs * interest(decision.best, *rival, is_against_equal)
            };
            let positions = if let Some(rival) = rival.filter(is_paired) {
                let mut branch = world;
                branch.make(rival.made);
                let target = players.roll_out(branch).returns(PAIR_TRACE)[0][seat];
                vec![position(chosen, pair_returns[next][seat]), position(rival, target)]
            // Decided positions teach little, so only a third of them are kept.
            } else if is_against_equal
                && (chosen.logit.nats().abs() < DECIDED || self.rng.below(3) == 0)
            {
                vec![position(chosen, returns[next][seat])]
            } else {
                continue;
            };
            samples.push(Sample { seat, positions, is_against_equal });
        }
    }
}

/// How much there is to learn from playing `rival` out, from 0 to 1: most in a close game.
fn interest(best: Rated, rival: Rated, is_against_equal: bool) -> f64 {
    let chance = best.logit.chance();
    // A weaker side lets lost games slip, which is how the net learns to fight on in them.
    let chance = if is_against_equal || chance > 0.5 { chance } else { chance.max(0.15) };
    4.0 * chance * (1.0 - chance) * ((rival.logit.nats() - best.logit.nats()) / REACH).exp()
}
