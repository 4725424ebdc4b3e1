//! Which yaku a hand has, and its fu.

use super::decomposition::{Decomposition, Wait};
use super::yaku::YakuSet;
use super::{Win, Yaku};
use crate::riichi::{Kind, Kinds, Suit, Tiles};

/// The yaku that hold however the hand is read. `all` is every tile of it, melds included.
pub(super) fn of_hand(win: &Win, all: &Tiles) -> YakuSet {
    let (mut yaku, kinds, closed) = (YakuSet::default(), all.kinds(1), win.is_closed());
    let dealer = win.is_dealer();
    yaku.note(Yaku::Riichi, win.riichi == 1);
    yaku.note(Yaku::DoubleRiichi, win.riichi == 2);
    yaku.note(Yaku::Ippatsu, win.ippatsu);
    yaku.note(Yaku::MenzenTsumo, closed && win.tsumo);
    yaku.note(Yaku::Chankan, win.chankan);
    yaku.note(Yaku::Rinshan, win.rinshan);
    yaku.note(Yaku::Haitei, win.last && win.tsumo && !win.rinshan);
    yaku.note(Yaku::Houtei, win.last && !win.tsumo && !win.chankan);
    yaku.note(Yaku::Tenhou, win.first && dealer);
    yaku.note(Yaku::Chiihou, win.first && !dealer);

    yaku.note(Yaku::Tanyao, kinds.within(Kinds::SIMPLES) && (closed || win.open_tanyao));
    yaku.note(Yaku::Honroutou, kinds.within(Kinds::ORPHANS));
    yaku.note(Yaku::Tsuuiisou, kinds.within(Kinds::HONOURS));
    yaku.note(Yaku::Chinroutou, kinds.within(Kinds::TERMINALS));
    yaku.note(Yaku::Ryuuiisou, kinds.within(Kinds::GREENS));
    yaku.note(Yaku::KokushiMusou, kinds == Kinds::ORPHANS);
    for suit in Suit::NUMBERED.map(Kinds::of) {
        let pure = kinds.within(suit);
        yaku.note(Yaku::Chinitsu, pure);
        yaku.note(Yaku::Honitsu, !pure && kinds.within(suit | Kinds::HONOURS));
        let gates = kinds == suit && (suit & Kinds::TERMINALS).within(all.kinds(3));
        yaku.note(Yaku::ChuurenPoutou, gates && win.melds.is_empty());
    }
    yaku
}

/// Adds the yaku of one decomposition, and gives its fu.
pub(super) fn of_decomposition(win: &Win, decomposition: &Decomposition, yaku: &mut YakuSet) -> u8 {
    let Decomposition { pair, runs, triplets, concealed, kans, .. } = *decomposition;
    let (closed, starts) = (win.is_closed(), runs.starts());
    yaku.note(Yaku::Iipeikou, closed && runs.twins() == 1);
    yaku.note(Yaku::Ryanpeikou, closed && runs.twins() == 2);
    yaku.note(Yaku::SanshokuDoujun, in_every_suit(starts));
    let leads_straight = |low: Kind| {
        [3, 6].iter().all(|&steps| low.step(steps).is_some_and(|start| starts.has(start)))
    };
    yaku.note(Yaku::Ittsu, starts.iter().any(leads_straight));

    let alike = triplets.with(pair);
    let outside = !starts.is_empty()
        && starts.iter().all(|start| matches!(start.number(), 1 | 7))
        && alike.within(Kinds::ORPHANS);
    yaku.note(if alike.meets(Kinds::HONOURS) { Yaku::Chanta } else { Yaku::Junchan }, outside);

    yaku.note(Yaku::SeatWind, triplets.has(win.seat.kind()));
    yaku.note(Yaku::RoundWind, triplets.has(win.round.kind()));
    for (dragon, kind) in [Yaku::Haku, Yaku::Hatsu, Yaku::Chun].into_iter().zip(Kind::DRAGONS) {
        yaku.note(dragon, triplets.has(kind));
    }
    yaku.note(Yaku::SanshokuDoukou, in_every_suit(triplets));
    yaku.note(Yaku::Toitoi, triplets.len() == 4);
    yaku.note(Yaku::Sanankou, concealed.len() == 3);
    yaku.note(Yaku::Suuankou, concealed.len() == 4);
    yaku.note(Yaku::Sankantsu, kans.len() == 3);
    yaku.note(Yaku::Suukantsu, kans.len() == 4);
    for (family, little, big) in [
        (Kinds::DRAGONS, Yaku::Shousangen, Yaku::Daisangen),
        (Kinds::WINDS, Yaku::Shousuushii, Yaku::Daisuushii),
    ] {
        yaku.note(if family.has(pair) { little } else { big }, family.within(alike));
    }

    let earned = earned_fu(win, decomposition);
    yaku.note(Yaku::Pinfu, closed && earned == 0);
    match (earned, closed, win.tsumo) {
        (0, true, true) => 20,
        (0, false, _) => 30,
        (_, _, true) => (22 + earned).next_multiple_of(10),
        (_, true, false) => (30 + earned).next_multiple_of(10),
        (_, false, false) => (20 + earned).next_multiple_of(10),
    }
}

fn in_every_suit(kinds: Kinds) -> bool {
    let has = |suit, number| Kind::new(suit, number).is_some_and(|kind| kinds.has(kind));
    kinds.iter().any(|kind| Suit::NUMBERED.into_iter().all(|suit| has(suit, kind.number())))
}

/// The fu for triplets, the pair and the wait. A pair of the double wind is worth 4.
fn earned_fu(win: &Win, decomposition: &Decomposition) -> u8 {
    let triplet = |kind: Kind| {
        let doublings = u8::from(kind.is_orphan()) + u8::from(decomposition.concealed.has(kind));
        2 << (doublings + 2 * u8::from(decomposition.kans.has(kind)))
    };
    let twos = [
        Kinds::DRAGONS.has(decomposition.pair),
        decomposition.pair == win.seat.kind(),
        decomposition.pair == win.round.kind(),
        decomposition.wait == Wait::Single,
    ];
    decomposition.triplets.iter().map(triplet).sum::<u8>()
        + 2 * twos.map(u8::from).iter().sum::<u8>()
}
