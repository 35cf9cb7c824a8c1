//! `scores.json`: the tables, progress and the last setup.

use super::Storage;
use super::json::JsonFile;
use super::notices::Store;
use crate::app::saved::Records;

impl JsonFile for Records {
    const NAME: &str = "scores.json";
    const VERSION: u32 = 2;
}

impl Storage {
    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn load_records(&mut self) {
        let result = self.read_json().map(|records| self.records = records);
        self.notices.saved(Store::Scores, result);
    }

    pub fn update_records(&mut self, change: &mut dyn FnMut(&mut Records)) {
        let lock = self.disk.lock(&self.data_folder).and_then(|lock| {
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
                self.disk.remove(&self.replay_path(name));
            }
            self.disk.sweep(&self.data_folder);
            self.disk.sweep(&self.replays_folder());
            Ok(())
        });
        self.records_unsaved = result.is_err();
        self.notices.saved(Store::Scores, result);
    }
}
