//! Playing a game for training, and its λ-returns.

use qipai::doudizhu::SEATS;
use qipai::doudizhu::ai::{Evaluator, Move, Rated, World, are_allies, best_of};
use qipai::table::{Rng, Seat};

/// How far, in log-odds, a seat strays from its best move in order to explore.
const TEMPERATURE: f64 = 0.04;
/// The share of decisions that weigh every play, so that none off the shortlist stays overrated.
const UNCUT: f64 = 0.15;
/// The share in which a seat strays much further, so that the net meets the positions people reach.
const CARELESS: f64 = 0.02;
/// A game is as good as over at these log-odds.
pub const DECIDED: f64 = 4.0;

/// One of the learner's decisions.
pub struct Decision {
    pub world: World,
    pub chosen: Rated,
    pub best: Rated,
    /// Another move, if there is one: more often one that is nearly as good.
    pub rival: Option<Rated>,
}

/// The learner's decisions in a game, and how it ended for each seat.
pub struct Game {
    pub decisions: Vec<Decision>,
    results: [f64; SEATS as usize],
}

impl Game {
    /// Each seat's λ-return before each decision, and after the last.
    ///
    /// What a move gives away by exploring is given back to all three seats. So the returns are
    /// those of best play on both sides, and the net's chances are true against an equal.
    pub fn returns(&self, trace: f64) -> Vec<[f64; SEATS as usize]> {
        let mut returns = vec![self.results; self.decisions.len() + 1];
        for (index, Decision { world, chosen, best, .. }) in self.decisions.iter().enumerate().rev()
        {
            let (mover, best, chosen) = (world.turn(), best.logit.chance(), chosen.logit.chance());
            for seat in Seat::all(SEATS) {
                let later = returns[index + 1][seat];
                returns[index][seat] = match are_allies(seat, mover) {
                    _ if seat == mover => best + trace * (later - chosen),
                    true => later + (best - chosen),
                    false => later - (best - chosen),
                };
            }
        }
        returns
    }
}

/// Who plays a game.
pub struct Players<'a> {
    pub learner: &'a mut Evaluator,
    /// An earlier self, with a seat of the side that it plays.
    pub earlier: Option<(&'a mut Evaluator, Seat)>,
}

impl Players<'_> {
    /// Plays to the end, exploring.
    pub fn explore(&mut self, world: World, rival_temperature: f64, rng: &mut Rng) -> Game {
        self.play(world, f64::INFINITY, |learner, world| {
            let luck = uniform(rng);
            let rate =
                if luck < UNCUT { Evaluator::rate_choice } else { Evaluator::rate_shortlist };
            let rated = rate(learner, world.hand(), &world.public)?;
            let best = best_of(rated);
            let temperature = if luck < CARELESS { 1.0 } else { TEMPERATURE };
            let chosen = draw(rated.iter(), temperature, rng).unwrap_or(best);
            let others = rated.iter().filter(|other| other.made != chosen.made);
            Ok(Decision { world, chosen, best, rival: draw(others, rival_temperature, rng) })
        })
    }

    /// Plays the best moves until the game is decided.
    pub fn roll_out(&mut self, world: World) -> Game {
        self.play(world, DECIDED, |learner, world| {
            let best = best_of(learner.rate_shortlist(world.hand(), &world.public)?);
            Ok(Decision { world, chosen: best, best, rival: None })
        })
    }

    /// `decide` gives a forced move as its error, as the evaluator does.
    fn play(
        &mut self,
        mut world: World,
        decided: f64,
        mut decide: impl FnMut(&mut Evaluator, World) -> Result<Decision, Move>,
    ) -> Game {
        let mut decisions = Vec::new();
        let (winner, chance) = loop {
            if let Some(winner) = world.public.winner() {
                break (winner, 1.0);
            }
            let made = match &mut self.earlier {
                Some((earlier, side)) if are_allies(*side, world.turn()) => {
                    earlier.rate_shortlist(world.hand(), &world.public).map(|it| best_of(it).made)
                }
                _ => match decide(self.learner, world) {
                    Ok(Decision { best, .. }) if best.logit.nats() > decided => {
                        break (world.turn(), best.logit.chance());
                    }
                    decision => decision.map(|decision| {
                        let made = decision.chosen.made;
                        decisions.push(decision);
                        made
                    }),
                },
            };
            world.make(made.unwrap_or_else(|forced| forced));
        };
        let result = |seat| if are_allies(Seat(seat), winner) { chance } else { 1.0 - chance };
        Game { decisions, results: [0, 1, 2].map(result) }
    }
}

/// A move drawn by the softmax of the log-odds.
fn draw<'a>(
    rated: impl Iterator<Item = &'a Rated> + Clone,
    temperature: f64,
    rng: &mut Rng,
) -> Option<Rated> {
    let best = rated.clone().map(|it| it.logit).max()?.nats();
    let (mut chosen, mut total) = (None, 0.0);
    for &candidate in rated {
        let shortfall = (best - candidate.logit.nats()) / temperature;
        if shortfall < 10.0 {
            let weight = (-shortfall).exp();
            total += weight;
            if uniform(rng) * total < weight {
                chosen = Some(candidate);
            }
        }
    }
    chosen
}

pub fn uniform(rng: &mut Rng) -> f64 {
    f64::from(rng.bits()) / 2_f64.powi(32)
}

#[cfg(test)]
mod tests {
    use qipai::doudizhu::ai::Logit;
    use qipai::doudizhu::{Deal, Pile};
    use qipai::table::Seed;

    use super::*;

    #[test]
    fn what_exploring_gives_away_is_given_back_to_every_seat() {
        let deal = Deal::new(&mut Rng::new(Seed(1)));
        let mut world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
        world.public.trick.turn = Seat(1);
        let rated = |logit| Rated { made: None, logit };
        let (even, lost) = (rated(Logit(0)), rated(Logit::LOST));
        let decision = |chosen| Decision { world, chosen, best: even, rival: None };
        let game =
            Game { decisions: vec![decision(even), decision(lost)], results: [0.75, 0.25, 0.25] };
        assert_eq!(game.returns(0.5), [[0.25, 0.5625, 0.75], [0.25, 0.625, 0.75], game.results]);
    }
}
