//! Holding a whole log to the rules, a round at a time and so in bounded memory.

use serde::Serialize;

use super::Message;
use super::error::MjaiError;
use super::script::Script;
use crate::riichi::{Length, Options, Settlement, Standing};
use crate::table::AnyError;
use crate::table::error::error_codes;

/// More lines than any round has. A script this long is played, and fails by itself.
const LONGEST_ROUND: usize = 1000;

/// Plays an mjai log through the rules, and works out every payment.
///
/// A log does not say how long its games were meant to be, so each may end where a game of any
/// [`Length`] would. The first round of a game may start from any standing.
#[derive(Clone, Debug)]
pub struct Replay {
    options: Options,
    /// The lines of the round being read, with their numbers.
    round: Vec<(usize, Message)>,
    game: Option<Progress>,
    summary: Summary,
    last_line: usize,
}

/// How far a game has come.
#[derive(Clone, Debug)]
struct Progress {
    standing: Standing,
    /// The lengths by which it goes on.
    lengths: Vec<Length>,
    may_end: bool,
}

/// What a log came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// How many hands were played in all.
    pub rounds: u64,
    /// The final points of the last game.
    pub scores: [i32; 4],
    /// How many games there were.
    pub games: u64,
}

/// The first thing that is wrong with a log.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReplayError {
    /// Where, counted from 1.
    pub line: usize,
    /// What.
    pub cause: AnyError,
}

error_codes!(ReplayError: Self { line, cause } => "in-line" { number: line } because &**cause,);

impl ReplayError {
    pub(super) fn new(line: usize, cause: impl Into<AnyError>) -> Self {
        Self { line, cause: cause.into() }
    }
}

impl Replay {
    /// Starts a log that was played under `options`, whatever their length.
    pub fn new(options: Options) -> Self {
        Self { options, round: Vec::new(), game: None, summary: Summary::default(), last_line: 0 }
    }

    /// Takes in the next line, or the reason why it could not be read. Blank lines are skipped.
    pub fn read(&mut self, line: Result<&str, AnyError>) -> Result<(), ReplayError> {
        self.last_line += 1;
        let number = self.last_line;
        let message = match line.map(|line| line.trim_start_matches('\u{feff}').trim()) {
            Ok("") => return Ok(()),
            line => line.and_then(str::parse),
        };
        match message {
            Ok(message) => self.take(number, message),
            // An earlier line of the round may be wrong too, and comes first.
            Err(cause) => match self.play_round(number) {
                Err(earlier) if earlier.line < number => Err(earlier),
                _ => Err(ReplayError { line: number, cause }),
            },
        }
    }

    /// Ends the log.
    pub fn finish(mut self) -> Result<Summary, ReplayError> {
        let line = self.last_line.max(1);
        self.play_round(line)?;
        self.end_game(line)?;
        match self.summary.rounds {
            0 => Err(ReplayError::new(line, MjaiError::EmptyLog)),
            _ => Ok(self.summary),
        }
    }

    fn take(&mut self, line: usize, message: Message) -> Result<(), ReplayError> {
        match message {
            Message::StartGame { .. } | Message::EndGame => {
                self.play_round(line)?;
                self.end_game(line)
            }
            Message::EndKyoku => self.play_round(line),
            Message::StartKyoku(ref deal) => {
                self.play_round(line)?;
                self.check_start(deal.standing()).map_err(|it| ReplayError::new(line, it))?;
                self.round.push((line, message));
                Ok(())
            }
            _ if self.round.is_empty() => Err(ReplayError::new(line, MjaiError::NoRound)),
            _ => {
                self.round.push((line, message));
                if self.round.len() < LONGEST_ROUND { Ok(()) } else { self.play_round(line) }
            }
        }
    }

    fn check_start(&self, found: Standing) -> Result<(), MjaiError> {
        match &self.game {
            Some(game) if game.lengths.is_empty() => Err(MjaiError::GameGoesOn),
            Some(Progress { standing, .. }) if *standing != found => {
                Err(MjaiError::Standing(*standing))
            }
            _ => Ok(()),
        }
    }

    /// Plays the round that has been read, if any. `end` is the line that follows it.
    fn play_round(&mut self, end: usize) -> Result<(), ReplayError> {
        let lines = std::mem::take(&mut self.round);
        if let Some((_, Message::StartKyoku(deal))) = lines.first() {
            let settlement = Script::new(self.options, &lines, end).play(deal)?;
            self.advance(&settlement);
        }
        Ok(())
    }

    fn advance(&mut self, settlement: &Settlement) {
        let mut lengths = self.game.take().map_or_else(|| Length::ALL.into(), |game| game.lengths);
        let may_end = lengths.iter().any(|&length| settlement.ends_match(length));
        lengths.retain(|&length| !settlement.ends_match(length));
        self.game = Some(Progress { standing: settlement.next_standing(), lengths, may_end });
        self.summary.rounds += 1;
    }

    fn end_game(&mut self, line: usize) -> Result<(), ReplayError> {
        let Some(game) = self.game.take() else { return Ok(()) };
        if !game.may_end {
            return Err(ReplayError::new(line, MjaiError::GameStops));
        }
        self.summary.scores = game.standing.outcome(None).scores;
        self.summary.games += 1;
        Ok(())
    }
}
