//! The TOML that makers write: a level's `NAME.toml`, and a pack's `pack.toml`.
//!
//! [`entry`] reads the text and says where a fault is, [`parse`] gives each key its meaning, and
//! [`edit`] changes a file without disturbing the rest of it.

mod edit;
mod entry;
mod parse;
#[cfg(test)]
mod tests;

pub use entry::FileError;
pub use parse::{has_rows, parse_body};

use super::picture::{Legend, LegendError};
use super::warning::WarningCode;
use crate::game::{Heading, Map};
use crate::options::Options;
use crate::text::Text;

/// Room for the rows of the largest level, indented and in UTF-16.
pub const MAX_FILE_BYTES: u64 = 256 << 10;
/// In characters, for a name or an author.
pub const MAX_NAME: usize = 80;
/// In characters, for a hint, an idea or an ending.
pub const MAX_SENTENCE: usize = 400;
const MAX_STORY: usize = 2000;
pub const MAX_PAR: u32 = 1_000_000;
const VERSION: i64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelFile {
    pub name: Option<Text>,
    pub hint: Option<Text>,
    pub idea: Option<Text>,
    /// With a blank line between its paragraphs.
    pub story: Option<Text>,
    pub par: Option<u32>,
    /// The tiles of a text level, which has no picture.
    pub rows: Option<Map>,
    /// The steps from player 1's head to its tail.
    pub body: Vec<Heading>,
    pub choices: Choices,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackFile {
    pub name: Option<Text>,
    pub author: Option<Text>,
    /// Shown when every level is cleared.
    pub ending: Option<Text>,
    /// A level that is played outside the pack leaves its rules behind.
    pub map_alone: bool,
    /// No stage is locked.
    pub opens_all: bool,
    /// The names of the levels that come first, less their extensions.
    pub order: Vec<String>,
    pub defaults: Choices,
}

/// What a level may say for itself, or a pack for all its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub options: Options,
    pub allow: Option<Vec<WarningCode>>,
    pub legend: Legend,
}

impl Choices {
    /// These, and those of `base` that these leave open.
    pub fn or(&self, base: &Self) -> Result<Self, LegendError> {
        let options = self.options.or(&base.options);
        let mut legend = base.legend.clone();
        for entry in self.legend.entries() {
            legend.insert(entry.colour, entry.meaning)?;
        }
        Ok(Self { options, allow: self.allow.clone().or(base.allow.clone()), legend })
    }
}

/// `None` if no par can be so many moves.
pub fn par_of(moves: u64) -> Option<u32> {
    u32::try_from(moves).ok().filter(|par| (1..=MAX_PAR).contains(par))
}
