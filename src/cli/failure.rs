//! Why something could not be done: one line of English for standard error, or a [`Text`] for
//! the window.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use crate::level::LoadError;
use crate::platform;
use crate::text::{Text, t};

#[derive(Clone, Debug)]
pub enum Failure {
    Message {
        file: Option<PathBuf>,
        cause: Text,
    },
    /// Whoever was reading standard output has had enough, as `head` does. Not worth a word.
    OutputClosed,
}

impl Failure {
    /// In English only, which suits the command line. For the window, convert a [`Text`].
    pub fn new(cause: impl Display) -> Self {
        Text::verbatim(cause).into()
    }

    /// In English only, which suits the command line. For the window, use [`Self::about`].
    pub fn at(path: &Path, cause: impl Display) -> Self {
        Self::about(path, Text::verbatim(cause))
    }

    pub fn about(path: &Path, cause: impl Into<Text>) -> Self {
        Self::Message { file: Some(path.into()), cause: cause.into() }
    }

    /// Explains an error from reading or writing `path`, with a remedy.
    pub fn io(path: &Path, error: &io::Error) -> Self {
        Self::about(path, platform::explain(error))
    }

    pub fn text(&self) -> Text {
        match self {
            Self::Message { file: Some(file), cause } => {
                t!(
                    "file.about",
                    file = escape_control_chars(&file.to_string_lossy()),
                    cause = cause
                )
            }
            Self::Message { file: None, cause } => cause.clone(),
            Self::OutputClosed => "standard output was closed".into(),
        }
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Self {
        Self::Message { file: None, cause }
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::about(&error.path, error.located_cause())
    }
}

/// For errors in writing standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::io(Path::new("standard output"), &error),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&escape_control_chars(&self.text().to_string()))
    }
}

/// For a check, whose exit code must be its verdict even if nobody reads its output to the end.
pub fn ignore_closed_output(written: Result<(), Failure>) -> Result<(), Failure> {
    match written {
        Err(Failure::OutputClosed) => Ok(()),
        other => other,
    }
}

/// Spells out the characters that a terminal would act on, such as those in a hostile file name.
pub fn escape_control_chars(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        if acts_on_a_terminal(character) {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}

/// A control character, or one that changes the direction of the text after it.
pub fn acts_on_a_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn the_window_gets_the_players_language_and_the_terminal_english() {
        let failure = Failure::io(Path::new("saves/a\n.png"), &io::ErrorKind::StorageFull.into());
        assert_eq!(failure.to_string(), r"saves/a\n.png: the disk is full; free some space");
        assert_eq!(
            failure.text().say(Language::CHINESE),
            r"saves/a\n.png：磁盘已满，请清理一些空间"
        );
    }
}
