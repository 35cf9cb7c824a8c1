//! `replays/`: a file for each run that the scores mention.

use std::path::{Path, PathBuf};

use super::Store;
use super::notices::{Kept, StoreError};
use crate::formats::replay::{self, Recording};
use crate::game::Fingerprint;
use crate::text::Text;

impl Store {
    /// Keeps a replay for as long as the records mention the name that this returns.
    pub fn save_replay(&mut self, recording: &Recording) -> Option<String> {
        self.save_replay_bytes(&recording.to_bytes())
    }

    pub fn load_replay(&self, name: &str) -> Result<Recording, Text> {
        let path = self.replay_path(name);
        let refuse = |cause: Text| StoreError::new(&path, cause).short_text();
        let bytes = self.platform.read(&path, replay::MAX_FILE_BYTES);
        let bytes = bytes.map_err(|error| refuse(error.into()))?;
        Recording::from_bytes(&bytes).map_err(|error| refuse(error.into()))
    }

    /// Where a GIF of this replay goes.
    pub fn gif_path(&self, recording: &Recording) -> PathBuf {
        self.folder_for_exports("gifs").join(self.stem_for(&recording.to_bytes()) + ".gif")
    }

    pub(super) fn save_replay_bytes(&mut self, bytes: &[u8]) -> Option<String> {
        let name = self.stem_for(bytes) + ".replay";
        let result = self.write(&self.replay_path(&name), bytes);
        let is_saved = result.is_ok();
        self.notices.saved(Kept::Replays, result);
        is_saved.then_some(name)
    }

    /// Only the name's last part counts, so edited records cannot reach outside the folder.
    pub(super) fn replay_path(&self, name: &str) -> PathBuf {
        self.folders.data.join("replays").join(Path::new(name).file_name().unwrap_or_default())
    }

    fn stem_for(&self, replay: &[u8]) -> String {
        format!("{}-{}", self.platform.today(), Fingerprint::EMPTY.bytes(replay.iter().copied()))
    }
}
