//! Changes a maker's words in one language, and keeps those in the others.

use crate::text::{Language, Text};

#[derive(Clone, Copy)]
pub struct Wording {
    /// The one being changed.
    pub language: Language,
    /// The window's. Words that name no language are taken to be in it.
    pub usual: Language,
}

impl Wording {
    pub fn usual(language: Language) -> Self {
        Self { language, usual: language }
    }

    fn versions(self, text: Option<&Text>) -> Vec<(Language, String)> {
        match text {
            Some(Text::Translated(versions)) => versions.clone(),
            Some(text) => vec![(self.usual, text.to_string())],
            None => Vec::new(),
        }
    }

    /// Empty if there are none in this language.
    pub fn of(self, text: Option<&Text>) -> String {
        let own = self.versions(text).into_iter().find(|(language, _)| *language == self.language);
        own.map(|(_, words)| words).unwrap_or_default()
    }

    /// Empty `words` remove this language's.
    pub fn set(self, text: &mut Option<Text>, words: String) {
        let mut versions = self.versions(text.as_ref());
        match versions.iter_mut().find(|(language, _)| *language == self.language) {
            Some((_, old)) => *old = words,
            None => versions.push((self.language, words)),
        }
        versions.retain(|(_, words)| !words.is_empty());
        let was_translated = matches!(text, Some(Text::Translated(_)));
        *text = match versions.as_slice() {
            [] => None,
            [(language, words)] if *language == self.usual && !was_translated => Some(words.into()),
            _ => Some(Text::Translated(versions)),
        };
    }
}
