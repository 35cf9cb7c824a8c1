//! What loading says when it fails.

use std::fmt;
use std::path::{Path, PathBuf};

use super::file::FileError;
use crate::formats::cartridge::{CartridgeError, MAX_LEVELS, MAX_UNPACKED_BYTES};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: Text,
}

impl LoadError {
    pub fn new(path: &Path, cause: impl Into<Text>) -> Self {
        Self { path: path.into(), line: None, cause: cause.into() }
    }

    pub fn in_file(path: &Path, FileError { line, cause }: FileError) -> Self {
        Self { path: path.into(), line, cause }
    }

    pub fn text(&self) -> Text {
        t!("load.at", file = Text::verbatim(self.path.display()), cause = self.located_cause())
    }

    /// The cause, after its line if it has one.
    pub fn located_cause(&self) -> Text {
        let at_line = |line| t!("load.at-line", line = line, cause = &self.cause);
        self.line.map_or(self.cause.clone(), at_line)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl From<CartridgeError> for Text {
    fn from(error: CartridgeError) -> Self {
        match error {
            CartridgeError::NotACartridge => t!("cartridge.not-one"),
            CartridgeError::Damaged => t!("cartridge.damaged"),
            CartridgeError::Newer(version) => t!("cartridge.newer", version = version),
            CartridgeError::TooLarge => t!("cartridge.too-large", most = MAX_UNPACKED_BYTES >> 20),
            CartridgeError::TooManyLevels => t!("pack.too-many", most = MAX_LEVELS),
        }
    }
}
