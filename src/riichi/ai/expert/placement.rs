//! What each way of ending the hand does to the seat's expected place.
//!
//! The rules say whether the match is then over. If it is not, the expected place is one, and one
//! more for each other seat times its chance of ending ahead.

use std::sync::Arc;

use super::expectation::Expectation;
use crate::riichi::ai::learning::{Model, Target, flag};
use crate::riichi::play::{HONBA, NOT_READY_PENALTY, STICK, others, pay, pay_shares, seats};
use crate::riichi::score::ron;
use crate::riichi::{Draw, Length, SEATS, Settlement, Shares, Standing, View};
use crate::table::Seat;

/// Places that a point is worth for its own sake, so that a settled match is still played well.
const POINT: f32 = 5e-7;
/// How hands spread about an estimate of their points: a share of them, and a factor.
const SPREAD: [(f32, f32); 3] = [(0.35, 0.45), (0.39, 1.0), (0.26, 1.74)];
/// No guess at a win is taken to be larger.
const MOST_THOUSANDS: usize = 31;

/// The worth of an expected `place` with so many `points`. Higher is better.
pub fn worth_of(place: f32, points: i32) -> f32 {
    POINT * points as f32 - place
}

/// The nets count a win in thousands as if the winner were not the dealer, who gets more.
pub(crate) fn points_to_a_thousand(standing: &Standing, winner: Seat) -> f32 {
    if winner == standing.dealer { 1500.0 } else { 1000.0 }
}

/// The hands that are still scheduled, this one included, and at least one.
pub(super) fn hands_left(standing: &Standing, length: Length) -> u8 {
    let scheduled = if length == Length::South { 2 * SEATS } else { SEATS };
    scheduled.saturating_sub(standing.wind as u8 * SEATS + standing.number) + 1
}

/// The features for whether `seat` ends a match ahead of `other`, from the start of a hand.
pub(crate) fn ahead(standing: &Standing, length: Length, seat: Seat, other: Seat) -> [f32; 4] {
    let left = hands_left(standing, length);
    let deals = |seat| f32::from((left + 3 - standing.wind_of(seat) as u8) / SEATS);
    let gap = (standing.scores[seat] - standing.scores[other]) as f32 / 10_000.0;
    let (hands, spread) = (f32::from(left), f32::from(left).sqrt());
    [
        gap / spread,
        gap / (gap.abs() + 0.5) / hands,
        (deals(seat) - deals(other)) / spread,
        (flag(seat == standing.dealer) - flag(other == standing.dealer)) / spread,
    ]
}

impl Model {
    /// The place, from 1 to 4, in which `seat` can expect to end, from the start of a hand.
    pub fn expected_place(&self, standing: &Standing, length: Length, seat: Seat) -> f32 {
        let leads = |other| self.answer(Target::Ahead, &ahead(standing, length, other, seat));
        1.0 + others(seat).map(leads).sum::<f32>()
    }
}

/// Values that have been asked for before.
#[derive(Clone, Default)]
struct Known {
    /// Of the wall running out, by the set of seats that are ready.
    exhaustions: [Option<f32>; 1 << SEATS],
    /// Of the seat's own win, by its thousands.
    own_wins: [Option<f32>; MOST_THOUSANDS + 1],
}

/// Values endings in places gained, against the hand being dealt again.
#[derive(Clone)]
pub(super) struct PlacementValue {
    model: Arc<Model>,
    seat: Seat,
    /// Rewritten for each ending, to ask the rules what follows it.
    ending: Settlement,
    points: i32,
    known: Known,
    /// The expected place from which gains are counted.
    pub(super) place: f32,
}

impl PlacementValue {
    pub(super) fn new(view: &View, model: Arc<Model>) -> Self {
        let (seat, scores) = (view.hand.seat, view.board.standing.scores);
        let ending = Settlement {
            board: view.board.clone(),
            hands: Default::default(),
            shown: Vec::new(),
            wins: Vec::new(),
            draw: None,
            deltas: [0; 4],
            scores,
        };
        let mut placement =
            Self { model, seat, ending, points: scores[seat], known: Known::default(), place: 0.0 };
        placement.place = -placement.abort();
        placement
    }

    /// What to add to a gain, to have it as [`worth_of`] would.
    pub(super) fn origin(&self) -> f32 {
        worth_of(self.place, self.points)
    }

    /// The values once the seat has paid for a riichi.
    pub(super) fn with_stick(&self) -> Self {
        let mut placement = Self { known: Known::default(), ..self.clone() };
        placement.ending.board.standing.scores[self.seat] -= STICK;
        placement.ending.board.standing.sticks += 1;
        placement
    }

