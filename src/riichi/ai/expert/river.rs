//! Summaries of one opponent's discards.

use super::opponent::depth;
use crate::riichi::ai::learning::flag;
use crate::riichi::{Board, Discard, Kind, Kinds, Player, Suit, Tiles, Wall};

/// The discards that tell what a hand never needed.
pub(super) const EARLY: usize = 6;
/// How much less a discard from the hand says, for each that came after it.
const FADING: f32 = 0.6;

/// What the table shows of one kind, as it bears on one opponent.
pub(super) type RiverFeatures = [f32; 8];

/// A flush shows in melds of one suit, and in good tiles of the others thrown before any of it.
pub(super) fn flush_of(player: &Player, melded: Kinds) -> Option<Suit> {
    Suit::NUMBERED.into_iter().find(|&suit| {
        let (own, early) = (Kinds::of(suit), player.river.iter().take(EARLY + 2));
        let sign = |discard: &Discard| match discard.tile.kind() {
            kind if own.has(kind) => -3,
            kind => i32::from(depth(kind) >= 3),
        };
        let shown = player.melds.iter().filter(|meld| meld.kinds().within(own)).count() as i32;
        let signs = early.map(sign).sum::<i32>() + 2 * shown;
        !player.is_closed() && melded.within(own | Kinds::HONOURS) && signs >= 4
    })
}

pub(super) fn traces(
    board: &Board,
    seen: &Tiles,
    player: &Player,
    safe: Kinds,
) -> [RiverFeatures; Kind::COUNT] {
    let mut traces = [RiverFeatures::default(); Kind::COUNT];
    let mut freshness = 1.0;
    for (turn, discard) in player.river.iter().enumerate().rev() {
        let [early, from_hand, drawn, declared, ..] = &mut traces[discard.tile.kind().index()];
        *early = (1.0 - turn as f32 / 10.0).max(0.0);
        *from_hand += freshness * flag(!discard.drawn);
        *drawn += flag(discard.drawn);
        *declared += flag(discard.riichi);
        freshness *= if discard.drawn { 1.0 } else { FADING };
    }
    for (kind, [.., passed, melded, shown, dora]) in Kind::all().zip(&mut traces) {
        *passed = flag(safe.has(kind));
        *melded = flag(player.melds.iter().any(|meld| meld.kinds().has(kind)));
        *shown = f32::from(seen.count(kind)) / 4.0;
        *dora = flag(board.dora.contains(&kind));
    }
    traces
}

/// How it has played so far, whatever the kind in question.
pub(super) fn manner(seen: &Tiles, player: &Player) -> [f32; 10] {
    let (river, hidden) = (&player.river[..], (Wall::HAND - 3 * player.melds.len()) as f32);
    let early = &river[..river.len().min(EARLY)];
    let count = |discards: &[Discard], holds: &dyn Fn(&Discard) -> bool| {
        discards.iter().filter(|it| holds(it)).count() as f32 / 4.0
    };
    [
        libm::logf(hidden / ((Wall::SIZE - seen.len()) as f32 - hidden)),
        river.len() as f32 / 10.0,
        river.iter().position(|it| it.riichi).map_or(0.0, |turn| turn as f32 / 10.0),
        player.melds.len() as f32 / 2.0,
        count(river, &|it| !it.drawn) / 2.0,
        count(early, &|it| it.tile.kind().is_honour()),
        count(early, &|it| depth(it.tile.kind()) >= 3),
        count(&river[early.len()..], &|it| !it.drawn && it.tile.kind().is_honour()),
        count(river, &|it| !it.drawn && depth(it.tile.kind()) >= 3),
        flag(river.iter().rfind(|it| !it.drawn).is_some_and(|it| it.tile.kind().is_honour())),
    ]
}
