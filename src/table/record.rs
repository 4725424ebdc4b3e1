//! A whole game as one URL-safe string.
//!
//! Six fields stand between full stops: the version, the game, the seed, the options, the steps
//! and a checksum. `docs/records.md` describes them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::api::Args;
use super::text::Quoted;
use super::{AnyError, Game, Options, Seat, Seed};

const VERSION: u32 = 1;
const RESIGN: &str = "resign";
/// The longest record that is read, in bytes. A long riichi match takes under a tenth of it.
const LONGEST: usize = 100_000;

/// All that it takes to play a game again: no bot is asked.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// The rules.
    pub options: G::Options,
    /// The seed of the deal.
    pub seed: Seed,
    /// What every seat did, in order.
    pub steps: Vec<(Seat, Step<G::Action>)>,
}

/// One thing that a seat did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<A> {
    /// It took one of the game's actions.
    Act(A),
    /// It gave up.
    Resign,
}

impl<A: fmt::Display> fmt::Display for Step<A> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            Self::Resign => f.write_str(RESIGN),
        }
    }
}

/// Why a text is not a record of the game.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// It is over the limit.
    #[error("a record has at most {LONGEST} characters, and this has {0}")]
    TooLong(usize),
    /// It does not start as a record does.
    #[error("{0} is not a record")]
    NotARecord(Quoted),
    /// A later qipai wrote it.
    #[error("the record is of format {0}, and this qipai reads only format {VERSION}")]
    LaterVersion(u32),
    /// Its checksum is missing or wrong.
    #[error("{0} has been cut off or altered")]
    Damaged(Quoted),
    /// It belongs to another game.
    #[error("the record is of {found}, not of {expected}")]
    OtherGame {
        /// The game that it names.
        found: Quoted,
        /// The game that was to read it.
        expected: &'static str,
    },
    /// Its seed or options cannot be read.
    #[error("the record's heading is wrong: {0}")]
    Heading(AnyError),
    /// One of its steps cannot be read or is against the rules.
    #[error("step {number} of the record is wrong: {cause}")]
    Step {
        /// Which one, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: AnyError,
    },
}

impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Every option is spelled out, so that a changed default cannot change an old game.
        let options = serde_json::to_string(&self.options).map_err(|_| fmt::Error)?;
        let mut body = format!("q{VERSION}.{}.{}.", G::NAME, self.seed);
        body.extend(options.chars().filter_map(|character| match character {
            '{' | '}' | '"' => None,
            ':' => Some('-'),
            ',' => Some('_'),
            _ => Some(character),
        }));
        body.push('.');
        for (index, (seat, step)) in self.steps.iter().enumerate() {
            let gap = if index == 0 { "" } else { "_" };
            write!(body, "{gap}{seat}{step}")?;
        }
        write!(f, "{body}.{}", checksum(&body))
    }
}

impl<G: Game> FromStr for Record<G> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let [game, seed, options, steps] = unseal(text)?;
        if game != G::NAME {
            return Err(RecordError::OtherGame { found: Quoted::new(game), expected: G::NAME });
        }
        let seed = seed.parse::<Seed>().map_err(|cause| RecordError::Heading(cause.into()))?;
        let options = read_options(options).map_err(RecordError::Heading)?;
        let steps = steps.split_terminator('_').zip(1..).map(|(step, number)| {
            read_step::<G>(step).map_err(|cause| RecordError::Step { number, cause })
        });
        Ok(Self { options, seed, steps: steps.collect::<Result<_, _>>()? })
    }
}

/// Checks the length, the version and the checksum, and gives the fields between the last two.
fn unseal(text: &str) -> Result<[&str; 4], RecordError> {
    if text.len() > LONGEST {
        return Err(RecordError::TooLong(text.len()));
    }
    let text = text.trim_matches(|edge: char| edge.is_whitespace() || edge == '\u{feff}');
    let fields: Vec<&str> = text.split('.').collect();
    match fields[0].strip_prefix('q').map(str::parse) {
        Some(Ok(VERSION)) => {}
        Some(Ok(version)) if version > VERSION => return Err(RecordError::LaterVersion(version)),
        _ => return Err(RecordError::NotARecord(Quoted::new(text))),
    }
    match fields[..] {
        [_, game, seed, options, steps, sum]
            if sum == checksum(&text[..text.len() - sum.len() - 1]) =>
        {
            Ok([game, seed, options, steps])
        }
        _ => Err(RecordError::Damaged(Quoted::new(text))),
    }
}

/// 32-bit FNV-1a, in hexadecimal. It shows accidents, not forgeries.
fn checksum(body: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", body.bytes().fold(0x811c_9dc5, mix))
}

fn read_options<O: Options>(text: &str) -> Result<O, AnyError> {
    let pairs = text.split_terminator('_').map(|pair| pair.split_once('-').unwrap_or((pair, "")));
    O::read(&Args::from_words(pairs, O::FIELDS)?)
}

fn read_step<G: Game>(text: &str) -> Result<(Seat, Step<G::Action>), AnyError> {
    let &[digit @ b'0'..=b'9', ..] = text.as_bytes() else {
        return Err(format!("{} does not start with a seat", Quoted::new(text)).into());
    };
    let step = match &text[1..] {
        RESIGN => Step::Resign,
        action => Step::Act(action.parse::<G::Action>().map_err(Into::into)?),
    };
    Ok((Seat(digit - b'0'), step))
}