    fn after(&mut self, deltas: [i32; 4], repeats: bool, draw: Option<Draw>) -> f32 {
        let (ending, seat) = (&mut self.ending, self.seat);
        let (now, length) = (ending.board.standing, ending.board.options.length);
        ending.scores = std::array::from_fn(|seat| now.scores[seat] + deltas[seat]);
        ending.draw = draw;
        ending.shown.clear();
        ending.shown.extend(repeats.then_some(now.dealer));
        let next = ending.next_standing();
        let place = match ending.ends_match(length) {
            true => 1.0 + next.place_of(seat) as f32,
            false => self.model.expected_place(&next, length, seat),
        };
        self.place - place + POINT * (next.scores[seat] - self.points) as f32
    }

    pub(super) fn abort(&mut self) -> f32 {
        self.after([0; 4], true, Some(Draw::NineTerminals))
    }

    /// A win of so many base points, on the discard of `from` or else self-drawn.
    pub(super) fn win(&mut self, winner: Seat, from: Option<Seat>, base: i32) -> f32 {
        let standing = &self.ending.board.standing;
        let (deals, honba) = (winner == standing.dealer, HONBA * i32::from(standing.honba));
        let mut deltas = [0; 4];
        deltas[winner] = STICK * i32::from(standing.sticks);
        match from {
            Some(from) => pay(&mut deltas, from, winner, ron(base, deals) + honba),
            None => {
                let shares = Shares::new(base, deals);
                pay_shares(&mut deltas, standing.dealer, winner, shares, honba / 3);
            }
        }
        self.after(deltas, deals, None)
    }

    /// A win whose size is an estimate, in thousands to a winner who is not the dealer.
    pub(super) fn rough_win(&mut self, winner: Seat, from: Option<Seat>, thousands: f32) -> f32 {
        let sized = |(share, factor): (f32, f32)| {
            share * self.win(winner, from, (250.0 * thousands * factor) as i32)
        };
        SPREAD.into_iter().map(sized).sum()
    }

    /// The seat's own win of about so many thousands, from anybody or from the wall.
    pub(super) fn rough_own_win(&mut self, thousands: f32) -> f32 {
        // A hand's lines differ little in size, so most fall between the same whole thousands.
        let below = (thousands as usize).min(MOST_THOUSANDS - 1);
        let [low, high] = [below, below + 1].map(|whole| {
            let value = self.known.own_wins[whole].unwrap_or_else(|| {
                let (seat, payers) = (self.seat, others(self.seat).map(Some).chain([None]));
                payers.map(|from| self.rough_win(seat, from, whole as f32)).sum::<f32>() / 4.0
            });
            *self.known.own_wins[whole].insert(value)
        });
        low + (high - low) * (thousands - below as f32).min(1.0)
    }

    /// The seat's own win, self-drawn or on the discard of one of `payers`.
    pub(super) fn own_win(&mut self, payers: &[Option<Seat>], base: i32) -> Expectation {
        let deals = self.seat == self.ending.board.standing.dealer;
        let each = |&from: &Option<Seat>| {
            let points = from.map_or(Shares::new(base, deals).total(), |_| ron(base, deals));
            Expectation { value: self.win(self.seat, from, base), win: 1.0, points: points as f32 }
        };
        payers.iter().map(each).fold(Expectation::default(), |sum, it| sum + it)
            * (1.0 / payers.len() as f32)
    }

    /// The wall runs out, and each seat is ready by its own chance.
    pub(super) fn exhaustion(&mut self, chances: [f32; 4]) -> f32 {
        let dealer = self.ending.board.standing.dealer;
        let outcome = |set: u8| {
            let (ready, count) = (|seat: Seat| set >> seat.0 & 1 == 1, set.count_ones() as i32);
            let likely = |seat| if ready(seat) { chances[seat] } else { 1.0 - chances[seat] };
            let chance: f32 = seats().map(likely).product();
            if chance == 0.0 {
                return 0.0;
            }
            if let Some(known) = self.known.exhaustions[usize::from(set)] {
                return chance * known;
            }
            let deltas = std::array::from_fn(|seat| match count {
                0 | 4 => 0,
                _ if ready(Seat(seat as u8)) => NOT_READY_PENALTY / count,
                _ => -NOT_READY_PENALTY / (4 - count),
            });
            let value = self.after(deltas, ready(dealer), Some(Draw::Exhaustive));
            self.known.exhaustions[usize::from(set)] = Some(value);
            chance * value
        };
        (0..1 << SEATS).map(outcome).sum()
    }
}
