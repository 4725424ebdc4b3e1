//! Expectimax over the seat's own hand and the draws that it has left.
//!
//! A hand is searched once, for every number of draws left and both scenarios of [`RiskModel`], from
//! the same figures of the hands that it can turn into. In each turn it may win, draw or call a
//! useful tile, declare riichi or fold, and each discard runs its own risk. So one recurrence
//! decides between pushing and folding, calling and passing, riichi and silence, and it knows
//! what being ready at the end is worth.

mod changes;
mod hands;
mod memo;
mod outline;
mod packed;
mod win_values;

use self::hands::{FOUR_SETS, Hands, Node, ROUTES};
use self::memo::Memo;
pub(super) use self::win_values::WinValues;
use self::win_values::Wins;
use super::expectation::{Expectation, win_or};
use super::line::{Line, Moment};
use super::placement::PlacementValue;
use super::reading::Reading;
use super::risk_model::{ByScenario, RiskModel, RiskTerms};
use crate::riichi::play::STICK;

/// Divided by the square of four more than a hand accepts, it is the share that the hand gains.
const DRIFT: f32 = 100.0;

/// How widely a search looks.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    /// The most shanten from which it sets out.
    pub(super) shanten: i8,
    /// How many discards it follows after a useful draw, and after a call.
    pub(super) discards: usize,
    pub(super) discards_after_call: usize,
    /// By the shanten at the start: how many draws may be kept that only improve the hand.
    pub(super) slack: [u8; 4],
    /// How many of those are left once it has come nearer.
    pub(super) lasting_slack: u8,
}

/// A change whose discard is settled.
struct Edge {
    called: bool,
    chance: f32,
    risk: RiskTerms,
    curve: usize,
}

/// A hand with some number of draws left, in the first scenario.
#[derive(Clone, Copy, Default)]
struct Stage {
    /// Just after a discard, without riichi and with it.
    silent: Expectation,
    declared: Expectation,
    /// Just before a draw.
    drawing: Expectation,
}

pub(super) struct Lookahead {
    risk_model: RiskModel,
    /// The pressure on the seat in riichi, if it can be.
    in_riichi: Option<RiskModel>,
    is_locked: bool,
    hands: Hands,
    win_values: WinValues,
    breadth: Breadth,
    memo: Memo,
    /// For each hand searched, its worth after a discard with 0, 1, 2… draws left.
    curves: Vec<ByScenario>,
    /// How many more hands may be searched before a pause.
    work_left: u64,
}

impl Lookahead {
    pub(super) fn new(
        reading: &Reading,
        risk_model: RiskModel,
        placement: &PlacementValue,
        breadth: Breadth,
    ) -> Self {
        let (view, player) = (&reading.view, reading.view.player());
        let is_locked = player.riichi.is_some();
        let may_declare = player.is_closed() && view.board.standing.scores[view.hand.seat] >= STICK;
        let mut paid = if is_locked { placement.clone() } else { placement.with_stick() };
        Self {
            in_riichi: (is_locked || may_declare)
                .then(|| RiskModel::new(reading, risk_model.horizon(), &mut paid, true)),
            risk_model,
            is_locked,
            hands: Hands::new(reading),
            win_values: WinValues::new(view, placement.clone()),
            breadth,
            memo: Memo::new(),
            curves: Vec::new(),
            work_left: 0,
        }
    }

    /// Starts again, more widely.
    pub(super) fn widen(&mut self, breadth: Breadth) {
        self.breadth = breadth;
        self.memo = Memo::new();
        self.curves.clear();
    }

    /// What a line's hand is worth beyond folding, by its best route.
    ///
    /// Gives nothing if `work_left` runs out first. Asking again goes on from there.
    pub(super) fn advantage(&mut self, line: &Line, work_left: &mut u64) -> Option<Expectation> {
        self.work_left = *work_left;
        let best = self.by_best_route(line);
        *work_left = self.work_left;
        best
    }

