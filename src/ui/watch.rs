//! Notices when files come, go or change.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::context::Context;
use crate::platform::Stamp;

/// A larger set of files is gone through in turns, so that a pack of hundreds costs little.
const FILES_A_LOOK: usize = 64;

#[derive(Default)]
pub struct Watch {
    stamps: BTreeMap<PathBuf, Option<Stamp>>,
    next: usize,
}

impl Watch {
    pub fn on(paths: Vec<PathBuf>, cx: &Context) -> Self {
        let mut watch = Self::default();
        watch.add(paths, cx);
        watch
    }

    /// Call this before reading them, so that no change falls in between.
    pub fn add(&mut self, paths: Vec<PathBuf>, cx: &Context) {
        for path in paths {
            self.stamps.entry(path).or_insert_with_key(|path| cx.platform().stamp(path));
        }
    }

    /// Whether one is no longer as it was when it was added.
    pub fn sees_change(&mut self, cx: &Context) -> bool {
        let first = self.next;
        let end = first + FILES_A_LOOK;
        self.next = if end < self.stamps.len() { end } else { 0 };
        let mut turn = self.stamps.iter().skip(first).take(FILES_A_LOOK);
        turn.any(|(path, stamp)| cx.platform().stamp(path) != *stamp)
    }
}
