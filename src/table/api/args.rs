//! Reading a function's argument, with errors that name the field and the offending text.

use std::ops::RangeInclusive;
use std::str::FromStr;

use hifijson::value::Value;

use super::json::{self, Json};
use crate::table::text::{OneOf, Quoted};
use crate::table::{AnyError, Bots, Budget, Level, Seat, Seed};

/// The fields of a JSON object, each read on demand. A null counts as left out.
#[derive(Debug, Default)]
pub struct Args(Vec<(String, Json)>);

/// The value of one field.
#[derive(Clone, Copy, Debug)]
pub struct Arg<'a>(&'a Json);

impl Args {
    /// Reads an object whose keys must be among `fields`.
    pub fn from_json(text: &str, fields: &[&str]) -> Result<Self, AnyError> {
        Self::of(json::parse(text)?)?.limited_to(fields)
    }

    /// Reads an object, or an array of them, with any keys.
    pub fn each_from_json(text: &str) -> Result<Vec<Self>, AnyError> {
        match json::parse(text)? {
            Value::Array(items) => items.into_iter().map(Self::of).collect(),
            value => Ok(vec![Self::of(value)?]),
        }
    }

    fn of(value: Json) -> Result<Self, AnyError> {
        match value {
            Value::Object(fields) => Ok(Self(fields)),
            other => Err(Arg(&other).is_not("an object")),
        }
    }

    /// An object of one string.
    pub(super) fn from_string(field: &str, text: &str) -> Self {
        Self(vec![(field.into(), Value::String(text.into()))])
    }

    /// An object from bare words: those that look like numbers or booleans are such.
    pub(crate) fn from_words<'a>(
        pairs: impl Iterator<Item = (&'a str, &'a str)>,
        fields: &[&str],
    ) -> Result<Self, AnyError> {
        let mut args = Self::default();
        for (field, word) in pairs {
            let value = json::parse(word).unwrap_or_else(|_| Value::String(word.into()));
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
        (!matches!(value, Value::Null)).then_some(Arg(value))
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

    /// The field `top`: how many of the best actions are to get a value, by default one.
    pub fn top(&self) -> Result<usize, AnyError> {
        Ok(self.optional("top", |arg| arg.number(1..=16_u8))?.map_or(1, usize::from))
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
        match self.0 {
            Value::String(text) => Ok(text.clone()),
            _ => Err(self.is_not("a string")),
        }
    }

    /// A string in the notation of `T`.
    pub fn parse<T: FromStr<Err: Into<AnyError>>>(self) -> Result<T, AnyError> {
        self.text()?.parse().map_err(Into::into)
    }

    /// A boolean.
    pub fn flag(self) -> Result<bool, AnyError> {
        match self.0 {
            Value::Bool(flag) => Ok(*flag),
            _ => Err(self.is_not("true or false")),
        }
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
        let number = json::whole(self.0).and_then(|number| number.try_into().ok());
        let number = number.filter(|number| (-limit..=limit).contains(number));
        number.ok_or_else(|| self.is_not(&format!("a whole number from -{limit} to {limit}")))
    }

    /// One of the seats of a table for `seats` players.
    pub fn seat(self, seats: u8) -> Result<Seat, AnyError> {
        self.number(0..=seats - 1).map(Seat)
    }

    /// A seed, as a decimal string or as a number that JavaScript holds exactly.
    pub fn seed(self) -> Result<Seed, AnyError> {
        if matches!(self.0, Value::String(_)) {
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
        let Value::Array(items) = self.0 else { return Err(self.is_not("an array")) };
        let mut list = Vec::new();
        for item in items {
            let place = |cause| within(&format!("item {}", list.len() + 1), cause);
            list.push(read(Arg(item)).map_err(place)?);
        }
        Ok(list)
    }

    /// An object whose keys must be among `fields`.
    pub fn object(self, fields: &[&str]) -> Result<Args, AnyError> {
        self.any_object()?.limited_to(fields)
    }

    /// An object with any keys.
    pub fn any_object(self) -> Result<Args, AnyError> {
        let Value::Object(own) = self.0 else { return Err(self.is_not("an object")) };
        Ok(Args(json::copy_fields(own)))
    }

    fn whole(self) -> Option<u64> {
        json::whole(self.0)?.try_into().ok()
    }

    fn is_not(self, expected: &str) -> AnyError {
        let found = match self.0 {
            Value::Null => "null".into(),
            Value::Bool(flag) => flag.to_string(),
            Value::Number((digits, _)) => digits.chars().take(48).collect(),
            Value::String(text) => format!("the string {}", Quoted::new(text)),
            Value::Array(_) => "an array".into(),
            Value::Object(_) => "an object".into(),
        };
        format!("expected {expected}, found {found}").into()
    }
}
