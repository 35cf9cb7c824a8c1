//! `scores.json`: the tables, progress and the last setup.

use super::Store;
use super::json::JsonFile;
use super::notices::Kept;
use super::records::Records;
use crate::play::GameSpec;

impl JsonFile for Records {
    const NAME: &str = "scores.json";
    const VERSION: u32 = 2;
}

impl Store {
    /// With paths that mean the same from any folder.
    pub fn as_stored(&self, spec: &GameSpec) -> GameSpec {
        spec.relocated(|path| self.stored_path(path))
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn load_records(&mut self) {
        let result = self.read_json().map(|records| self.records = records);
        self.notices.saved(Kept::Scores, result);
    }

    /// Applies `change` to the latest records, which another running game may have added to.
    pub fn update_records(&mut self, change: &mut dyn FnMut(&mut Records)) {
        let lock = self.lock(&self.folders.data).and_then(|lock| {
            let latest = self.read_json()?;
            let ours = std::mem::replace(&mut self.records, latest);
            if self.records_unsaved {
                self.records.absorb(&ours);
            }
            Ok(lock)
        });
        let mentioned = self.records.replays();
        change(&mut self.records);
        let result = lock.and_then(|_lock| {
            self.write_json(&self.records)?;
            for name in mentioned.difference(&self.records.replays()) {
                self.remove_file(&self.replay_path(name));
            }
            Ok(())
        });
        self.records_unsaved = result.is_err();
        self.notices.saved(Kept::Scores, result);
    }
}
