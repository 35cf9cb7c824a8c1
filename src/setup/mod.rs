//! What is played, as data that can be stored: a board, and the options laid over it.

mod daily;
mod level_ref;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use daily::{Daily, DailyKind, twist_pair};
pub use level_ref::{KnownLevel, LevelId, LevelRef, Place};

use crate::options::Options;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub level: LevelRef,
    /// Laid over the level's own.
    #[serde(default, skip_serializing_if = "Options::is_empty")]
    pub options: Options,
}

impl Setup {
    /// With the path of its level or pack changed, unless that is built in.
    pub fn relocated(mut self, locate: impl Fn(&Path) -> PathBuf) -> Self {
        if let LevelRef::Level(level) | LevelRef::Stage { level, .. } = &mut self.level
            && let Place::File(path) = &mut level.place
        {
            *path = locate(path);
        }
        self
    }
}
