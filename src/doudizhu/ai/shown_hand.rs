//! A peasant's play against a landlord who has shown the hand.
//!
//! The partner holds the cards that are nowhere else, so nothing is left to guess. The moves are
//! played out on the true deal in the net's order, and the master then has the solver prove a win.

use super::decision::Decision;
use super::outcomes::roll_out;
use super::{Evaluator, Logit, Reasons, World};
use crate::doudizhu::{
    Action, Cards, Declarations, Ending, LANDLORD, Pile, SEATS, Side, Solver, View,
};
use crate::table::{Advice, Level, Progress, Search};

/// The share of a rollout in a move's chance. The net has the rest, since people play otherwise.
const TRUST: f64 = 0.5;
/// The positions in one unit of work.
const NODES_A_UNIT: u64 = 1000;

/// The landlord's cards, if they are shown and the seat of `view` is a peasant.
pub(super) fn shown_to_peasant(view: &View, declarations: &Declarations) -> Option<Cards> {
    declarations.shown.filter(|_| view.landlord != Some(view.seat)).map(Pile::cards)
}

pub(super) struct ShownHand {
    decision: Decision,
    ending: Ending,
    solver: Solver,
    /// The moves that the solver has yet to settle, the current one last.
    unsettled: Vec<usize>,
    /// How many more proved wins are enough.
    wins_wanted: usize,
}

impl ShownHand {
    /// For a landlord who holds `shown`. It stops looking once `top` moves win.
    pub fn new(
        mut decision: Decision,
        shown: Cards,
        evaluator: &mut Evaluator,
        level: Level,
        top: usize,
    ) -> Self {
        let (hand, public) = (decision.info_set.hand, decision.info_set.public);
        let mut hands = [public.unseen(hand + shown); 3];
        (hands[LANDLORD], hands[public.trick.turn]) = (shown, hand);
        let width = match level {
            Level::Novice | Level::Casual => 3,
            Level::Strong => 8,
            Level::Master => usize::MAX,
        };
        play_out(&mut decision, World { hands, public }, evaluator, width, top);
        let ending = Ending { hands, trick: public.trick, seats: SEATS };
        let has_choice = decision.estimates.len() > 1 && decision.estimates[0].logit != Logit::WON;
        let to_settle =
            if level == Level::Master && has_choice { decision.estimates.len() } else { 0 };
        let (solver, unsettled) = (Solver::new(ending), (0..to_settle).rev().collect());
        let mut search = Self { decision, ending, solver, unsettled, wins_wanted: top };
        search.take_up_next();
        search
    }

    /// Settles `action` first, so that no other move's proof counts against it for want of time.
    pub fn starting_with(mut self, action: Action) -> Self {
        let is_it = |&index: &usize| Action::from(self.decision.estimates[index].made) == action;
        if let Some(place) = self.unsettled.iter().position(is_it) {
            self.unsettled[place..].rotate_left(1);
            self.take_up_next();
        }
        self
    }

    /// The moves as they stand, best first.
    pub fn decision(&self) -> Decision {
        let mut decision = self.decision.clone();
        decision.rank();
        decision
    }

    fn take_up_next(&mut self) {
        if let Some(&index) = self.unsettled.last() {
            self.solver.turn_to(self.ending.after(self.decision.estimates[index].made));
        }
    }
}

fn play_out(decision: &mut Decision, world: World, net: &mut Evaluator, width: usize, top: usize) {
    let mut wins = 0;
    for (index, estimate) in decision.estimates.iter_mut().enumerate() {
        let result = if index < width && wins < top {
            estimate.rollouts = 1;
            roll_out(world, estimate.made, 1.0, net)
        } else if wins == 0 {
            // The net's better moves all lost, which is no reason to prefer this one.
            0.0
        } else {
            estimate.chance
        };
        wins += usize::from(estimate.rollouts > 0 && result > 0.5);
        estimate.chance += TRUST * (result - estimate.chance);
    }
    decision.rank();
}

impl Search for ShownHand {
    type Answer = Advice<Action, Reasons>;

    fn step(&mut self, _limit: u64) -> Progress {
        let Some(&index) = self.unsettled.last().filter(|_| self.wins_wanted > 0) else {
            return Progress::Finished;
        };
        self.solver.step(NODES_A_UNIT);
        if let Some(winner) = self.solver.best().winner {
            // A proved loss changes nothing: the landlord cannot see the cards that the proof uses.
            if winner == Side::Peasants {
                self.decision.estimates[index].chance = 1.0;
                self.wins_wanted -= 1;
            }
            self.unsettled.pop();
            self.take_up_next();
        }
        Progress::Worked(1)
    }

    fn best(&self) -> Self::Answer {
        self.decision().advice(0)
    }
}
