//! Which board a setup is played on.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use crate::game::Fingerprint;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LevelRef {
    /// The mode's own board.
    #[default]
    Mode,
    Daily(Daily),
    Level(KnownLevel),
    Stage {
        /// Where it stood in its pack, counting from 1.
        number: usize,
        /// Its place is its pack's.
        #[serde(flatten)]
        level: KnownLevel,
    },
}

/// A level is known by what it holds. Its place only says where to look first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownLevel {
    /// With the setup's options laid over it. `None` if release 1.1 or 1.0 stored it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<LevelId>,
    #[serde(flatten)]
    pub place: Place,
    /// What it was called, unless it is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Such as `old-town`, `tour/medusa` or, for a pack, `campaign`.
    Builtin(String),
    File(PathBuf),
    /// The level itself, as a code.
    Code(String),
}

/// A hash of a level's map and rules, but not of its name, par, look or place in a pack.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(String);

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Fingerprint> for LevelId {
    fn from(fingerprint: Fingerprint) -> Self {
        Self(fingerprint.to_string())
    }
}
