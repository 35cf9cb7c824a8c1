//! The file that holds one running copy's game, which is written in the background.
//!
//! `NAME.game` belongs to whoever has the lock on `NAME.lock`. The platform lets go of that lock
//! when a copy ends, however it ends, and so marks the game as left.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::notices::StoreError;
use crate::formats::game_slot;
use crate::platform::{Job, Lock, Platform, Wait};

pub const EXTENSION: &str = "game";

pub fn lock_path(game: &Path) -> PathBuf {
    game.with_extension("lock")
}

/// Dropping it waits for the last write, and leaves the file to any copy.
pub struct Slot {
    pub path: PathBuf,
    platform: Arc<dyn Platform>,
    lock: Option<Box<dyn Lock>>,
    writing: Option<Job<io::Result<()>>>,
    /// Behind a slow disk, only the latest game waits its turn.
    waiting: Option<Vec<u8>>,
}

impl Slot {
    /// Takes a name that no copy has used. It is locked before the game's file is there, so that
    /// no other copy ever sees that unheld.
    pub fn open(platform: &Arc<dyn Platform>, folder: &Path) -> Result<Self, StoreError> {
        let path = folder.join(format!("{:016x}.{EXTENSION}", platform.seed()));
        let lock = platform.lock(&lock_path(&path));
        let lock = Some(lock.map_err(|error| StoreError::new(folder, error))?);
        Ok(Self { path, platform: platform.clone(), lock, writing: None, waiting: None })
    }

    /// Returns at once. Call [`Self::poll`] now and then to keep the writing going.
    pub fn write(&mut self, game: Vec<u8>) {
        self.waiting = Some(game);
        self.start_next();
    }

    /// How a write has gone, if one has ended since this was last asked.
    pub fn poll(&mut self) -> Option<Result<(), StoreError>> {
        let result = self.writing.as_ref()?.poll()?;
        self.writing = None;
        self.start_next();
        Some(result.map_err(|error| StoreError::new(&self.path, error)))
    }

    /// Waits for every write, and tells how the last one went, if there was one to wait for.
    pub fn finish(&mut self) -> Option<Result<(), StoreError>> {
        let mut last = None;
        while let Some(job) = self.writing.take() {
            last = Some(job.finish().map_err(|error| StoreError::new(&self.path, error)));
            self.start_next();
        }
        last
    }

    pub fn remove(mut self) {
        self.waiting = None;
        self.finish();
        _ = self.platform.remove(&self.path);
    }

    fn start_next(&mut self) {
        if self.writing.is_none()
            && let Some(game) = self.waiting.take()
        {
            let platform = self.platform.clone();
            let path = self.path.clone();
            let write = move || platform.write(&path, &game_slot::wrap(&game));
            self.writing = Some(Job::start(&*self.platform, Wait::Never, write));
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.finish();
        drop(self.lock.take());
        _ = self.platform.remove(&lock_path(&self.path));
    }
}
