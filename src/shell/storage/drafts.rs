//! `drafts.json`: the editor's unsaved work.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::saved::UnsavedWork;
use crate::game::{Grid, LevelError, Mark};

/// Newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Drafts {
    drafts: Vec<Draft>,
}

#[derive(Serialize, Deserialize)]
struct Draft {
    file: Option<PathBuf>,
    rows: Rows,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Rows(Grid<Mark>);

impl Drafts {
    pub fn into_work(self) -> Vec<UnsavedWork> {
        let work = |Draft { file, rows }| UnsavedWork { file, marks: rows.0 };
        self.drafts.into_iter().map(work).collect()
    }

    /// Puts `marks` in the place of `work`, or with none drops it.
    pub fn update(&mut self, work: &UnsavedWork, marks: Option<&Grid<Mark>>) {
        self.drafts.retain(|draft| {
            draft.file != work.file || draft.file.is_none() && draft.rows.0 != work.marks
        });
        if let Some(marks) = marks {
            self.drafts.insert(0, Draft { file: work.file.clone(), rows: Rows(marks.clone()) });
        }
    }
}

impl TryFrom<Vec<String>> for Rows {
    type Error = LevelError;

    fn try_from(rows: Vec<String>) -> Result<Self, LevelError> {
        Grid::from_rows(&rows).map(Self)
    }
}

impl From<Rows> for Vec<String> {
    fn from(rows: Rows) -> Self {
        rows.0.rows()
    }
}
