//! The player's folders, with a file here for each thing that is stored.
//!
//! Three rules keep data whole. Files are replaced atomically. A change is made under a lock to
//! what is on disk at that moment, so two running games never undo each other. A file that
//! cannot be understood is never overwritten: the game's own are renamed, and the settings,
//! which people edit, are left where they are.

mod disk;
mod drafts;
mod games;
mod json;
mod level_files;
mod levels;
mod notices;
mod replays;
mod scores;
mod settings;
mod slot;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
pub use disk::Disk;
use disk::PRETEND_FOLDER;
use notices::StoreNotices;
pub use notices::Unreadable;
use slot::Slot;

use super::failure::Failure;
use crate::app::saved::{Records, Settings};
use crate::text::{Text, t};

pub struct Storage {
    disk: Disk,
    config_folder: PathBuf,
    data_folder: PathBuf,
    /// As they were last loaded or saved, so that a save writes only what has changed.
    settings: Settings,
    records: Records,
    /// The records hold something that could not be written yet.
    records_unsaved: bool,
    /// Where the game in progress is kept, if there is one.
    slot: Option<Slot>,
    notices: StoreNotices,
}

impl Storage {
    pub fn for_player() -> Self {
        let platform = || {
            ProjectDirs::from("", "", "pixel-snake")
                .map(|folders| Self::new(Disk::Real, folders.config_dir(), folders.data_dir()))
        };
        Self::chosen().or_else(platform).unwrap_or_else(|| {
            let mut storage = Self::pretend();
            storage.notices.tell(t!("store.no_home").into());
            storage
        })
    }

    pub fn for_script() -> Self {
        Self::chosen().unwrap_or_else(Self::pretend)
    }

    pub fn pretend() -> Self {
        Self::new(Disk::pretend(), PRETEND_FOLDER.as_ref(), PRETEND_FOLDER.as_ref())
    }

    fn chosen() -> Option<Self> {
        let folder = std::env::var_os("SNAKE_DATA_DIR").filter(|folder| !folder.is_empty())?;
        Some(Self::new(Disk::Real, folder.as_ref(), folder.as_ref()))
    }

    fn new(disk: Disk, config_folder: &Path, data_folder: &Path) -> Self {
        Self {
            disk,
            config_folder: config_folder.into(),
            data_folder: data_folder.into(),
            settings: Settings::default(),
            records: Records::default(),
            records_unsaved: false,
            slot: None,
            notices: StoreNotices::default(),
        }
    }

    pub fn take_notice(&mut self) -> Option<Text> {
        self.hear_from_slot();
        self.notices.take().map(|notice| notice.text())
    }

    /// Renames a file that cannot be read, and says so. After an error it must not be written.
    fn set_aside(&mut self, path: &Path, why: Unreadable) -> Result<(), Failure> {
        let name = self.disk.set_aside(path).map_err(|_| why.left_at(path))?;
        self.notices
            .tell(Failure::about(path, t!("store.set_aside", why = why.text(), name = name)));
        Ok(())
    }
}
