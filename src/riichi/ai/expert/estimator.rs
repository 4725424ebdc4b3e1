//! A quick measure of any hand, however far from ready: shanten with soft edges.
//!
//! Shanten asks for the nearest complete hand. This adds up all of them, each weighted by the
//! chance of getting the tiles that it lacks. A second sum also weights each by its han. Both
//! factor by suit, so a sweep over a suit's numbers finds them in microseconds. Their logarithms
//! are the features from which the chance and the size of a win are estimated.

use std::array::from_fn;

use super::risk_model::power;
use super::wall_model::WallModel;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::ai::route::valued_han;
use crate::riichi::play::others;
use crate::riichi::shanten::distance;
use crate::riichi::{Kind, Kinds, Meld, MeldType, Suit, Tile, Tiles, View};

/// The weight of getting one given copy of a tile.
const COPY: f32 = 0.04;
/// How much likelier a lacking tile is when it may be called, for a run and for a triplet.
const CHI: f32 = 1.6;
const PON: f32 = 3.0;
/// The weight of a han, and of all that staying closed brings.
const HAN: f32 = 2.5;
const CLOSED: f32 = 8.0;
/// The sums overrate shapes that can be had in very many ways, or that only pay at a draw.
const SEVEN_PAIRS: f32 = 0.4;
const ORPHANS: f32 = 0.3;
const NO_YAKU: f32 = 0.003;

/// What a complete hand owes its yaku to.
#[derive(Clone, Copy)]
enum YakuSource {
    Honours,
    Closed,
    Simples,
    Flush,
    Triplets,
    Irregular,
}

/// For each [`YakuSource`], the plain sum and the sum by han.
type BySource = [[f32; 2]; 6];

/// Eight sums at once. The bits of an index say: weighted by han, with calls, simples only.
type Sums = [f32; 8];
const BY_HAN: usize = 1;
const CALLING: usize = 2;
const SIMPLES: usize = 4;

/// The sums for some kinds, without and with the pair, for each number of sets.
type Ways = [[Sums; 5]; 2];
const NO_WAYS: Ways = [[[0.0; 8]; 5]; 2];
const NO_TILES: Ways = {
    let mut ways = NO_WAYS;
    ways[0][0] = [1.0; 8];
    ways
};

/// Adds to `total` the `ways` with so many more pairs and sets, times `weight`.
fn extend(total: &mut Ways, ways: &Ways, pairs: usize, sets: usize, weight: &Sums) {
    if weight[CALLING] == 0.0 {
        return;
    }
    for (totals, ways) in total[pairs..].iter_mut().zip(ways) {
        for (total, ways) in totals[sets..].iter_mut().zip(ways) {
            *total = from_fn(|scenario| total[scenario] + ways[scenario] * weight[scenario]);
        }
    }
}

fn join(first: &Ways, second: &Ways) -> Ways {
    let mut total = NO_WAYS;
    for (pairs, row) in second.iter().enumerate() {
        for (sets, weight) in row.iter().enumerate() {
            extend(&mut total, first, pairs, sets, weight);
        }
    }
    total
}

/// The sums for the complete hands with so many concealed `sets` from two groups of kinds.
fn complete(first: &Ways, second: &Ways, sets: usize) -> Sums {
    let mut total = [0.0; 8];
    for (pairs, own) in (0..2).flat_map(|pairs| (0..=sets).map(move |own| (pairs, own))) {
        let (first, second) = (first[pairs][own], second[1 - pairs][sets - own]);
        total = from_fn(|scenario| total[scenario] + first[scenario] * second[scenario]);
    }
    total
}

/// One suit of a hand.
struct Part {
    /// Its tiles, as digits.
    key: u64,
    all: Ways,
    /// Without runs, or for the honours, without a triplet that is a yaku.
    plain: Ways,
}

pub(crate) struct HandEstimator<'a> {
    view: &'a View,
    seen: Tiles,
    wall_model: &'a WallModel,
    parts: Vec<Part>,
}

impl<'a> HandEstimator<'a> {
    pub(crate) fn new(view: &'a View, wall_model: &'a WallModel) -> Self {
        Self { view, seen: view.seen(), wall_model, parts: Vec::new() }
    }

    fn han_of(&self, triplet: Kind) -> usize {
        valued_han(&self.view.board.standing, self.view.hand.seat, triplet).into()
    }

