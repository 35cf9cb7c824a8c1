//! What loading needs of a disk, and what it says when that fails.

use std::fmt;
use std::path::{Path, PathBuf};

use super::file::FileError;
use crate::formats::cartridge::{CartridgeError, MAX_LEVELS, MAX_UNPACKED_BYTES};
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File,
    Folder,
}

/// An error gives the cause and the remedy, but not the path.
pub trait Files {
    /// At most one byte more than `limit`, so that the caller can tell if there was more.
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Text>;
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Text>;
    /// `None` if nothing is there.
    fn kind(&self, path: &Path) -> Option<PathKind>;

    /// The one path of a folder, however it was reached.
    fn real_folder(&self, folder: &Path) -> PathBuf {
        folder.into()
    }

    /// What a folder is called, even if its path is `.`.
    fn folder_name(&self, folder: &Path) -> String {
        let named = if folder.file_name().is_some() { folder } else { &self.real_folder(folder) };
        named.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Whether they are one entry of one folder. A link is not the same as what it leads to.
    fn is_same(&self, one: &Path, other: &Path) -> bool {
        let folder = |path: &Path| path.parent().map(|folder| self.real_folder(folder));
        one.file_name() == other.file_name() && folder(one) == folder(other)
    }
}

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

/// Files that are held in memory, for tests.
#[cfg(test)]
impl Files for std::collections::BTreeMap<PathBuf, Vec<u8>> {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Text> {
        let bytes = self.get(path).ok_or("missing")?;
        Ok(bytes[..bytes.len().min(limit as usize + 1)].into())
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Text> {
        let inside = self.keys().flat_map(|path| path.ancestors());
        let mut inside: Vec<_> = inside.filter(|path| path.parent() == Some(folder)).collect();
        inside.dedup();
        Ok(inside.into_iter().map(PathBuf::from).collect())
    }

    fn kind(&self, path: &Path) -> Option<PathKind> {
        let (first, _) = self.range(path.to_owned()..).next()?;
        let kind = if first == path { PathKind::File } else { PathKind::Folder };
        first.starts_with(path).then_some(kind)
    }
}
