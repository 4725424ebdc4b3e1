//! What the net is told about a position after a move.
//!
//! Every input is a yes or a no, and few are yes, so a position is a short list of input numbers.
//! The moves open to a seat share a base, and each changes only a few of its inputs.
//! Released nets rely on the inputs as they are, so new ones go at the end, in a new [`InputSet`].

mod inputs;
mod relations;
mod released;

use std::ops::Range;

use inputs::Block;
pub use inputs::Inputs;
pub use released::{INPUTS, INPUTS_WITHOUT_MEMORY};

use super::BeatenBy;
use super::public::{Move, Public};
use crate::doudizhu::plan::Plan;
use crate::doudizhu::rank::Ranks;
use crate::doudizhu::{Cards, Combination, Kind, LANDLORD, Play, Rank};
use crate::table::Seat;

/// Rank, and how many of it are unseen.
const UNSEEN: Block<2> = Block { start: 0, sizes: [15, 4] };
/// How many ranks the other side could bomb with, and whether it could have the rocket.
const UNSEEN_BOMBS: Block<2> = UNSEEN.then([5, 2]);
/// Seat, which of the others, and how many cards that one holds.
const OTHERS_COUNT: Block<3> = UNSEEN_BOMBS.then([3, 2, 20]);
/// Seat, and both the others' counts up to five.
const SHORT_HANDS: Block<3> = OTHERS_COUNT.then([3, 5, 5]);
/// Rank, and how many of it are held and how many of those are in no run.
const HELD: Block<2> = SHORT_HANDS.then([15, 14]);
/// How many cards are held.
const OWN_COUNT: Block<1> = HELD.then([20]);
/// The size of a loose group, and how many unseen ranks beat it.
const GROUP: Block<2> = OWN_COUNT.then([4, 12]);
/// The kind of a run, and how many unseen runs beat it.
const RUN: Block<2> = GROUP.then([3, 4]);
/// Seat, and how many plays the hand needs.
const PLAYS: Block<2> = RUN.then([3, 12]);
/// Whether the move keeps the lead, and how many planned plays could and could not be beaten.
const CONTROL: Block<3> = PLAYS.then([2, 6, 5]);
/// The seat, when its pass ends the trick.
const TRICK_ENDED: Block<1> = CONTROL.then([3]);
/// Seat and whether the standing play is its own; then that play's kind.
const STANDING_KIND: Block<2> = TRICK_ENDED.then([6, 10]);
/// The same; then single, pair or other; then how many unseen ranks beat it.
const STANDING_THREATS: Block<3> = STANDING_KIND.then([6, 3, 12]);
/// Single, pair or other; then the standing play's rank.
const STANDING_RANK: Block<2> = STANDING_THREATS.then([3, 15]);
/// Seat and ownership; then whether each other seat has fewer cards than it, as many, or more.
const STANDING_SIZE: Block<3> = STANDING_RANK.then([6, 3, 3]);
/// A rank of the bottom that the landlord still holds. The small net's inputs end here.
const BOTTOM: Block<1> = STANDING_SIZE.then([15]);
/// Another seat, a rank, and how many of it that seat has played.
const PLAYED: Block<3> = BOTTOM.then([3, 15, 4]);
/// Another seat; single, pair or triple; and the lowest that it has let stand.
const PASSED_ON: Block<3> = PLAYED.then([3, 3, 15]);
/// Another seat; the copies in its last lead, or a run; and that lead's rank.
const LAST_LEAD: Block<3> = PASSED_ON.then([3, 4, 15]);

/// The inputs that a move can take back. A net keeps their rows negated too, after all the others.
pub(super) const NEGATED: Range<usize> = HELD.start as usize..GROUP.end() as usize;

/// How far into the inputs a net goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputSet {
    /// The cards as they lie.
    Plain,
    /// Also who played and passed on what.
    Memory,
    /// Also how the hand and the table stand against the unseen cards.
    Relations,
}

impl InputSet {
    /// All of them, the smallest first.
    pub const ALL: [Self; 3] = [Self::Plain, Self::Memory, Self::Relations];

    /// How many inputs it has.
    pub const fn size(self) -> usize {
        match self {
            Self::Plain => BOTTOM.end() as usize,
            Self::Memory => LAST_LEAD.end() as usize,
            Self::Relations => relations::END as usize,
        }
    }
}

/// A decision as the seat that makes it sees it.
pub struct Situation<'a> {
    public: &'a Public,
    seat: Seat,
    /// The seat after, and the seat before.
    others: [Seat; 2],
    hand: Cards,
    unseen: Cards,
    /// The most cards that a seat of the other side holds.
    longest_enemy: u8,
    /// The fewest.
    shortest_enemy: u8,
    /// For each number of cards alike, the ranks of which the other side could hold as many.
    enemy_groups: [Ranks; 5],
}