    /// The weight of ending with `wanted` copies of a kind, where calls help by the factor `call`.
    fn weight(&self, tiles: &Tiles, kind: Kind, wanted: u8, call: f32) -> Sums {
        let lacking = wanted.saturating_sub(tiles.count(kind));
        let unseen = 4_u8.saturating_sub(self.seen.count(kind));
        if wanted == 0 || lacking > unseen {
            return [flag(wanted == 0); 8];
        }
        let copy = COPY * self.wall_model.factor(kind);
        let ways = (0..lacking).map(|got| copy * f32::from(unseen - got) / f32::from(got + 1));
        let red = match Tile::red(kind).filter(|_| self.view.board.options.red_fives) {
            Some(red) if tiles.has(red) => 1.0,
            Some(red) if !self.seen.has(red) => f32::from(lacking) / f32::from(unseen.max(1)),
            _ => 0.0,
        };
        let dora = self.view.board.bonus(kind.into()) * wanted;
        let han = power(HAN, dora.min(4).into()) * (1.0 + red * (HAN - 1.0));
        let (drawn, simple) = (ways.product::<f32>(), flag(!kind.is_orphan()));
        let called = if lacking > 0 { drawn * call } else { drawn };
        let any = [drawn, drawn * han, called, called * han];
        from_fn(
            |scenario| {
                if scenario < SIMPLES { any[scenario] } else { any[scenario - SIMPLES] * simple }
            },
        )
    }

    /// The ways of a suit in triplets and a pair, with or without those that are a yaku.
    fn alike(&self, tiles: &Tiles, suit: Suit, valued: bool) -> Ways {
        Kinds::of(suit).iter().fold(NO_TILES, |ways, kind| {
            let (mut next, han) = (ways, self.han_of(kind));
            extend(&mut next, &ways, 1, 0, &self.weight(tiles, kind, 2, 1.0));
            if valued || han == 0 {
                let triplet = self.weight(tiles, kind, 3, PON);
                let triplet =
                    from_fn(|scenario| triplet[scenario] * power(HAN, han * (scenario & BY_HAN)));
                extend(&mut next, &ways, 0, 1, &triplet);
            }
            next
        })
    }

