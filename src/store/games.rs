//! `games/`: games in progress, each in the [`Slot`] of the copy that is playing it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::Store;
use super::notices::{SaveKind, StoreError, Unreadable};
use super::slot::{EXTENSION, Slot, lock_path};
use crate::formats::game_slot::{self, SlotError};
use crate::formats::replay::ReplayError;
use crate::formats::saved_game::SavedGame;

/// Which of the left games is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotId(PathBuf);

impl Store {
    /// Saves the game in progress over its last save. It returns at once, and writes later.
    pub fn keep_game(&mut self, game: &SavedGame) {
        self.keep_bytes(game.to_bytes());
    }

    /// Call this each frame: it notes how the last write of the game went, and starts the next.
    pub fn poll_autosave(&mut self) {
        if let Some(result) = self.slot.as_mut().and_then(Slot::poll) {
            self.notices.note_save(SaveKind::Games, result);
        }
    }

    /// Deletes this copy's game.
    pub fn drop_game(&mut self) {
        if let Some(slot) = self.slot.take() {
            slot.remove();
        }
    }

    /// Deletes this copy's game, but not before the records that now hold it are written.
    pub fn drop_recorded_game(&mut self) {
        if self.has_unsaved_records() {
            self.games_to_delete.extend(self.slot.take());
        } else {
            self.drop_game();
        }
    }

    /// Waits until this copy's game is written, and then counts it among the left ones.
    /// Dropping the store does the same.
    pub fn leave_game(&mut self) {
        if let Some(result) = self.slot.take().and_then(|mut slot| slot.finish()) {
            self.notices.note_save(SaveKind::Games, result);
        }
    }

    /// The games that no running copy is playing, newest first.
    pub fn left_games(&mut self) -> Vec<(SlotId, SavedGame)> {
        let mut games = Vec::new();
        for (id, bytes) in self.left_bytes() {
            match SavedGame::from_bytes(&bytes) {
                Ok(game) => games.push((id, game)),
                Err(ReplayError::Newer) => self.tell_of_newer_game(&id.0),
                Err(_) => self.set_slot_aside(&id.0),
            }
        }
        games
    }

    /// Makes a left game this copy's own, and leaves the one that it had. False if another copy
    /// was first. A name is never used twice, so the game is still as it was listed.
    pub fn claim_game(&mut self, SlotId(path): &SlotId) -> bool {
        let Some(slot) = self.open_slot() else { return false };
        // Windows lets two renames of one file both succeed, so they take turns.
        let is_ours = self
            .lock(&self.games_folder())
            .is_ok_and(|_lock| self.platform.rename(path, &slot.path).is_ok());
        if is_ours {
            self.remove_file(&lock_path(path));
            self.leave_game();
            self.slot = Some(slot);
        }
        is_ours
    }

    /// For a left game that cannot be played on.
    pub fn set_game_aside(&mut self, SlotId(path): &SlotId) {
        self.set_slot_aside(path);
    }

    pub(super) fn keep_bytes(&mut self, game: Vec<u8>) {
        if self.slot.is_none() {
            self.slot = self.open_slot();
        }
        if let Some(slot) = &mut self.slot {
            slot.write(game);
        }
    }

    pub(super) fn left_bytes(&mut self) -> Vec<(SlotId, Vec<u8>)> {
        let mut paths = self.platform.list(&self.games_folder()).unwrap_or_default();
        paths.retain(|path| self.is_left_game(path));
        paths.sort_by_cached_key(|path| Reverse(self.platform.stamp(path).map(|it| it.modified)));
        let mut games = Vec::new();
        for path in paths {
            if let Some(bytes) = self.read_game(&path) {
                games.push((SlotId(path), bytes));
            }
        }
        games
    }

    fn games_folder(&self) -> PathBuf {
        self.folders.data.join("games")
    }

    fn open_slot(&mut self) -> Option<Slot> {
        match Slot::open(&self.platform, &self.games_folder()) {
            Ok(slot) => Some(slot),
            Err(error) => {
                self.notices.note_save(SaveKind::Games, Err(error));
                None
            }
        }
    }

    fn is_left_game(&self, path: &Path) -> bool {
        let is_game = path.extension().is_some_and(|extension| extension == EXTENSION);
        let is_ours = self.slot.as_ref().is_some_and(|slot| slot.path == path);
        is_game && !is_ours && !self.platform.is_locked(&lock_path(path))
    }

    fn read_game(&mut self, path: &Path) -> Option<Vec<u8>> {
        let file = match self.read_if_there(path, game_slot::MAX_FILE_BYTES) {
            Ok(file) => file?,
            Err(error) => {
                self.notices.tell(error.text());
                return None;
            }
        };
        match game_slot::unwrap(&file) {
            Ok(game) => return Some(game.into()),
            Err(SlotError::Damaged) => self.set_slot_aside(path),
            Err(SlotError::Newer) => self.tell_of_newer_game(path),
        }
        None
    }

    /// The game stays where it is, for the release that wrote it.
    fn tell_of_newer_game(&mut self, path: &Path) {
        if !self.has_told_of_newer_game {
            self.notices.tell(StoreError::new(path, Unreadable::Newer.text()).text());
        }
        self.has_told_of_newer_game = true;
    }

    fn set_slot_aside(&mut self, path: &Path) {
        self.remove_file(&lock_path(path));
        if let Err(error) = self.set_aside(path, Unreadable::Damaged) {
            self.notices.tell(error.text());
        }
    }
}
