//! Playing one round of a log.
//!
//! The wall is rebuilt from the tiles that the log shows. The log's actions are then played on
//! it, and every line must be what the rules make of them.

use super::error::MjaiError;
use super::{Deal, Listener, Message, Pai, Reason, ReplayError};
use crate::riichi::play::{others, seats};
use crate::riichi::{
    Action, Event, MeldType, Options, Refusal, Round, Settlement, Tile, Tiles, Wall,
};
use crate::table::{AnyError, Seat};

/// The lines of one round, from its `start_kyoku`, and how far they have been checked.
pub(super) struct Script<'a> {
    options: Options,
    lines: &'a [(usize, Message)],
    /// The number of the line after the last.
    end: usize,
    /// The first of `lines` that is still to be checked.
    next: usize,
    /// The tiles that have left the wall.
    shown: Tiles,
}

impl<'a> Script<'a> {
    pub(super) fn new(options: Options, lines: &'a [(usize, Message)], end: usize) -> Self {
        Self { options, lines, end, next: 1, shown: Tiles::default() }
    }

    pub(super) fn play(mut self, deal: &Deal) -> Result<Settlement, ReplayError> {
        let wall = self.wall(deal).map_err(|cause| self.fault(0, cause))?;
        let mut events = Vec::new();
        let mut round = Round::deal(self.options, deal.standing(), wall, &mut events);
        loop {
            for event in events.drain(..).filter(|event| !matches!(event, Event::Deal { .. })) {
                let messages = Message::of_event(&event);
                for expected in messages.iter().filter(|&it| *it != Message::EndKyoku) {
                    self.check(expected).map_err(|cause| self.fault(self.next, cause))?;
                    self.next += 1;
                }
            }
            match (round.settlement(), round.board().offer()) {
                (Some(settlement), _) if self.next == self.lines.len() => {
                    return Ok(settlement.clone());
                }
                (Some(_), _) => return Err(self.fault(self.next, self.why_not(None))),
                (None, Some(_)) => self.play_claims(&mut round, &mut events)?,
                (None, None) => self.play_turn(&mut round, &mut events)?,
            }
        }
    }

