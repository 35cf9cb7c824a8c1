//! What the player is told about files that cannot be read or written.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};

use crate::text::{Text, t};

#[derive(Debug)]
pub struct StoreError {
    path: PathBuf,
    cause: Text,
}

impl StoreError {
    pub fn new(path: &Path, cause: impl Into<Text>) -> Self {
        Self { path: path.into(), cause: cause.into() }
    }

    pub fn text(&self) -> Text {
        self.naming(&self.path)
    }

    /// With the file's name in place of its whole path, to fit on screen.
    pub fn short_text(&self) -> Text {
        self.naming(self.path.file_name().map_or(&self.path, Path::new))
    }

    fn naming(&self, file: &Path) -> Text {
        t!("file.about", file = Text::verbatim(file.display()), cause = &self.cause)
    }
}

/// Why a stored file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    DamagedAt { line: usize },
    Newer,
    TooLarge,
}

impl Unreadable {
    pub fn text(self) -> Text {
        match self {
            Self::Damaged => t!("store.damaged"),
            Self::DamagedAt { line } => t!("store.damaged_at", line = line),
            Self::Newer => t!("store.newer"),
            Self::TooLarge => t!("store.too_large"),
        }
    }

    /// The error for a file that stays where it is.
    pub fn left_at(self, path: &Path) -> StoreError {
        StoreError::new(path, t!("store.left_in_place", why = self.text()))
    }
}

/// What is being saved. One kind may fail to save while the others succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveKind {
    Settings,
    Scores,
    Replays,
    Drafts,
    Games,
}

#[derive(Default)]
pub struct StoreNotices {
    pub echo: Option<fn(&Text)>,
    waiting: VecDeque<Text>,
    /// Why the last save of each failed, if it did.
    causes: BTreeMap<SaveKind, Text>,
}

impl StoreNotices {
    pub fn tell(&mut self, notice: Text) {
        if let Some(echo) = self.echo {
            echo(&notice);
        }
        self.waiting.push_back(notice);
    }

    pub fn take(&mut self) -> Option<Text> {
        self.waiting.pop_front()
    }

    /// Tells of a failure, but of one cause, such as a full disk, only once for as long as it lasts.
    pub fn note_save(&mut self, kind: SaveKind, result: Result<(), StoreError>) {
        let Err(error) = result else {
            self.causes.remove(&kind);
            return;
        };
        if !self.causes.values().any(|known| *known == error.cause) {
            self.tell(t!("store.not_saving", failure = error.text()));
        }
        self.causes.insert(kind, error.cause);
    }
}
