//! What the net is told about a position after a move.
//!
//! Every input is a yes or a no, and few are yes, so a position is a short list of input numbers.
//! Those of the [`Situation`] are shared by all the moves open to a seat; each move adds its own.
//! Changing anything here means training again, and a new version of the weights file.

use super::BeatenBy;
use super::public::{Move, Public};
use crate::doudizhu::plan::Plan;
use crate::doudizhu::rank::Ranks;
use crate::doudizhu::{Cards, Combination, Kind, LANDLORD, Play, SEATS};
use crate::table::Seat;

/// A table of inputs with `N` dimensions. An index past the end of one counts as its last.
struct Block<const N: usize> {
    start: u16,
    sizes: [u8; N],
}

impl<const N: usize> Block<N> {
    const fn end(&self) -> u16 {
        let (mut inputs, mut dimension) = (1, 0);
        while dimension < N {
            inputs *= self.sizes[dimension] as u16;
            dimension += 1;
        }
        self.start + inputs
    }

    const fn then<const M: usize>(&self, sizes: [u8; M]) -> Block<M> {
        Block { start: self.end(), sizes }
    }

    #[inline(always)]
    fn at(&self, indices: [u8; N]) -> u16 {
        // Spelled out, because a build for size would leave a loop rolled.
        let step = |offset: u16, dimension: usize| match self.sizes.get(dimension) {
            Some(&size) => offset * u16::from(size) + u16::from(indices[dimension].min(size - 1)),
            None => offset,
        };
        self.start + step(step(step(step(0, 0), 1), 2), 3)
    }
}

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

/// How many inputs there are.
pub const INPUTS: usize = LAST_LEAD.end() as usize;
/// How many come before those about who played and passed on what.
pub const INPUTS_WITHOUT_MEMORY: usize = BOTTOM.end() as usize;

/// The inputs that are on. One that comes twice counts twice.
#[derive(Clone, Debug)]
pub struct Inputs {
    numbers: [u16; 64],
    len: usize,
}

impl Inputs {
    pub(super) const NONE: Self = Self { numbers: [0; 64], len: 0 };

    #[inline(always)]
    fn add(&mut self, number: u16) {
        self.numbers[self.len] = number;
        self.len += 1;
    }

    /// Their numbers.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..self.len]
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
}

impl<'a> Situation<'a> {
    /// For the seat whose turn it is, which holds `hand`.
    pub fn new(hand: Cards, public: &'a Public) -> Self {
        let seat = public.trick.turn;
        let others = [seat.next(SEATS), seat.next(SEATS).next(SEATS)];
        let [landlord, next, last] = public.counts;
        let longest_enemy = if seat == LANDLORD { next.max(last) } else { landlord };
        Self { public, seat, others, hand, unseen: public.unseen(hand), longest_enemy }
    }

    /// The inputs that no move changes, with or without those about who did what.
    pub fn shared_inputs(&self, with_memory: bool) -> Inputs {
        let (mut inputs, seat) = (Inputs::NONE, self.seat.0);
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
        if with_memory {
            for other in self.others {
                self.add_memory(other, &mut inputs);
            }
        }
        inputs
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

    /// The inputs that tell of the hand and the table after `made`.
    pub fn inputs_after(&self, made: Move) -> Inputs {
        let mut inputs = Inputs::NONE;
        self.write_inputs_after(made, &Plan::of(self.left_by(made)), &mut inputs);
        inputs
    }

    pub(super) fn left_by(&self, made: Move) -> Cards {
        self.hand - made.map_or(Cards::NONE, Play::cards)
    }

    /// The same, given the plan for the cards that are left.
    pub(super) fn write_inputs_after(&self, made: Move, plan: &Plan, inputs: &mut Inputs) {
        inputs.len = 0;
        let keeps_lead = self.add_table(made, inputs);
        self.add_hand(self.left_by(made), plan, keeps_lead, inputs);
    }

    /// Tells whether the seat's own play stands, with only a bomb able to beat it.
    fn add_table(&self, made: Move, inputs: &mut Inputs) -> bool {
        let Some(combination) = self.public.trick.after(made.map(Play::combination)).to_beat()
        else {
            inputs.add(TRICK_ENDED.at([self.seat.0]));
            return false;
        };
        let stance = 2 * self.seat.0 + u8::from(made.is_some());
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

    fn add_hand(&self, hand: Cards, plan: &Plan, keeps_lead: bool, inputs: &mut Inputs) {
        for rank in hand.ranks() {
            let held = hand.count(rank);
            inputs.add(HELD.at([rank.0, held * (held + 1) / 2 - 1 + plan.loose.count(rank)]));
        }
        let (mut beatable, mut safe) = (0, 0);
        for copies in 1..5 {
            let rivals = if copies > self.longest_enemy {
                Ranks::default()
            } else {
                self.unseen.with_at_least(copies)
            };
            for rank in plan.loose.with_exactly(copies) {
                let threats = rivals.above(rank).len();
                inputs.add(GROUP.at([copies - 1, threats]));
                *if threats == 0 || copies == 4 { &mut safe } else { &mut beatable } += 1;
            }
            if copies == 2 {
                beatable = u8::saturating_sub(beatable, plan.wings);
            }
        }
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
        let bodies = self.unseen.with_at_least(combination.kind.copies());
        bodies.run_starts(combination.length).above(combination.rank).len()
    }
}
