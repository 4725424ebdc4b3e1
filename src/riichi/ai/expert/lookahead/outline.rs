//! A hand's distance from complete, with all its useful draws and spare tiles in one look.
//!
//! For each way to share the sets and the pair among the suits, a suit knows what it lacks, which
//! draws would help and which tiles it can spare. A hand's are those of the best ways.

use super::memo::Memo;
use super::packed::Packed;
use crate::riichi::shanten::{Plans, Steps};
use crate::riichi::{Kinds, Suit};

#[derive(Clone, Copy, Default)]
pub(super) struct Outline {
    /// One more than the shanten.
    pub(super) lacking: u8,
    /// The draws that would lower that.
    pub(super) accepts: Kinds,
    /// The discards that would not raise it.
    pub(super) spares: Kinds,
}

impl Outline {
    /// The nearer of two ways to complete a hand, or both.
    fn or(self, other: Self) -> Self {
        if self.lacking != other.lacking {
            return if self.lacking < other.lacking { self } else { other };
        }
        Self { accepts: self.accepts | other.accepts, spares: self.spares | other.spares, ..self }
    }
}

struct Part {
    steps: Steps,
    /// Without and with the pair, for each number of sets.
    plans: [[Outline; 5]; 2],
    /// The kinds held at least once, twice and three times.
    held: [Kinds; 3],
}

impl Part {
    fn new(tiles: Packed, suit: Suit) -> Self {
        let kinds = Kinds::of(suit);
        let (mut counts, mut held) = ([0; 9], [Kinds::NONE; 3]);
        let counts = &mut counts[..kinds.len() as usize];
        for (kind, count) in kinds.iter().zip(counts.iter_mut()) {
            *count = tiles.count(kind);
            held.iter_mut().take((*count).into()).for_each(|kinds| *kinds = kinds.with(kind));
        }
        let (steps, size) = (Steps::recall(counts), counts.iter().sum::<u8>());
        let (own, mut plans) = (Plans::EMPTY.and(steps), [[Outline::default(); 5]; 2]);
        for (at, kind) in kinds.iter().enumerate() {
            let count = counts[at];
            let mut changed = |new: u8| {
                counts[at] = new;
                let plans = Plans::EMPTY.and(Steps::recall(counts));
                counts[at] = count;
                plans
            };
            let more = (count < 4 && size < 14).then(|| changed(count + 1));
            let fewer = (count > 0).then(|| changed(count - 1));
            for (pair, plans) in [false, true].into_iter().zip(&mut plans) {
                for (sets, plan) in plans.iter_mut().enumerate() {
                    plan.lacking = own.lacking(sets, pair);
                    if more.is_some_and(|more| more.lacking(sets, pair) < plan.lacking) {
                        plan.accepts = plan.accepts.with(kind);
                    }
                    if fewer.is_some_and(|fewer| fewer.lacking(sets, pair) == plan.lacking) {
                        plan.spares = plan.spares.with(kind);
                    }
                }
            }
        }
        Self { steps, plans, held }
    }
}

/// The suits met so far.
pub(super) struct Outlines {
    memo: Memo,
    parts: Vec<Part>,
}

impl Outlines {
    pub(super) fn new() -> Self {
        Self { memo: Memo::new(), parts: Vec::new() }
    }

    fn parts(&mut self, tiles: Packed) -> [&Part; 4] {
        let mut places = [0; 4];
        for (suit, place) in Suit::ALL.into_iter().zip(&mut places) {
            let key = [tiles.0[suit as usize], suit as u32, 0, 0];
            *place = self.memo.get(key).unwrap_or_else(|| {
                self.memo.insert(key, self.parts.len());
                self.parts.push(Part::new(tiles, suit));
                self.parts.len() - 1
            });
        }
        places.map(|place| &self.parts[place])
    }

    /// The kinds held at least once, twice and three times.
    pub(super) fn held(&mut self, tiles: Packed) -> [Kinds; 3] {
        held_in(self.parts(tiles))
    }

    /// For tiles of which `sets` sets and a pair are to be made, or else an `irregular` hand.
    pub(super) fn of(&mut self, tiles: Packed, sets: usize, irregular: bool) -> Outline {
        let parts = self.parts(tiles);
        let rests = Plans::without_each(parts.map(|part| part.steps));
        let lacking = rests[0].and(parts[0].steps).lacking(sets, true);
        let mut outline = Outline { lacking, ..Outline::default() };
        for (part, rest) in parts.iter().zip(rests) {
            for (pair, plans) in [false, true].into_iter().zip(&part.plans) {
                for (own, plan) in plans[..=sets].iter().enumerate() {
                    if plan.lacking + rest.lacking(sets - own, !pair) == lacking {
                        outline.accepts = outline.accepts | plan.accepts;
                        outline.spares = outline.spares | plan.spares;
                    }
                }
            }
        }
        if sets < 4 || !irregular {
            return outline;
        }
        let held = held_in(parts);
        outline.or(seven_pairs(held)).or(thirteen_orphans(held))
    }
}

fn held_in(parts: [&Part; 4]) -> [Kinds; 3] {
    [0, 1, 2].map(|copies| parts.iter().fold(Kinds::NONE, |all, part| all | part.held[copies]))
}

fn seven_pairs([held, pairs, triplets]: [Kinds; 3]) -> Outline {
    let lone = held & !pairs;
    Outline {
        lacking: 14 - (held.len().min(7) + pairs.len()) as u8,
        accepts: if held.len() < 7 { !pairs } else { lone },
        spares: if held.len() > 7 { triplets | lone } else { triplets },
    }
}

fn thirteen_orphans([held, pairs, triplets]: [Kinds; 3]) -> Outline {
    let (orphans, pairs) = (held & Kinds::ORPHANS, pairs & Kinds::ORPHANS);
    Outline {
        lacking: 14 - (orphans.len() + pairs.len().min(1)) as u8,
        accepts: if pairs.is_empty() { Kinds::ORPHANS } else { Kinds::ORPHANS & !held },
        spares: held & Kinds::SIMPLES | if pairs.len() > 1 { pairs } else { triplets },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::riichi::shanten::{distance, progress};
    use crate::riichi::{Kind, Tiles, Wall};
    use crate::table::{Rng, Seed};

    #[test]
    fn an_outline_agrees_with_trying_every_draw_and_discard() {
        let (mut rng, mut outlines) = (Rng::new(Seed(6)), Outlines::new());
        for round in 0..3000 {
            let from = [Kinds::ALL, Kinds::of(Suit::Pin), Kinds::ORPHANS][round % 3];
            let (wall, sets) = (Wall::shuffled(&mut rng, false).0, (round / 3 % 6).min(4));
            let drawn: Vec<_> = wall.into_iter().filter(|tile| from.has(tile.kind())).collect();
            let resting = Tiles::of(&drawn[..3 * sets + 1]).unwrap();
            let outline = outlines.of(Packed::of(&resting), sets, true);
            let found = (outline.lacking as i8 - 1, outline.accepts);
            assert_eq!(found, progress(resting.counts(), sets), "{resting}");

            let full = Tiles::of(&drawn[..3 * sets + 2]).unwrap();
            let after = |kind: Kind| distance(full.minus(&[kind.into()]).unwrap().counts(), sets);
            let spares =
                full.kinds(1).iter().filter(|&it| after(it) == distance(full.counts(), sets));
            assert_eq!(
                outlines.of(Packed::of(&full), sets, true).spares,
                spares.collect(),
                "{full}"
            );
        }
    }
}