impl<'a> Situation<'a> {
    /// For the seat whose turn it is, which holds `hand`.
    pub fn new(hand: Cards, public: &'a Public) -> Self {
        let seat = public.trick.turn;
        let others = public.others();
        let [landlord, next, last] = public.counts;
        let (longest_enemy, shortest_enemy) =
            if seat == LANDLORD { (next.max(last), next.min(last)) } else { (landlord, landlord) };
        let unseen = public.unseen(hand);
        let enemy_groups = [0, 1, 2, 3, 4].map(|copies| {
            if copies > longest_enemy { Ranks::default() } else { unseen.with_at_least(copies) }
        });
        Self { public, seat, others, hand, unseen, longest_enemy, shortest_enemy, enemy_groups }
    }

    /// All the inputs of `set` that are on after `made`.
    pub fn inputs(&self, set: InputSet, made: Move) -> Vec<u16> {
        let mut inputs = Inputs::NONE;
        self.add_shared(set, &mut inputs);
        self.add_after(set, made, &mut inputs);
        inputs.numbers().into()
    }

    fn add_after(&self, set: InputSet, made: Move, inputs: &mut Inputs) {
        let left = self.left_by(made);
        let plan = Plan::of(left);
        self.add_ranks(left.ranks(), left, &plan, 0, inputs);
        self.add_move(set, made, &plan, inputs);
    }

    /// The rows to start from: those that no move changes, and those of each rank in the hand.
    pub(super) fn write_base(&self, set: InputSet, plan: &Plan, rows: &mut Inputs) {
        rows.clear();
        self.add_shared(set, rows);
        self.add_ranks(self.hand.ranks(), self.hand, plan, 0, rows);
    }

    /// The rows that `made` adds to the base, given the plans before and after it. They take
    /// back what the base says of the ranks that change.
    pub(super) fn write_change(
        &self,
        set: InputSet,
        made: Move,
        [before, after]: [&Plan; 2],
        rows: &mut Inputs,
    ) {
        rows.clear();
        let left = self.left_by(made);
        let changed = self.hand.unlike(left).with(before.loose.unlike(after.loose));
        self.add_ranks(changed, self.hand, before, (set.size() - NEGATED.start) as u16, rows);
        self.add_ranks(changed, left, after, 0, rows);
        self.add_move(set, made, after, rows);
    }

    /// The inputs that no move changes.
    fn add_shared(&self, set: InputSet, inputs: &mut Inputs) {
        let seat = self.seat.0;
        for rank in self.unseen.ranks() {
            inputs.add(UNSEEN.at([rank.0, self.unseen.count(rank) - 1]));
        }
        let (quads, rocket) = self.enemy_bombs();
        inputs.add(UNSEEN_BOMBS.at([quads, rocket.into()]));
        let next = self.public.counts[self.others[0]] - 1;
        let previous = self.public.counts[self.others[1]] - 1;
        inputs.add(OTHERS_COUNT.at([seat, 0, next]));
        inputs.add(OTHERS_COUNT.at([seat, 1, previous]));
        inputs.add(SHORT_HANDS.at([seat, next, previous]));
        if self.seat != LANDLORD {
            for rank in self.public.bottom_held().ranks() {
                inputs.add(BOTTOM.at([rank.0]));
            }
        }
        if set >= InputSet::Memory {
            for other in self.others {
                self.add_memory(other, inputs);
            }
        }
        if set == InputSet::Relations {
            self.add_shared_relations(inputs);
        }
    }

    fn add_memory(&self, other: Seat, inputs: &mut Inputs) {
        let (played, hints) = (self.public.played[other], &self.public.hints[other]);
        for rank in played.ranks() {
            inputs.add(PLAYED.at([other.0, rank.0, played.count(rank) - 1]));
        }
        for (group, lowest) in (0..).zip(&hints.passed_on) {
            if let Some(rank) = lowest {
                inputs.add(PASSED_ON.at([other.0, group, rank.0]));
            }
        }
        if let Some(Combination { kind, rank, length }) = hints.last_lead {
            let group = if length == 1 { kind.copies() - 1 } else { 3 };
            inputs.add(LAST_LEAD.at([other.0, group, rank.0]));
        }
    }

    pub(super) fn left_by(&self, made: Move) -> Cards {
        self.hand - made.map_or(Cards::NONE, Play::cards)
    }

    /// The inputs that `made` sets, other than those of each rank.
    fn add_move(&self, set: InputSet, made: Move, plan: &Plan, inputs: &mut Inputs) {
        let keeps_lead = self.add_table(made, inputs);
        self.add_plan(self.left_by(made), plan, keeps_lead, inputs);
        if set == InputSet::Relations {
            self.add_relations(made, plan, inputs);
        }
    }

