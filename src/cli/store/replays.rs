//! `replays/`: a file for each run that the scores mention.

use std::path::{Path, PathBuf};

use super::Storage;
use super::notices::Store;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::formats::replay::{self, Recording};
use crate::game::Fingerprint;
use crate::play::Date;

impl Storage {
    pub fn save_replay(&mut self, bytes: &[u8], today: Date) -> Option<String> {
        let name = format!("{}.replay", stem(bytes, today));
        let result = self.disk.write(&self.replay_path(&name), bytes);
        let name = result.is_ok().then_some(name);
        self.notices.saved(Store::Replays, result);
        name
    }

    pub fn load_replay(&self, name: &str) -> Result<Recording, Failure> {
        let path = self.replay_path(name);
        files::parse_replay(&path, self.disk.read(&path, replay::MAX_FILE_BYTES))
    }

    /// Where a GIF of this replay goes.
    pub fn gif_path(&self, bytes: &[u8], today: Date) -> PathBuf {
        self.data_folder.join("gifs").join(format!("{}.gif", stem(bytes, today)))
    }

    pub(super) fn replays_folder(&self) -> PathBuf {
        self.data_folder.join("replays")
    }

    /// Only the name's last part counts, so edited records cannot reach outside the folder.
    pub(super) fn replay_path(&self, name: &str) -> PathBuf {
        self.replays_folder().join(Path::new(name).file_name().unwrap_or_default())
    }
}

fn stem(replay: &[u8], today: Date) -> String {
    format!("{today}-{}", Fingerprint::EMPTY.bytes(replay.iter().copied()))
}
