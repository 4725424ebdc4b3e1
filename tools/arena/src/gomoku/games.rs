//! Games with the engines' verdicts, one a line.
//!
//! A line is the rule, the size and the moves. `h8` is a move without a verdict. `h8=35` is an
//! engine's choice with its score for the mover, at 200 to a unit of log-odds and near ±30000 if
//! proved. `h8=35>i9` is the same, except that `i9` was played in its place.

use std::fmt;
use std::str::FromStr;

use qipai::gomoku::{Point, Position, Rule, Size};
use qipai::table::AnyError;

use super::openings::size;
use super::player::Answer;

#[derive(Clone, Copy)]
pub struct Verdict {
    pub best: Point,
    pub score: i32,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Point,
    pub verdict: Option<Verdict>,
}

pub struct Game {
    pub rule: Rule,
    pub size: Size,
    pub turns: Vec<Turn>,
}

impl From<Answer> for Turn {
    fn from(Answer { point, score, .. }: Answer) -> Self {
        Self { played: point, verdict: score.map(|score| Verdict { best: point, score }) }
    }
}

impl From<&Position> for Game {
    fn from(opening: &Position) -> Self {
        let turns = opening.moves().iter().map(|&played| Turn { played, verdict: None }).collect();
        Self { rule: opening.rule(), size: opening.board().size(), turns }
    }
}

impl FromStr for Turn {
    type Err = AnyError;

    fn from_str(word: &str) -> Result<Self, AnyError> {
        let Some((best, rest)) = word.split_once('=') else {
            return Ok(Self { played: word.parse()?, verdict: None });
        };
        let (score, played) = rest.split_once('>').unwrap_or((rest, best));
        let verdict = Verdict { best: best.parse()?, score: score.parse()? };
        Ok(Self { played: played.parse()?, verdict: Some(verdict) })
    }
}

impl FromStr for Game {
    type Err = AnyError;

    fn from_str(line: &str) -> Result<Self, AnyError> {
        let mut words = line.split_whitespace();
        let rule = words.next().unwrap_or_default().parse()?;
        let size = size(words.next().unwrap_or_default())?;
        Ok(Self { rule, size, turns: words.map(str::parse).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.rule, self.size.get())?;
        self.turns.iter().try_for_each(|&Turn { played, verdict }| match verdict {
            None => write!(f, " {played}"),
            Some(Verdict { best, score }) if best == played => write!(f, " {best}={score}"),
            Some(Verdict { best, score }) => write!(f, " {best}={score}>{played}"),
        })
    }
}
