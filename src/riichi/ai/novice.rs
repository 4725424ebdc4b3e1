//! Plain tile efficiency: the widest way to a ready hand, then riichi. It never calls or folds.

use super::route::Route;
use super::{Weighed, centrality};
use crate::riichi::{Action, View};

pub(super) fn weigh(view: &View) -> Vec<Weighed> {
    let (tiles, seen) = (view.hand.tiles, view.seen());
    let weigh = |&action: &Action| {
        let (rest, preference) = match action {
            Action::Pass => (tiles, 0),
            Action::Discard(tile) | Action::Riichi(tile) => {
                let riichi = i32::from(action == Action::Riichi(tile));
                let keep = centrality(tile.kind()) + i32::from(tile.is_red());
                (tiles.minus(&[tile])?, riichi - 2 * keep)
            }
            _ => return None,
        };
        let reasons = Route::ANY.assess(&rest, &seen);
        Some((action, reasons.speed() + preference, reasons))
    };
    view.legal.iter().filter_map(weigh).collect()
}
