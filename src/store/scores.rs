//! `scores.json`: the tables, progress and the last setup.

use super::Store;
use super::notices::{Kept, StoreError};
use super::records::{Change, Records};
use super::scores_file::ScoresFile;
use crate::text::t;

impl Store {
    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn load_records(&mut self) {
        match self.read_json::<ScoresFile>() {
            Ok(file) => {
                self.records = file.records;
                if file.damaged > 0 {
                    self.save_records();
                }
            }
            Err(error) => self.notices.saved(Kept::Scores, Err(error)),
        }
    }

    /// If they cannot be written, they still hold in this copy, and are tried again with the next.
    pub fn change_records(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.records.apply(change.clone());
            self.unsaved_changes.push(change);
        }
        self.save_unsaved_records();
    }

    pub fn has_unsaved_records(&self) -> bool {
        !self.unsaved_changes.is_empty()
    }

    /// Call this before closing, too.
    pub fn save_unsaved_records(&mut self) {
        if self.has_unsaved_records() {
            self.save_records();
        }
    }

    fn save_records(&mut self) {
        let result = self.write_records();
        if result.is_ok() {
            self.unsaved_changes.clear();
            for slot in self.filed_games.drain(..) {
                slot.remove();
            }
        }
        self.notices.saved(Kept::Scores, result);
    }

    /// Makes the changes to the latest records, which another running game may have added to.
    fn write_records(&mut self) -> Result<(), StoreError> {
        let _lock = self.lock(&self.folders.data)?;
        let mut file: ScoresFile = self.read_json()?;
        if file.damaged > 0 {
            let why = t!("store.damaged_entries", count = file.damaged);
            self.copy_json_aside::<ScoresFile>(why)?;
        }
        let mut replays = file.records.replays();
        for change in &self.unsaved_changes {
            if let Change::Run(run, _) = change {
                replays.extend(run.replay.clone());
            }
            file.records.apply(change.clone());
        }
        self.write_json(&file)?;
        for unmentioned in replays.difference(&file.records.replays()) {
            self.remove_file(&self.replay_path(unmentioned));
        }
        self.records = file.records;
        Ok(())
    }
}
