//! What the opponents threaten, now and in each turn to come.
//!
//! The future has two scenarios: the table as it is, with its open hands nearing ready, and the
//! same after one more riichi. Each turn may cross from the first to the second, and never back.

use super::expectation::{Expectation, Risk, win_or};
use super::opponent::declaring;
use super::opponent_risk::OpponentRisk;
use super::placement::PlacementValue;
use super::reading::Reading;
use crate::riichi::ai::learning::Target;
use crate::riichi::play::others;
use crate::riichi::{Kind, SEATS, Tile, Tiles, View, Wall};
use crate::table::{Seat, sort_by_key};

/// One expectation for each scenario.
pub(super) type ByScenario = [Expectation; 2];

/// The share that is self-drawn, of the wins without the seat's help.
const SELF_DRAWN: f32 = 0.55;
/// The share of the way there that is left after a turn.
const GROWTH_LEFT: f32 = 0.9;
/// What is left of the others' progress once they face a riichi.
const PACE_AGAINST_RIICHI: f32 = 0.55;
/// How much each later discard of a folded hand counts: the hand may end, and safe tiles turn up.
const FOLDING_DECAY: f32 = 0.6;
/// How much the tiles held now count against a riichi that is yet to come.
const FUTURE_RIICHI_WEIGHT: f32 = 0.25;

/// The tiles of a go-around that would have been taken if wanted: the draw, and a few discards.
const SIFTED: f32 = 1.6;

/// A risk as it is now, what nearing ready will add, and what one more riichi would.
#[derive(Clone, Copy, Default)]
pub(super) struct RiskTerms {
    pub(super) now: Risk,
    later: Risk,
    fresh: Risk,
}

impl RiskTerms {
    pub(super) fn at(&self, tenpai_growth: f32, scenario: usize) -> Risk {
        self.now.plus(tenpai_growth, self.later).plus(scenario as f32, self.fresh)
    }

    /// What the risk may grow by.
    pub(super) fn future(&self) -> Risk {
        self.fresh.plus(1.0, self.later)
    }

    /// Adds an opponent's part, given each term's chance and the values without and with riichi.
    fn add(&mut self, chances: [f32; 3], values: [f32; 2]) {
        let [plain, declared] = values.map(|value| Risk { chance: 1.0, value });
        self.now = self.now.plus(chances[0], plain);
        self.later = self.later.plus(chances[1], plain);
        self.fresh = self.fresh.plus(chances[2], declared);
    }
}

/// The others' three discards, then the seat's draw and discard.
#[derive(Clone)]
pub(super) struct Turn {
    pub(super) tenpai_growth: f32,
    /// How much likelier a wanted tile is by then, since it has not been among those that came.
    pub(super) luck: f32,
    /// How much of a go-around it is. Only the last, after the seat's last draw, is short.
    length: f32,
    /// The chance of crossing to the second scenario.
    arrival: f32,
    /// That an opponent wins from somebody else.
    ending: [Risk; 2],
    /// That of discarding a draw, by scenario: safe, middling and dangerous ones, with their shares.
    pub(super) idle: [[(f32, Risk); 3]; 2],
    /// The worth of a hand that has folded before this turn.
    pub(super) folded: ByScenario,
}

impl Turn {
    /// The worth before the others' discards, from that at the seat's draw and its `rons`.
    pub(super) fn around(
        &self,
        rons: Expectation,
        [as_now, after_riichi]: ByScenario,
    ) -> ByScenario {
        let as_now = as_now + (after_riichi - as_now) * self.arrival;
        let rons = rons * (self.length * self.luck);
        [
            win_or(rons, self.ending[0].before(as_now)),
            win_or(rons, self.ending[1].before(after_riichi)),
        ]
    }
}

