//! What everybody at the table knows, and a deal with all its cards open.

use crate::doudizhu::rank::Ranks;
use crate::doudizhu::{Cards, Combination, Kind, LANDLORD, Play, Rank, SEATS, Trick};
use crate::table::Seat;

/// A play, or `None` for a pass.
pub type Move = Option<Play>;

/// Whether two seats, counted from the landlord, are on one side.
pub fn are_allies(one: Seat, other: Seat) -> bool {
    (one == LANDLORD) == (other == LANDLORD)
}

/// What a seat's choices so far hint at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hints {
    /// The lowest single, pair and triple of the other side that it has let stand.
    pub passed_on: [Option<Rank>; 3],
    pub last_lead: Option<Combination>,
    /// The last single and the last pair that it led, or played as a wing.
    pub shed: [Option<Rank>; 2],
    /// The last single and the last pair that it beat, each with its reply.
    pub last_reply: [Option<[Rank; 2]>; 2],
}

impl Hints {
    fn note(&mut self, play: Play, beaten: Option<Combination>) {
        let Combination { kind, rank, length } = play.combination;
        if beaten.is_none() {
            self.last_lead = Some(play.combination);
        }
        let highest_wing = || play.cards.ranks().without(Ranks::span(rank, length)).highest();
        match (kind, beaten) {
            (Kind::Single | Kind::Pair, None) => self.shed[kind as usize] = Some(rank),
            (Kind::Single | Kind::Pair, Some(beaten)) => {
                self.last_reply[kind as usize] = Some([beaten.rank, rank]);
            }
            (Kind::TripleSingle | Kind::PlaneSingles, _) => self.shed[0] = highest_wing(),
            (Kind::TriplePair | Kind::PlanePairs, _) => self.shed[1] = highest_wing(),
            _ => {}
        }
    }
}

/// What everybody at the table knows. Seats are counted from the landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Public {
    /// Whose turn it is, and what they must beat.
    pub trick: Trick,
    /// How many cards each seat holds.
    pub counts: [u8; 3],
    /// The cards that each seat has played.
    pub played: [Cards; 3],
    /// The three cards that the landlord took.
    pub bottom: Cards,
    pub(super) hints: [Hints; 3],
    /// The cards that a written position left out of play.
    out: Cards,
}

impl Public {
    /// Before the landlord's first lead.
    pub fn opening(bottom: Cards) -> Self {
        Self {
            trick: Trick::led_by(LANDLORD),
            counts: [20, 17, 17],
            played: [Cards::NONE; 3],
            bottom,
            hints: Default::default(),
            out: Cards::NONE,
        }
    }

    /// At a written position, with the cards `out` of play.
    pub(super) fn at(trick: Trick, counts: [u8; 3], out: Cards) -> Self {
        Self { trick, counts, out, ..Self::opening(Cards::NONE) }
    }

    /// Takes note of a legal move by the seat whose turn it is.
    pub fn record(&mut self, made: Move) {
        let seat = self.trick.turn;
        match (made, self.trick.standing) {
            (Some(play), _) => {
                self.counts[seat] -= play.cards.len();
                self.played[seat] += play.cards;
                self.hints[seat].note(play, self.trick.to_beat());
            }
            (None, Some(standing)) if !are_allies(seat, standing.seat) => {
                let Combination { kind, rank, .. } = standing.reading;
                if kind <= Kind::TriplePair {
                    let lowest = &mut self.hints[seat].passed_on[usize::from(kind.copies()) - 1];
                    *lowest = Some(lowest.map_or(rank, |earlier| earlier.min(rank)));
                }
            }
            (None, _) => {}
        }
        self.trick = self.trick.after(made.map(Play::combination));
    }

    /// The cards that the other two hold between them, for a seat that holds `hand`.
    pub fn unseen(&self, hand: Cards) -> Cards {
        Cards::DECK - self.played[0] - self.played[1] - self.played[2] - self.out - hand
    }

    /// The seat after the one whose turn it is, and the seat before.
    pub(super) fn others(&self) -> [Seat; 2] {
        let next = self.trick.turn.next(SEATS);
        [next, next.next(SEATS)]
    }

    /// The bottom cards that the landlord must still hold.
    pub fn bottom_held(&self) -> Cards {
        self.bottom.without(self.played[LANDLORD])
    }

    /// The seat that has gone out, if one has.
    pub fn winner(&self) -> Option<Seat> {
        Seat::all(SEATS).find(|&seat| self.counts[seat] == 0)
    }
}

/// A deal with all its cards open: one that is being simulated, or guessed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    /// What each seat holds, the landlord first.
    pub hands: [Cards; 3],
    /// What they all know.
    pub public: Public,
}

impl World {
    /// Before the first lead, with the first of three 17-card hands taking the bottom.
    pub fn opening([landlord, next, last]: [Cards; 3], bottom: Cards) -> Self {
        Self { hands: [landlord + bottom, next, last], public: Public::opening(bottom) }
    }

    /// The seat to play.
    pub fn turn(&self) -> Seat {
        self.public.trick.turn
    }

    /// What that seat holds.
    pub fn hand(&self) -> Cards {
        self.hands[self.turn()]
    }

    /// Makes a legal move for that seat.
    pub fn make(&mut self, made: Move) {
        let seat = self.turn();
        self.hands[seat] -= made.map_or(Cards::NONE, Play::cards);
        self.public.record(made);
    }
}
