//! A whole game that starts from a [`Setup`].

use serde::Serialize;

use super::{
    Colour, Event, Given, Gomoku, MoveError, Outcome, Point, Position, Refusal, Rule, Setup, Side,
    Size, View,
};
use crate::table::{Game, Seat, Seed};

/// [`Gomoku`] from any [`Setup`]: an empty board, or a written position.
///
/// ```
/// use qipai::gomoku::{OpenGame, Options, Setup, parse_points};
/// use qipai::table::{Seat, Seed, Table};
///
/// let setup = Setup::after_moves(Options::default(), &parse_points("h8 i9 h9")?)?;
/// let mut table = Table::<OpenGame>::new(setup, Seed(1));
/// table.play(Seat(1), "h10".parse()?)?;
/// assert!(table.record().to_string().contains("position-moves-h8i9h9.1h10."));
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame {
    game: Gomoku,
    given: Option<Given>,
}

/// A [`View`], and what a written position put on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "View"))]
#[non_exhaustive]
pub struct OpenView {
    /// What wins.
    pub rule: Rule,
    /// The board.
    pub size: Size,
    /// The game so far, without stones that were set up. Black is first, unless `given` differs.
    pub moves: Vec<Point>,
    /// The seat to move, until the game is over.
    pub turn: Option<Seat>,
    /// The empty points that renju forbids to black, whoever is to move.
    pub forbidden: Vec<Point>,
    /// The written position, if the game started from one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub given: Option<Given>,
}

impl OpenView {
    /// The position that it shows.
    pub fn position(&self) -> Result<Position, MoveError> {
        match &self.given {
            Some(given) => given.followed_by(self.rule, self.size, &self.moves),
            None => Position::from_moves(self.rule, self.size, &self.moves),
        }
    }
}

impl OpenGame {
    /// The board, and whose turn it is.
    pub fn position(&self) -> &Position {
        self.game.position()
    }
}

impl Game for OpenGame {
    const NAME: &str = Gomoku::NAME;
    const SEATS: u8 = Gomoku::SEATS;

    type Options = Setup;
    type Action = Point;
    type Event = Event;
    type View = OpenView;
    type Outcome = Outcome;
    type Refusal = Refusal;

    fn new(setup: Setup, seed: Seed) -> Self {
        match setup.position {
            Some(start) => Self { game: Gomoku::at(start.position), given: Some(start.given) },
            None => Self { game: Gomoku::new(setup.rules(), seed), given: None },
        }
    }

    fn to_act(&self) -> Vec<Seat> {
        self.game.to_act()
    }

    fn legal(&self, seat: Seat) -> Vec<Point> {
        self.game.legal(seat)
    }

    fn apply(&mut self, seat: Seat, point: &Point) -> Result<Vec<Event>, Refusal> {
        self.game.apply(seat, point)
    }

    fn resign(&mut self, seat: Seat) -> Vec<Event> {
        self.game.resign(seat)
    }

    fn view(&self, seat: Seat) -> OpenView {
        let View { rule, size, mut moves, turn, forbidden } = self.game.view(seat);
        moves.drain(..self.given.as_ref().map_or(0, Given::stones));
        OpenView { rule, size, moves, turn, forbidden, given: self.given.clone() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn seen_by(event: Event, seat: Seat) -> Event {
        Gomoku::seen_by(event, seat)
    }

    fn people(setup: &Setup) -> &'static [Seat] {
        let mut rules = setup.rules();
        if let Some(start) = setup.position.as_ref().filter(|_| rules.colour != Side::Both) {
            let is_black = start.position.turn() == Colour::Black;
            rules.colour = if is_black { Side::Black } else { Side::White };
        }
        Gomoku::people(&rules)
    }
}
