//! All that a game starts from: the rules, and perhaps a written position.

use serde::{Serialize, Serializer};

use super::written::WrittenPosition;
use super::{Colour, Options, Point, SetupError};
use crate::table::api::{Arg, Args};
use crate::table::{self, AnyError};

/// The rules, and the position to start from if the board is not empty. Its JSON is the rules alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    rules: Options,
    pub(super) position: Option<WrittenPosition>,
}

impl Setup {
    /// A game that goes on after `moves`, black first.
    pub fn after_moves(rules: Options, moves: &[Point]) -> Result<Self, SetupError> {
        Self::at(rules, WrittenPosition::of_moves(rules, moves)?)
    }

    /// A game that starts with any number of stones of each colour, and `turn` to move.
    pub fn with_stones(
        rules: Options,
        black: &[Point],
        white: &[Point],
        turn: Colour,
    ) -> Result<Self, SetupError> {
        Self::at(rules, WrittenPosition::of_stones(rules, black, white, turn)?)
    }

    /// The rules.
    pub fn rules(&self) -> Options {
        self.rules
    }

    fn at(rules: Options, position: WrittenPosition) -> Result<Self, SetupError> {
        Ok(Self { rules, position: Some(position.playable()?) })
    }
}

impl From<Options> for Setup {
    fn from(rules: Options) -> Self {
        Self { rules, position: None }
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rules.serialize(serializer)
    }
}

impl table::Options for Setup {
    const FIELDS: &[&str] = Options::FIELDS;

    fn read(args: &Args) -> Result<Self, AnyError> {
        Options::read(args).map(Self::from)
    }

    fn with_position(self, position: Arg) -> Result<Self, AnyError> {
        let args = position.object(WrittenPosition::FIELDS)?;
        Ok(Self::at(self.rules, WrittenPosition::read(self.rules, &args)?)?)
    }

    fn position_text(&self) -> Option<String> {
        self.position.as_ref().map(ToString::to_string)
    }

    fn with_position_text(self, text: &str) -> Result<Self, AnyError> {
        Ok(Self::at(self.rules, WrittenPosition::parse(self.rules, text)?)?)
    }
}
