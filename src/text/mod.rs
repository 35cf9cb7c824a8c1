//! Words for the player, kept apart from their language until they are shown.

mod catalogue;
mod language;
mod spelling;
#[cfg(test)]
mod tests;

use std::fmt;

pub use language::Language;
pub use spelling::closest;

/// A message from the catalogues: `t!("over.score", score = 12)`. The id must be a literal, so
/// that the tests can find those that are missing or unused.
macro_rules! t {
    ($id:literal) => {
        $crate::text::Text::Message { id: $id, values: Vec::new() }
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::Text::message(
            $id,
            [$((stringify!($name), $crate::text::Text::from($value))),+],
        )
    };
}
pub(crate) use t;

/// Displays in English, as the command line does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// Made by [`t!`].
    Message { id: &'static str, values: Vec<(&'static str, Text)> },
    /// The same in every language: a number, a file's name, a player's own words.
    Verbatim(String),
    /// Brings its own translations. English, or else the first, stands in for any that is missing.
    Translated(Vec<(Language, String)>),
}

impl Text {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    /// For [`t!`]. This and the next have hundreds of callers, none of them in a hurry.
    #[inline(never)]
    pub fn message<const N: usize>(id: &'static str, values: [(&'static str, Self); N]) -> Self {
        Self::Message { id, values: values.into() }
    }

    #[inline(never)]
    pub fn verbatim(value: impl fmt::Display) -> Self {
        Self::Verbatim(value.to_string())
    }

    /// The parts, one after another with commas.
    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        let join = |list, last| t!("list", list = list, last = last);
        parts.into_iter().reduce(join).unwrap_or(Self::EMPTY)
    }

    pub fn say(&self, language: Language) -> String {
        match self {
            Self::Verbatim(text) => text.clone(),
            Self::Translated(versions) => {
                let find = |wanted| versions.iter().find(|(language, _)| *language == wanted);
                let best = find(language).or(find(Language::English)).or(versions.first());
                best.map(|(_, text)| text.clone()).unwrap_or_default()
            }
            Self::Message { id, values } => {
                let value = |wanted: &str| {
                    values.iter().find(|(name, _)| *name == wanted).map(|(_, it)| it.say(language))
                };
                let is_singular = value("n").is_some_and(|count| count == "1");
                catalogue::fill(catalogue::pattern(language, id, is_singular), value)
            }
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for Text {}

/// Words that stand beside what they describe, as a twist's do, instead of in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    english: &'static str,
    chinese: &'static str,
}

impl Phrase {
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self { english, chinese }
    }
}

impl From<Phrase> for Text {
    fn from(Phrase { english, chinese }: Phrase) -> Self {
        Self::Translated(vec![
            (Language::English, english.into()),
            (Language::Chinese, chinese.into()),
        ])
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

macro_rules! verbatim_from {
    ($($source:ty),+) => {$(
        impl From<$source> for Text {
            fn from(value: $source) -> Self {
                Self::verbatim(value)
            }
        }
    )+};
}
verbatim_from!(String, &String, &str, char, u8, u16, u32, u64, usize, i32);
