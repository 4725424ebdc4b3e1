//! Samples about final places, from matches that are strung together out of hands already played.
//!
//! A real match teaches about one ending only, and a dealer's turn is worth too little to show in
//! a few hundred. Hands drawn at random give as many endings as are wanted, for next to nothing.

use qipai::riichi::learning::Sample;
use qipai::riichi::{Length, SEATS, Settlement, Standing};
use qipai::table::{AnyError, Rng, Seat, Seed};

const MATCHES: usize = 12_000;
const STICK: i32 = 1000;

fn stick_of(hand: &Settlement, seat: Seat) -> u16 {
    hand.board.players[seat].riichi.is_some_and(|riichi| riichi.paid).into()
}

fn sticks_paid(hand: &Settlement) -> u16 {
    Seat::all(SEATS).map(|seat| stick_of(hand, seat)).sum()
}

/// The same hand at another standing, each seat's part going to the seat with its wind.
fn replayed(hand: &Settlement, standing: Standing) -> Settlement {
    let shift = SEATS + standing.dealer.0 - hand.board.standing.dealer.0;
    let moved = |seat: Seat| Seat((seat.0 + shift) % SEATS);
    let mut again = Settlement { scores: standing.scores, ..hand.clone() };
    for seat in Seat::all(SEATS) {
        again.scores[moved(seat)] += hand.deltas[seat] - STICK * i32::from(stick_of(hand, seat));
    }
    if let Some(win) = hand.wins.first() {
        again.scores[moved(win.seat)] += STICK * i32::from(standing.sticks);
    }
    again.shown = hand.shown.iter().copied().map(moved).collect();
    again.board.standing = Standing { sticks: standing.sticks + sticks_paid(hand), ..standing };
    again
}

pub fn samples(hands: &[Settlement], length: Length) -> Result<Vec<Sample>, AnyError> {
    let began_clear = |hand: &&Settlement| hand.board.standing.sticks == sticks_paid(hand);
    let hands: Vec<_> = hands.iter().filter(began_clear).collect();
    let (mut rng, mut samples) = (Rng::new(Seed(0)), Vec::new());
    for _ in 0..MATCHES {
        let (mut standing, mut standings) = (Standing::opening(Seat(0)), Vec::new());
        loop {
            let hand = replayed(rng.pick(&hands).ok_or("no hand was played")?, standing);
            standing = hand.next_standing();
            if hand.ends_match(length) {
                break;
            }
            standings.push(standing);
        }
        samples.extend(Sample::of_places(&standings, length, &standing.outcome(None)));
    }
    Ok(samples)
}
