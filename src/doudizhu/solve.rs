//! Who wins with all the cards open and best play.
//!
//! A depth-first search of wins and losses with a table of settled positions. It keeps its own
//! stack, so that it can be paused after any node.

use super::plan::Plan;
use super::{
    Cards, CardsError, HandTooLarge, LANDLORD, Play, SEATS, Side, Standing, Trick, add_moves, moves,
};
use crate::table::error::error_codes;
use crate::table::{Progress, Search, Seat, sort_by_key};

const NODES_A_STEP: u64 = 4096;
/// The table starts small, for most endings are, and grows to 32 MB.
const FIRST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 22;

/// A position with all its cards open. Seat 0 is the landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// One against one, the last is empty.
    pub(super) hands: [Cards; 3],
    pub(super) trick: Trick,
    pub(super) seats: u8,
}

/// Why some hands are no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndingError {
    /// One deck does not have all the cards.
    #[error(transparent)]
    Cards(#[from] CardsError),
    /// A hand is too large.
    #[error(transparent)]
    TooLarge(#[from] HandTooLarge),
    /// A hand is empty.
    #[error("seat {0} has no cards, so the game is over")]
    Over(Seat),
    /// The table has fewer seats.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    /// The play to beat is by the seat to play.
    #[error("seat {0} cannot be asked to beat its own play")]
    OwnPlay(Seat),
}

error_codes!(EndingError:
    Self::Cards(cause) => because cause,
    Self::TooLarge(cause) => because cause,
    Self::Over(seat) => "empty-hand" { seat },
    Self::NoSuchSeat(seat) => "no-such-seat" { seat },
    Self::OwnPlay(seat) => "beats-own-play" { seat },
);

impl Ending {
    /// The position in which `turn` is to play, and to beat a seat's play if one is given.
    pub fn new(
        hands: [Cards; 3],
        turn: Seat,
        beat: Option<(Seat, Play)>,
    ) -> Result<Self, EndingError> {
        Self::among(SEATS, hands, turn, beat)
    }

    /// The same for the landlord and a single peasant.
    pub fn one_against_one(
        [landlord, peasant]: [Cards; 2],
        turn: Seat,
        beat: Option<(Seat, Play)>,
    ) -> Result<Self, EndingError> {
        Self::among(2, [landlord, peasant, Cards::NONE], turn, beat)
    }

    fn among(
        seats: u8,
        hands: [Cards; 3],
        turn: Seat,
        beat: Option<(Seat, Play)>,
    ) -> Result<Self, EndingError> {
        let on_table = beat.map_or(Cards::NONE, |(_, play)| play.cards);
        Cards::together(&[hands[0], hands[1], hands[2], on_table])?;
        for seat in Seat::all(seats) {
            if HandTooLarge::check(hands[seat])?.is_empty() {
                return Err(EndingError::Over(seat));
            }
        }
        let standing = beat.map(|(seat, play)| Standing { seat, reading: play.combination });
        match standing.map(|standing| standing.seat) {
            _ if turn.0 >= seats => Err(EndingError::NoSuchSeat(turn)),
            Some(seat) if seat.0 >= seats => Err(EndingError::NoSuchSeat(seat)),
            Some(seat) if seat == turn => Err(EndingError::OwnPlay(seat)),
            _ => Ok(Self { hands, trick: Trick { turn, standing }, seats }),
        }
    }

    pub(super) fn mover(&self) -> Side {
        Side::of(self.trick.turn, LANDLORD)
    }

    pub(super) fn after(mut self, made: Option<Play>) -> Self {
        self.hands[self.trick.turn] -= made.map_or(Cards::NONE, Play::cards);
        self.trick = self.trick.after_among(self.seats, made.map(Play::combination));
        self
    }

    /// Every move, the most promising first. `None` is a pass.
    pub(super) fn ordered_moves(&self) -> Vec<Option<Play>> {
        let plays = moves(self.hands[self.trick.turn], self.trick.to_beat());
        let mut ordered = Vec::new();
        self.add_in_order(&plays, &mut ordered);
        ordered.iter().rev().map(|&(_, made)| made).collect()
    }

    /// Adds `plays` and the pass, if it is open, each with its priority and the best last.
    fn add_in_order(&self, plays: &[Play], list: &mut Vec<(i32, Option<Play>)>) {
        let (start, pass) = (list.len(), self.trick.standing.map(|_| None));
        for made in plays.iter().copied().map(Some).chain(pass) {
            let priority = if plays.is_empty() { 0 } else { priority(self, made) };
            list.push((priority, made));
        }
        sort_by_key(&mut list[start..], |&(priority, _)| -priority);
        list[start..].reverse();
    }

    /// A hash to choose a slot by, and another to know the position by.
    fn hashes(&self) -> (usize, u64) {
        let standing =
            self.trick.standing.map_or([0; 4], |Standing { seat, reading: combination }| {
                [seat.0, combination.kind as u8, combination.rank.0, combination.length]
            });
        let trick = u64::from(u32::from_le_bytes(standing)) << 8 | u64::from(self.trick.turn.0);
        let words = [self.hands[0].bits(), self.hands[1].bits(), self.hands[2].bits(), trick];
        let hash = |multiplier: u64| {
            words.iter().fold(multiplier, |hash, word| {
                let product = (hash ^ word).wrapping_mul(multiplier);
                (product ^ product >> 32).wrapping_mul(multiplier).rotate_left(29)
            })
        };
        (hash(0x9e37_79b9_7f4a_7c15) as u32 as usize, hash(0xbf58_476d_1ce4_e5b9) | 2)
    }
}

/// What a [`Solver`] has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The side that wins, once that is proved.
    pub winner: Option<Side>,
    /// A move that keeps a won game won, or else the most promising one. `None` is a pass.
    pub play: Option<Play>,
    /// How many positions have been looked at.
    pub nodes: u64,
}

