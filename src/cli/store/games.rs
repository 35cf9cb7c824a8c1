//! `games/`: games in progress, each in the [`Slot`] of the copy that is playing it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::notices::Store;
use super::slot::{EXTENSION, Slot, SlotLock, lock_path};
use super::{Storage, Unreadable};
use crate::app::saved::{LeftGame, SlotId};
use crate::formats::game_slot::{self, SlotError};

impl Storage {
    /// Keeps this copy's game in the place of its last. It returns at once, and writes later.
    pub fn keep_game(&mut self, game: Vec<u8>) {
        if self.slot.is_none() {
            self.open_slot(SlotLock::new(&self.disk, &self.games_folder()));
        }
        if let Some(slot) = &self.slot {
            slot.write(game);
        }
    }

    /// Deletes this copy's game.
    pub fn drop_game(&mut self) {
        if let Some(slot) = &self.slot {
            slot.remove();
        }
        self.leave_game();
    }

    /// Waits until this copy's game is written, and then counts it among the left ones.
    /// Dropping the storage does the same.
    pub fn leave_game(&mut self) {
        if let Some(slot) = &mut self.slot {
            slot.finish();
        }
        self.hear_from_slot();
        self.slot = None;
    }

    /// The games that no running copy is playing, newest first.
    pub fn left_games(&mut self) -> Vec<LeftGame> {
        let folder = self.games_folder();
        self.disk.sweep(&folder);
        let mut paths = self.disk.list(&folder);
        paths.retain(|path| {
            path.extension().is_some_and(|found| found == EXTENSION) && self.is_left(path)
        });
        let dated = |path: PathBuf| (self.disk.stamp(&path).and_then(|stamp| stamp.modified), path);
        let mut paths: Vec<_> = paths.into_iter().map(dated).collect();
        tiny_sort::stable::sort_by_key(&mut paths, |&(modified, _)| Reverse(modified));
        let read = |(_, path): (_, PathBuf)| {
            Some(LeftGame { bytes: self.read_game(&path)?, id: SlotId(path) })
        };
        paths.into_iter().filter_map(read).collect()
    }

    /// Makes a left game this copy's own, and leaves the one that it had. False if another copy
    /// was first. A name is never used twice, so the game is still as it was listed.
    pub fn claim_game(&mut self, SlotId(path): &SlotId) -> bool {
        let mut hold = SlotLock::new(&self.disk, &self.games_folder());
        if let Err(failure) = hold.take() {
            self.notices.saved(Store::Games, Err(failure));
            return false;
        }
        // Windows lets two renames of one file both succeed, so they take turns.
        let is_ours = self
            .disk
            .lock(&self.games_folder())
            .is_ok_and(|_lock| self.disk.rename(path, &hold.path).is_ok());
        if is_ours {
            self.disk.remove(&lock_path(path));
            self.leave_game();
            self.open_slot(hold);
        }
        is_ours
    }

    /// For a left game whose content turns out to be of no use.
    pub fn set_game_aside(&mut self, SlotId(path): &SlotId, why: Unreadable) {
        self.disk.remove(&lock_path(path));
        if let Err(failure) = self.set_aside(path, why) {
            self.notices.tell(failure);
        }
    }

    pub(super) fn hear_from_slot(&mut self) {
        for outcome in self.slot.iter().flat_map(Slot::outcomes) {
            self.notices.saved(Store::Games, outcome);
        }
    }

    fn games_folder(&self) -> PathBuf {
        self.data_folder.join("games")
    }

    fn open_slot(&mut self, hold: SlotLock) {
        match Slot::open(hold) {
            Ok(slot) => self.slot = Some(slot),
            Err(failure) => self.notices.saved(Store::Games, Err(failure)),
        }
    }

    fn is_left(&self, path: &Path) -> bool {
        self.slot.as_ref().is_none_or(|own| own.path != path)
            && !self.disk.is_held(&lock_path(path))
    }

    fn read_game(&mut self, path: &Path) -> Option<Vec<u8>> {
        let file = self.disk.read_if_there(path, game_slot::MAX_FILE_BYTES);
        let file = file.map_err(|failure| self.notices.tell(failure)).ok()??;
        let why = match game_slot::unwrap(&file) {
            Ok(game) => return Some(game.into()),
            Err(SlotError::Damaged) => Unreadable::Damaged,
            Err(SlotError::Newer) => Unreadable::Newer,
        };
        self.set_game_aside(&SlotId(path.into()), why);
        None
    }
}