#[derive(Clone)]
pub(super) struct RiskModel {
    /// The risk of discarding each kind, as a plain tile and as a dora.
    tiles: [[RiskTerms; Kind::COUNT]; 2],
    is_dora: [bool; Kind::COUNT],
    /// By the draws that the seat has left, that turn's included.
    pub(super) turns: Vec<Turn>,
    /// The wall runs out with the seat not ready, and ready.
    pub(super) exhaustion: [ByScenario; 2],
}

impl RiskModel {
    /// For up to `horizon` draws. `declared` tells whether the seat is taken to be in riichi.
    pub(super) fn new(
        Reading { view, seen, model, threats, .. }: &Reading,
        horizon: usize,
        placement: &mut PlacementValue,
        declared: bool,
    ) -> Self {
        let mut is_dora = [false; Kind::COUNT];
        view.board.dora.iter().for_each(|kind| is_dora[kind.index()] = true);
        let mut risk_model = Self {
            tiles: [[RiskTerms::default(); Kind::COUNT]; 2],
            is_dora,
            turns: Vec::new(),
            exhaustion: Default::default(),
        };
        let faces_riichi = declared || threats.iter().any(|it| it.riichi);
        let pace = if faces_riichi { PACE_AGAINST_RIICHI } else { 1.0 };
        let closed = threats.iter().filter(|threat| threat.may_declare).count() as f32;
        let mut ending = RiskTerms::default();
        for threat in threats {
            let fresh = if threat.may_declare { 1.0 / closed } else { 0.0 };
            let terms = [threat.ready, (threat.ready_in_the_end - threat.ready) * pace, fresh];
            risk_model.add_discards(view.hand.seat, threat, terms, placement);
            let [rate, in_riichi] = threat.finish;
            let chances = [terms[0] * rate, terms[1] * rate, fresh * in_riichi];
            let values =
                threat.thousands.map(|it| win_elsewhere(view, placement, threat.seat, it[0]));
            ending.add(chances, values);
        }
        risk_model.exhaustion =
            [0.0, 1.0].map(|own| exhaustion(threats, horizon, placement, own, pace));

        let idle = [0, 1].map(|scenario| risk_model.sort_draws(seen, scenario));
        let unseen = (Wall::SIZE - seen.len()) as f32;
        let mut folded = risk_model.exhaustion[0];
        for draws in 0..=horizon {
            let ahead = horizon - draws + 1;
            let tenpai_growth = tenpai_growth(ahead);
            let length = if draws == 0 { f32::from(view.board.left % SEATS) / 3.0 } else { 1.0 };
            let age = view.player().river.len() + ahead;
            let arrival = closed * model.answer(Target::Declare, &declaring(age, faces_riichi));
            let mut turn = Turn {
                tenpai_growth,
                luck: unseen / (unseen - SIFTED * (ahead - 1) as f32),
                length,
                arrival: if draws == 0 { 0.0 } else { arrival },
                ending: [0, 1].map(|scenario| {
                    Risk::default().plus(length, ending.at(tenpai_growth, scenario))
                }),
                idle: [0, 1].map(|scenario| {
                    idle[scenario].map(|it| (it.0, it.1.at(tenpai_growth, scenario)))
                }),
                folded,
            };
            folded = turn.around(Expectation::default(), folded);
            turn.folded = folded;
            risk_model.turns.push(turn);
        }
        risk_model
    }

    fn add_discards(
        &mut self,
        seat: Seat,
        threat: &OpponentRisk,
        terms: [f32; 3],
        placement: &mut PlacementValue,
    ) {
        for (dora, tiles) in self.tiles.iter_mut().enumerate() {
            let values =
                threat.thousands.map(|it| placement.rough_win(threat.seat, Some(seat), it[dora]));
            for (tile, danger) in tiles.iter_mut().zip(threat.danger) {
                tile.add(terms.map(|share| share * danger), values);
            }
        }
    }

