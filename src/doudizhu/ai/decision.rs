//! The moves open to a seat, what each is worth, and the advice made of them.

use std::cmp::Reverse;

use super::features::Situation;
use super::net::logistic;
use super::{BeatenBy, Evaluator, InfoSet, Logit, Move, Reasons, are_allies};
use crate::doudizhu::split::Splitter;
use crate::doudizhu::{Action, Play};
use crate::table::{Advice, Candidate, sort_by_key};

/// What is thought of one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub made: Move,
    pub logit: Logit,
    /// The chance of winning after it: the net's, until a search knows better.
    pub chance: f64,
    pub rollouts: u32,
    /// What a win and a loss then come to, in stakes.
    gain: f64,
    loss: f64,
}

impl Estimate {
    /// What the move is worth, in stakes, if it wins with this chance.
    pub fn worth_at(&self, chance: f64) -> f64 {
        chance * self.gain - (1.0 - chance) * self.loss
    }

    pub fn worth(&self) -> f64 {
        self.worth_at(self.chance)
    }

    /// How far its chance would have to fall, for it to be worth no more than `other`.
    pub fn lead_over(&self, other: &Self) -> f64 {
        ((self.worth() - other.worth()) / (self.gain + self.loss)).min(1.0)
    }

    /// What it would be worth if the net's log-odds were higher by `nats`.
    pub fn worth_raised_by(&self, nats: f64) -> f64 {
        self.worth_at(logistic(self.logit.nats() + nats))
    }
}

/// A seat's moves, best first.
#[derive(Clone, Debug)]
pub(super) struct Decision {
    pub info_set: InfoSet,
    pub estimates: Vec<Estimate>,
}

impl Decision {
    /// As the net sees it.
    pub fn new(info_set: InfoSet, evaluator: &mut Evaluator) -> Self {
        let mut estimates = Vec::new();
        for rated in evaluator.rate(info_set.hand, &info_set.public) {
            let (gain, loss) = payoffs(&info_set, rated.made);
            let made = rated.made;
            let logit =
                result_of_passing(&info_set).filter(|_| made.is_none()).unwrap_or(rated.logit);
            estimates.push(Estimate {
                made,
                logit,
                chance: logit.chance(),
                rollouts: 0,
                gain,
                loss,
            });
        }
        let mut decision = Self { info_set, estimates };
        decision.rank();
        decision
    }

    /// Puts the best first. Nothing is better than winning now, whatever a bomb might add.
    pub fn rank(&mut self) {
        let worth = |estimate: &Estimate| match estimate.logit {
            Logit::WON => f64::INFINITY,
            _ => estimate.worth(),
        };
        sort_by_key(&mut self.estimates, |estimate| Reverse(worth(estimate)));
    }

    /// Marks the plays that win however the hidden cards lie: those after which the seat keeps
    /// the lead until its last play. Tells whether the best move is now such a one.
    pub fn prove_wins(&mut self) -> bool {
        let situation = Situation::new(self.info_set.hand, &self.info_set.public);
        let can_be_beaten = |play: Play| situation.beaten_by(play.combination) != BeatenBy::Nothing;
        let mut risks = Splitter::new(self.info_set.hand, &can_be_beaten);
        for estimate in &mut self.estimates {
            let is_safe = estimate.made.is_some_and(|play| !can_be_beaten(play));
            if is_safe && risks.fewest(situation.left_by(estimate.made)) <= 1 {
                estimate.chance = 1.0;
            }
        }
        self.rank();
        self.estimates[0].chance == 1.0
    }

    /// The advice to make the move at `index`.
    pub fn advice(&self, index: usize) -> Advice<Action, Reasons> {
        let (info_set, seat) = (&self.info_set, self.info_set.seat());
        let situation = Situation::new(info_set.hand, &info_set.public);
        let mut splitter = Splitter::new(info_set.hand, &|_| true);
        let on_partner =
            info_set.public.trick.standing.is_some_and(|top| are_allies(top.seat, seat));
        let candidates = self.estimates.iter().map(|estimate| {
            let reasons = Reasons::Play {
                plays_left: splitter.fewest(situation.left_by(estimate.made)),
                beaten_by: estimate.made.map(|play| situation.beaten_by(play.combination)),
                on_partner,
                points: info_set.stake.map(|stake| rounded(f64::from(stake) * estimate.worth())),
                rollouts: estimate.rollouts,
            };
            Candidate { action: estimate.made.into(), value: rounded(estimate.chance), reasons }
        });
        Advice { action: self.estimates[index].made.into(), candidates: candidates.collect() }
    }
}

/// A pass that gives the lead to a seat with one card left ends the game, whatever the net thinks.
fn result_of_passing(info_set: &InfoSet) -> Option<Logit> {
    let next = info_set.public.trick.after(None);
    let ends_the_game = next.standing.is_none() && info_set.public.counts[next.turn] == 1;
    ends_the_game
        .then(|| if are_allies(next.turn, info_set.seat()) { Logit::WON } else { Logit::LOST })
}

/// A bomb doubles the stake now. One that is kept doubles a win, since a winner gets to play it,
/// but not a loss, since a loser need not.
fn payoffs(info_set: &InfoSet, made: Move) -> (f64, f64) {
    if info_set.stake.is_none() {
        return (1.0, 1.0);
    }
    let now = u8::from(made.is_some_and(|play| play.combination.kind.is_bomb()));
    let kept = made.map_or(info_set.hand, |play| info_set.hand - play.cards).bombs();
    (f64::from(1 << (now + kept)), f64::from(1 << now))
}

/// To four decimal places. Adding zero turns a negative zero, which JavaScript prints as 0, into 0.
pub(super) fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}
