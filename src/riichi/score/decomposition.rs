//! The ways in which a complete hand can be read as four sets and a pair.

use super::Win;
use crate::riichi::tiles::Counts;
use crate::riichi::{Kind, Kinds, MeldType};

/// One way to split a hand into groups.
#[derive(Clone, Copy, Debug)]
pub(super) struct Decomposition {
    pub(super) pair: Kind,
    /// The lowest tiles of the runs.
    pub(super) runs: Runs,
    /// Kans are triplets too.
    pub(super) triplets: Kinds,
    /// The triplets that owe no tile to a discard.
    pub(super) concealed: Kinds,
    pub(super) kans: Kinds,
    pub(super) wait: Wait,
}

/// How many runs start at each kind.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runs(Counts);

impl Runs {
    /// The kinds at which some run starts.
    pub(super) fn starts(&self) -> Kinds {
        Kind::all().filter(|kind| self.0[kind.index()] > 0).collect()
    }

    /// How many pairs of equal runs there are.
    pub(super) fn twins(&self) -> u8 {
        self.0.iter().map(|runs| runs / 2).sum()
    }
}

/// What the winning tile completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wait {
    /// A run that was open at both ends.
    TwoSided,
    /// One of two pairs.
    Triplet,
    /// The middle of a run, the inner end of 12 or 89, or the pair.
    Single,
}

/// Every decomposition of `concealed`, which includes the winning tile, beside the melds of `win`.
pub(super) fn decompositions(win: &Win, concealed: &Counts) -> Vec<Decomposition> {
    let mut decompositions = Vec::new();
    for pair in Kind::all().filter(|kind| concealed[kind.index()] >= 2) {
        let mut rest = *concealed;
        rest[pair.index()] -= 2;
        let decomposition = Decomposition {
            pair,
            runs: Runs([0; Kind::COUNT]),
            triplets: Kinds::NONE,
            concealed: Kinds::NONE,
            kans: Kinds::NONE,
            wait: Wait::Single,
        };
        split(rest, decomposition, &mut |decomposition| {
            place_winning_tile(win, decomposition, &mut decompositions)
        });
    }
    decompositions
}

/// The lowest tile left must be in a triplet or start a run. Runs take all its copies at once, so
/// that no decomposition is found twice.
fn split(rest: Counts, decomposition: Decomposition, found: &mut dyn FnMut(Decomposition)) {
    let Some(low) = Kind::all().find(|kind| rest[kind.index()] > 0) else {
        return found(decomposition);
    };
    let (at, copies) = (low.index(), rest[low.index()]);
    if copies >= 3 {
        let (mut rest, triplets) = (rest, decomposition.triplets.with(low));
        rest[at] -= 3;
        split(rest, Decomposition { triplets, ..decomposition }, found);
    }
    if low.step(2).is_some() && rest[at + 1].min(rest[at + 2]) >= copies {
        let (mut rest, mut decomposition) = (rest, decomposition);
        rest[at..at + 3].iter_mut().for_each(|count| *count -= copies);
        decomposition.runs.0[at] = copies;
        split(rest, decomposition, found);
    }
}

/// Adds a decomposition for each concealed group that the winning tile can have completed.
fn place_winning_tile(win: &Win, hand: Decomposition, decompositions: &mut Vec<Decomposition>) {
    let tile = win.tile.kind();
    let mut add = |wait| {
        let called = wait == Wait::Triplet && !win.tsumo;
        let concealed = if called { !Kinds::NONE.with(tile) } else { Kinds::ALL } & hand.triplets;
        decompositions.push(with_melds(win, Decomposition { wait, concealed, ..hand }));
    };
    if hand.pair == tile {
        add(Wait::Single);
    }
    if hand.triplets.has(tile) {
        add(Wait::Triplet);
    }
    // The run's start, and the tile that would have completed it at its other end.
    for (start, other_end) in [(0, tile.step(3)), (-1, None), (-2, tile.step(-3))] {
        if tile.step(start).is_some_and(|start| hand.runs.0[start.index()] > 0) {
            add(if other_end.is_some() { Wait::TwoSided } else { Wait::Single });
        }
    }
}

fn with_melds(win: &Win, mut decomposition: Decomposition) -> Decomposition {
    for meld in win.melds {
        let kinds = meld.kinds();
        if meld.form == MeldType::Chi {
            kinds.iter().take(1).for_each(|start| decomposition.runs.0[start.index()] += 1);
            continue;
        }
        decomposition.triplets = decomposition.triplets | kinds;
        if meld.is_kan() {
            decomposition.kans = decomposition.kans | kinds;
        }
        if !meld.is_open() {
            decomposition.concealed = decomposition.concealed | kinds;
        }
    }
    decomposition
}
