//! What a hand's result is worth.

use qipai::riichi::Match;
use qipai::riichi::learning::Model;
use qipai::table::{Game, Seat};
use qipai_arena::riichi::place;

/// The place that `seat` can expect just after a hand, or has if the match is over.
pub fn expected_place(model: &Model, game: &Match, seat: Seat) -> f32 {
    let board = game.round().board();
    match game.outcome() {
        Some(outcome) => place(&outcome, seat) as f32,
        None => model.expected_place(&board.standing, board.options.length, seat),
    }
}
