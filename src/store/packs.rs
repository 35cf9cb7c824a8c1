//! What is remembered of a pack from one of its versions to the next, and `played/`, which has a
//! copy of each cartridge that was played from outside the `levels` folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Medal;
use crate::level::Pack;
use crate::setup::{LevelId, Place};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackRecord {
    /// In English, if it has that.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// `None` for a cartridge, whose path may come to hold any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    #[serde(default)]
    pub stages: Vec<OpenStage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cartridge: Option<KeptCartridge>,
}

/// A stage that has been open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenStage {
    /// What its file is called, less the extension.
    pub file: String,
    pub name: String,
    /// As it was when it was cleared, or else when it was last read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<LevelId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptCartridge {
    /// Its name in `played/`.
    pub file: String,
    /// The time of the file that it was copied from, by which a newer one is known.
    pub modified: Duration,
}

impl KeptCartridge {
    /// Only ever directly inside `folder`, whatever the records say.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(Path::new(&self.file).file_name().unwrap_or_default())
    }
}

impl PackRecord {
    /// Says only which pack it is. `locate` makes a path absolute.
    pub fn blank(pack: &Pack, locate: impl Fn(&Path) -> PathBuf) -> Self {
        let place = match pack.source.builtin_id() {
            Some(id) => Some(Place::Builtin(id.into())),
            None => pack.source.path().map(|folder| Place::File(locate(folder))),
        };
        let author = pack.author.as_ref().map(ToString::to_string);
        Self { name: pack.name.to_string(), author, place, stages: Vec::new(), cartridge: None }
    }

    /// Where the record of the same pack is. A pack may move, gain an author or, within its
    /// folder, change its name. A copy of a built-in pack is another pack.
    pub fn index_in(&self, earlier: &[Self]) -> Option<usize> {
        let in_place = earlier.iter().position(|it| self.place.is_some() && it.place == self.place);
        if self.is_builtin() {
            return in_place;
        }
        let namesake_by = |author: Option<&String>| {
            earlier.iter().position(|it| {
                it.name == self.name && it.author.as_ref() == author && !it.is_builtin()
            })
        };
        namesake_by(self.author.as_ref()).or(in_place).or(namesake_by(None))
    }

    fn is_builtin(&self) -> bool {
        matches!(self.place, Some(Place::Builtin(_)))
    }

    /// Keeps what `earlier` says of the stages that this leaves out, as they may come back.
    pub fn merged_with(mut self, earlier: &Self) -> Self {
        let mut left_out = earlier.stages.clone();
        left_out.retain(|old| !self.stages.iter().any(|new| new.replaces(old)));
        self.stages.extend(left_out);
        self.place = self.place.or(earlier.place.clone());
        self.cartridge = self.cartridge.or(earlier.cartridge.clone());
        self
    }
}

impl OpenStage {
    fn replaces(&self, old: &Self) -> bool {
        self.file == old.file || (self.id.is_some() && self.id == old.id)
    }
}
