//! A whole game that starts from a [`Setup`].

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Action, Doudizhu, Event, Given, Outcome, Refusal, Setup, View};
use crate::table::{Game, Seat, Seed};

/// [`Doudizhu`] from any [`Setup`]: a deal, or a written position for three or for two.
///
/// ```
/// use qipai::doudizhu::{OpenGame, Options, Setup};
/// use qipai::table::{Game, Seat, Seed, Table};
///
/// let hands = ["3AA".parse()?, "42".parse()?];
/// let setup = Setup::with_hands(Options::default(), &hands, Seat(0), None)?;
/// let mut table = Table::<OpenGame>::new(setup, Seed(1));
/// for (seat, action) in [(0, "AA"), (1, "pass"), (0, "3")] {
///     table.play(Seat(seat), action.parse()?)?;
/// }
/// assert_eq!(table.game().outcome().unwrap().points, [1, -1, 0]);
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame(Doudizhu);

/// A [`View`], and what a written position adds to it. In JSON the two are one object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "View"))]
#[non_exhaustive]
pub struct OpenView {
    /// All that a dealt game shows too. With two seats, the third holds no cards.
    #[cfg_attr(feature = "ts", ts(flatten))]
    pub view: View,
    /// The written position, if the game started from one.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub given: Option<Given>,
}

// By hand, because `flatten` would bring a second serialiser into the download.
impl Serialize for OpenView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { view, given } = self;
        let mut object = serializer.serialize_struct("View", 14 + usize::from(given.is_some()))?;
        object.serialize_field("seat", &view.seat)?;
        object.serialize_field("phase", &view.phase)?;
        object.serialize_field("turn", &view.turn)?;
        object.serialize_field("hand", &view.hand)?;
        object.serialize_field("counts", &view.counts)?;
        object.serialize_field("firstBidder", &view.first_bidder)?;
        object.serialize_field("allPass", &view.all_pass)?;
        object.serialize_field("bids", &view.bids)?;
        object.serialize_field("redeals", &view.redeals)?;
        object.serialize_field("landlord", &view.landlord)?;
        object.serialize_field("bottom", &view.bottom)?;
        object.serialize_field("stake", &view.stake)?;
        object.serialize_field("history", &view.history)?;
        object.serialize_field("toBeat", &view.to_beat)?;
        if let Some(given) = given {
            object.serialize_field("given", given)?;
        }
        object.end()
    }
}

impl Game for OpenGame {
    const NAME: &str = Doudizhu::NAME;
    const SEATS: u8 = Doudizhu::SEATS;

    type Options = Setup;
    type Action = Action;
    type Event = Event;
    type View = OpenView;
    type Outcome = Outcome;
    type Refusal = Refusal;

    fn new(setup: Setup, seed: Seed) -> Self {
        Self(match setup.position {
            Some(position) => Doudizhu::at(setup.rules(), position, seed),
            None => Doudizhu::new(setup.rules(), seed),
        })
    }

    fn seats(&self) -> u8 {
        self.0.seats()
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

    fn view(&self, seat: Seat) -> OpenView {
        OpenView { view: self.0.view(seat), given: self.0.given() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn seen_by(event: Event, seat: Seat) -> Event {
        Doudizhu::seen_by(event, seat)
    }

    fn people(setup: &Setup) -> &'static [Seat] {
        match setup.position {
            Some(position) => std::slice::from_ref(
                &[Seat(0), Seat(1), Seat(2)][position.ending.trick.turn.index()],
            ),
            None => Doudizhu::people(&setup.rules()),
        }
    }
}
