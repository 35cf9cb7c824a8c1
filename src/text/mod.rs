//! Words for the player, kept apart from their language until they are shown.

mod catalogue;
mod decode;
mod device;
mod language;
mod rules;
mod spelling;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;

pub use decode::{NotText, decode, line_at};
pub use device::Device;
pub use language::Language;
pub use rules::{tile_name, twist_line, twist_name};
pub use spelling::closest;

/// A message from the catalogues: `t!("over.score", score = 12)`. The id must be a literal, so
/// that the tests can find those that are missing or unused.
macro_rules! t {
    ($id:literal) => {
        $crate::text::Text::Message { id: std::borrow::Cow::Borrowed($id), values: Vec::new() }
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
    Message { id: Cow<'static, str>, values: Vec<(&'static str, Text)> },
    /// The same in every language: a number, a file's name, a player's own words.
    Verbatim(String),
    /// Brings its own translations. English, or else the first, stands in for any that is missing.
    Translated(Vec<(Language, String)>),
}

impl Text {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    /// For [`t!`]. This and `verbatim` have hundreds of callers, so inlining them bloats the program.
    #[inline(never)]
    pub fn message<const N: usize>(id: &'static str, values: [(&'static str, Self); N]) -> Self {
        Self::Message { id: id.into(), values: values.into() }
    }

    /// A message whose id is made up from that of a thing, such as a twist.
    pub fn named(id: String) -> Self {
        Self::Message { id: id.into(), values: Vec::new() }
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
        self.say_for(language, Device::Keys)
    }

    pub fn say_for(&self, language: Language, device: Device) -> String {
        match self {
            Self::Verbatim(text) => text.clone(),
            Self::Translated(versions) => {
                let find = |wanted| versions.iter().find(|(language, _)| *language == wanted);
                let best = find(language).or(find(Language::ENGLISH)).or(versions.first());
                best.map(|(_, text)| text.clone()).unwrap_or_default()
            }
            Self::Message { id, values } => {
                let value = |wanted: &str| {
                    let (_, value) = values.iter().find(|(name, _)| *name == wanted)?;
                    Some(value.say_for(language, device))
                };
                let is_singular = value("n").is_some_and(|count| count == "1");
                let pattern = catalogue::pattern(language.code(), id, device, is_singular);
                catalogue::fill(pattern.unwrap_or(id), value)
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
        f.write_str(&self.say(Language::ENGLISH))
    }
}

impl std::error::Error for Text {}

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
