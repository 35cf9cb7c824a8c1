//! What the app needs from the world. The shell provides it, so the app itself touches no
//! file, clock or device. Errors are messages ready to show.

use std::path::{Path, PathBuf};

use super::saved::{Records, Settings, SlotId, UnsavedWork};
use crate::audio::Sound;
use crate::formats::replay::Recording;
use crate::formats::saved_game::SavedGame;
use crate::level::{Files, Level, LevelSource, LoadError};
use crate::play::{Date, GameSpec};
use crate::text::{Language, Text};
use crate::view::Ui;

/// Differs whenever a file has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub modified: Option<std::time::SystemTime>,
    pub bytes: u64,
}

/// How far the making of a file has come.
#[derive(Clone, Debug)]
pub enum Export {
    Working { percent: u32 },
    Saved(PathBuf),
    Failed(Text),
}

pub trait Host {
    fn today(&self) -> Date;
    fn fresh_seed(&mut self) -> u64;
    fn system_language(&self) -> Language;
    fn play(&mut self, sound: Sound);
    /// Something that went wrong in saving or loading, for the player to read.
    fn take_notice(&mut self) -> Option<Text>;

    fn save_settings(&mut self, settings: &Settings);

    fn records(&self) -> &Records;
    /// Applies `change` to the latest records, which another running game may have added to.
    fn update_records(&mut self, change: &mut dyn FnMut(&mut Records));
    /// With paths that mean the same from any folder.
    fn as_stored(&self, spec: &GameSpec) -> GameSpec;

    /// Keeps a replay for as long as the records mention the name that this returns.
    fn save_replay(&mut self, recording: &Recording) -> Option<String>;
    fn load_replay(&self, name: &str) -> Result<Recording, Text>;
    /// Writes the file that `--record` names, if it names one.
    fn write_record_file(&mut self, recording: &Recording);
    /// Returns at once. `ui` gives the look.
    fn start_gif(&mut self, recording: &Recording, ui: Ui);
    fn poll_gif(&mut self) -> Option<Export>;

    /// Keeps this copy's game in progress, in the place of its last. It returns at once.
    fn keep_game(&mut self, game: &SavedGame);
    fn drop_game(&mut self);
    /// Waits until the kept game is written, and leaves it to be continued.
    fn leave_game(&mut self);
    /// Those that no running copy is playing, newest first.
    fn left_games(&mut self) -> Vec<(SlotId, SavedGame)>;
    /// Makes a left game this copy's own. False if another copy was first.
    fn claim_game(&mut self, slot: &SlotId) -> bool;
    /// For a left game that cannot be played on.
    fn set_game_aside(&mut self, slot: &SlotId);

    fn files(&self) -> &dyn Files;
    /// It is made if it is not there, so that the player finds it where the menus say.
    fn levels_folder(&mut self) -> PathBuf;
    fn cartridges_folder(&self) -> PathBuf;
    /// Reads without holding up a frame: `None` until the answer is there, so ask again.
    fn poll_level(&mut self, source: &LevelSource) -> Option<Result<Level, LoadError>>;
    fn write_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Text>;
    /// Whatever is at `to` is replaced.
    fn rename_file(&mut self, from: &Path, to: &Path) -> Result<(), Text>;
    /// For a file that does no harm if it stays.
    fn remove_file(&mut self, path: &Path);
    /// `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    fn latest_unsaved_work(&mut self) -> Option<UnsavedWork>;
    /// Newest first.
    fn unsaved_work_on(&mut self, file: &Path) -> Vec<UnsavedWork>;
    fn replace_unsaved_work(&mut self, old: Option<UnsavedWork>, new: Option<UnsavedWork>);
}
