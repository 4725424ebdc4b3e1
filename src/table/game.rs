//! The shape that every game has.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;

use super::api::Args;
use super::{AnyError, Seat, Seed};

/// A game as a pure state machine: no clock, no input or output, no global.
pub trait Game: Clone + 'static {
    /// The game's name in records, commands and elements.
    const NAME: &str;
    /// How many play.
    const SEATS: u8;

    /// The choice of rules.
    type Options: Options;
    /// What a seat does. Records hold its text, so that is letters, digits and hyphens only, and
    /// keeps its meaning for good.
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err: Into<AnyError>> + Serialize;
    /// Something that an action made happen.
    type Event: Serialize;
    /// All that one seat may know. It can hold neither a hidden piece nor the seed.
    type View: Serialize;
    /// How the game ended.
    type Outcome: Serialize;
    /// Why an action is not allowed. Its JSON has a `code`, so that a page can say why itself.
    type Refusal: Error + Serialize + Send + Sync + 'static;

    /// Deals a game.
    fn new(options: Self::Options, seed: Seed) -> Self;

    /// The seats that may act now: none once the game is over, several when a call is open.
    fn to_act(&self) -> Vec<Seat>;

    /// The actions open to `seat`, which are none unless it is to act.
    fn legal(&self, seat: Seat) -> Vec<Self::Action>;

    /// Carries out an action. A refused one changes nothing.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Ends a game that is still on, with `seat` giving up.
    fn resign(&mut self, seat: Seat) -> Vec<Self::Event>;

    /// The game as `seat` sees it.
    fn view(&self, seat: Seat) -> Self::View;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Self::Outcome>;

    /// An event with all that `seat` may not know taken out.
    fn seen_by(event: Self::Event, _seat: Seat) -> Self::Event {
        event
    }

    /// The seats that people play under these options. Bots play the others.
    fn people(_options: &Self::Options) -> &'static [Seat] {
        &[Seat(0)]
    }
}

/// A game's choice of rules. Its JSON is a flat object of words, whole numbers and booleans.
pub trait Options: Clone + Debug + Default + PartialEq + Serialize {
    /// The keys of that object.
    const FIELDS: &[&str];

    /// Reads the options that are given, and takes the defaults for the rest.
    fn read(args: &Args) -> Result<Self, AnyError>;
}
