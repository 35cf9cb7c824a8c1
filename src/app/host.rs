//! What the app needs from the world. The shell provides it, so the app itself touches no
//! file, clock or device. Errors are messages ready to show.

use std::path::{Path, PathBuf};

use super::saved::{Records, Settings, UnsavedWork};
use super::{Date, LevelFile, Setup};
use crate::game::{Grid, Map, TileKind, Tune};
use crate::level::Reading;
use crate::replay::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Something that happened in a game.
    Tune(&'static Tune),
    Win,
    Tick,
    Select,
}

/// Differs whenever a file has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub modified: Option<std::time::SystemTime>,
    pub bytes: u64,
}

pub trait Host {
    fn today(&self) -> Date;
    fn fresh_seed(&mut self) -> u64;
    fn play(&mut self, sound: Sound);
    /// Something that went wrong in saving or loading, for the player to read.
    fn take_notice(&mut self) -> Option<String>;

    fn save_settings(&mut self, settings: &Settings);
    fn remember_setup(&mut self, setup: &Setup);

    fn records(&self) -> &Records;
    /// Applies `change` to the latest records, which another running game may have added to.
    fn update_records(&mut self, change: &mut dyn FnMut(&mut Records));

    /// Keeps a replay for as long as the records mention the name that this returns.
    fn save_replay(&mut self, recording: &Recording) -> Option<String>;
    fn load_replay(&self, name: &str) -> Result<Recording, String>;

    fn levels_folder(&mut self) -> PathBuf;
    fn level_files(&mut self) -> Vec<PathBuf>;
    fn read_level(&self, file: &LevelFile) -> Result<Reading, String>;
    /// Reads without holding up a frame: `None` until the answer is there, so ask again.
    fn poll_level(&mut self, file: &LevelFile) -> Option<Result<Reading, String>>;
    fn write_level(&mut self, path: &Path, level: &Map) -> Result<(), String>;
    /// `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    fn latest_unsaved_work(&mut self) -> Option<UnsavedWork>;
    fn unsaved_work_on(&mut self, file: &Path) -> Option<UnsavedWork>;
    /// Puts `marks` in the place of `work`, or with none drops it.
    fn update_unsaved_work(&mut self, work: UnsavedWork, kinds: Option<&Grid<TileKind>>);
}