    fn standing_after(&self, made: Move) -> Option<Combination> {
        self.public.trick.after(made.map(Play::combination)).to_beat()
    }

    /// The seat, and whether the standing play is its own.
    fn stance(&self, made: Move) -> u8 {
        2 * self.seat.0 + u8::from(made.is_some())
    }

    /// Tells whether the seat's own play stands, with only a bomb able to beat it.
    fn add_table(&self, made: Move, inputs: &mut Inputs) -> bool {
        let Some(combination) = self.standing_after(made) else {
            inputs.add(TRICK_ENDED.at([self.seat.0]));
            return false;
        };
        let stance = self.stance(made);
        let kind = match combination.kind {
            Kind::PlaneSingles | Kind::PlanePairs => Kind::Plane as u8,
            Kind::QuadSingles | Kind::QuadPairs => 8,
            other => other as u8,
        };
        let (size, threats) = (combination.size(), self.threats(combination));
        let scratch = |other: Seat| (self.public.counts[other].cmp(&size) as i8 + 1) as u8;
        inputs.add(STANDING_KIND.at([stance, kind]));
        inputs.add(STANDING_THREATS.at([stance, kind, threats]));
        inputs.add(STANDING_RANK.at([kind, combination.rank.0]));
        inputs.add(STANDING_SIZE.at([stance, scratch(self.others[0]), scratch(self.others[1])]));
        made.is_some() && threats == 0
    }

    /// The inputs that tell of each of `ranks` in a hand, with `offset` added to their numbers.
    #[inline(always)]
    fn add_ranks(&self, ranks: Ranks, hand: Cards, plan: &Plan, offset: u16, inputs: &mut Inputs) {
        for rank in ranks {
            let (held, loose) = (hand.count(rank), plan.loose.count(rank));
            let state = (held * (held + 1) / 2 + loose).wrapping_sub(1);
            inputs.add_if(held > 0, HELD.at([rank.0, state]) + offset);
            let threats = self.enemy_groups[usize::from(loose)].above(rank).len();
            inputs.add_if(loose > 0, GROUP.at([loose.wrapping_sub(1), threats]) + offset);
        }
    }

    fn add_plan(&self, hand: Cards, plan: &Plan, keeps_lead: bool, inputs: &mut Inputs) {
        let beatable_groups = |copies: u8| {
            let highest = self.enemy_groups[usize::from(copies)].highest().unwrap_or(Rank(0));
            plan.loose.with_exactly(copies).below(highest).len()
        };
        let (odd, triples) = (beatable_groups(1) + beatable_groups(2), beatable_groups(3));
        let mut safe = plan.loose.ranks().len() - odd - triples;
        let mut beatable = odd.saturating_sub(plan.wings) + triples;
        for run in plan.runs() {
            let threats = self.threats(run);
            inputs.add(RUN.at([run.kind.copies() - 1, threats]));
            *if threats == 0 { &mut safe } else { &mut beatable } += 1;
        }
        inputs.add(OWN_COUNT.at([hand.len().saturating_sub(1)]));
        inputs.add(PLAYS.at([self.seat.0, plan.plays.saturating_sub(1)]));
        inputs.add(CONTROL.at([keeps_lead.into(), beatable, safe]));
    }

    /// What the other side might hold against a play.
    pub(super) fn beaten_by(&self, combination: Combination) -> BeatenBy {
        let (quads, rocket) = self.enemy_bombs();
        match combination.kind {
            Kind::Rocket => BeatenBy::Nothing,
            Kind::Bomb if rocket || self.threats(combination) > 0 => BeatenBy::Bombs,
            Kind::Bomb => BeatenBy::Nothing,
            _ if self.threats(combination) > 0 => BeatenBy::Higher,
            _ if rocket || quads > 0 => BeatenBy::Bombs,
            _ => BeatenBy::Nothing,
        }
    }

    /// At how many ranks the other side could hold a bomb, and whether it could hold the rocket.
    fn enemy_bombs(&self) -> (u8, bool) {
        let quads = if self.longest_enemy < 4 { 0 } else { self.unseen.with_at_least(4).len() };
        (quads, self.longest_enemy >= 2 && self.unseen.holds(Cards::JOKERS))
    }

    /// At how many ranks the other side could hold a higher play of this shape.
    fn threats(&self, combination: Combination) -> u8 {
        if combination.kind == Kind::Rocket || combination.size() > self.longest_enemy {
            return 0;
        }
        relations::higher_bodies(self.unseen, combination).len()
    }
}
