//! A whole match that starts from a [`Setup`].

use super::{Action, Event, Match, Outcome, Refusal, Round, Setup, View};
use crate::table::{Game, Rng, Seat, Seed};

/// A [`Match`] from any [`Setup`]: a deal, or a written position.
///
/// ```
/// use qipai::riichi::{Action, OpenGame, Options, Setup, Wind, WrittenPosition, parse_tiles};
/// use qipai::table::{Game, Seat, Seed};
///
/// let mut position = WrittenPosition::new(parse_tiles("123m456p789s1122z 7z")?);
/// position.seat = Wind::South;
/// let game = OpenGame::new(Setup::at(Options::default(), position)?, Seed(1));
/// assert!(game.legal(Seat(1)).contains(&Action::Riichi("7z".parse()?)));
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame(Match);

impl OpenGame {
    /// The round being played, or the last one.
    pub fn round(&self) -> &Round {
        self.0.round()
    }
}

impl Game for OpenGame {
    const NAME: &str = Match::NAME;
    const SEATS: u8 = Match::SEATS;

    type Options = Setup;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;
    type Refusal = Refusal;

    fn new(setup: Setup, seed: Seed) -> Self {
        let Some(position) = setup.position() else { return Self(Match::new(setup.rules(), seed)) };
        let mut rng = Rng::new(seed);
        Self(Match::at(position.deal(setup.rules(), &mut rng), rng))
    }

    fn to_act(&self) -> Vec<Seat> {
        self.0.to_act()
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        self.0.legal(seat)
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<Event>, Refusal> {
        self.0.apply(seat, action)
    }

    fn resign(&mut self, seat: Seat) -> Vec<Event> {
        self.0.resign(seat)
    }

    fn view(&self, seat: Seat) -> View {
        self.0.view(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn seen_by(event: Event, seat: Seat) -> Event {
        Match::seen_by(event, seat)
    }

    fn claim_window(&self, seat: Seat, events: &[Event]) -> Option<(usize, View)> {
        self.0.claim_window(seat, events)
    }

    fn people(setup: &Setup) -> &'static [Seat] {
        match setup.position().map(|position| position.actor(setup.rules())) {
            Some(seat) => std::slice::from_ref(&[Seat(0), Seat(1), Seat(2), Seat(3)][seat.index()]),
            None => Match::people(&setup.rules()),
        }
    }
}
