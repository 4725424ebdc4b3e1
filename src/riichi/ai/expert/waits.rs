//! Counting the waits that an opponent can have.
//!
//! Each wait is as likely as the ways to hold it from unseen tiles, and is ruled out if it would
//! be in furiten. That covers safe tiles, suji and walls at once.

use crate::riichi::{Kind, Kinds, Tiles};

/// How readily a wait is kept, beside a two-sided one that can be held in as many ways.
const ONE_SIDED: f32 = 0.2;
const TWO_PAIRS: [f32; 2] = [0.45, 1.0];
const LONE_TILE: [f32; 2] = [0.25, 0.9];
/// The weight of the waits that cannot call ron, which nothing rules out.
const HARMLESS: f32 = 6.0;

/// For each kind, its share of the waits: two-sided, other runs, pairs.
pub(super) type Shares = [[f32; 3]; Kind::COUNT];

/// The shares of the waits that are left, and their total weight.
pub(super) fn wait_shares(safe: Kinds, seen: &Tiles) -> (Shares, f32) {
    let (mut shares, mut total) = ([[0.0; 3]; Kind::COUNT], HARMLESS);
    for kind in (!safe).iter() {
        let unseen = |kind: Kind| f32::from(seen.missing(kind));
        let copies = |steps| kind.step(steps).map_or(0.0, unseen);
        let [two_sided, one_sided, paired] = &mut shares[kind.index()];
        *one_sided = ONE_SIDED * copies(-1) * copies(1);
        for side in [-1, 1] {
            let ways = copies(side) * copies(2 * side);
            match kind.step(3 * side) {
                Some(other_end) if safe.has(other_end) => {}
                Some(_) => *two_sided += ways,
                None => *one_sided += ONE_SIDED * ways,
            }
        }
        let (own, honour) = (unseen(kind), usize::from(kind.is_honour()));
        *paired = TWO_PAIRS[honour] * own * (own - 1.0) / 2.0 + LONE_TILE[honour] * own;
        total += *two_sided / 2.0 + *one_sided + *paired;
    }
    shares.as_flattened_mut().iter_mut().for_each(|share| *share /= total);
    (shares, total)
}
