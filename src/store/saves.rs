//! Tells when two running copies saved the scores at the same moment, and one wrote over the other.
//! That can happen where there are no true locks, as between a browser's tabs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::records::Change;

/// An overwritten save is noticed at once, so only the latest saves matter.
const SAVES_KEPT: usize = 8;

/// A random token for each of a file's latest saves, by the save's number.
#[derive(Default, Serialize, Deserialize)]
pub struct SaveLog(BTreeMap<u32, u32>);

/// A save that this running copy made.
pub struct Save {
    number: u32,
    token: u32,
    pub changes: Vec<Change>,
}

impl SaveLog {
    pub fn add(&mut self, token: u32, changes: Vec<Change>) -> Save {
        let number = self.0.last_key_value().map_or(1, |(last, _)| last.saturating_add(1));
        self.0.insert(number, token);
        while self.0.len() > SAVES_KEPT {
            self.0.pop_first();
        }
        Save { number, token, changes }
    }

    /// Whether the file was written from a state that was older than this save.
    pub fn has_lost(&self, save: &Save) -> bool {
        !self.is_too_old(save) && self.0.get(&save.number) != Some(&save.token)
    }

    /// The log no longer reaches back to it, or the file has been deleted.
    pub fn is_too_old(&self, save: &Save) -> bool {
        self.0.first_key_value().is_none_or(|(&first, _)| save.number < first)
    }
}
