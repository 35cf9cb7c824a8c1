//! Why a command stopped, as one line for standard error.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

#[derive(Debug)]
pub enum Failure {
    Message(String),
    /// Whoever was reading standard output has had enough, as `head` does. Not worth a word.
    OutputClosed,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(harmless(&message.to_string()))
    }

    pub fn at(path: &Path, message: impl Display) -> Self {
        Self::new(format_args!("{}: {message}", path.display()))
    }

    /// Explains an error from reading or writing `path`, with a remedy.
    pub fn io(path: &Path, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound => Self::at(path, "no such file or folder; check the name"),
            PermissionDenied | ReadOnlyFilesystem => {
                Self::at(path, "permission denied; make it accessible, or choose another place")
            }
            IsADirectory => Self::at(path, "this is a folder; name a file"),
            NotADirectory | AlreadyExists => Self::at(
                path,
                "a file stands where a folder should be; move it, or choose another place",
            ),
            StorageFull | QuotaExceeded | FileTooLarge => {
                Self::at(path, "the disk is full; free some space")
            }
            _ => Self::at(path, format_args!("{error}; check the file and try again")),
        }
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
        match self {
            Self::Message(message) => f.write_str(message),
            Self::OutputClosed => f.write_str("standard output was closed"),
        }
    }
}

/// Spells out the characters that a terminal would act on, such as those in a hostile file name.
pub fn harmless(text: &str) -> String {
    let reorders_text =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut plain = String::new();
    for character in text.chars() {
        if character.is_control() || reorders_text(character) {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}
