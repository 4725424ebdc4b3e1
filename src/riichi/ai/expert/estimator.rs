//! A quick measure of any hand, however far from ready: shanten with soft edges.
//!
//! Shanten asks for the nearest complete hand. This adds up all of them, each weighted by the
//! chance of getting the tiles that it lacks. A second sum also weights each by its han. Both
//! factor by suit, so a sweep over a suit's numbers finds them in microseconds. Their logarithms
//! are the features from which the chance and the size of a win are estimated.

use std::array::from_fn;

use super::risk_model::power;
use super::wall_model::WallModel;
use super::ways::{
    BY_HAN, CALLING, NO_TILES, NO_WAYS, Pairs, SIMPLES, Sums, Ways, Weights, add_kind, complete,
    join, pairs_of, scaled, seven_pairs, sweep,
};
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

/// Of the features, those from this one on tell of the hand alone.
pub(super) const OF_THE_HAND: usize = 8;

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

/// One suit of a hand.
struct Part {
    /// Its tiles, as digits.
    key: u64,
    all: Ways,
    /// Without runs, or for the honours, without a triplet that is a yaku.
    plain: Ways,
    pairs: Pairs,
}

/// How many copies of a kind a hand has, and whether one is red, as a number below 10.
fn digit(tiles: &Tiles, kind: Kind) -> u8 {
    2 * tiles.count(kind) + u8::from(tiles.copies(kind.into()) < tiles.count(kind))
}

pub(crate) struct HandEstimator<'a> {
    view: &'a View,
    seen: Tiles,
    wall_model: &'a WallModel,
    parts: Vec<Part>,
    weights: Vec<Weights>,
    /// Where those of each kind lie, by its digit.
    places: [[Option<u16>; 10]; Kind::COUNT],
}

impl<'a> HandEstimator<'a> {
    pub(crate) fn new(view: &'a View, wall_model: &'a WallModel) -> Self {
        let (parts, weights) = (Vec::with_capacity(24), Vec::with_capacity(64));
        let places = [[None; 10]; Kind::COUNT];
        Self { view, seen: view.seen(), wall_model, parts, weights, places }
    }

    fn han_of(&self, triplet: Kind) -> usize {
        valued_han(&self.view.board.standing, self.view.hand.seat, triplet).into()
    }

