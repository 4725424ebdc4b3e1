//! The features of the waits that a hand has, or will have after one useful draw.

use crate::riichi::ai::expert::line::Line;
use crate::riichi::ai::expert::reading::Reading;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::shanten::waits;
use crate::riichi::{Kind, Kinds, Meld, Tiles, Win, Yaku, score};

/// A wait on more copies than this is a good one.
const GOOD_WAIT: f32 = 4.6;
/// What a copy counts for if it can only be drawn.
const IN_FURITEN: f32 = 0.4;

/// Sums over the copies of a ready hand's waits.
#[derive(Clone, Copy, Default)]
struct Waits {
    /// The copies that can win, and those that need no riichi for it.
    copies: f32,
    with_yaku: f32,
    /// Their han, with that of a riichi if the hand is closed.
    han: f32,
}

impl Waits {
    fn of(Reading { view, seen, wall_model, .. }: &Reading, line: &Line, tiles: Tiles) -> Self {
        let melds = &line.melds;
        let (mut sums, closed) = (Self::default(), !melds.iter().any(Meld::is_open));
        let kinds = waits(&tiles);
        let share = if kinds.meets(line.river(view)) { IN_FURITEN } else { 1.0 };
        for kind in kinds.iter() {
            let plain = view.position().plain_win(tiles, kind.into(), false);
            let win = Win { melds, riichi: closed.into(), dora: &view.board.indicators, ..plain };
            let Ok(score) = score(&win) else { continue };
            let needs_none = |yaku| !matches!(yaku, Yaku::Riichi | Yaku::Dora | Yaku::AkaDora);
            let has_yaku = score.yaku.iter().any(|earned| needs_none(earned.id));
            let copies = share * wall_model.of(kind, seen);
            sums.copies += copies;
            sums.with_yaku += copies * flag(has_yaku);
            sums.han += copies * f32::from(score.han.min(6));
        }
        sums
    }

    /// A rough measure, for picking the discard.
    fn merit(self) -> f32 {
        self.copies + self.han
    }

    fn features(self) -> [f32; 6] {
        let han = self.han / (self.copies + 0.01);
        [
            libm::logf(self.copies + 1.0),
            flag(self.copies > GOOD_WAIT),
            flag(self.copies == 0.0),
            self.with_yaku / (self.copies + 0.01),
            han / 2.0,
            han.min(4.0) * self.copies / (self.copies + 4.0),
        ]
    }
}

/// `spares` are the kinds that the hand can do without.
pub(super) fn describe(features: &mut Features, reading: &Reading, line: &Line, spares: Kinds) {
    let after = |drawn: Kind| {
        let full = line.tiles.plus(&[drawn.into()]).ok()?;
        let rests = spares.iter().filter_map(|kind| full.minus(&[full.variants(kind).next()?]));
        let each = rests.map(|rest| Waits::of(reading, line, rest));
        each.reduce(|best, other| if other.merit() > best.merit() { other } else { best })
    };
    let mut mean = [0.0; 6];
    match line.shanten {
        0 => mean = Waits::of(reading, line, line.tiles).features(),
        1 => {
            let copies = |kind| reading.wall_model.of(kind, &reading.seen);
            let total: f32 = line.accepts.iter().map(copies).sum();
            for kind in line.accepts.iter().filter(|&kind| copies(kind) > 0.0) {
                let (waits, share) = (after(kind).unwrap_or_default(), copies(kind) / total);
                mean.iter_mut().zip(waits.features()).for_each(|(sum, it)| *sum += share * it);
            }
        }
        _ => {}
    }
    features.extend(mean);
}
