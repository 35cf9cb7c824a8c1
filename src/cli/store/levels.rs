//! `levels/`: the player's own, and any other picture that the app opens.

use std::path::PathBuf;

use super::{Disk, Storage};

impl Storage {
    /// What levels and packs are loaded from. A clone may go to another thread.
    pub fn files(&self) -> &Disk {
        &self.disk
    }

    /// Where the player's levels are, or would be.
    pub fn levels_path(&self) -> PathBuf {
        self.data_folder.join("levels")
    }

    /// Apart from the levels, where each would be listed beside the pack that it was made of.
    pub fn cartridges_folder(&self) -> PathBuf {
        self.data_folder.join("cartridges")
    }

    /// Makes the folder if it can, so that the player finds it where the menu says.
    pub fn levels_folder(&self) -> PathBuf {
        let folder = self.levels_path();
        _ = self.disk.make_folder(&folder);
        folder
    }
}
