//! Weighted sums over the ways to make sets and pairs, built up kind by kind.

use std::array::from_fn;

use wide::f32x8;

/// Eight sums at once. The bits of an index say: weighted by han, with calls, simples only.
pub(super) type Sums = f32x8;
pub(super) const BY_HAN: usize = 1;
pub(super) const CALLING: usize = 2;
pub(super) const SIMPLES: usize = 4;

/// The sums for some kinds, without and with the pair, for each number of sets.
pub(super) type Ways = [[Sums; 5]; 2];
pub(super) const NO_WAYS: Ways = [[Sums::ZERO; 5]; 2];
pub(super) const NO_TILES: Ways = {
    let mut ways = NO_WAYS;
    ways[0][0] = Sums::ONE;
    ways
};

/// The plain sum and the sum by han, for each number of different pairs.
pub(super) type Pairs = [[f32; 8]; 2];

/// The weights of one kind, by how many runs it is in.
pub(super) struct Weights {
    /// In those runs alone, in the pair too, and in a triplet too.
    pub(super) bare: [Sums; 5],
    pub(super) pair: [Sums; 5],
    pub(super) triplet: [Sums; 5],
}

/// With `factor` on the sums whose index has `bit`.
pub(super) fn scaled(sums: Sums, bit: usize, factor: f32) -> Sums {
    sums * Sums::new(from_fn(|index| if index & bit == 0 { 1.0 } else { factor }))
}

/// Adds to `total` the `ways` with one more kind, which is bare, the pair or a triplet.
#[inline]
pub(super) fn add_kind<const N: usize>(
    total: &mut Ways,
    ways: &[[Sums; N]; 2],
    [bare, pair, triplet]: [Sums; 3],
) {
    let mut fewer = [Sums::ZERO; 2];
    for sets in 0..5 {
        let [without, with] = [ways[0][sets], ways[1][sets]];
        total[0][sets] += without * bare + fewer[0] * triplet;
        total[1][sets] += with * bare + fewer[1] * triplet + without * pair;
        fewer = [without, with];
    }
}

/// The ways of a numbered suit, by deciding at each number which sets start there.
pub(super) fn sweep(suit: &[&Weights]) -> Ways {
    // By the runs that started two numbers back and one back, of which there are two at most.
    // Each has room for the two sets too many that new runs can make.
    let mut buffers = [[[[[Sums::ZERO; 7]; 2]; 3]; 3]; 2];
    let [mut open, mut next] = buffers.each_mut();
    open[0][0][0][0] = Sums::ONE;
    let counts_of_runs = |number: usize| if (1..=7).contains(&number) { 3 } else { 1 };
    for (number, weights) in (1_usize..).zip(suit) {
        for newer in 0..counts_of_runs(number - 1) {
            for runs in 0..counts_of_runs(number).min(3 - newer) {
                let mut total = NO_WAYS;
                let olders = counts_of_runs(number.saturating_sub(2)).min(3 - newer);
                for (older, open) in open[..olders].iter().enumerate() {
                    let in_runs = older + newer + runs;
                    let Weights { bare, pair, triplet } = weights;
                    let uses = [bare[in_runs], pair[in_runs], triplet[in_runs]];
                    add_kind(&mut total, &open[newer], uses);
                }
                // The places for fewer sets than the new runs are never written, and stay zero.
                for (next, total) in next[newer][runs].iter_mut().zip(&total) {
                    next[runs..runs + 5].copy_from_slice(total);
                }
            }
        }
        std::mem::swap(&mut open, &mut next);
    }
    open[0][0].map(|sums| from_fn(|sets| sums[sets]))
}

/// The ways of two groups of kinds together.
pub(super) fn join(first: &Ways, second: &Ways) -> Ways {
    let mut total = NO_WAYS;
    for sets in 0..5 {
        for own in 0..sets + 1 {
            total[0][sets] += first[0][own] * second[0][sets - own];
        }
        total[1][sets] = complete(first, second, sets);
    }
    total
}

/// The sums for the complete hands with so many concealed `sets` from two groups of kinds.
#[inline]
pub(super) fn complete(first: &Ways, second: &Ways, sets: usize) -> Sums {
    let share =
        |own: usize| first[0][own] * second[1][sets - own] + first[1][own] * second[0][sets - own];
    (0..sets + 1).map(share).fold(Sums::ZERO, |total, ways| total + ways)
}

/// The ways to make different pairs of these kinds.
pub(super) fn pairs_of(kinds: &[&Weights]) -> Pairs {
    [0, BY_HAN].map(|index| {
        kinds.iter().fold([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], |ways, weights| {
            let fewer = |made: usize| if made > 0 { ways[made - 1] } else { 0.0 };
            from_fn(|made| ways[made] + fewer(made) * weights.pair[0].as_array_ref()[index])
        })
    })
}

/// The two sums over seven pairs from the four suits.
pub(super) fn seven_pairs(suits: [&Pairs; 4]) -> [f32; 2] {
    let both = |first: &[f32; 8], second: &[f32; 8], made: usize| {
        (0..made + 1).map(|own| first[own] * second[made - own]).sum::<f32>()
    };
    [0, 1].map(|index| {
        let [man, pin, sou, honours] = suits.map(|suit| &suit[index]);
        both(&from_fn(|made| both(man, pin, made)), &from_fn(|made| both(sou, honours, made)), 7)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A different weight for each number and count of copies, and none for more than four.
    fn weight(number: usize, copies: usize) -> f32 {
        if copies > 4 { 0.0 } else { 1.0 / (1 + copies * (number + 2)) as f32 }
    }

    /// The sum over every choice of so many more `sets`, from the set numbered `from` on.
    fn by_trying(copies: [usize; 9], runs: [usize; 7], sets: usize, from: usize) -> f32 {
        if sets == 0 {
            let overlaps = runs.windows(2).any(|it| it[0] + it[1] > 2);
            let weights = copies.iter().enumerate().map(|(number, &it)| weight(number, it));
            return if overlaps { 0.0 } else { weights.product() };
        }
        let with = |set: usize| {
            let (mut copies, mut runs) = (copies, runs);
            if set < 7 {
                runs[set] += 1;
                copies[set..set + 3].iter_mut().for_each(|it| *it += 1);
            } else {
                copies[set - 7] += 3;
            }
            by_trying(copies, runs, sets - 1, set)
        };
        (from..16).map(with).sum()
    }

    #[test]
    fn a_sweep_agrees_with_trying_every_choice_of_sets() {
        let row = |number, more| from_fn(|runs| Sums::splat(weight(number, runs + more)));
        let suit: [_; 9] =
            from_fn(|it| Weights { bare: row(it, 0), pair: row(it, 2), triplet: row(it, 3) });
        let ways = sweep(&suit.each_ref());
        for sets in 0..5 {
            let with_pair = |pair| from_fn(|number| if number == pair { 2 } else { 0 });
            let paired = (0..9).map(|pair| by_trying(with_pair(pair), [0; 7], sets, 0)).sum();
            for (ways, wanted) in ways.iter().zip([by_trying([0; 9], [0; 7], sets, 0), paired]) {
                assert!((ways[sets].to_array()[0] / wanted - 1.0).abs() < 1e-4, "{sets} sets");
            }
        }
    }
}