    /// The unseen tiles in three classes by their danger, each with its share and its mean risk.
    fn sort_draws(&self, seen: &Tiles, scenario: usize) -> [(f32, RiskTerms); 3] {
        let copies = |kind| f32::from(seen.missing(kind));
        let chance = |kind: Kind| self.risk(kind.into()).at(0.3, scenario).chance;
        let total: f32 = Kind::all().map(copies).sum();
        let mean = Kind::all().map(|kind| copies(kind) * chance(kind)).sum::<f32>() / total;
        let mut classes = [(0.0, RiskTerms::default()); 3];
        for kind in Kind::all().filter(|&kind| copies(kind) > 0.0) {
            let class =
                usize::from(chance(kind) > 0.4 * mean) + usize::from(chance(kind) > 1.3 * mean);
            let ((share, terms), own) = (&mut classes[class], self.risk(kind.into()));
            *share += copies(kind) / total;
            let part = copies(kind) / total / *share;
            let mix = |old: Risk, new| old.plus(-part, old).plus(part, new);
            (terms.now, terms.later) = (mix(terms.now, own.now), mix(terms.later, own.later));
            terms.fresh = mix(terms.fresh, own.fresh);
        }
        classes
    }

    pub(super) fn risk(&self, tile: Tile) -> &RiskTerms {
        let index = tile.kind().index();
        &self.tiles[usize::from(tile.is_red() || self.is_dora[index])][index]
    }

    /// The most draws that the seat can have left.
    pub(super) fn horizon(&self) -> usize {
        self.turns.len() - 1
    }

    /// What folding with these tiles would still cost, against the present threats and the next.
    pub(super) fn cost_of_folding(&self, tiles: &Tiles, draws: usize) -> [f32; 2] {
        let (value, held) = (self.turns[draws].folded[0].value, tiles.kinds(1));
        let against = |risk: &dyn Fn(&RiskTerms) -> Risk| {
            // Once a kind has passed, its other copies are safe too.
            let cost = |kind: Kind| (risk(self.risk(kind.into())).cost(value), tiles.count(kind));
            let mut kinds = Vec::with_capacity(Wall::HAND);
            kinds.extend(held.iter().map(cost));
            sort_by_key(&mut kinds, |&(cost, copies)| cost / f32::from(copies));
            let (mut total, mut turn) = (0.0, 0);
            for (cost, copies) in kinds {
                if turn < draws {
                    total += cost * power(FOLDING_DECAY, turn + 1);
                }
                turn += usize::from(copies);
            }
            total
        };
        [against(&|it| it.now), FUTURE_RIICHI_WEIGHT * against(&RiskTerms::future)]
    }
}

pub(super) fn power(base: f32, exponent: usize) -> f32 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

fn tenpai_growth(turns_ahead: usize) -> f32 {
    1.0 - power(GROWTH_LEFT, turns_ahead)
}

/// The value of a win by `winner` that the seat did not deal into.
fn win_elsewhere(view: &View, placement: &mut PlacementValue, winner: Seat, thousands: f32) -> f32 {
    // The seat stands for the wall.
    let each = |payer: Seat| match payer == view.hand.seat {
        true => SELF_DRAWN * placement.rough_win(winner, None, 1.15 * thousands),
        false => (1.0 - SELF_DRAWN) / 2.0 * placement.rough_win(winner, Some(payer), thousands),
    };
    others(winner).map(each).sum()
}

fn exhaustion(
    threats: &[OpponentRisk],
    horizon: usize,
    placement: &mut PlacementValue,
    own: f32,
    pace: f32,
) -> ByScenario {
    let mut chances = [own; 4];
    for threat in threats {
        let gain = (threat.ready_in_the_end.max(0.4) - threat.ready).max(0.0) * pace;
        chances[threat.seat] = threat.ready + gain * tenpai_growth(horizon + 1);
    }
    let as_now = placement.exhaustion(chances);
    if let Some(threat) = threats.iter().find(|threat| threat.may_declare) {
        chances[threat.seat] = 1.0;
    }
    [Expectation::of(as_now), Expectation::of(placement.exhaustion(chances))]
}
