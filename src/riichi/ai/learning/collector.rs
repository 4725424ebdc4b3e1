//! Features and their true targets, gathered from games in which every tile is known.

use std::sync::Arc;

use super::{Features, Model, Target, flag};
use crate::riichi::ai::expert::{
    DiscardRates, HandEstimator, OpponentModel, Reading, ahead, declaring, points_to_a_thousand,
};
use crate::riichi::play::{Position, others, seats};
use crate::riichi::{
    Board, Event, Kind, Kinds, Length, Outcome, Round, Score, Settlement, Standing, Tile, Victory,
    View, Wall, Win, score,
};
use crate::table::{Rng, Seat};

/// Rare yakuman would otherwise sway the amounts.
const MOST_THOUSANDS: f32 = 16.0;
/// Neighbouring cases teach much the same, so of the commonest only one in so many is kept.
const THINNING: u32 = 3;

/// The features that a bot would have had, and the truth.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// What was estimated.
    pub question: Target,
    /// What the bot could see.
    pub features: Features,
    /// The amount, or else the share of yes: mostly 1 or 0.
    pub truth: f32,
}

impl Sample {
    /// What the `standings` at the start of a match's hands teach about its `outcome`.
    pub fn of_places(standings: &[Standing], length: Length, outcome: &Outcome) -> Vec<Self> {
        let place = |seat| outcome.placings.iter().position(|placing| placing.seat == seat);
        let pairs = seats().flat_map(|seat| others(seat).map(move |other| (seat, other)));
        let sample = |standing, (seat, other)| Self {
            question: Target::Ahead,
            features: ahead(standing, length, seat, other).into(),
            truth: flag(place(seat) < place(other)),
        };
        let pairs = pairs.filter(|(seat, other)| seat < other);
        standings.iter().flat_map(|it| pairs.clone().map(move |pair| sample(it, pair))).collect()
    }
}

/// What may happen before a seat's next discard.
#[derive(Clone, Copy, Debug)]
enum NextEvent {
    Ron(Kind),
    Riichi(Seat),
    Win(Seat),
}

/// Watches one match.
pub struct SampleCollector {
    model: Arc<Model>,
    rng: Rng,
    samples: Vec<Sample>,
    /// The targets that each seat has estimated since its last discard.
    pending: [Vec<(NextEvent, Features)>; 4],
    /// The features for [`Target::Win`] and [`Target::Prize`] of this round's hands.
    hands: Vec<(Seat, Features)>,
    standings: Vec<Standing>,
}

impl SampleCollector {
    /// An empty one. It reads the wall by `model`, and picks the cases to keep by `rng`.
    pub fn new(model: Arc<Model>, rng: Rng) -> Self {
        let (samples, pending, hands, standings) = Default::default();
        Self { model, rng, samples, pending, hands, standings }
    }

    /// Takes note of a round in which `seat` has just acted, and of the `events` that followed.
    pub fn watch(&mut self, round: &Round, seat: Seat, events: &[Event]) {
        let (mut discarded, mut drawer) = (false, None);
        for event in events {
            match event {
                Event::Discard { .. } => discarded = true,
                Event::Draw { seat, .. } => drawer = Some(*seat),
                Event::End { settlement } => return self.close_round(settlement),
                _ => {}
            }
        }
        if discarded {
            let view = view_of(round, seat);
            self.close_turn(seat, &view.board, &[]);
            if !view.hand.waits.is_empty() || self.keeps() {
                self.note_own_hand(round, &view);
            }
            let opponent = self.pick_opponent(seat);
            self.note_progress(round, &view, opponent);
        }
        // Opponents are read before a discard. After it, the tile would count as having passed.
        if let Some(drawer) = drawer {
            let opponent = self.pick_opponent(drawer);
            self.note_opponent(round, &view_of(round, drawer), opponent);
        }
    }

    /// All the samples of a match of this `length`.
    pub fn finish(mut self, length: Length, outcome: &Outcome) -> Vec<Sample> {
        // The standing after the last round is the outcome itself.
        self.standings.pop();
        self.samples.extend(Sample::of_places(&self.standings, length, outcome));
        self.samples
    }

    fn keeps(&mut self) -> bool {
        self.rng.below(THINNING) == 0
    }

    fn pick_opponent(&mut self, seat: Seat) -> Seat {
        others(seat).nth(self.rng.below(3) as usize).unwrap_or(seat)
    }

    fn note(&mut self, target: Target, features: Features, truth: f32) {
        self.samples.push(Sample { question: target, features, truth });
    }

    fn note_own_hand(&mut self, round: &Round, view: &View) {
        let (seat, seen) = (view.hand.seat, view.seen());
        let wall_model = Reading::new(view.clone(), self.model.clone()).wall_model;
        if view.hand.waits.is_empty() || self.keeps() {
            let (melds, draws) = (&view.player().melds, f32::from(view.board.left) / 4.0);
            self.hands.push((
                seat,
                HandEstimator::new(view, &wall_model).of(&view.hand.tiles, melds, draws),
            ));
        }
        let (discard_rates, riichi) =
            (DiscardRates::new(view, &seen, &wall_model), view.player().riichi.is_some());
        for kind in view.hand.waits.iter().filter(|&kind| seen.count(kind) < 4) {
            if view.board.left >= 4 && ron(round, seat, kind).is_some() {
                self.pending[seat]
                    .push((NextEvent::Ron(kind), discard_rates.features(kind, riichi)));
            }
        }
    }