    fn message(&self, at: usize) -> Option<&'a Message> {
        self.lines.get(at).map(|(_, message)| message)
    }

    fn fault(&self, at: usize, cause: impl Into<AnyError>) -> ReplayError {
        match self.lines.get(at) {
            Some(&(line, _)) => ReplayError::new(line, cause),
            None => ReplayError::new(self.end, MjaiError::RoundStops),
        }
    }

    /// Places that the log does not show keep some tile, which no line can then agree with.
    fn wall(&mut self, deal: &Deal) -> Result<Wall, AnyError> {
        let mut wall = Wall::sorted(false);
        for seat in seats() {
            let dealt = Pai::all_shown(&deal.tehais[seat])?;
            self.show(&dealt)?;
            wall.0[Wall::hand(deal.standing().wind_of(seat) as u8)].copy_from_slice(&dealt);
        }
        self.show(&[deal.dora_marker.shown()?])?;
        let (mut draws, mut replacements) = (Wall::DRAWS, Wall::REPLACEMENTS);
        let (mut indicators, mut after_kan) = (Wall::INDICATORS, false);
        let mut put = |place: Option<usize>, pai: Pai| {
            place.zip(pai.0).into_iter().for_each(|(place, tile)| wall.0[place] = tile);
        };
        put(indicators.next(), deal.dora_marker);
        for (_, message) in self.lines {
            match message {
                Message::Tsumo { pai, .. } => {
                    put(if after_kan { replacements.next() } else { draws.next() }, *pai);
                    after_kan = false;
                }
                Message::Dora { dora_marker } => put(indicators.next(), *dora_marker),
                Message::Hora { ura_markers: Some(markers), .. } => {
                    Wall::URA.zip(markers).for_each(|(place, &pai)| put(Some(place), pai));
                }
                _ => {
                    let form = message.call().map(|(form, _)| form);
                    after_kan |=
                        form.is_some_and(|it| !matches!(it, MeldType::Chi | MeldType::Pon));
                }
            }
        }
        Ok(wall)
    }

    fn show(&mut self, tiles: &[Tile]) -> Result<(), AnyError> {
        if !self.options.red_fives && tiles.iter().any(|tile| tile.is_red()) {
            return Err(MjaiError::RedFive.into());
        }
        self.shown = self.shown.plus(tiles)?;
        Ok(())
    }

    /// Holds the next line to what the rules have made happen.
    fn check(&mut self, expected: &Message) -> Result<(), AnyError> {
        use Message::{Dahai, Dora, Hora, Ryukyoku, Tsumo};
        match (expected, self.message(self.next).unwrap_or(&Message::None)) {
            (Tsumo { actor, .. }, Tsumo { actor: found, pai }) if actor == found => {
                self.show(&[pai.shown()?])
            }
            (Dora { .. }, Dora { dora_marker }) => self.show(&[dora_marker.shown()?]),
            // A tile like the one just drawn may have come from the hand.
            (Dahai { tsumogiri: drawn, .. }, Dahai { tsumogiri, .. }) => match (drawn, tsumogiri) {
                (false, true) => Err(MjaiError::NotDrawn.into()),
                _ => Ok(()),
            },
            (
                Hora { actor, target, pai, deltas, .. },
                Hora { actor: winner, target: giver, pai: tile, deltas: paid, .. },
            ) if (actor, target) == (winner, giver) && (tile.is_none() || tile == pai) => {
                check_payments(*deltas, *paid)
            }
            (Ryukyoku { reason, deltas, .. }, Ryukyoku { reason: found, deltas: paid, .. })
                if found.is_none() || found == reason =>
            {
                check_payments(*deltas, *paid)
            }
            (_, found) if found == expected => Ok(()),
            _ => Err(self.why_not(Some(expected))),
        }
    }

    /// Why the next line cannot stand where the rules have `expected`, or have ended the round.
    fn why_not(&self, expected: Option<&Message>) -> AnyError {
        match (self.refusal(), expected) {
            (Some(refused), _) => refused,
            (None, None) => MjaiError::RoundGoesOn.into(),
            (None, Some(Message::Tsumo { actor, .. })) => MjaiError::ExpectedDraw(*actor).into(),
            (None, Some(Message::Dora { .. })) => MjaiError::ExpectedDora.into(),
            (None, Some(expected)) => MjaiError::ExpectedEvent(expected.to_string()).into(),
        }
    }

    /// What the rules say to the action on the next line, seen from its own seat. The round
    /// itself has gone on by then, if no seat could have claimed the tile.
    fn refusal(&self) -> Option<AnyError> {
        let (seat, action) = self.message(self.next)?.action().ok()??;
        let mut listener = Listener::new(seat, self.options);
        let earlier = self.lines[..self.next].iter().map(|(_, message)| message);
        for message in earlier.filter(|message| !matches!(message, Message::Hora { .. })) {
            listener.hear(message).ok()?;
        }
        let refusal = listener.view()?.position().check(action).err()?;
        Some(refused(seat, action, refusal))
    }

    /// Has the seat in turn do what the next lines say.
    fn play_turn(&mut self, round: &mut Round, events: &mut Vec<Event>) -> Result<(), ReplayError> {
        let (turn, mut at) = (round.board().turn, self.next);
        let mut riichi = false;
        while let Some(message @ (Message::Reach { .. } | Message::Dora { .. })) = self.message(at)
        {
            riichi |= matches!(message, Message::Reach { .. });
            at += 1;
        }
        let (seat, action) = match (self.action(at)?, self.message(at)) {
            (Some((seat, Action::Discard(tile))), _) if riichi => (seat, Action::Riichi(tile)),
            (Some(action), _) => action,
            (None, Some(Message::Ryukyoku { .. })) => (turn, Action::NineTerminals),
            (None, _) => return Err(self.fault(at, MjaiError::ExpectedDiscard(turn))),
        };
        self.apply(at, (seat, action), round, events)
    }

    /// Has every seat that may claim the tile do so if the next lines say it did, or else pass.
    fn play_claims(
        &mut self,
        round: &mut Round,
        events: &mut Vec<Event>,
    ) -> Result<(), ReplayError> {
        let mut at = self.next;
        at += usize::from(matches!(self.message(at), Some(Message::ReachAccepted { .. })));
        let mut claims = [(at, Action::Pass); 4];
        while let Some((seat, action)) = self.action(at)? {
            if round.legal(seat).contains(&action) {
                claims[seat] = (at, action);
            }
            if action != Action::Ron {
                break;
            }
            at += 1;
        }
        let claimants: Vec<_> = others(round.board().turn).filter(|&it| round.awaits(it)).collect();
        if let Some(&Message::Ryukyoku { reason, .. }) = self.message(self.next) {
            let winners = claimants.iter().filter(|&&it| round.legal(it).contains(&Action::Ron));
            if winners.count() == 3 && reason.is_none_or(|reason| reason == Reason::Sanchaho) {
                claims = [(self.next, Action::Ron); 4];
            }
        }
        for seat in claimants {
            let (at, action) = claims[seat];
            self.apply(at, (seat, action), round, events)?;
        }
        Ok(())
    }

    fn action(&self, at: usize) -> Result<Option<(Seat, Action)>, ReplayError> {
        self.message(at).map_or(Ok(None), Message::action).map_err(|cause| self.fault(at, cause))
    }

    fn apply(
        &self,
        at: usize,
        (seat, action): (Seat, Action),
        round: &mut Round,
        events: &mut Vec<Event>,
    ) -> Result<(), ReplayError> {
        if let Some(Message::Hora { ura_markers, .. }) = self.message(at)
            && matches!(action, Action::Ron | Action::Tsumo)
            && round.board().players[seat].riichi.is_some()
        {
            let markers = ura_markers.as_deref().unwrap_or_default();
            self.check_ura(markers, round).map_err(|cause| self.fault(at, cause))?;
        }
        round.apply(seat, action, events).map_err(|it| self.fault(at, refused(seat, action, it)))
    }

    fn check_ura(&self, markers: &[Pai], round: &Round) -> Result<(), AnyError> {
        let needed = round.board().indicators.len();
        let ura = Pai::all_shown(markers.get(..needed).ok_or(MjaiError::UraCount(needed))?)?;
        self.shown.plus(&ura)?;
        match round.wall().0[Wall::URA].starts_with(&ura) {
            true => Ok(()),
            false => Err(MjaiError::UraDiffers.into()),
        }
    }
}

fn refused(seat: Seat, action: Action, refusal: Refusal) -> AnyError {
    MjaiError::Refused(seat, action, refusal).into()
}

fn check_payments(due: Option<[i32; 4]>, paid: Option<[i32; 4]>) -> Result<(), AnyError> {
    match due.zip(paid) {
        Some((due, paid)) if due != paid => Err(MjaiError::Payments(due).into()),
        _ => Ok(()),
    }
}
