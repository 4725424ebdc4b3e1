//! What a move comes to on one guess at the hidden cards.

use std::collections::BTreeMap;

use super::{Evaluator, Move, World, are_allies, best_of};
use crate::doudizhu::{Cards, Ending, Play, SEATS, Solver};
use crate::table::Search;

/// A rollout stops once a seat sees log-odds of winning above these.
const DECIDED: f64 = 4.5;
/// Endings with no more cards than this in the three hands are solved too.
const SOLVED_CARDS: u8 = 26;
/// The most positions that the solver looks at for one move and guess.
const SOLVED_NODES: u64 = 2000;
/// The solver's share in an outcome. It sees cards that no player sees, while a rollout counts
/// on slips of the net that no player need make, so their mean beats both.
const SOLVED_SHARE: f64 = 0.5;

/// The outcomes of one decision's moves. Late in a game the same guess comes up again and again.
pub(super) struct Outcomes {
    trace: f64,
    solver: Option<Solver>,
    /// By the next seat's hand, which settles the deal, and the cards played.
    known: BTreeMap<[Cards; 2], f64>,
}

impl Outcomes {
    /// For rollouts with this λ.
    pub fn new(trace: f64) -> Self {
        Self { trace, solver: None, known: BTreeMap::new() }
    }

    /// How the mover's side fares after `made`, from 0 to 1.
    pub fn of(&mut self, world: &World, made: Move, evaluator: &mut Evaluator) -> f64 {
        let key = [world.hands[world.turn().next(SEATS)], made.map_or(Cards::NONE, Play::cards)];
        *self.known.entry(key).or_insert_with(|| {
            let chance = roll_out(*world, made, self.trace, evaluator);
            let solved =
                wins_with_best_play(world, made, &mut self.solver).map_or(chance, f64::from);
            chance + SOLVED_SHARE * (solved - chance)
        })
    }
}

/// Whether the mover's side wins with all the cards open, if that is soon proved.
fn wins_with_best_play(world: &World, made: Move, solver: &mut Option<Solver>) -> Option<bool> {
    if world.public.counts.iter().sum::<u8>() > SOLVED_CARDS {
        return None;
    }
    let ending = Ending { hands: world.hands, trick: world.public.trick, seats: SEATS };
    if made.is_some_and(|play| play.cards == world.hand()) {
        return Some(true);
    }
    let solver = solver.get_or_insert_with(|| Solver::new(ending));
    solver.turn_to(ending.after(made));
    solver.step(SOLVED_NODES);
    solver.best().winner.map(|winner| winner == ending.mover())
}

/// How the mover's side fares after `first`, from 0 to 1: the λ-return of its own later decisions.
pub(super) fn roll_out(
    mut world: World,
    first: Move,
    trace: f64,
    evaluator: &mut Evaluator,
) -> f64 {
    let (mover, mut blend, mut weight_left) = (world.turn(), 0.0, 1.0);
    world.make(first);
    let (seat, chance) = loop {
        if let Some(winner) = world.public.winner() {
            break (winner, 1.0);
        }
        match evaluator.rate_shortlist(world.hand(), &world.public).map(best_of) {
            Ok(best) if best.logit.nats() > DECIDED => break (world.turn(), best.logit.chance()),
            Ok(best) => {
                if world.turn() == mover {
                    blend += weight_left * (1.0 - trace) * best.logit.chance();
                    weight_left *= trace;
                }
                world.make(best.made);
            }
            Err(forced) => world.make(forced),
        }
    };
    blend + weight_left * if are_allies(seat, mover) { chance } else { 1.0 - chance }
}

#[test]
fn an_ending_is_solved_for_the_side_that_moves() {
    use crate::doudizhu::Trick;
    use crate::table::Seat;

    let cards = |text: &str| text.parse::<Cards>().unwrap();
    for (seat, hands) in [(0, ["5TTJJQQ", "22", "6"]), (2, ["22", "3", "5TTJJQQ"])] {
        let hands = hands.map(cards);
        let public =
            super::Public::at(Trick::led_by(Seat(seat)), hands.map(Cards::len), Cards::NONE);
        let (world, mut solver) = (World { hands, public }, None);
        let mut wins = |play| wins_with_best_play(&world, Play::classify(cards(play)), &mut solver);
        assert_eq!([wins("TTJJQQ"), wins("TT")], [Some(true), Some(false)]);
    }
}
