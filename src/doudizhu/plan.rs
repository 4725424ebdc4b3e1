//! A quick idea of how a hand will be played out.
//!
//! Only the choice of runs is searched. What is left falls into groups of one rank, and triples
//! carry off the odd ones. That is near enough the exact `split` to steer by, it keeps
//! bombs whole, and it is fast enough to work out for every candidate of every rollout.

use super::rank::Ranks;
use super::{Cards, Combination, Kind, Rank};

const RUN_KINDS: [Kind; 3] = [Kind::Straight, Kind::PairStraight, Kind::Plane];

/// A hand as some runs and the loose cards beside them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    pub loose: Cards,
    /// A hand has room for no more than four runs.
    runs: [Option<Combination>; 4],
    /// How many plays it takes.
    pub plays: u8,
    /// How many loose singles and pairs go as wings.
    pub wings: u8,
}

/// The plans of hands met lately. A game comes back to the same few, and a search far more so.
#[derive(Clone)]
pub(super) struct Plans(Vec<(Cards, Plan)>);

impl Plans {
    const SLOT_BITS: u32 = 11;

    pub fn new() -> Self {
        Self(vec![Default::default(); 1 << Self::SLOT_BITS])
    }

    pub fn of(&mut self, hand: Cards) -> &Plan {
        let (known, plan) = &mut self.0[hand.slot(Self::SLOT_BITS)];
        if *known != hand {
            (*known, *plan) = (hand, Plan::of(hand));
        }
        plan
    }
}

impl Plan {
    pub fn of(hand: Cards) -> Self {
        let mut best = (i32::MAX, Self::default());
        Self { loose: hand, ..Self::default() }.explore(0, 0, Rank(0), &mut best);
        best.1
    }

    pub fn runs(&self) -> impl Iterator<Item = Combination> {
        self.runs.iter().map_while(|&run| run)
    }

    /// The singles and the pairs that are played by themselves, if the lowest go as wings.
    pub fn odd_groups(&self) -> (Ranks, Ranks) {
        let groups = self.groups();
        let (singles, pairs) = (groups.with_exactly(1), groups.with_exactly(2));
        let mut odd = singles.with(pairs);
        for _ in 0..self.wings {
            odd.next();
        }
        (odd.without(pairs), odd.without(singles))
    }

    /// The loose cards, less the rocket.
    fn groups(&self) -> Cards {
        if self.loose.holds(Cards::JOKERS) { self.loose - Cards::JOKERS } else { self.loose }
    }

    /// Tries further runs, from `first_kind` and `lowest` on so that no set of them comes twice.
    fn explore(mut self, taken: usize, first_kind: usize, lowest: Rank, best: &mut (i32, Self)) {
        let cost = self.settle();
        if cost < best.0 {
            *best = (cost, self);
        }
        if taken == self.runs.len() {
            return;
        }
        for (index, &kind) in RUN_KINDS.iter().enumerate().skip(first_kind) {
            let mut length = *kind.lengths().start();
            let mut lows = self.loose.with_at_least(kind.copies()).run_starts(length);
            if index == first_kind {
                lows = lows.at_or_above(lowest);
            }
            while !lows.is_empty() {
                for rank in lows {
                    let mut next = self;
                    next.loose -= Cards::run(rank, length, kind.copies());
                    next.runs[taken] = Some(Combination { kind, rank, length });
                    next.explore(taken + 1, index, rank, best);
                }
                (length, lows) = (length + 1, lows.lengthened());
            }
        }
    }

    /// Counts the plays, and gives a cost by which plans are compared.
    fn settle(&mut self) -> i32 {
        let (groups, has_rocket) = (self.groups(), self.loose.holds(Cards::JOKERS));
        let (all_singles, all_pairs) = (groups.with_exactly(1), groups.with_exactly(2));
        let (mut singles, mut pairs) = (all_singles.len(), all_pairs.len());
        let mut runs = 0;
        for Combination { kind, length, .. } in self.runs() {
            runs += 1;
            if kind != Kind::Plane {
                continue;
            }
            if singles >= length {
                singles -= length;
            } else if pairs >= length {
                pairs -= length;
            } else if singles + 2 * pairs >= length {
                (singles, pairs) = ((length - singles) % 2, pairs - (length - singles).div_ceil(2));
            }
        }
        let odd = (singles + pairs).saturating_sub(groups.with_exactly(3).len());
        self.wings = all_singles.len() + all_pairs.len() - odd;
        self.plays = runs + groups.with_at_least(3).len() + odd + u8::from(has_rocket);

        let below_queen = |ranks: Ranks| ranks.without(ranks.at_or_above(Rank(9))).len();
        let weak = 2 * below_queen(all_singles) + below_queen(all_pairs);
        8 * i32::from(self.plays) + i32::from(weak) - 18 * i32::from(self.loose.bombs())
    }
}
