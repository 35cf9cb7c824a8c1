//! The languages that there is a catalogue for.

use super::{Text, catalogue, t};

/// Known by its code, which names its folder in `assets/text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
    #[cfg(test)]
    pub const CHINESE: Self = Self("zh");

    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        catalogue::codes().map(Self)
    }

    pub fn codes() -> Vec<&'static str> {
        catalogue::codes().collect()
    }

    /// Its name for `--lang` and in files.
    pub const fn code(self) -> &'static str {
        self.0
    }

    pub fn own_name(self) -> String {
        t!("language.own-name").say(self)
    }

    /// What the reader's language calls it, or else what it calls itself.
    pub fn name(self) -> Text {
        let id = format!("language.{}", self.code());
        let name_in = |reader: Self| match catalogue::find(reader.code(), &id) {
            Some(name) => (reader, name.into()),
            None => (reader, self.own_name()),
        };
        Text::Translated(Self::all().map(name_in).collect())
    }

    /// From a code or a whole locale, such as `zh-Hans-CN`, in any letter case.
    pub fn from_code(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}