    fn note_progress(&mut self, round: &Round, view: &View, opponent: Seat) {
        let (board, seen) = (&view.board, view.seen());
        if board.left < 4 {
            return;
        }
        let (model, pending) =
            (OpponentModel::new(view, &seen, opponent), &mut self.pending[view.hand.seat]);
        if !round.hand(opponent).waits.is_empty() {
            pending.push((NextEvent::Win(opponent), model.finishing(model.is_riichi()).into()));
        }
        if !model.is_riichi() && board.players[opponent].is_closed() {
            let faces_riichi = board.players.iter().any(|player| player.riichi.is_some());
            let features = declaring(view.player().river.len(), faces_riichi);
            pending.push((NextEvent::Riichi(opponent), features.into()));
        }
    }

    fn note_opponent(&mut self, round: &Round, view: &View, opponent: Seat) {
        let (seen, hand) = (view.seen(), round.hand(opponent));
        let (model, ready) = (OpponentModel::new(view, &seen, opponent), !hand.waits.is_empty());
        if !model.is_riichi() {
            self.note(Target::Ready, model.readiness(), flag(ready));
        }
        let unseen: Vec<_> = (!seen.kinds(4)).iter().collect();
        for _ in 0..2 {
            let Some(&kind) = self.rng.pick(&unseen) else { break };
            let share = f32::from(hand.resting().count(kind)) / f32::from(4 - seen.count(kind));
            self.note(Target::Held, model.of(kind), share);
        }
        if ready {
            // It is the tiles in hand whose danger decides a discard.
            let held = view.hand.tiles.kinds(1);
            let kinds = Kind::all().filter(|&kind| held.has(kind) || self.rng.below(8) == 0);
            let kinds = kinds.collect();
            self.note_dangers(round, &model, opponent, kinds);
        }
    }

    fn note_dangers(&mut self, round: &Round, model: &OpponentModel, opponent: Seat, kinds: Kinds) {
        for kind in kinds.iter().filter(|&kind| model.may_win_on(kind)) {
            let (board, score) = (round.board(), ron(round, opponent, kind));
            self.note(Target::Danger, model.of(kind), flag(score.is_some()));
            if let Some(score) = score {
                let features = model.cost(model.is_riichi(), board.bonus(kind.into()) > 0);
                self.note(Target::Cost, features, thousands(&score, &board.standing, opponent));
            }
        }
    }

    fn close_turn(&mut self, seat: Seat, board: &Board, wins: &[Victory]) {
        let pending = std::mem::take(&mut self.pending[seat]);
        // They were asked of a discard that passes.
        if wins.iter().any(|win| win.from == Some(seat)) {
            return;
        }
        for (next_event, features) in pending {
            let is_ron = |win: &Victory, kind| win.from.is_some() && win.tile.kind() == kind;
            let (target, truth) = match next_event {
                NextEvent::Ron(kind) => {
                    (Target::Flow, wins.iter().any(|win| win.seat == seat && is_ron(win, kind)))
                }
                NextEvent::Riichi(other) => {
                    (Target::Declare, board.players[other].riichi.is_some())
                }
                NextEvent::Win(other) => (Target::Finish, wins.iter().any(|win| win.seat == other)),
            };
            self.note(target, features, flag(truth));
        }
    }

    fn close_round(&mut self, settlement: &Settlement) {
        let Settlement { board, wins, .. } = settlement;
        seats().for_each(|seat| self.close_turn(seat, board, wins));
        for (seat, features) in std::mem::take(&mut self.hands) {
            let win = wins.iter().find(|win| win.seat == seat);
            if let Some(win) = win {
                let truth = thousands(&win.score, &board.standing, seat);
                self.note(Target::Prize, features.clone(), truth);
            }
            self.note(Target::Win, features, flag(win.is_some()));
        }
        self.standings.push(settlement.next_standing());
    }
}

fn view_of(round: &Round, seat: Seat) -> View {
    let (board, hand) = (round.board().clone(), *round.hand(seat));
    View { board, hand, legal: Vec::new(), settlement: None }
}

/// What `seat` would score by a ron on `kind`, if it may call one.
fn ron(round: &Round, seat: Seat, kind: Kind) -> Option<Score> {
    let (board, hand) = (round.board(), round.hand(seat));
    let position = Position { board, hand };
    if !hand.waits.has(kind) || position.furiten().is_some() {
        return None;
    }
    let win = position.plain_win(hand.resting(), Tile::from(kind), false);
    let ura = &round.wall().0[Wall::URA][..board.indicators.len()];
    let ippatsu = board.players[seat].riichi.is_some_and(|riichi| riichi.ippatsu);
    score(&Win { dora: &board.indicators, ura, ippatsu, ..win }).ok()
}

fn thousands(score: &Score, standing: &Standing, winner: Seat) -> f32 {
    let scale = points_to_a_thousand(standing, winner);
    (score.points as f32 / scale).min(MOST_THOUSANDS)
}