    fn by_best_route(&mut self, line: &Line) -> Option<Expectation> {
        let root = self.hands.root(&line.tiles, &line.melds, &line.taken);
        let mut best = None;
        for route in 0..if line.moment == Moment::Declared { 1 } else { ROUTES } {
            let (kinds, laid) = (self.hands.routes[route].0, &self.hands.laid[root.laid]);
            let farthest = if laid.closed { line.shanten + 1 } else { i8::MAX };
            let differs = match route {
                FOUR_SETS => line.melds.is_empty() && line.plain_shanten > line.shanten,
                _ => laid.kinds.within(kinds) && !line.tiles.kinds(1).within(kinds),
            };
            if route > 0 && !differs {
                continue;
            }
            let shanten = self.hands.outline(Node { route, ..root }).lacking as i8 - 1;
            if route > 0 && shanten > self.breadth.shanten.min(farthest) {
                continue;
            }
            let slack = self.breadth.slack.get(shanten as usize).copied().unwrap_or(0);
            let slack = if self.is_locked || line.moment == Moment::Declared { 0 } else { slack };
            let stage = self.search(Node { route, slack, ..root }, line.draws)?;
            let worth = self.beyond_folding(line, stage);
            best = Some(best.map_or(worth, |best: Expectation| best.max(worth)));
        }
        best
    }

    fn beyond_folding(&self, line: &Line, stage: Stage) -> Expectation {
        let folded = |draws: usize| self.risk_model.turns[draws].folded[0];
        let resting =
            if self.is_locked { stage.declared } else { stage.silent } - folded(line.draws);
        match line.moment {
            Moment::Declared => stage.declared - folded(line.draws),
            Moment::Before(discards) if line.draws > 0 && !self.is_locked => {
                let drawing = stage.drawing - folded(line.draws - 1);
                drawing + (resting - drawing) * (f32::from(discards) / 3.0)
            }
            _ => resting,
        }
    }

    /// Where the hand's curve starts.
    fn curve(&mut self, node: Node) -> Option<usize> {
        if let Some(known) = self.memo.get(node.key()) {
            return Some(known);
        }
        if self.work_left == 0 {
            return None;
        }
        self.search(node, 0)?;
        self.work_left = self.work_left.saturating_sub(1);
        let start = self.curves.len() - self.risk_model.turns.len();
        self.memo.insert(node.key(), start);
        Some(start)
    }

    /// Adds the hand's curve to the others, and gives its stage with so many `draws` left.
    fn search(&mut self, node: Node, draws: usize) -> Option<Stage> {
        let outline = self.hands.outline(node);
        let horizon = self.risk_model.horizon();
        let (mut edges, mut last) = (Vec::<Edge>::new(), None);
        if usize::from(outline.lacking) <= horizon + 1 && horizon > 0 {
            // One discard is picked for all turns, by a typical one.
            let typical = (horizon - 1) * 3 / 4;
            for change in self.hands.changes(node, outline, self.breadth) {
                let (curve, risk) =
                    (self.curve(change.next)?, *self.risk_model.risk(change.discard));
                let value = risk.now.before(self.curves[curve + typical][0]).value;
                let arrival = (change.arrival, change.called);
                match last {
                    Some((same, best)) if same == arrival && best >= value => continue,
                    Some((same, _)) if same == arrival => drop(edges.pop()),
                    _ => {}
                }
                last = Some((arrival, value));
                edges.push(Edge { called: change.called, chance: change.chance, risk, curve });
            }
        }
        if node.slack == 0 && outline.lacking > 1 {
            self.allow_for_drift(&mut edges);
        }
        let wins = (outline.lacking == 1)
            .then(|| self.win_values.of(&mut self.hands, node, outline.accepts));
        Some(self.count_down(&edges, wins, self.hands.laid[node.laid].closed, draws))
    }

