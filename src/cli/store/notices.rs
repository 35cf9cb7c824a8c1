//! What the player is told about files that cannot be read or written.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

use crate::cli::failure::Failure;
use crate::cli::warn;
use crate::text::{Text, t};

/// Why a stored file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    DamagedAt { line: usize },
    Newer,
    TooLarge,
}

impl Unreadable {
    pub(super) fn text(self) -> Text {
        match self {
            Self::Damaged => t!("store.damaged"),
            Self::DamagedAt { line } => t!("store.damaged_at", line = line),
            Self::Newer => t!("store.newer"),
            Self::TooLarge => t!("store.too_large"),
        }
    }

    /// The notice for a file that stays where it is.
    pub(super) fn left_at(self, path: &Path) -> Failure {
        Failure::about(path, t!("store.left_in_place", why = self.text()))
    }
}

/// Each of these fails and recovers by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Settings,
    Scores,
    Replays,
    Drafts,
    Games,
}

#[derive(Default)]
pub struct StoreNotices {
    waiting: VecDeque<Failure>,
    /// Why each store's last save failed, if it did.
    failing: BTreeMap<Store, Failure>,
}

impl StoreNotices {
    pub fn tell(&mut self, notice: Failure) {
        // A script has no window to read it in.
        if !cfg!(test) {
            warn(&notice);
        }
        self.waiting.push_back(notice);
    }

    pub fn take(&mut self) -> Option<Failure> {
        self.waiting.pop_front()
    }

    /// One cause, such as a full disk, is told once for as long as it lasts.
    pub fn saved(&mut self, store: Store, result: Result<(), Failure>) {
        match result {
            Ok(()) => _ = self.failing.remove(&store),
            Err(failure) => {
                if !self.failing.values().any(|known| known.has_cause_of(&failure)) {
                    self.tell(t!("store.not_saving", failure = failure.text()).into());
                }
                self.failing.insert(store, failure);
            }
        }
    }
}
