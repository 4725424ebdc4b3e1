//! Reading a function's argument, with errors that name the field and the offending text.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::{RawValue, to_raw_value};

use crate::table::text::{OneOf, Quoted};
use crate::table::{AnyError, Bots, Budget, Level, Seat, Seed};

/// The largest whole number that JSON carries into JavaScript unchanged.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// The fields of a JSON object, each read on demand. A null counts as left out.
#[derive(Debug, Default)]
pub struct Args(Vec<(String, Box<RawValue>)>);

/// The value of one field.
#[derive(Clone, Copy, Debug)]
pub struct Arg<'a>(&'a RawValue);

impl Args {
    /// Reads an object whose keys must be among `fields`.
    pub fn from_json(text: &str, fields: &[&str]) -> Result<Self, AnyError> {
        let args: Self = serde_json::from_str(text)
            .map_err(|cause| format!("{} is not a JSON object: {cause}", Quoted::new(text)))?;
        args.limited_to(fields)
    }

    /// An object of one string.
    pub(super) fn from_string(field: &str, text: &str) -> Result<Self, AnyError> {
        Ok(Self(vec![(field.into(), to_raw_value(text)?)]))
    }

    /// An object from bare words: those that look like numbers or booleans are such.
    pub(crate) fn from_words<'a>(
        pairs: impl Iterator<Item = (&'a str, &'a str)>,
        fields: &[&str],
    ) -> Result<Self, AnyError> {
        let mut args = Self::default();
        for (field, word) in pairs {
            let value = RawValue::from_string(word.into()).or_else(|_| to_raw_value(word))?;
            args.0.push((field.into(), value));
        }
        args.limited_to(fields)
    }

    fn limited_to(self, fields: &[&str]) -> Result<Self, AnyError> {
        for (index, (name, _)) in self.0.iter().enumerate() {
            let quoted = Quoted::new(name);
            if !fields.contains(&name.as_str()) {
                return Err(format!("unknown field {quoted}: expected {}", OneOf(fields)).into());
            }
            if self.0[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(format!("the field {quoted} is given twice").into());
            }
        }
        Ok(self)
    }

    fn get(&self, field: &str) -> Option<Arg<'_>> {
        let (_, value) = self.0.iter().find(|(name, _)| name == field)?;
        (value.get() != "null").then_some(Arg(value))
    }

    /// Reads a field that may be left out.
    pub fn optional<'a, T>(
        &'a self,
        field: &str,
        read: impl FnOnce(Arg<'a>) -> Result<T, AnyError>,
    ) -> Result<Option<T>, AnyError> {
        self.get(field).map(read).transpose().map_err(|cause| within(field, cause))
    }

    /// Reads a field that must be there.
    pub fn required<'a, T>(
        &'a self,
        field: &str,
        read: impl FnOnce(Arg<'a>) -> Result<T, AnyError>,
    ) -> Result<T, AnyError> {
        self.optional(field, read)?.ok_or_else(|| missing(field))
    }

    /// The field `seed`, or else one from the system's random source.
    pub fn seed(&self) -> Result<Seed, AnyError> {
        Ok(self.optional("seed", Arg::seed)?.map_or_else(Seed::random, Ok)?)
    }

    /// The field `level`, which must be one that `B` has, or else `B`'s default.
    pub fn level<B: Bots>(&self) -> Result<Level, AnyError> {
        let level = self.optional("level", |arg| B::check_level(arg.parse()?))?;
        Ok(level.unwrap_or_else(B::default_level))
    }

    /// The field `ms` or the field `work`, or else `default`.
    pub fn budget(&self, default: Budget) -> Result<Budget, AnyError> {
        let ms = self.optional("ms", |arg| arg.number(0..=Budget::MAX_MS))?;
        let work = self.optional("work", |arg| arg.number(1..=Budget::MAX_WORK))?;
        match (ms, work) {
            (Some(_), Some(_)) => Err("give \"ms\" or \"work\", not both".into()),
            _ => Ok(ms.map(Budget::Ms).or(work.map(Budget::Work)).unwrap_or(default)),
        }
    }
}

