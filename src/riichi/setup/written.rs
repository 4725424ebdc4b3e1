//! A position as it is written down, and the table that it describes.

use crate::riichi::play::{STICK, seat_after};
use crate::riichi::{
    Board, Event, Hand, Kinds, Meld, MeldType, Options, Phase, SEATS, Standing, Tile, View, Wind,
};
use crate::table::Seat;

/// A seat that has drawn and is to discard, and what it sees. [`Setup::at`](super::Setup::at)
/// checks it. Its arrays are listed from East.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenPosition {
    /// The concealed tiles: 14, less three for each meld. The last is the one just drawn.
    pub hand: Vec<Tile>,
    /// The seat's melds, oldest first. Who fed them is not read.
    pub melds: Vec<Meld>,
    /// The dora indicators, or none to have them dealt.
    pub dora: Vec<Tile>,
    /// The seat's wind.
    pub seat: Wind,
    /// The round's wind.
    pub round: Wind,
    /// The points as they stand, with the sticks paid. By default 25,000 each, less those sticks.
    pub scores: Option<[i32; 4]>,
    /// The discards that lie on the table, oldest first.
    pub rivers: [Vec<Tile>; 4],
    /// For a seat in riichi, the place in its river of the discard that declared it, from 0.
    pub riichi: [Option<usize>; 4],
}

/// The four winds, from East.
pub(super) fn winds() -> impl Iterator<Item = Wind> + Clone {
    Wind::ALL.iter().copied()
}

/// Who sits at `wind`.
pub(super) fn seat_of(wind: Wind, rules: Options) -> Seat {
    seat_after(Seat(rules.first_dealer.0 % SEATS), wind as u8)
}

impl WrittenPosition {
    /// East's first turn of the east round, with these tiles.
    pub fn new(hand: Vec<Tile>) -> Self {
        Self {
            hand,
            melds: Vec::new(),
            dora: Vec::new(),
            seat: Wind::East,
            round: Wind::East,
            scores: None,
            rivers: Default::default(),
            riichi: [None; 4],
        }
    }

    /// The seat that is to discard.
    pub(in crate::riichi) fn actor(&self, rules: Options) -> Seat {
        seat_of(self.seat, rules)
    }

    pub(super) fn kans(&self) -> usize {
        self.melds.iter().filter(|meld| meld.is_kan()).count()
    }

    /// Every tile that it shows, but for the indicators.
    pub(super) fn tiles_in_play(&self) -> Vec<Tile> {
        let mut tiles = self.hand.clone();
        self.melds.iter().for_each(|meld| tiles.extend(&meld.tiles));
        self.rivers.iter().for_each(|river| tiles.extend(river));
        tiles
    }

    pub(super) fn default_scores(&self) -> [i32; 4] {
        let starting = Standing::opening(Seat(0)).scores[0];
        self.riichi.map(|riichi| starting - STICK * i32::from(riichi.is_some()))
    }

    /// The table as if the melds had come first, and then the discards in turn from East.
    pub(super) fn board(&self, rules: Options, indicators: &[Tile]) -> Board {
        let standing =
            Standing { wind: self.round, ..Standing::opening(seat_of(Wind::East, rules)) };
        let (mut board, actor) = (Board::without_dora(rules, standing), self.actor(rules));
        indicators.iter().for_each(|&indicator| board.follow(&Event::Dora { indicator }));
        board.left -= self.kans() as u8;
        board.players[actor].concealed = self.hand.len() as u8 - 1;
        board.players[actor].melds = self.melds.clone();
        for meld in &mut board.players[actor].melds {
            meld.from = (meld.form == MeldType::Chi).then_some(seat_after(actor, SEATS - 1));
        }
        for place in 0..self.rivers.iter().map(Vec::len).max().unwrap_or_default() {
            winds().for_each(|wind| self.discard(&mut board, wind, place));
        }
        // An indicator that is still face down tells of an open kan in this very turn.
        if (1..=self.kans()).contains(&indicators.len()) {
            board.phase = Phase::Kan;
        }
        board.follow(&Event::Draw { seat: actor, tile: None });
        for (wind, score) in winds().zip(self.scores.unwrap_or(self.default_scores())) {
            board.standing.scores[seat_of(wind, rules)] = score;
        }
        board
    }

    fn discard(&self, board: &mut Board, wind: Wind, place: usize) {
        let Some(&tile) = self.rivers[wind as usize].get(place) else { return };
        let (seat, declared) = (seat_of(wind, board.options), self.riichi[wind as usize]);
        let (drawn, riichi) = (declared.is_some_and(|at| at < place), declared == Some(place));
        board.follow(&Event::Draw { seat, tile: None });
        board.follow(&Event::Discard { seat, tile, drawn, riichi });
        if riichi {
            board.follow(&Event::Stick { seat });
        }
    }

    /// The hand of the seat that is to discard.
    pub(super) fn own_hand(&self, board: &Board) -> Hand {
        let (resting, drawn) = self.hand.split_at(self.hand.len() - 1);
        let mut hand = resting_hand(board, board.turn, resting);
        hand.follow(&Event::Draw { seat: board.turn, tile: drawn.first().copied() }, None, board);
        hand
    }

    pub(super) fn view(&self, rules: Options) -> View {
        let board = self.board(rules, &self.dora);
        let mut view =
            View { hand: self.own_hand(&board), board, legal: Vec::new(), settlement: None };
        view.legal = view.position().legal();
        view
    }
}

/// A hand between turns, in furiten if a winning tile has gone by since its riichi.
pub(super) fn resting_hand(board: &Board, seat: Seat, tiles: &[Tile]) -> Hand {
    let hand = Hand::new(seat, tiles);
    Hand { missed: hand.waits.meets(passed_in_riichi(board, seat)), ..hand }
}

/// The kinds that have been discarded since `seat` declared riichi.
pub(super) fn passed_in_riichi(board: &Board, seat: Seat) -> Kinds {
    let declared = board.players[seat].river.iter().find(|discard| discard.riichi);
    declared.map_or(Kinds::NONE, |declared| board.discarded_since(declared.order))
}
