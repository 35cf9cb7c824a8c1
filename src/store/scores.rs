//! `scores.json`: the tables, progress and the last setup.

use super::Store;
use super::notices::{SaveKind, StoreError};
use super::records::{Change, Records};
use super::saves::SaveLog;
use super::scores_file::ScoresFile;
use crate::platform::Stamp;
use crate::text::t;

impl Store {
    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn load_records(&mut self) {
        self.records_stamp = self.scores_stamp();
        match self.read_json::<ScoresFile>() {
            Ok(file) => {
                self.adopt_replays(&file.held_replays);
                let has_lost_a_save = self.saves.iter().any(|save| file.saves.has_lost(save));
                self.records = file.records;
                for change in &self.unsaved_changes {
                    self.records.apply(change.clone());
                }
                if file.damaged > 0 || has_lost_a_save {
                    self.save_records();
                }
            }
            Err(error) => self.notices.note_save(SaveKind::Scores, Err(error)),
        }
    }

    /// Takes in what another running copy has saved. Returns whether there was anything.
    pub fn refresh_records(&mut self) -> bool {
        let has_changed = self.scores_stamp() != self.records_stamp;
        if has_changed {
            self.load_records();
        }
        has_changed
    }

    /// If they cannot be written, they still hold in this copy, and are tried again with the next.
    pub fn change_records(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.records.apply(change.clone());
            self.unsaved_changes.push(change);
        }
        if self.has_unsaved_records() {
            self.save_records();
        }
    }

    pub fn has_unsaved_records(&self) -> bool {
        !self.unsaved_changes.is_empty()
    }

    /// Call this before closing.
    pub fn save_unsaved_records(&mut self) {
        self.refresh_records();
        if self.has_unsaved_records() || !self.unsaved_replays.is_empty() {
            self.save_records();
        }
    }

    fn scores_stamp(&self) -> Option<Stamp> {
        self.platform.stamp(&self.json_path::<ScoresFile>())
    }

    fn save_records(&mut self) {
        let result = self.write_records();
        if result.is_ok() {
            self.unsaved_changes.clear();
            for slot in self.games_to_delete.drain(..) {
                slot.remove();
            }
        }
        self.notices.note_save(SaveKind::Scores, result);
    }

    /// Makes the changes to the latest records, which another running game may have added to.
    fn write_records(&mut self) -> Result<(), StoreError> {
        let _lock = self.lock(&self.folders.data)?;
        let mut file: ScoresFile = self.read_json()?;
        if file.damaged > 0 {
            let why = t!("store.damaged_entries", count = file.damaged);
            self.copy_json_aside::<ScoresFile>(why)?;
        }
        self.take_back_lost_saves(&file.saves);
        self.adopt_replays(&file.held_replays);
        let mut replays = file.records.replays();
        for change in &self.unsaved_changes {
            if let Change::Run(run, _) = change {
                replays.extend(run.replay.clone());
            }
            file.records.apply(change.clone());
        }
        let save = file.saves.add(self.platform.seed() as u32, self.unsaved_changes.clone());
        let mentioned = file.records.replays();
        let held_before = std::mem::take(&mut file.held_replays);
        file.held_replays = self.write_unsaved_replays(&mentioned);
        let mut written = self.write_json(&file);
        if written.is_err() && file.held_replays != held_before {
            // There may be room for the scores alone.
            file.held_replays = held_before;
            written = self.write_json(&file);
        }
        written?;
        for unmentioned in replays.difference(&mentioned) {
            self.remove_file(&self.replay_path(unmentioned));
        }
        self.saves.push(save);
        self.records = file.records;
        self.records_stamp = self.scores_stamp();
        Ok(())
    }

    /// The changes of any save that another copy wrote over count as unsaved again.
    fn take_back_lost_saves(&mut self, log: &SaveLog) {
        let mut changes = Vec::new();
        for save in std::mem::take(&mut self.saves) {
            if log.has_lost(&save) {
                changes.extend(save.changes);
            } else if !log.is_too_old(&save) {
                self.saves.push(save);
            }
        }
        self.unsaved_changes.splice(0..0, changes);
    }
}
