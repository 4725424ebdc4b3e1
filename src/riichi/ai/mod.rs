//! The computer opponents. Each sees a [`View`] and ranks the actions open to it.

mod casual;
mod danger;
mod novice;
mod route;

use serde::Serialize;

use super::{Action, Kind, Kinds, Match, View};
use crate::table::{Advice, AnyError, Bots, Budget, Candidate, Level, Rng, Seed, Settled, Thought};

/// The riichi bots.
///
/// ```
/// use qipai::riichi::{Match, Options, Roster};
/// use qipai::table::{Bots, Game, Level, Seat, Seed, Thinker};
///
/// let game = Match::new(Options::default(), Seed(7));
/// let thought = Roster::default().start(&game.view(Seat(0)), Level::Casual, Seed(1))?;
/// let advice = Thinker::new(thought, Roster::default_budget(Level::Casual)).finish();
/// assert!(game.legal(Seat(0)).contains(&advice.action));
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Roster {}

/// The figures behind a candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Reasons {
    /// The shanten that it leaves, towards a hand with a yaku.
    pub shanten: i8,
    /// The kinds that would then lower that.
    pub accepts: Kinds,
    /// How many copies of those are unseen.
    pub count: u8,
    /// Whether the bot has given up the hand, and plays for safety.
    pub folding: bool,
}

/// An action, and what it is worth on the level's own scale.
type Weighed = (Action, i32, Reasons);

impl Bots for Roster {
    type Game = Match;
    type Reasons = Reasons;

    const LEVELS: &[Level] = &[Level::Novice, Level::Casual];

    fn default_budget(_level: Level) -> Budget {
        Budget::Work(1)
    }

    fn start(&self, view: &View, level: Level, seed: Seed) -> Result<Thought<Self>, AnyError> {
        let win = view.legal.iter().find(|action| matches!(action, Action::Tsumo | Action::Ron));
        let mut weighed = match (win, Self::check_level(level)?) {
            (Some(&win), _) => vec![(win, 0, Reasons { shanten: -1, ..Reasons::default() })],
            (None, Level::Novice) => novice::weigh(view),
            (None, _) => casual::weigh(view),
        };
        // Chance settles ties, so that the bots favour no suit.
        Rng::new(seed).shuffle(&mut weighed);
        let mut candidates: Vec<Candidate<_, _>> = Vec::new();
        for (action, value, reasons) in weighed {
            let value = f64::from(value);
            let place = candidates.partition_point(|other| other.value >= value);
            candidates.insert(place, Candidate { action, value, reasons });
        }
        let action = candidates.first().ok_or("the seat has nothing to decide")?.action;
        Ok(Box::new(Settled(Advice { action, candidates })))
    }
}

/// What one step nearer to ready is worth: more than any number of accepted tiles.
const STEP: i32 = 10_000;
/// What one accepted tile is worth.
const ACCEPTED: i32 = 20;

impl Reasons {
    /// The worth of a hand by speed alone.
    fn speed(&self) -> i32 {
        ACCEPTED * i32::from(self.count) - STEP * i32::from(self.shanten)
    }
}

/// How readily a kind joins others: 0 for an honour, 1 for a terminal, up to 5 for a five.
fn centrality(kind: Kind) -> i32 {
    if kind.is_honour() { 0 } else { 5 - (5 - i32::from(kind.number())).abs() }
}
