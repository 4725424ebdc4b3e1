//! Questions and their true answers, gathered from games in which every tile is known.

use super::{Features, Question, flag};
use crate::riichi::ai::expert::{Flow, Promise, Reading, ahead};
use crate::riichi::play::{Position, others, seats};
use crate::riichi::{
    Event, Kind, Length, Outcome, Round, Score, Settlement, Standing, Tile, View, Wall, Win, score,
};
use crate::table::Seat;

/// Rare yakuman would otherwise sway the amounts.
const MOST_THOUSANDS: f32 = 16.0;

/// A question as a bot would have asked it, and the truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    /// What was asked.
    pub question: Question,
    /// What the bot could see.
    pub features: Features,
    /// The amount, or 1 for yes and 0 for no.
    pub truth: f32,
}

impl Lesson {
    /// What the `standings` at the start of a match's hands teach about its `outcome`.
    pub fn of_places(standings: &[Standing], length: Length, outcome: &Outcome) -> Vec<Self> {
        let place = |seat| outcome.placings.iter().position(|placing| placing.seat == seat);
        let pairs = seats().flat_map(|seat| others(seat).map(move |other| (seat, other)));
        let lesson = |standing, (seat, other)| Self {
            question: Question::Ahead,
            features: ahead(standing, length, seat, other),
            truth: flag(place(seat) < place(other)),
        };
        let pairs = pairs.filter(|(seat, other)| seat < other);
        standings.iter().flat_map(|it| pairs.clone().map(move |pair| lesson(it, pair))).collect()
    }
}

/// Watches one match.
#[derive(Clone, Debug, Default)]
pub struct Notebook {
    lessons: Vec<Lesson>,
    /// Each seat's winning kinds, since its last discard.
    waits: [Vec<(Kind, Features)>; 4],
    /// The features for [`Question::Win`] and [`Question::Prize`] of this round's hands.
    hands: Vec<(Seat, [Features; 2])>,
    standings: Vec<Standing>,
}

impl Notebook {
    /// Takes note of a round in which `seat` has just acted, and of the `events` that followed.
    pub fn watch(&mut self, round: &Round, seat: Seat, events: &[Event]) {
        let mut discarded = false;
        for event in events {
            match event {
                Event::Discard { .. } => discarded = true,
                Event::End { settlement } => return self.close_round(settlement),
                _ => {}
            }
        }
        if discarded {
            let (board, hand) = (round.board().clone(), *round.hand(seat));
            let view = View { board, hand, legal: Vec::new(), settlement: None };
            self.close_waits(seat, None);
            self.note_own_hand(round, &view);
            // One opponent at a time is plenty, as the next discard would teach much the same.
            let turn = view.player().river.len();
            others(seat).skip(turn % 3).take(1).for_each(|it| self.note_opponent(round, &view, it));
        }
    }

    /// All the lessons of a match of this `length`.
    pub fn finish(mut self, length: Length, outcome: &Outcome) -> Vec<Lesson> {
        // The standing after the last round is the outcome itself.
        self.standings.pop();
        self.lessons.extend(Lesson::of_places(&self.standings, length, outcome));
        self.lessons
    }

    fn note(&mut self, question: Question, features: Features, truth: f32) {
        self.lessons.push(Lesson { question, features, truth });
    }

    fn note_own_hand(&mut self, round: &Round, view: &View) {
        let (seat, seen) = (view.hand.seat, view.seen());
        if view.hand.waits.is_empty() {
            let draws = f32::from(view.board.left) / 4.0;
            let features = Promise::new(view).of(&view.hand.tiles, &view.player().melds, draws);
            self.hands.push((seat, features));
        }
        let (flow, riichi) = (Flow::new(view, &seen), view.player().riichi.is_some());
        for kind in view.hand.waits.iter().filter(|&kind| seen.count(kind) < 4) {
            if view.board.left >= 4 && ron(round, seat, kind).is_some() {
                self.waits[seat].push((kind, flow.features(kind, riichi)));
            }
        }
    }

    fn note_opponent(&mut self, round: &Round, view: &View, opponent: Seat) {
        let (board, seen) = (&view.board, view.seen());
        let reading = Reading::new(board, &seen, opponent);
        let ready = !round.hand(opponent).waits.is_empty();
        if !reading.is_riichi() {
            self.note(Question::Ready, reading.readiness(), flag(ready));
        }
        for kind in Kind::all().filter(|_| ready) {
            let Some(features) = reading.danger(kind) else { continue };
            let score = ron(round, opponent, kind);
            self.note(Question::Danger, features, flag(score.is_some()));
            if let Some(score) = score {
                let features = reading.cost(reading.is_riichi(), board.bonus(kind.into()) > 0);
                self.note(Question::Cost, features, thousands(&score, &board.standing, opponent));
            }
        }
    }

    fn close_waits(&mut self, seat: Seat, won_on: Option<Kind>) {
        for (kind, features) in std::mem::take(&mut self.waits[seat]) {
            self.note(Question::Flow, features, flag(won_on == Some(kind)));
        }
    }

    fn close_round(&mut self, settlement: &Settlement) {
        let win_of = |seat| settlement.wins.iter().find(|win| win.seat == seat);
        for seat in seats() {
            let ron = win_of(seat).filter(|win| win.from.is_some());
            self.close_waits(seat, ron.map(|win| win.tile.kind()));
        }
        for (seat, [chance, prize]) in std::mem::take(&mut self.hands) {
            self.note(Question::Win, chance, flag(win_of(seat).is_some()));
            if let Some(win) = win_of(seat) {
                let truth = thousands(&win.score, &settlement.board.standing, seat);
                self.note(Question::Prize, prize, truth);
            }
        }
        self.standings.push(settlement.next_standing());
    }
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
    let unit = if winner == standing.dealer { 1500.0 } else { 1000.0 };
    (score.points as f32 / unit).min(MOST_THOUSANDS)
}