/// Solves an [`Ending`].
///
/// ```
/// use qipai::doudizhu::{Ending, Side, Solver};
/// use qipai::table::{Budget, Seat, SearchRunner};
///
/// let ending = Ending::new(["5TTJJQQ".parse()?, "22".parse()?, "3".parse()?], Seat(0), None)?;
/// let solution = SearchRunner::new(Solver::new(ending), Budget::Work(1000)).finish();
/// assert_eq!(solution.winner, Some(Side::Landlord));
/// assert_eq!(solution.play, "TTJJQQ".parse().ok());
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
pub struct Solver {
    /// The positions on the way down, each with where its moves start in `untried`.
    path: Vec<(Ending, usize)>,
    /// Moves yet to be tried, each with its priority. A position's best is its last.
    untried: Vec<(i32, Option<Play>)>,
    plays: Vec<Play>,
    /// A position's second hash, with its lowest bit set if the landlord wins.
    settled: Vec<u64>,
    solution: Solution,
    first_choice: Option<Play>,
}

impl Solver {
    /// Sets out to solve `ending`.
    pub fn new(ending: Ending) -> Self {
        let mut solver = Self {
            path: Vec::new(),
            untried: Vec::new(),
            plays: Vec::new(),
            settled: vec![0; FIRST_SLOTS],
            solution: Solution { winner: None, play: None, nodes: 0 },
            first_choice: None,
        };
        solver.turn_to(ending);
        solver
    }

    /// Takes up another ending for as many seats, and keeps the positions settled so far.
    pub(super) fn turn_to(&mut self, ending: Ending) {
        self.path.clear();
        self.untried.clear();
        self.solution.winner = self.enter(ending);
        self.first_choice = match self.untried.last() {
            Some(&(_, made)) => made,
            None => Play::classify(ending.hands[ending.trick.turn]),
        };
        self.solution.play = self.first_choice;
    }

    /// Gives the winner if that is known at once, and otherwise goes down into `ending`.
    fn enter(&mut self, ending: Ending) -> Option<Side> {
        self.solution.nodes += 1;
        let (slot, check) = ending.hashes();
        let entry = self.settled[slot & (self.settled.len() - 1)];
        if entry | 1 == check | 1 {
            return Some(if entry & 1 == 1 { Side::Landlord } else { Side::Peasants });
        }
        let hand = ending.hands[ending.trick.turn];
        self.plays.clear();
        add_moves(hand, ending.trick.to_beat(), &mut self.plays);
        if self.plays.iter().any(|play| play.cards == hand) {
            return Some(ending.mover());
        }
        self.path.push((ending, self.untried.len()));
        ending.add_in_order(&self.plays, &mut self.untried);
        None
    }

    /// Tries one more move, and goes back up as far as its result settles things.
    fn advance(&mut self) {
        let Some(&(ending, start)) = self.path.last() else { return };
        let is_root = self.path.len() == 1;
        let next = if self.untried.len() > start { self.untried.pop() } else { None };
        if is_root {
            self.solution.play = next.map_or(self.first_choice, |(_, made)| made);
        }
        let winner = match next {
            Some((_, made)) => self.enter(ending.after(made)),
            None => Some(self.leave(ending.mover().opponent())),
        };
        let Some(winner) = winner else { return };
        while self.path.last().is_some_and(|(ending, _)| ending.mover() == winner) {
            self.leave(winner);
        }
        if self.path.is_empty() {
            self.solution.winner = Some(winner);
        }
    }

    fn leave(&mut self, winner: Side) -> Side {
        if let Some((ending, start)) = self.path.pop() {
            self.untried.truncate(start);
            let (slots, (slot, check)) = (self.settled.len(), ending.hashes());
            self.settled[slot & (slots - 1)] = check & !1 | u64::from(winner == Side::Landlord);
            if self.solution.nodes > slots as u64 && slots < MOST_SLOTS {
                // With a copy in both halves, each entry is still where its hash leads.
                self.settled.extend_from_within(..);
            }
        }
        winner
    }
}

/// Higher for moves that leave few plays and high cards, and for letting a partner's play stand.
fn priority(ending: &Ending, made: Option<Play>) -> i32 {
    let hand = ending.hands[ending.trick.turn] - made.map_or(Cards::NONE, Play::cards);
    let is_partners = |standing: Standing| Side::of(standing.seat, LANDLORD) == ending.mover();
    let cost = match made {
        Some(play) => i32::from(play.combination.rank.0) - i32::from(play.cards.len()),
        None if ending.trick.standing.is_some_and(is_partners) => -8,
        None => 24,
    };
    -16 * (i32::from(Plan::of(hand).plays) - i32::from(hand.bombs())) - cost
}

impl Search for Solver {
    type Answer = Solution;

    fn step(&mut self, limit: u64) -> Progress {
        let before = self.solution.nodes;
        while self.solution.winner.is_none() {
            if self.solution.nodes - before >= limit.min(NODES_A_STEP) {
                return Progress::Worked(self.solution.nodes - before);
            }
            self.advance();
        }
        Progress::Finished
    }

    fn best(&self) -> Solution {
        self.solution
    }
}
