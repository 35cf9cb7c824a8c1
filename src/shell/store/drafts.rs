//! `drafts.json`: the editor's unsaved work.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Storage;
use super::json::JsonFile;
use super::notices::Store;
use crate::app::saved::UnsavedWork;
use crate::game::{Grid, MapError, TileKind};

impl Storage {
    /// Newest first.
    pub fn unsaved_work(&mut self) -> Vec<UnsavedWork> {
        let drafts = self.read_json::<Drafts>();
        drafts
            .map_err(|failure| self.notices.saved(Store::Drafts, Err(failure)))
            .unwrap_or_default()
            .into_work()
    }

    pub fn update_unsaved_work(&mut self, work: &UnsavedWork, kinds: Option<&Grid<TileKind>>) {
        let result = self.disk.lock(&self.data_folder).and_then(|_lock| {
            let mut drafts: Drafts = self.read_json()?;
            drafts.update(work, kinds);
            self.write_json(&drafts)
        });
        self.notices.saved(Store::Drafts, result);
    }
}

impl JsonFile for Drafts {
    const NAME: &str = "drafts.json";
    const VERSION: u32 = 1;
}

/// Newest first.
#[derive(Default, Serialize, Deserialize)]
struct Drafts {
    drafts: Vec<Draft>,
}

#[derive(Serialize, Deserialize)]
struct Draft {
    file: Option<PathBuf>,
    rows: Rows,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Rows(Grid<TileKind>);

impl Drafts {
    fn into_work(self) -> Vec<UnsavedWork> {
        let work = |Draft { file, rows }| UnsavedWork { file, kinds: rows.0 };
        self.drafts.into_iter().map(work).collect()
    }

    /// Puts `kinds` in the place of `work`, or with none drops it.
    fn update(&mut self, work: &UnsavedWork, kinds: Option<&Grid<TileKind>>) {
        self.drafts.retain(|draft| {
            draft.file != work.file || draft.file.is_none() && draft.rows.0 != work.kinds
        });
        if let Some(kinds) = kinds {
            self.drafts.insert(0, Draft { file: work.file.clone(), rows: Rows(kinds.clone()) });
        }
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
