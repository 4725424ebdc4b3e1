//! The choices that a game starts with.

use serde::Serialize;

use super::{Rule, Size};
use crate::table::api::{Arg, Args};
use crate::table::text::word_enum;
use crate::table::{self, AnyError};

word_enum! {
    /// The stones that people play.
    #[derive(Default)]
    pub enum Side {
        /// Black, against a bot.
        #[default]
        Black = "black",
        /// White, against a bot.
        White = "white",
        /// Both: two people share the board.
        Both = "both",
    }
}

/// The choices that a game starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Options {
    /// What wins.
    pub rule: Rule,
    /// The board.
    pub size: Size,
    /// The stones that people play.
    pub colour: Side,
}

impl table::Options for Options {
    const FIELDS: &[&str] = &["rule", "size", "colour"];

    fn read(args: &Args) -> Result<Self, AnyError> {
        let size = args.optional("size", |arg| arg.number(Size::MIN..=Size::MAX))?;
        Ok(Self {
            rule: args.optional("rule", Arg::parse)?.unwrap_or_default(),
            size: size.and_then(Size::new).unwrap_or_default(),
            colour: args.optional("colour", Arg::parse)?.unwrap_or_default(),
        })
    }
}
