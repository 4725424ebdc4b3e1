//! The inputs that set the hand and the table against the unseen cards: what a first layer could
//! work out from plain ranks only with many units.

use super::{Block, Inputs, LAST_LEAD, Situation};
use crate::doudizhu::ai::Move;
use crate::doudizhu::plan::Plan;
use crate::doudizhu::rank::Ranks;
use crate::doudizhu::{Cards, Combination, Kind, LANDLORD, Rank};
use crate::table::Seat;

/// Another seat; single or pair; and the last one that it shed, as a lead or a wing.
const SHED: Block<3> = LAST_LEAD.then([3, 2, 15]);
/// Another seat; single or pair; and the rank of its last reply.
const REPLY: Block<3> = SHED.then([3, 2, 15]);
/// The same, with the rank that it replied to.
const REPLIED_TO: Block<3> = REPLY.then([3, 2, 15]);
/// Of how many ranks two cards are unseen, and of how many three.
const UNSEEN_GROUPS: Block<2> = REPLIED_TO.then([9, 6]);
/// Seat; whether an enemy has one card; which of the lowest singles; and its standing.
const LOW_SINGLE: Block<4> = UNSEEN_GROUPS.then([3, 2, 3, 8]);
/// Seat; whether an enemy has two cards; which of the lowest pairs; and how many ranks beat it.
const LOW_PAIR: Block<4> = LOW_SINGLE.then([3, 2, 2, 8]);
/// How many unseen cards beat the highest card, the second and the third.
const TOP_CARDS: Block<3> = LOW_PAIR.then([4, 5, 6]);
/// How many pairs are to be played, and how many unseen ranks beat the highest.
const TOP_PAIR: Block<2> = TOP_CARDS.then([4, 6]);
/// How many of the planned plays are singles, pairs and others.
const SHAPE: Block<3> = TOP_PAIR.then([6, 4, 4]);
/// Seat, how many plays the hand needs, and the fewest cards that an enemy holds.
const RACE: Block<3> = SHAPE.then([3, 6, 8]);
/// Stance; which of the others; whether it has let as low a play stand; and its likely answers.
const ANSWERS: Block<4> = RACE.then([6, 2, 2, 12]);
/// Stance; single, pair or other; whether an answer is loose; and the threats to the best answer.
const RETAKE: Block<4> = ANSWERS.then([6, 3, 2, 5]);
/// How many straights and how many runs of pairs the unseen cards could start.
const UNSEEN_RUNS: Block<2> = RETAKE.then([6, 4]);
/// Another seat; single or pair; and how many unseen ranks lie below the last that it shed.
const BELOW_SHED: Block<3> = UNSEEN_RUNS.then([3, 2, 6]);
/// The same; and how many lie above the lowest that it let stand.
const ABOVE_PASSED: Block<3> = BELOW_SHED.then([3, 2, 6]);
/// The same; and how many that are held are as high as that.
const HELD_ABOVE_PASSED: Block<3> = ABOVE_PASSED.then([3, 2, 4]);
/// A peasant; whether its partner has one card or two; and the threats to its lowest such play.
const FEED: Block<3> = HELD_ABOVE_PASSED.then([2, 2, 8]);

pub const END: u16 = FEED.end();

