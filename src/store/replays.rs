//! `replays/`: a file for each run that the scores mention.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Store;
use super::notices::{SaveKind, StoreError};
use crate::formats::replay::{self, Recording};
use crate::game::Fingerprint;
use crate::text::Text;

impl Store {
    /// Keeps a replay for as long as the records mention the name that this returns.
    pub fn save_replay(&mut self, recording: &Recording) -> String {
        self.save_replay_bytes(&recording.to_bytes())
    }

    pub fn load_replay(&self, name: &str) -> Result<Recording, Text> {
        let path = self.replay_path(name);
        let refuse = |cause: Text| StoreError::new(&path, cause).short_text();
        let bytes = match self.unsaved_replays.get(name) {
            Some(bytes) => Ok(bytes.clone()),
            None => self.platform.read(&path, replay::MAX_FILE_BYTES),
        };
        let bytes = bytes.map_err(|error| refuse(error.into()))?;
        Recording::from_bytes(&bytes).map_err(|error| refuse(error.into()))
    }

    /// Where a GIF of this replay goes.
    pub fn gif_path(&self, recording: &Recording) -> PathBuf {
        self.folder_for_exports("gifs").join(self.stem_for(&recording.to_bytes()) + ".gif")
    }

    /// If it cannot be written, it is tried again whenever the scores are.
    pub(super) fn save_replay_bytes(&mut self, bytes: &[u8]) -> String {
        let name = self.stem_for(bytes) + ".replay";
        self.write_replay(name.clone(), bytes.into());
        name
    }

    /// Retries the unsaved replays that are still `mentioned`. Returns any that fail, in base64.
    pub(super) fn write_unsaved_replays(
        &mut self,
        mentioned: &BTreeSet<String>,
    ) -> BTreeMap<String, String> {
        for (name, bytes) in std::mem::take(&mut self.unsaved_replays) {
            if mentioned.contains(&name) {
                self.write_replay(name, bytes);
            }
        }
        let unsaved = self.unsaved_replays.iter();
        unsaved.map(|(name, bytes)| (name.clone(), BASE64_STANDARD.encode(bytes))).collect()
    }

    /// Adds the replays that are held inside the scores' file to the unsaved ones.
    pub(super) fn adopt_replays(&mut self, held: &BTreeMap<String, String>) {
        for (name, encoded) in held {
            if let Ok(bytes) = BASE64_STANDARD.decode(encoded) {
                self.unsaved_replays.insert(name.clone(), bytes);
            }
        }
    }

    fn write_replay(&mut self, name: String, bytes: Vec<u8>) {
        let result = self.write(&self.replay_path(&name), &bytes);
        if result.is_err() {
            self.unsaved_replays.insert(name, bytes);
        }
        self.notices.note_save(SaveKind::Replays, result);
    }

    /// Only the name's last part counts, so edited records cannot reach outside the folder.
    pub(super) fn replay_path(&self, name: &str) -> PathBuf {
        self.folders.data.join("replays").join(Path::new(name).file_name().unwrap_or_default())
    }

    fn stem_for(&self, replay: &[u8]) -> String {
        format!("{}-{}", self.platform.today(), Fingerprint::EMPTY.bytes(replay.iter().copied()))
    }
}
