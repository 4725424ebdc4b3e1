//! MT19937, seeded and drawn from as CPython's `random` module does it.

use rand_mt::Mt;

use super::Seed;

/// A stream of chance that is the same on every machine.
///
/// Its shuffle equals `random.Random(seed).shuffle` in CPython, so anybody can check a deal.
///
/// ```
/// use qipai::table::{Rng, Seed};
///
/// assert_eq!(Rng::new(Seed(42)).order(10), [7, 3, 2, 8, 5, 6, 9, 4, 0, 1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Mt);

impl Rng {
    /// The stream that `seed` names.
    pub fn new(Seed(seed): Seed) -> Self {
        // CPython's key is the seed's 32-bit words, low first, without leading zero words.
        let words = (u128::BITS - seed.leading_zeros()).div_ceil(32).max(1);
        Self(Mt::new_with_key((0..words).map(|word| (seed >> (32 * word)) as u32)))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number below `bound`, each as likely as the others, or 0 if there is none.
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound == 0 {
            return 0;
        }
        // Drawing again, where a remainder would do, is what keeps this unbiased.
        loop {
            let draw = self.bits() >> bound.leading_zeros();
            if draw < bound {
                return draw;
            }
        }
    }

    /// One of `items`, unless there is none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Fisher–Yates, from the top down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for top in (1..items.len()).rev() {
            items.swap(top, self.below(top as u32 + 1) as usize);
        }
    }

    /// The numbers below `size`, shuffled.
    pub fn order(&mut self, size: u32) -> Vec<u32> {
        let mut order: Vec<u32> = (0..size).collect();
        self.shuffle(&mut order);
        order
    }
}