fn within(place: &str, cause: AnyError) -> AnyError {
    format!("{place}: {cause}").into()
}

fn missing(field: &str) -> AnyError {
    format!("the field \"{field}\" is missing").into()
}

impl Arg<'_> {
    /// A string.
    pub fn text(self) -> Result<String, AnyError> {
        serde_json::from_str(self.0.get()).map_err(|_| self.is_not("a string"))
    }

    /// A string in the notation of `T`.
    pub fn parse<T: FromStr<Err: Into<AnyError>>>(self) -> Result<T, AnyError> {
        self.text()?.parse().map_err(Into::into)
    }

    /// A boolean.
    pub fn flag(self) -> Result<bool, AnyError> {
        self.0.get().parse().map_err(|_| self.is_not("true or false"))
    }

    /// A whole number within `range`.
    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T, AnyError>
    where
        T: Into<u64> + TryFrom<u64>,
    {
        let (low, high) = range.into_inner();
        let (low, high) = (low.into(), high.into());
        let number = self.whole().filter(|number| (low..=high).contains(number));
        number
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| self.is_not(&format!("a whole number from {low} to {high}")))
    }

    /// A whole number no further from zero than `limit`.
    pub fn signed(self, limit: i32) -> Result<i32, AnyError> {
        let number = self.0.get().parse().ok().filter(|number| (-limit..=limit).contains(number));
        number.ok_or_else(|| self.is_not(&format!("a whole number from -{limit} to {limit}")))
    }

    /// One of the seats of a table for `seats` players.
    pub fn seat(self, seats: u8) -> Result<Seat, AnyError> {
        self.number(0..=seats - 1).map(Seat)
    }

    /// A seed, as a decimal string or as a number that JavaScript holds exactly.
    pub fn seed(self) -> Result<Seed, AnyError> {
        if self.0.get().starts_with('"') {
            return self.parse();
        }
        let seed = self.whole().map(|number| Seed(number.into()));
        seed.ok_or_else(|| self.is_not("a decimal string or a whole number from 0 to 2^53 - 1"))
    }

    /// An array, each item read by `read`.
    pub fn list<T>(
        self,
        mut read: impl FnMut(Arg) -> Result<T, AnyError>,
    ) -> Result<Vec<T>, AnyError> {
        let mut list = Vec::new();
        for item in self.items()? {
            let place = |cause| within(&format!("item {}", list.len() + 1), cause);
            list.push(read(Arg(&item)).map_err(place)?);
        }
        Ok(list)
    }

    /// An object whose keys must be among `fields`.
    pub fn object(self, fields: &[&str]) -> Result<Args, AnyError> {
        if !self.0.get().starts_with('{') {
            return Err(self.is_not("an object"));
        }
        Args::from_json(self.0.get(), fields)
    }

    fn items(self) -> Result<Vec<Box<RawValue>>, AnyError> {
        serde_json::from_str(self.0.get()).map_err(|_| self.is_not("an array"))
    }

    /// Read as JavaScript reads it, for which `15`, `15.0` and `1.5e1` are one number.
    fn whole(self) -> Option<u64> {
        let number: f64 = serde_json::from_str(self.0.get()).ok()?;
        let whole = number as u64;
        (whole as f64 == number && whole <= LARGEST_EXACT).then_some(whole)
    }

    fn is_not(self, expected: &str) -> AnyError {
        let raw = self.0.get();
        let found = match raw.as_bytes() {
            [b'{', ..] => "an object".into(),
            [b'[', ..] => "an array".into(),
            [b'"', .., b'"'] => format!("the string {}", Quoted::new(&raw[1..raw.len() - 1])),
            _ => raw.chars().take(48).collect(),
        };
        format!("expected {expected}, found {found}").into()
    }
}

// A map would hide repeated keys, and add a good deal to the download.
impl<'de> Deserialize<'de> for Args {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Args {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
