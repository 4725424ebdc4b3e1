//! The features of the hand that an action leaves: its speed, its worth and its hopes of a yaku.

use crate::riichi::ai::expert::estimator::OF_THE_HAND;
use crate::riichi::ai::expert::opponent::{is_beside, is_suji};
use crate::riichi::ai::expert::reading::Reading;
use crate::riichi::ai::expert::valuation::RatedLine;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::ai::route::{unseen_reds, valued};
use crate::riichi::{Kind, Kinds, Suit, Tiles};

pub(super) fn describe(features: &mut Features, reading: &Reading, rated: &RatedLine) {
    let (Reading { view, seen, wall_model, .. }, line) = (reading, &rated.line);
    let [held, pairs, triplets] = [1, 2, 3].map(|copies| line.tiles.kinds(copies));
    let (accepts, valued) = (line.accepts, valued(view));
    let in_wall = |kinds: Kinds| kinds.iter().map(|kind| wall_model.of(kind, seen)).sum::<f32>();
    let dora = view.board.dora_kinds();
    let river = line.river(view);
    let joins = |kind: &Kind| is_beside(*kind, 1, held) || is_beside(*kind, 2, held);
    let lone = held & !pairs & !held.iter().filter(joins).collect::<Kinds>();
    let width = in_wall(accepts);
    let share = |kinds: Kinds| in_wall(accepts & kinds) / (width + 0.1);
    features.extend(&rated.estimate[OF_THE_HAND..]);
    features.extend([
        f32::from(line.shanten),
        f32::from(line.plain_shanten - line.shanten).min(3.0),
        libm::logf(width + 1.0),
        share(pairs),
        share(Kinds::HONOURS),
        share(Kinds::TERMINALS),
        share(accepts.iter().filter(|&kind| is_suji(kind, river)).collect()),
        share(dora),
        share(unseen_reds(view, seen)),
        share(river),
        pairs.len() as f32,
        in_wall(triplets),
        in_wall(pairs & !triplets & valued) / 2.0,
        in_wall(lone & valued) / 3.0,
        in_wall(lone & Kinds::HONOURS & !valued) / 3.0,
        (lone & Kinds::TERMINALS).len() as f32,
        (lone & Kinds::SIMPLES).len() as f32,
        (lone & dora).len() as f32,
        dora.iter().filter(joins).count() as f32,
    ]);
    let mut whole = line.tiles;
    line.melds.iter().flat_map(|meld| &meld.tiles).for_each(|&tile| whole.put(tile));
    let bonus = view.board.dora.iter().map(|&kind| whole.count(kind)).sum::<u8>() + whole.reds();
    let has_yaku = whole.kinds(3).meets(valued);
    features.extend([f32::from(bonus.min(5)), flag(has_yaku)]);
    features.extend(partial_runs(&line.tiles));
    features.extend(nearness_to_yaku(&whole));
}

/// The copies of each number in each suit.
fn numbers(tiles: &Tiles) -> &[[u8; 9]] {
    tiles.counts().as_chunks().0
}

/// How many runs there are, and how many two-sided, closed and edge waits for one.
fn partial_runs(tiles: &Tiles) -> [f32; 4] {
    let mut counts = [0.0; 4];
    for suit in numbers(tiles) {
        for (low, run) in suit.windows(3).enumerate() {
            let below = low > 0 && suit[low - 1] > 0;
            match [run[0] > 0, run[1] > 0, run[2] > 0] {
                [true, true, true] => counts[0] += 1.0,
                [true, true, false] if !below => counts[if low == 0 { 3 } else { 1 }] += 1.0,
                [true, false, true] => counts[2] += 1.0,
                [false, true, true] if low == 6 => counts[3] += 1.0,
                _ => {}
            }
        }
    }
    counts
}

/// How near the hand is to sanshoku, ittsu, iipeikou, tanyao, chanta and a flush.
fn nearness_to_yaku(tiles: &Tiles) -> [f32; 6] {
    let suits = numbers(tiles);
    let up_to = |most: u8, copies: &[u8]| copies.iter().map(|&it| it.min(most)).sum::<u8>();
    let sanshoku = (0..7).map(|low| suits.iter().map(|it| up_to(1, &it[low..low + 3])).sum());
    let ittsu = suits.iter().map(|suit| up_to(1, suit));
    let iipeikou = suits.iter().flat_map(|suit| suit.windows(3)).map(|run| up_to(2, run));
    let count = |kinds: Kinds| kinds.iter().map(|kind| tiles.count(kind)).sum::<u8>();
    let middle: u8 = suits.iter().map(|suit| up_to(4, &suit[3..6])).sum();
    let flush = Suit::NUMBERED.map(|suit| count(Kinds::of(suit) | Kinds::HONOURS));
    let lacking = [
        9 - sanshoku.max().unwrap_or(0),
        9 - ittsu.max().unwrap_or(0),
        6 - iipeikou.max().unwrap_or(0),
        count(Kinds::ORPHANS),
        middle,
        tiles.len() as u8 - flush.into_iter().max().unwrap_or(0),
    ];
    lacking.map(|tiles| 4.0 / (4.0 + f32::from(tiles) * f32::from(tiles)))
}
