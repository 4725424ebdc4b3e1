//! The features of an action itself, and of what the first look makes of it.

use super::Stakes;
use crate::riichi::ai::expert::opponent::depth;
use crate::riichi::ai::expert::reading::Reading;
use crate::riichi::ai::expert::valuation::RatedLine;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::ai::route::valued_han;
use crate::riichi::{Action, Kind};

/// `first` is the line that looks best.
pub(super) fn describe(
    features: &mut Features,
    Reading { view, seen, threats, .. }: &Reading,
    stakes: &Stakes,
    rated: &RatedLine,
    first: &RatedLine,
) {
    let (line, advantage) = (&rated.line, rated.advantage);
    let behind = stakes.share(first.worth(1.0).value - rated.worth(1.0).value);
    let thousands = advantage.points / advantage.win.max(1e-6) / 1000.0;
    let kind = line.exposed.map(|tile| tile.kind());
    let is = |holds: fn(Kind) -> bool| flag(kind.is_some_and(holds));
    // The han that a pon of the discard would give away, by the chance of a pair to call with.
    let feeds = kind.map_or(0.0, |kind| {
        let copies = f32::from(seen.missing(kind));
        let gift =
            |seat| valued_han(&view.board.standing, seat, kind) + view.board.bonus(kind.into());
        let each = threats.iter().filter(|threat| !threat.riichi);
        let held: f32 = each.map(|it| it.held[kind.index()] * f32::from(gift(it.seat))).sum();
        held * copies * (copies - 1.0) / 2.0
    });
    features.extend([
        behind.min(0.3),
        stakes.share(advantage.value),
        libm::logf(stakes.share(advantage.value).max(0.0) + 0.02),
        stakes.share(rated.guess.value),
        advantage.win,
        libm::logf(thousands.max(0.0) + 1.0),
        rated.guess.win,
        libm::logf(rated.guess.win + 0.003),
        libm::logf(rated.guess.points / rated.guess.win.max(1e-9) / 1000.0 + 1.0),
        flag(matches!(line.action, Action::Riichi(_))),
        flag(matches!(line.action, Action::Chi(_))),
        flag(matches!(line.action, Action::Pon(_))),
        flag(matches!(line.action, Action::Kan(_))),
        flag(line.action == Action::OpenKan),
        is(|kind| depth(kind) == 0),
        is(|kind| depth(kind) == 1),
        is(|kind| depth(kind) == 2),
        line.exposed.map_or(0.0, |tile| view.board.bonus(tile).into()),
        kind.map_or(0.0, |kind| f32::from(seen.count(kind)) / 2.0),
        feeds,
    ]);
}
