//! Whether a written position can come about.

use super::error::{HIGHEST_SCORE, LONGEST_RIVER};
use super::written::{seat_of, winds};
use super::{SetupError, WrittenPosition};
use crate::riichi::shanten::waits;
use crate::riichi::{Kinds, Meld, MeldType, Options, SEATS, Tiles, Wall};

fn require(holds: bool, otherwise: SetupError) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl WrittenPosition {
    /// The position in its one canonical form, if it is possible.
    pub(super) fn checked(mut self, rules: Options) -> Result<Self, SetupError> {
        for meld in &mut self.melds {
            *meld = Meld::new(meld.form, meld.tiles.clone(), None)?;
        }
        self.check_counts()?;
        let shown = [&self.tiles_in_play()[..], &self.dora].concat();
        Tiles::of(&shown)?;
        if let Some(&red) = shown.iter().find(|tile| tile.is_red() && !rules.red_fives) {
            return Err(SetupError::RedFive(red));
        }
        for score in self.scores.unwrap_or_default() {
            let is_possible = (0..=HIGHEST_SCORE).contains(&score) && score % 100 == 0;
            require(is_possible, SetupError::Score(score))?;
        }
        let wind = self.rivers[0].first().filter(|tile| Kinds::WINDS.has(tile.kind()));
        let are_four_winds = wind.is_some() && self.rivers.iter().all(|it| it.first() == wind);
        require(!are_four_winds || !self.melds.is_empty(), SetupError::FourWinds)?;
        let drawn = self.hand.len() - 1;
        let resting = Tiles::of(&self.hand[..drawn])?;
        self.check_riichi(rules, &resting)?;
        self.hand[..drawn].copy_from_slice(&resting.sorted());
        self.scores = self.scores.filter(|&scores| scores != self.default_scores());
        Ok(self)
    }

    fn check_counts(&self) -> Result<(), SetupError> {
        let (melds, kans) = (self.melds.len(), self.kans());
        require(melds <= 4, SetupError::MeldCount(melds))?;
        let (expected, found) = (Wall::HAND + 1 - 3 * melds, self.hand.len());
        require(found == expected, SetupError::HandSize { expected, found })?;

        // The indicator of an open kan stays face down until the discard.
        let is_open_kan = |meld: &Meld| matches!(meld.form, MeldType::Daiminkan | MeldType::Kakan);
        let (expected, found) = (kans + 1, self.dora.len());
        let is_awaited = found == kans && self.melds.iter().any(is_open_kan);
        let fits = found == 0 || found == expected || is_awaited;
        require(fits, SetupError::Indicators { expected, found })?;

        for (seat, found) in winds().zip(self.rivers.iter().map(Vec::len)) {
            require(found <= LONGEST_RIVER, SetupError::LongRiver { seat, found })?;
        }
        let (most, found) = (Wall::DRAWS.len() - 1 - kans, self.rivers.iter().map(Vec::len).sum());
        require(found <= most, SetupError::WallSpent { most, found })
    }

    fn check_riichi(&self, rules: Options, resting: &Tiles) -> Result<(), SetupError> {
        require(self.riichi.contains(&None), SetupError::FourRiichi)?;
        let board = self.board(rules, &self.dora);
        for (seat, declared) in winds().zip(self.riichi) {
            let Some(place) = declared else { continue };
            if seat == self.seat {
                require(!self.melds.iter().any(Meld::is_open), SetupError::OpenRiichi)?;
                require(!waits(resting).is_empty(), SetupError::RiichiNotReady)?;
            }
            require(!self.rivers[seat as usize].is_empty(), SetupError::RiichiWithoutRiver(seat))?;
            let missing = SetupError::RiichiDiscard { seat, discard: place.saturating_add(1) };
            let order = board.players[seat_of(seat, rules)].river.get(place).ok_or(missing)?.order;
            require(usize::from(order + SEATS) < Wall::DRAWS.len(), SetupError::LateRiichi(seat))?;
        }
        require(self.fallback(&board).is_some(), SetupError::NoReadyHand)
    }
}