    /// A narrow hand widens while it waits. Where that is not searched, it is estimated.
    fn allow_for_drift(&self, edges: &mut [Edge]) {
        let draws = edges.iter().filter(|edge| !edge.called);
        let width = draws.map(|edge| edge.chance).sum::<f32>() / self.hands.draw;
        let time = (self.risk_model.turns.len() as f32 / 12.0).min(1.0);
        let factor = 1.0 + time * DRIFT / (width + 4.0) / (width + 4.0);
        edges.iter_mut().for_each(|edge| edge.chance *= factor.min(2.0));
    }

    /// Works back from the end of the wall. A hand that is ready has `wins`.
    fn count_down(
        &mut self,
        edges: &[Edge],
        wins: Option<[Wins; 2]>,
        closed: bool,
        draws: usize,
    ) -> Stage {
        let in_riichi = self.in_riichi.as_ref().filter(|_| closed && wins.is_some());
        let [silent_wins, riichi_wins] = wins.unwrap_or_default();
        let mut best = self.risk_model.exhaustion[usize::from(wins.is_some())];
        let mut declared = in_riichi.map_or(best, |risk_model| risk_model.exhaustion[1]);
        let mut asked = Stage::default();
        for (left, turn) in self.risk_model.turns.iter().enumerate() {
            let mut drawing = Expectation::default();
            if left > 0 {
                let as_now = self.own_turn(edges, silent_wins, best[0], left, 0);
                best = [as_now.1, self.own_turn(edges, silent_wins, best[1], left, 1).1];
                drawing = as_now.0;
            }
            best = turn.around(silent_wins.rons, best);
            let silent = best[0];
            if let Some(risk_model) = in_riichi {
                declared = locked_turn(risk_model, riichi_wins, declared, left);
                if left > 0 {
                    best = [best[0].max(declared[0]), best[1].max(declared[1])];
                }
            }
            if left == draws {
                asked = Stage { silent, declared: declared[0], drawing };
            }
            self.curves.push(best);
        }
        asked
    }

    /// The worth at the seat's draw, and with the calls that it could make instead.
    fn own_turn(
        &self,
        edges: &[Edge],
        wins: Wins,
        kept: Expectation,
        left: usize,
        scenario: usize,
    ) -> (Expectation, Expectation) {
        let (turn, folded) =
            (&self.risk_model.turns[left], self.risk_model.turns[left - 1].folded[scenario]);
        let mut idle = Expectation::default();
        for (share, risk) in turn.idle[scenario] {
            idle = idle + risk.before(kept).max(folded) * share;
        }
        let gains = |called: bool, otherwise: Expectation| {
            let (mut gain, mut chance) = (Expectation::default(), 0.0);
            for edge in edges.iter().filter(|edge| edge.called == called) {
                let risk = edge.risk.at(turn.tenpai_growth, scenario);
                let worth = risk.before(self.curves[edge.curve + left - 1][scenario]);
                if worth.value > otherwise.value {
                    gain = gain + (worth - otherwise) * edge.chance;
                    chance += edge.chance;
                }
            }
            (gain * turn.luck, chance * turn.luck)
        };
        let drawing = win_or(wins.tsumos * turn.luck, idle) + gains(false, idle).0;
        let (gain, chance) = gains(true, drawing);
        // Only the first of two chances to call can be taken.
        (drawing, drawing + gain * (1.0 / (1.0 + chance / 2.0).max(chance)))
    }
}

/// One more turn in riichi, where every draw that does not win must go.
fn locked_turn(
    risk_model: &RiskModel,
    wins: Wins,
    mut after: ByScenario,
    left: usize,
) -> ByScenario {
    let turn = &risk_model.turns[left];
    for (worth, idle) in after.iter_mut().zip(&turn.idle).filter(|_| left > 0) {
        let each = idle.iter().map(|(share, risk)| risk.before(*worth) * *share);
        *worth =
            win_or(wins.tsumos * turn.luck, each.fold(Expectation::default(), |sum, it| sum + it));
    }
    turn.around(wins.rons, after)
}
