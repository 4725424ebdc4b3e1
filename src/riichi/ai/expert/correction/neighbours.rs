//! The features of what lies about a discard, from which the net learns the worth of shapes.

use crate::riichi::ai::expert::line::Line;
use crate::riichi::ai::expert::reading::Reading;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::{Kind, Kinds, Suit};

pub(super) fn describe(
    features: &mut Features,
    Reading { view, seen, wall_model, .. }: &Reading,
    line: &Line,
) {
    let (discard, river) = (line.exposed.map(|tile| tile.kind()), view.player().discarded());
    // The suit is seen from its nearer end, so that a 2 and an 8 share what is learned.
    let near = |steps: i8| match discard? {
        kind if steps == 0 => Some(kind),
        kind => kind.step(if kind.number() < 5 { steps } else { -steps }),
    };
    let held = |kind: Option<Kind>| kind.map_or(0, |kind| line.tiles.count(kind));
    for copies in (-3..=4).map(|steps| held(near(steps))) {
        features.extend([flag(copies > 0), flag(copies > 1)]);
    }
    let around = || (-2..=2).map(near);
    features.extend(around().map(|kind| kind.map_or(0.0, |it| wall_model.of(it, seen) / 2.0)));
    let is_among = |steps: i8, kinds: Kinds| {
        flag([-steps, steps].into_iter().filter_map(near).any(|kind| kinds.has(kind)))
    };
    let dora = view.board.dora_kinds();
    features.extend([is_among(1, dora), is_among(2, dora)]);
    features.extend([0, 1, 2, 3].map(|steps| is_among(steps, river)));

    // How many of the nine tiles are held, of the best sanshoku that the discard was part of.
    let across = |kind: Kind| {
        let same = Suit::NUMBERED.into_iter().filter_map(|suit| Kind::new(suit, kind.number()));
        same.filter(|&it| line.tiles.count(it) > 0).count()
    };
    let in_suits: Vec<_> = around().map(|it| it.filter(|it| !it.is_honour()).map(across)).collect();
    let runs = in_suits.windows(3).filter_map(|run| run.iter().copied().sum::<Option<usize>>());
    let suit = discard.map_or(Kinds::NONE, |kind| Kinds::of(kind.suit()));
    features.extend([
        runs.max().unwrap_or(0).saturating_sub(3) as f32 / 2.0,
        line.tiles.only(suit).len() as f32 / 4.0,
        flag(discard.is_some_and(|kind| kind.number() == 5 && !kind.is_honour())),
    ]);
}