    /// The ways of a numbered suit, by deciding at each number which sets start there.
    fn sweep(&self, tiles: &Tiles, suit: Suit) -> Ways {
        // By the runs that started two numbers back and one back, of which there are two at most.
        const OPEN: [(usize, usize); 6] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0)];
        let mut open = [[NO_WAYS; 3]; 3];
        open[0][0] = NO_TILES;
        for kind in Kinds::of(suit).iter() {
            let weights = |copies: u8, call| -> [Sums; 5] {
                from_fn(|runs| self.weight(tiles, kind, runs as u8 + copies, call))
            };
            let (bare, pair, triplet) = (weights(0, CHI), weights(2, 1.0), weights(3, PON));
            let mut next = [[NO_WAYS; 3]; 3];
            for (older, newer) in OPEN {
                let (most, ways) =
                    (if kind.number() <= 7 { 2 - newer } else { 0 }, &open[older][newer]);
                for (runs, total) in next[newer][..=most].iter_mut().enumerate() {
                    let in_runs = older + newer + runs;
                    extend(total, ways, 0, runs, &bare[in_runs]);
                    extend(total, ways, 1, runs, &pair[in_runs]);
                    extend(total, ways, 0, runs + 1, &triplet[in_runs]);
                }
            }
            open = next;
        }
        open[0][0]
    }

    fn part(&mut self, tiles: &Tiles, suit: Suit) -> usize {
        let digits =
            |key, kind| key * 16 + u64::from(2 * tiles.count(kind) - tiles.copies(kind.into()));
        let key = Kinds::of(suit).iter().fold(0, digits) * 4 + suit as u64;
        self.parts.iter().position(|part| part.key == key).unwrap_or_else(|| {
            let all = match suit {
                Suit::Honours => self.alike(tiles, suit, true),
                _ => self.sweep(tiles, suit),
            };
            self.parts.push(Part { key, all, plain: self.alike(tiles, suit, false) });
            self.parts.len() - 1
        })
    }

    /// The sums over the hands of four sets and a pair that have a yaku.
    fn regular(&mut self, tiles: &Tiles, melds: &[Meld]) -> BySource {
        let [man, pin, sou, honours] =
            Suit::ALL.map(|it| self.part(tiles, it)).map(|it| &self.parts[it]);
        let sets = 4 - melds.len().min(4);
        let melded = melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.kinds());
        let (closed, mut sums) = (!melds.iter().any(Meld::is_open), BySource::default());
        let mut add = |aim: YakuSource, ways: Sums, scenario: usize, han: f32| {
            let [plain, by_han] = &mut sums[aim as usize];
            (*plain, *by_han) = (*plain + ways[scenario], *by_han + ways[scenario + BY_HAN] * han);
        };
        let numbers = join(&join(&man.all, &pin.all), &sou.all);
        let (any, plain) =
            (complete(&numbers, &honours.all, sets), complete(&numbers, &honours.plain, sets));
        let has_yaku = melded.iter().any(|kind| self.han_of(kind) > 0);
        let yakuless = if has_yaku { 0.0 } else { 1.0 - NO_YAKU };
        add(
            YakuSource::Honours,
            from_fn(|scenario| any[scenario] - yakuless * plain[scenario]),
            CALLING,
            1.0,
        );
        if closed {
            add(YakuSource::Closed, any, 0, CLOSED);
        }
        if melded.within(Kinds::SIMPLES) {
            if self.view.board.options.open_tanyao {
                add(YakuSource::Simples, any, SIMPLES + CALLING, HAN);
            }
            add(
                YakuSource::Closed,
                any.map(|sum| sum * flag(closed)),
                SIMPLES,
                CLOSED * (HAN - 1.0),
            );
        }
        for (suit, part) in Suit::NUMBERED.into_iter().zip([man, pin, sou]) {
            if melded.within(Kinds::of(suit) | Kinds::HONOURS) {
                let flush = complete(&part.all, &honours.all, sets);
                add(YakuSource::Flush, flush, CALLING, HAN * HAN);
                add(YakuSource::Flush, flush.map(|sum| sum * flag(closed)), 0, CLOSED * HAN * HAN);
            }
            if melded.within(Kinds::of(suit)) {
                add(YakuSource::Flush, part.all[1][sets], CALLING, power(HAN, 4));
            }
        }
        if melds.iter().all(|meld| meld.form != MeldType::Chi) {
            let triplets = join(&join(&man.plain, &pin.plain), &sou.plain);
            add(YakuSource::Triplets, complete(&triplets, &honours.all, sets), CALLING, HAN * HAN);
        }
        let laid = melds.iter().flat_map(|meld| &meld.tiles).map(|&it| self.view.board.bonus(it));
        let han =
            usize::from(laid.sum::<u8>()) + melded.iter().map(|it| self.han_of(it)).sum::<usize>();
        sums.map(|[plain, by_han]| [plain, by_han * power(HAN, han)])
    }

    /// The two sums over seven pairs and thirteen orphans.
    fn irregular(&self, tiles: &Tiles) -> [f32; 2] {
        let (mut pairs, mut orphans) = ([[0.0; 2]; 8], [1.0, 0.0]);
        pairs[0] = [1.0; 2];
        for kind in Kind::all() {
            let pair = self.weight(tiles, kind, 2, 1.0);
            for made in (0..7).rev() {
                pairs[made + 1] = from_fn(|scenario| {
                    pairs[made + 1][scenario] + pairs[made][scenario] * pair[scenario]
                });
            }
            if kind.is_orphan() {
                let lone = self.weight(tiles, kind, 1, 1.0)[0];
                orphans = [orphans[0] * lone, orphans[1] * lone + orphans[0] * pair[0]];
            }
        }
        let (pairs, orphans) = (pairs[7].map(|sum| sum * SEVEN_PAIRS), orphans[1] * ORPHANS);
        [pairs[0] + orphans, pairs[1] * CLOSED * HAN + orphans * power(HAN, 8)]
    }

    /// The features of a hand between turns, for its chance of winning and for its prize.
    pub(crate) fn of(&mut self, tiles: &Tiles, melds: &[Meld], draws: f32) -> Features {
        let mut sums = self.regular(tiles, melds);
        if melds.is_empty() {
            sums[YakuSource::Irregular as usize] = self.irregular(tiles);
        }
        let totals: [f32; 2] =
            from_fn(|scenario| sums.iter().map(|it| it[scenario]).sum::<f32>() + 1e-9);
        let [speed, rich] = totals.map(libm::logf);
        let shanten = distance(tiles.counts(), tiles.len() / 3);
        let (board, seat, han) = (&self.view.board, self.view.hand.seat, rich - speed);
        let opponents = others(seat).map(|seat| &board.players[seat]);
        let threats = opponents.clone().filter(|player| player.riichi.is_some()).count() as f32;
        let calls = opponents.map(|player| player.melds.len()).sum::<usize>() as f32;
        let (closed, melds) = (flag(!melds.iter().any(Meld::is_open)), melds.len() as f32);
        let time = libm::logf(draws + 0.5);
        let deals = flag(seat == board.standing.dealer);
        let mut features = vec![
            1.0,
            draws / 10.0,
            time,
            speed * draws / 10.0,
            threats,
            threats.min(1.0) * speed,
            calls,
            deals,
            closed,
            flag(shanten == 0),
            flag(shanten == 1),
            flag(shanten == 2),
            flag(shanten as f32 >= draws),
            han.min(4.5),
            (han - 4.5).clamp(0.0, 4.0),
            speed / 4.0,
            han.min(8.0) / 4.0,
            melds / 2.0,
        ];
        features.extend(sums.iter().map(|sum| sum[0] / totals[0]));
        features
    }
}
