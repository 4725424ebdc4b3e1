//! Text as people type it, and text as errors quote it.

use std::fmt::{self, Display};

use super::error::{Param, ToParam, error_codes};

/// The characters of `text` as a plain keyboard would have typed them.
///
/// Full-width forms become ASCII, every kind of space becomes `' '`, and invisible characters
/// (a byte order mark, zero-width spaces, emoji selectors) are dropped. Letter case is kept.
///
/// ```
/// let typed = "\u{feff}ｈ８、\u{3000}I9";
/// assert_eq!(qipai::table::text::plain(typed).collect::<String>(), "h8, I9");
/// ```
pub fn plain(text: &str) -> impl Iterator<Item = char> + Clone {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    text.chars().filter_map(|character| match character {
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{fe0e}' | '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '、' => Some(','),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    })
}

/// [`plain`] text without the spaces around it.
pub fn tidy(text: &str) -> String {
    plain(text).collect::<String>().trim_matches(' ').into()
}

/// Offending text inside an error: in quotes, on one line, and cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl Quoted {
    pub(super) const LONGEST: usize = 48;

    /// Keeps the start of `text`.
    pub fn new(text: &str) -> Self {
        let mut characters = text.chars();
        let visible = |character: char| if character.is_control() { ' ' } else { character };
        let mut start: String = characters.by_ref().take(Self::LONGEST).map(visible).collect();
        start.extend(characters.next().map(|_| '…'));
        Self(start)
    }
}

impl From<char> for Quoted {
    fn from(character: char) -> Self {
        Self::new(character.encode_utf8(&mut [0; 4]))
    }
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

impl ToParam for Quoted {
    fn to_param(&self) -> Param {
        self.0.to_param()
    }
}

/// Words as a sentence lists them: `a, b or c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneOf<'a>(pub &'a [&'a str]);

impl Display for OneOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, word) in self.0.iter().enumerate() {
            match index {
                0 => {}
                _ if index + 1 == self.0.len() => f.write_str(" or ")?,
                _ => f.write_str(", ")?,
            }
            f.write_str(word)?;
        }
        Ok(())
    }
}

/// The words that would have been right, as an error keeps them.
#[derive(Debug)]
pub(crate) struct Words(Vec<String>);

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<I: IntoIterator<Item = &'a str>>(words: I) -> Self {
        Self(words.into_iter().map(String::from).collect())
    }
}

impl Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        OneOf(&self.0.iter().map(String::as_str).collect::<Vec<_>>()).fmt(f)
    }
}

impl ToParam for Words {
    fn to_param(&self) -> Param {
        Param::Words(self.0.clone())
    }
}

/// A word that is none of those that a setting takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not {}", OneOf(expected))]
pub struct UnknownWord {
    found: Quoted,
    expected: &'static [&'static str],
}

error_codes!(UnknownWord:
    Self { found, expected } => "unknown-word" {
        found,
        expected: expected.iter().copied().collect::<Words>()
    },
);

/// Where `text` stands among `words`, in any letter case or width.
pub fn find_word(text: &str, words: &'static [&'static str]) -> Result<usize, UnknownWord> {
    let typed = tidy(text);
    let position = words.iter().position(|word| word.eq_ignore_ascii_case(&typed));
    position.ok_or_else(|| UnknownWord { found: Quoted::new(text), expected: words })
}

/// Makes types go into JSON, and into errors' parameters, as the text that they display.
macro_rules! serialize_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl $crate::table::error::ToParam for $name {
            fn to_param(&self) -> $crate::table::error::Param {
                $crate::table::error::Param::Text(self.to_string())
            }
        }
    )+};
}
pub(crate) use serialize_as_text;

/// Declares an enum whose variants are parsed from, shown as and serialised as fixed words.
macro_rules! word_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $word:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS))]
        $visibility enum $name {
            $($(#[$variant_attribute])* #[cfg_attr(feature = "ts", ts(rename = $word))] $variant,)+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            /// The word for this value.
            pub const fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::table::text::UnknownWord;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::table::text::find_word(text, Self::WORDS).map(|index| Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        $crate::table::text::serialize_as_text!($name);
    };
}
pub(crate) use word_enum;
