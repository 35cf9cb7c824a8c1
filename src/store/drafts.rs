//! `drafts.json`: the editor's unsaved work.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::json::JsonFile;
use super::notices::SaveKind;
use crate::game::{Fingerprint, Grid, MapError, TileKind};

/// Changes in the editor that have not been saved to their file. Work is known by all that it
/// holds, so that one editor's never replaces another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedWork {
    pub file: Option<PathBuf>,
    pub kinds: Grid<TileKind>,
    /// The name, hint and rules, as a level's file gives them. `None` leaves the file's own.
    pub details: Option<String>,
    /// Of the files that the work was begun from, if that is known.
    pub begun_from: Option<Fingerprint>,
}

impl Store {
    pub fn latest_unsaved_work(&mut self) -> Option<UnsavedWork> {
        self.unsaved_work().into_iter().next()
    }

    /// Newest first.
    pub fn unsaved_work_on(&mut self, file: &Path) -> Vec<UnsavedWork> {
        let wanted = self.stored_path(file);
        let mut all = self.unsaved_work();
        all.retain(|it| {
            it.file.as_ref().is_some_and(|file| self.platform().is_same(file, &wanted))
        });
        all
    }

    /// Newest first.
    pub fn unsaved_work(&mut self) -> Vec<UnsavedWork> {
        match self.read_json::<Drafts>() {
            Ok(drafts) => drafts.into_work(),
            Err(error) => {
                self.notices.note_save(SaveKind::Drafts, Err(error));
                Vec::new()
            }
        }
    }

    pub fn replace_unsaved_work(&mut self, old: Option<UnsavedWork>, new: Option<UnsavedWork>) {
        let as_stored = |work: UnsavedWork| UnsavedWork {
            file: work.file.as_deref().map(|file| self.stored_path(file)),
            ..work
        };
        let old = old.map(as_stored);
        let new = new.map(as_stored);
        let result = self.lock(&self.folders.data).and_then(|_lock| {
            let mut works = self.read_json::<Drafts>()?.into_work();
            works.retain(|work| Some(work) != old.as_ref() && Some(work) != new.as_ref());
            let drafts = new.into_iter().chain(works).map(Draft::from).collect();
            self.write_json(&Drafts { drafts })
        });
        self.notices.note_save(SaveKind::Drafts, result);
    }
}

impl JsonFile for Drafts {
    const NAME: &str = "drafts.json";
    const VERSION: u32 = 2;

    /// The format has only grown.
    fn read(_version: u32, text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }
}

/// Newest first.
#[derive(Default, Serialize, Deserialize)]
struct Drafts {
    drafts: Vec<Draft>,
}

/// Version 1 has only `file` and `rows`.
#[derive(Serialize, Deserialize)]
struct Draft {
    file: Option<PathBuf>,
    rows: Rows,
    details: Option<String>,
    begun_from: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Rows(Grid<TileKind>);

impl Drafts {
    fn into_work(self) -> Vec<UnsavedWork> {
        let work = |Draft { file, rows, details, begun_from }| {
            let begun_from = begun_from.and_then(|hex| u64::from_str_radix(&hex, 16).ok());
            UnsavedWork { file, kinds: rows.0, details, begun_from: begun_from.map(Fingerprint) }
        };
        self.drafts.into_iter().map(work).collect()
    }
}

impl From<UnsavedWork> for Draft {
    fn from(UnsavedWork { file, kinds, details, begun_from }: UnsavedWork) -> Self {
        Self { file, rows: Rows(kinds), details, begun_from: begun_from.map(|it| it.to_string()) }
    }
}

impl TryFrom<Vec<String>> for Rows {
    type Error = MapError;

    fn try_from(rows: Vec<String>) -> Result<Self, MapError> {
        Grid::from_rows(&rows).map(Self)
    }
}

impl From<Rows> for Vec<String> {
    fn from(rows: Rows) -> Self {
        rows.0.rows()
    }
}
