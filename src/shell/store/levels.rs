//! `levels/`: the player's own, and any other picture that the app opens.

use std::path::{Path, PathBuf};

use super::{Disk, Storage};
use crate::app::{LevelFile, Stamp};
use crate::game::Map;
use crate::level::{self, Reading};
use crate::shell::failure::Failure;
use crate::shell::files;

impl Storage {
    /// What levels and packs are loaded from. A clone may go to another thread.
    pub fn files(&self) -> &Disk {
        &self.disk
    }

    /// Where the player's levels are, or would be.
    pub fn levels_path(&self) -> PathBuf {
        self.data_folder.join("levels")
    }

    /// Makes the folder if it can, so that the player finds it where the menu says.
    pub fn levels_folder(&self) -> PathBuf {
        let folder = self.levels_path();
        _ = self.disk.make_folder(&folder);
        folder
    }

    /// Sorted by name. No file is opened.
    pub fn level_files(&self) -> Vec<PathBuf> {
        let is_level = |path: &PathBuf| {
            let is_hidden =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            !is_hidden
                && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
        };
        let mut files: Vec<_> =
            self.disk.list(&self.data_folder.join("levels")).into_iter().filter(is_level).collect();
        files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
        files
    }

    pub fn read_level(&self, file: &LevelFile) -> Result<Reading, Failure> {
        files::parse_level(file, self.disk.read(&file.path, level::MAX_FILE_BYTES))
    }

    pub fn write_level(&mut self, path: &Path, level: &Map) -> Result<(), Failure> {
        self.disk.write(path, &level::write(level))
    }

    pub fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.disk.stamp(path)
    }
}
