//! What each suit lacks for any number of sets, and how the suits add up.
//!
//! A plan is a number of sets, with or without the pair, and the number of tiles lacking for
//! them. It is kept as the single bit `12 × sets + lacking` of a word. Joining two plans adds
//! their sets and their lacks, which is one shift, and a choice of plans is an `or`. So a word
//! holds every plan at once, and the lowest bit of a lane is the best one.
//!
//! A suit's best plans come from a sweep over its numbers. They depend on nothing but its counts,
//! so each is remembered from the first time that it is met. No table is shipped or built ahead.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Three sets and a pair lack at most 11 tiles, so only the last lane needs more, and has 16.
const LANE: u32 = 12;
const MOST_SETS: usize = 4;
const MOST_TILES: usize = 14;

/// The plans for some suits taken together.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plans {
    bare: u64,
    paired: u64,
}

impl Plans {
    /// No suit yet: no set, and nothing lacking.
    pub(crate) const EMPTY: Self = Self { bare: 1, paired: 0 };

    /// These plans joined with those of one more suit.
    #[inline]
    pub(super) fn and_suit(self, counts: &[u8]) -> Self {
        self.and(Steps::recall(counts))
    }

    /// The same, for a suit that has been looked up already.
    #[inline]
    pub(crate) fn and(self, Steps(mut steps): Steps) -> Self {
        let (mut joined, mut bare, mut paired) = (Self::default(), 0, 0);
        for _ in 0..=MOST_SETS {
            bare += steps & 3;
            paired += steps >> 2 & 3;
            joined.bare |= self.bare << bare;
            joined.paired |= self.paired << bare | self.bare << paired;
            (steps, bare, paired) = (steps >> 4, bare + LANE, paired + LANE);
        }
        joined
    }

    /// For each of the four suits, the plans of the other three.
    #[inline]
    pub(crate) fn without_each([man, pin, sou, honours]: [Steps; 4]) -> [Self; 4] {
        let (low, high) = (Self::EMPTY.and(man).and(pin), Self::EMPTY.and(sou).and(honours));
        [high.and(pin), high.and(man), low.and(honours), low.and(sou)]
    }

    /// The fewest tiles lacking for `sets` sets, and for the pair if it is asked for.
    pub(crate) fn lacking(self, sets: usize, pair: bool) -> u8 {
        let plans = if pair { self.paired } else { self.bare };
        (plans >> (LANE * sets as u32)).trailing_zeros() as u8
    }

    /// Every plan for one suit, by deciding at each number which sets start there.
    fn sweep(counts: &[u8]) -> Self {
        let has_runs = counts.len() == 9;
        // By the runs that started two numbers back and one back. Three equal runs are no better
        // than three triplets, so two are enough.
        let mut open = [[Self::default(); 3]; 3];
        open[0][0] = Self::EMPTY;
        for (number, &held) in counts.iter().enumerate() {
            let most_runs = if has_runs && number < 7 { 2 } else { 0 };
            let mut next = [[Self::default(); 3]; 3];
            for (older, row) in open.iter().enumerate() {
                for (newer, plans) in row.iter().enumerate().filter(|(_, plans)| plans.bare != 0) {
                    for (runs, next) in next[newer].iter_mut().enumerate().take(most_runs + 1) {
                        let join = |plans: u64, copies: usize, triplets: usize| {
                            let wanted = older + newer + runs + copies;
                            let lacking = wanted.saturating_sub(held.into());
                            let shift = LANE as usize * (runs + triplets) + lacking;
                            if wanted <= 4 { plans << shift } else { 0 }
                        };
                        next.bare |= join(plans.bare, 0, 0) | join(plans.bare, 3, 1);
                        next.paired |= join(plans.paired, 0, 0) | join(plans.paired, 3, 1);
                        next.paired |= join(plans.bare, 2, 0);
                    }
                }
            }
            open = next;
        }
        open[0][0]
    }
}

/// A suit's best plans in four bits for each number of sets: how many more tiles are lacking than
/// with one set fewer (0 to 3), without the pair and with it.
#[derive(Clone, Copy)]
pub(crate) struct Steps(u32);

/// `PLACES[n][t]` is the binomial coefficient C(t + n, n + 1). Summed over a suit's running
/// totals it numbers the suits densely, those with few tiles first, which keeps them in cache.
const PLACES: [[u32; MOST_TILES + 2]; 9] = {
    let mut places = [[0; MOST_TILES + 2]; 9];
    let mut cell = 0;
    while cell < 9 * (MOST_TILES + 1) {
        let (number, total) = (cell / (MOST_TILES + 1), cell % (MOST_TILES + 1) + 1);
        let above = if number == 0 { 1 } else { places[number - 1][total] };
        places[number][total] = places[number][total - 1] + above;
        cell += 1;
    }
    places
};
const SUITS: usize = PLACES[8][MOST_TILES + 1] as usize;
const HONOURS: usize = PLACES[6][MOST_TILES + 1] as usize;

/// Zero until a suit is met. Pages that are never written take no memory and no download.
static MEMORY: [AtomicU32; SUITS + HONOURS] = [const { AtomicU32::new(0) }; SUITS + HONOURS];

impl Steps {
    const KNOWN: u32 = 1 << 31;

    #[inline]
    pub(crate) fn recall(counts: &[u8]) -> Self {
        let (mut total, mut place) = (0, if counts.len() == 9 { 0 } else { SUITS });
        for (&count, places) in counts.iter().zip(&PLACES) {
            total += usize::from(count);
            place += places[total % places.len()] as usize;
        }
        match MEMORY[place].load(Relaxed) {
            0 => Self::learn(counts, &MEMORY[place]),
            steps => Self(steps),
        }
    }

    #[cold]
    fn learn(counts: &[u8], memory: &AtomicU32) -> Self {
        let plans = Plans::sweep(counts);
        let (mut steps, mut before) = (Self::KNOWN, [0, 0]);
        for sets in 0..=MOST_SETS {
            let now = [plans.lacking(sets, false), plans.lacking(sets, true)];
            steps |= u32::from((now[0] - before[0]) | (now[1] - before[1]) << 2) << (4 * sets);
            before = now;
        }
        memory.store(steps, Relaxed);
        Self(steps)
    }
}