impl Situation<'_> {
    pub(super) fn add_shared_relations(&self, inputs: &mut Inputs) {
        for other in self.others {
            let hints = &self.public.hints[other];
            for group in 0..2 {
                let unseen = self.unseen.with_at_least(group + 1);
                if let Some(rank) = hints.shed[usize::from(group)] {
                    inputs.add(SHED.at([other.0, group, rank.0]));
                    inputs.add(BELOW_SHED.at([other.0, group, unseen.below(rank).len()]));
                }
                if let Some(rank) = hints.passed_on[usize::from(group)] {
                    inputs.add(ABOVE_PASSED.at([other.0, group, unseen.above(rank).len()]));
                    let held = self.hand.with_at_least(group + 1).at_or_above(rank).len();
                    inputs.add(HELD_ABOVE_PASSED.at([other.0, group, held]));
                }
                if let Some([beaten, reply]) = hints.last_reply[usize::from(group)] {
                    inputs.add(REPLY.at([other.0, group, reply.0]));
                    inputs.add(REPLIED_TO.at([other.0, group, beaten.0]));
                }
            }
        }
        let [singles, pairs, triples] = [1, 2, 3].map(|copies| self.unseen.with_at_least(copies));
        inputs.add(UNSEEN_GROUPS.at([pairs.len(), triples.len()]));
        inputs.add(UNSEEN_RUNS.at([singles.run_starts(5).len(), pairs.run_starts(3).len()]));
    }

    pub(super) fn add_relations(&self, made: Move, plan: &Plan, inputs: &mut Inputs) {
        let (hand, seat) = (self.left_by(made), self.seat.0);
        let (singles, pairs) = plan.odd_groups();
        let (mut rest, is_last_card) = (singles, (self.shortest_enemy == 1).into());
        for place in 0..3 {
            let lowest = rest.next();
            let standing = self.standing_of(lowest.unwrap_or(Rank(0)));
            inputs.add_if(lowest.is_some(), LOW_SINGLE.at([seat, is_last_card, place, standing]));
        }
        let unseen_pairs = self.unseen.with_at_least(2);
        let threats = |rank: Option<Rank>| unseen_pairs.above(rank.unwrap_or(Rank(0))).len();
        let (mut rest, is_last_pair) = (pairs, (self.shortest_enemy == 2).into());
        for place in 0..2 {
            let lowest = rest.next();
            inputs.add_if(
                lowest.is_some(),
                LOW_PAIR.at([seat, is_last_pair, place, threats(lowest)]),
            );
        }
        let highest = hand.with_at_least(2).highest();
        inputs.add_if(highest.is_some(), TOP_PAIR.at([pairs.len(), threats(highest)]));
        let mut rest = hand;
        let mut next_highest = || {
            rest.ranks().highest().map_or(u8::MAX, |rank| {
                rest -= Cards::alike(rank, 1);
                self.unseen.above(rank).len()
            })
        };
        inputs.add(TOP_CARDS.at([next_highest(), next_highest(), next_highest()]));
        let others = plan.plays.saturating_sub(singles.len() + pairs.len());
        inputs.add(SHAPE.at([singles.len(), pairs.len(), others]));
        inputs.add(RACE.at([seat, plan.plays.saturating_sub(1), self.shortest_enemy - 1]));
        if self.seat != LANDLORD {
            let partners = self.public.counts[Seat(3 - seat)];
            if partners <= 2
                && let Some(lowest) = hand.with_at_least(partners).next()
            {
                let threats = self.unseen.with_at_least(partners).above(lowest).len();
                inputs.add(FEED.at([seat - 1, partners - 1, threats]));
            }
        }
        if let Some(standing) = self.standing_after(made) {
            let (stance, choices) = (self.stance(made), self.higher_choices(standing));
            for (which, other) in (0..).zip(self.others) {
                let has_passed = self.has_let_stand(other, standing).into();
                let answers = self.answers(other, standing, choices);
                inputs.add(ANSWERS.at([stance, which, has_passed, answers]));
            }
            inputs.add(self.retake(stance, standing, hand, plan));
        }
    }

    /// 0 for a card that nothing unseen beats, 7 for one that all do, and by sixths between.
    fn standing_of(&self, rank: Rank) -> u8 {
        let (above, all) = (self.unseen.above(rank).len(), self.unseen.len());
        u8::from(above > 0) + 6 * above / all
    }

    fn has_let_stand(&self, other: Seat, Combination { kind, rank, .. }: Combination) -> bool {
        let lowest = || self.public.hints[other].passed_on[usize::from(kind.copies()) - 1];
        kind <= Kind::TriplePair && lowest().is_some_and(|lowest| lowest <= rank)
    }

    /// In how many ways the unseen cards make a higher body of this shape.
    fn higher_choices(&self, standing: Combination) -> f32 {
        let (copies, higher) = (standing.kind.copies(), self.unseen.above(standing.rank));
        let ranks_with = |copies| higher.with_at_least(copies).len();
        match (copies, standing.length) {
            (1, 1) => higher.len().into(),
            (2, 1) => (ranks_with(2) + 2 * ranks_with(3) + 3 * ranks_with(4)).into(),
            (_, length) => {
                const CHOOSE: [[f32; 5]; 4] = [
                    [0., 1., 2., 3., 4.],
                    [0., 0., 1., 3., 6.],
                    [0., 0., 0., 1., 4.],
                    [0., 0., 0., 0., 1.],
                ];
                let of_rank = |it| CHOOSE[usize::from(copies) - 1][usize::from(higher.count(it))];
                let of_body = |low| Ranks::span(low, length).map(of_rank).product::<f32>();
                higher_bodies(higher, standing).map(of_body).sum()
            }
        }
    }

    /// How many of those `choices` a random deal gives `other`, in half octaves from ⅛ up.
    fn answers(&self, other: Seat, standing: Combination, choices: f32) -> u8 {
        let held = self.public.counts[other];
        if standing.kind == Kind::Rocket || standing.size() > held || choices == 0.0 {
            return 0;
        }
        if other == LANDLORD && !higher_bodies(self.public.bottom_held(), standing).is_empty() {
            return u8::MAX;
        }
        let mut expected = choices;
        for drawn in 0..standing.kind.copies() * standing.length {
            expected *= f32::from(held - drawn) / f32::from(self.unseen.len() - drawn);
        }
        let half_octaves = |number: f32| number.to_bits() >> 22;
        1 + half_octaves(expected).saturating_sub(half_octaves(0.125)) as u8
    }

    /// How well the seat could take the lead back with this shape.
    fn retake(&self, stance: u8, standing: Combination, hand: Cards, plan: &Plan) -> u16 {
        let best = higher_bodies(hand, standing).highest();
        let threats = best.map_or(4, |rank| self.threats(Combination { rank, ..standing }).min(3));
        let loose = plan.loose.with_exactly(standing.kind.copies()).above(standing.rank);
        let is_loose = standing.length == 1 && !loose.is_empty();
        RETAKE.at([stance, standing.kind as u8, is_loose.into(), threats])
    }
}

/// Where those bodies among `cards` start that have the shape of `standing` and are higher.
pub(super) fn higher_bodies(cards: Cards, standing: Combination) -> Ranks {
    cards.with_at_least(standing.kind.copies()).run_starts(standing.length).above(standing.rank)
}
