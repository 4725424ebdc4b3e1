//! The features that all actions share: what is at stake, and who threatens.

use std::array::from_fn;
use std::cmp::Reverse;

use crate::riichi::ai::expert::Expert;
use crate::riichi::ai::expert::opponent_risk::OpponentRisk;
use crate::riichi::ai::expert::placement::{hands_left, points_to_a_thousand};
use crate::riichi::ai::expert::reading::Reading;
use crate::riichi::ai::expert::valuation::RatedLine;
use crate::riichi::ai::learning::{Features, flag};
use crate::riichi::play::others;
use crate::riichi::score::MANGAN;
use crate::riichi::{Kind, Length, SEATS, Wall};
use crate::table::sort_by_key;

/// So that a settled match, where only points count, has a unit too.
const LEAST_UNIT: f32 = 0.004;

/// How much this hand matters to the seat.
pub(crate) struct Stakes {
    /// The places by which a hand typically swings. The net counts in these.
    pub(crate) unit: f32,
    /// What winning a quarter of a mangan, one and two would gain over folding.
    wins: [f32; 3],
    /// Which of the reading's threats is the greatest, the next and the least.
    pub(crate) order: [usize; 3],
}

impl Stakes {
    pub(super) fn new(Expert { reading, placement, .. }: &Expert, first: &RatedLine) -> Self {
        let (view, mut placement) = (&reading.view, placement.clone());
        let payers: Vec<_> = others(view.hand.seat).map(Some).chain([None]).collect();
        let wins = [MANGAN / 4, MANGAN, 2 * MANGAN]
            .map(|base| placement.own_win(&payers, base).value - first.folded);
        let mut order = from_fn(|index| index);
        sort_by_key(&mut order, |&index: &usize| {
            let threat: &OpponentRisk = &reading.threats[index];
            let scale = points_to_a_thousand(&view.board.standing, threat.seat) / 1000.0;
            Reverse((threat.ready + 0.05) * threat.thousands[0][0] * scale)
        });
        let unit = LEAST_UNIT + (wins[0].abs() + wins[1].abs() + first.loss) / 3.0;
        Self { unit, wins, order }
    }

    /// So many `places` in units.
    pub(super) fn share(&self, places: f32) -> f32 {
        (places / self.unit).clamp(-4.0, 4.0)
    }
}

pub(super) fn describe(expert: &Expert, stakes: &Stakes, first: &RatedLine) -> Features {
    let Expert { reading: Reading { view, seen, threats, .. }, risk_model, placement, .. } = expert;
    let (board, seat, mut placement) = (&view.board, view.hand.seat, placement.clone());
    let (standing, left) = (&board.standing, f32::from(board.left));
    let hands = match board.options.length {
        Length::Hand => 1.0,
        length => f32::from(hands_left(standing, length)),
    };
    let [not_ready, ready] = risk_model.exhaustion.map(|by_scenario| by_scenario[0].value);
    let mut features = vec![
        left / 35.0,
        libm::logf(left + 2.0),
        flag(board.left < SEATS),
        flag(board.left % SEATS == 0),
        flag(board.turn == seat),
        flag(view.player().is_closed()),
        flag(view.player().riichi.is_some()),
        flag(seat == standing.dealer),
        flag(board.options.red_fives),
        flag(board.options.open_tanyao),
        board.indicators.len() as f32,
        f32::from(standing.sticks.min(4)) + 0.3 * f32::from(standing.honba.min(6)),
        1.0 / hands,
        placement.place - 2.5,
        libm::logf(stakes.unit),
        stakes.share(first.folded),
        stakes.share(first.loss),
        stakes.share(ready - not_ready),
        stakes.share(not_ready - first.folded),
        stakes.share(placement.with_stick().abort()),
    ];
    features.extend(stakes.wins.map(|gain| stakes.share(gain)));
    for threat in stakes.order.map(|index| &threats[index]) {
        let (player, thousands) = (&board.players[threat.seat], threat.thousands[0][0]);
        let copies = |kind: Kind| f32::from(seen.missing(kind));
        let danger: f32 = Kind::all().map(|it| copies(it) * threat.danger[it.index()]).sum();
        let mut paid = |from| placement.win(threat.seat, from, (250.0 * thousands) as i32);
        features.extend([
            threat.ready,
            threat.ready.sqrt(),
            flag(threat.riichi),
            flag(player.riichi.is_some_and(|riichi| riichi.ippatsu)),
            player.melds.len() as f32 / 2.0,
            flag(threat.seat == standing.dealer),
            flag(threat.seat.next(SEATS) == seat),
            libm::logf(thousands),
            10.0 * danger / (Wall::SIZE - seen.len()) as f32,
            stakes.share(paid(Some(seat))),
            stakes.share(paid(None)),
        ]);
    }
    features
}