    /// The weight of ending with `wanted` copies of a kind, by draws alone.
    fn weight(&self, tiles: &Tiles, kind: Kind, wanted: u8) -> Sums {
        let lacking = wanted.saturating_sub(tiles.count(kind));
        let unseen = self.seen.missing(kind);
        if wanted == 0 || lacking > unseen {
            return Sums::splat(flag(wanted == 0));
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
        scaled(scaled(Sums::splat(ways.product()), BY_HAN, han), SIMPLES, flag(!kind.is_orphan()))
    }

    /// Where the weights of a kind lie, for as many copies as `tiles` has.
    fn place_weights(&mut self, tiles: &Tiles, kind: Kind) -> usize {
        let digit = usize::from(digit(tiles, kind));
        if let Some(known) = self.places[kind.index()][digit] {
            return known.into();
        }
        let drawn: [Sums; 5] = from_fn(|wanted| self.weight(tiles, kind, wanted as u8));
        let called = |wanted: usize, call| match wanted > tiles.count(kind).into() {
            true => scaled(drawn[wanted], CALLING, call),
            false => drawn[wanted],
        };
        self.places[kind.index()][digit] = Some(self.weights.len() as u16);
        self.weights.push(Weights {
            bare: from_fn(|runs| called(runs, CHI)),
            pair: from_fn(|runs| drawn.get(runs + 2).copied().unwrap_or_default()),
            triplet: from_fn(|runs| if runs < 2 { called(runs + 3, PON) } else { Sums::ZERO }),
        });
        self.weights.len() - 1
    }

    /// The ways of a suit in triplets and a pair, with or without those that are a yaku.
    fn alike(&self, suit: Suit, weights: &[&Weights], valued: bool) -> Ways {
        Kinds::of(suit).iter().zip(weights).fold(NO_TILES, |ways, (kind, weights)| {
            let han = if kind.is_honour() { self.han_of(kind) } else { 0 };
            let triplet = match valued || han == 0 {
                true => scaled(weights.triplet[0], BY_HAN, power(HAN, han)),
                false => Sums::ZERO,
            };
            let mut next = NO_WAYS;
            add_kind(&mut next, &ways, [weights.bare[0], weights.pair[0], triplet]);
            next
        })
    }

    fn part(&mut self, tiles: &Tiles, suit: Suit) -> usize {
        let digits = |key, kind| key * 16 + u64::from(digit(tiles, kind));
        let key = Kinds::of(suit).iter().fold(0, digits) * 4 + suit as u64;
        self.parts.iter().position(|part| part.key == key).unwrap_or_else(|| {
            let kinds = Kinds::of(suit).iter();
            let places: Vec<_> = kinds.map(|kind| self.place_weights(tiles, kind)).collect();
            let weights: Vec<_> = places.into_iter().map(|place| &self.weights[place]).collect();
            let all = match suit {
                Suit::Honours => self.alike(suit, &weights, true),
                _ => sweep(&weights),
            };
            let (plain, pairs) = (self.alike(suit, &weights, false), pairs_of(&weights));
            self.parts.push(Part { key, all, plain, pairs });
            self.parts.len() - 1
        })
    }

    /// The sums over the hands of four sets and a pair that have a yaku.
    fn regular(&self, [man, pin, sou, honours]: [&Part; 4], melds: &[Meld]) -> BySource {
        let sets = 4 - melds.len().min(4);
        let melded = melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.kinds());
        let (closed, mut sums) = (!melds.iter().any(Meld::is_open), BySource::default());
        let mut add = |aim: YakuSource, ways: Sums, scenario: usize, han: f32| {
            let ([plain, by_han], ways) = (&mut sums[aim as usize], ways.to_array());
            (*plain, *by_han) = (*plain + ways[scenario], *by_han + ways[scenario + BY_HAN] * han);
        };
        let numbers = join(&join(&man.all, &pin.all), &sou.all);
        let (any, plain) =
            (complete(&numbers, &honours.all, sets), complete(&numbers, &honours.plain, sets));
        let has_yaku = melded.iter().any(|kind| self.han_of(kind) > 0);
        let yakuless = if has_yaku { 0.0 } else { 1.0 - NO_YAKU };
        add(YakuSource::Honours, any - plain * yakuless, CALLING, 1.0);
        if closed {
            add(YakuSource::Closed, any, 0, CLOSED);
        }
        if melded.within(Kinds::SIMPLES) {
            if self.view.board.options.open_tanyao {
                add(YakuSource::Simples, any, SIMPLES + CALLING, HAN);
            }
            add(YakuSource::Closed, any * flag(closed), SIMPLES, CLOSED * (HAN - 1.0));
        }
        for (suit, part) in Suit::NUMBERED.into_iter().zip([man, pin, sou]) {
            if melded.within(Kinds::of(suit) | Kinds::HONOURS) {
                let flush = complete(&part.all, &honours.all, sets);
                add(YakuSource::Flush, flush, CALLING, HAN * HAN);
                add(YakuSource::Flush, flush * flag(closed), 0, CLOSED * HAN * HAN);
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
    fn irregular(&mut self, parts: [usize; 4], tiles: &Tiles) -> [f32; 2] {
        let mut orphans = [1.0, 0.0];
        for kind in Kinds::ORPHANS.iter() {
            let place = self.place_weights(tiles, kind);
            let Weights { bare, pair, .. } = &self.weights[place];
            let [lone, pair] = [bare[1], pair[0]].map(|sums| sums.as_array_ref()[0]);
            orphans = [orphans[0] * lone, orphans[1] * lone + orphans[0] * pair];
        }
        let pairs = seven_pairs(parts.map(|part| &self.parts[part].pairs));
        let (pairs, orphans) = (pairs.map(|sum| sum * SEVEN_PAIRS), orphans[1] * ORPHANS);
        [pairs[0] + orphans, pairs[1] * CLOSED * HAN + orphans * power(HAN, 8)]
    }

    /// The features of a hand between turns, for its chance of winning and for its prize.
    pub(crate) fn of(&mut self, tiles: &Tiles, melds: &[Meld], draws: f32) -> Features {
        let parts = Suit::ALL.map(|suit| self.part(tiles, suit));
        let mut sums = self.regular(parts.map(|part| &self.parts[part]), melds);
        if melds.is_empty() {
            sums[YakuSource::Irregular as usize] = self.irregular(parts, tiles);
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
