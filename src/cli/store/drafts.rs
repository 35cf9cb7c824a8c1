//! `drafts.json`: the editor's unsaved work.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Storage;
use super::json::JsonFile;
use super::notices::Store;
use crate::app::saved::UnsavedWork;
use crate::game::{Fingerprint, Grid, MapError, TileKind};

impl Storage {
    /// Newest first.
    pub fn unsaved_work(&mut self) -> Vec<UnsavedWork> {
        let drafts = self.read_json::<Drafts>();
        drafts
            .map_err(|failure| self.notices.saved(Store::Drafts, Err(failure)))
            .unwrap_or_default()
            .into_work()
    }

    pub fn replace_unsaved_work(&mut self, old: Option<UnsavedWork>, new: Option<UnsavedWork>) {
        let result = self.disk.lock(&self.data_folder).and_then(|_lock| {
            let mut works = self.read_json::<Drafts>()?.into_work();
            works.retain(|work| Some(work) != old.as_ref() && Some(work) != new.as_ref());
            let drafts = new.into_iter().chain(works).map(Draft::from).collect();
            self.write_json(&Drafts { drafts })
        });
        self.notices.saved(Store::Drafts, result);
    }
}

impl JsonFile for Drafts {
    const NAME: &str = "drafts.json";
    const VERSION: u32 = 2;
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
