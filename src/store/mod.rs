//! What is kept between runs, on any [`Platform`](crate::platform::Platform), with a file here for
//! each thing that is stored. `docs/formats.md` describes the bytes.
//!
//! Three rules keep data whole. Files are replaced atomically. A change is made under a lock to
//! what is stored at that moment, so two running games never undo each other. A file that cannot
//! be understood is never overwritten: the game's own are renamed if they are damaged, while a
//! newer release's, and the settings, which people edit, are left where they are.

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page restores one"))]
mod backup;
mod days;
mod drafts;
mod files;
mod games;
mod json;
mod levels;
mod notices;
mod packs;
mod records;
mod replays;
mod run;
mod saves;
mod scores;
mod scores_file;
mod settings;
mod settings_file;
mod slot;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(target_arch = "wasm32")]
pub use backup::Backup;
pub use days::{KeptDays, Solved};
pub use drafts::UnsavedWork;
pub use games::SlotId;
use levels::LevelJob;
use notices::StoreNotices;
pub use packs::{KeptCartridge, OpenStage, PackRecord};
pub use records::{Change, Clear, Placing, Records};
pub use run::{GoalResult, Mark, Run};
use saves::Save;
pub use settings::{Settings, SpeedAssist};
use slot::Slot;

use crate::platform::{Memory, Platform, Stamp};
use crate::text::Text;

/// Where a platform keeps the player's things.
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// What a relative path starts from.
    pub working: PathBuf,
}

impl Folders {
    pub fn all_in(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), working: PathBuf::new() }
    }
}

pub struct Store {
    platform: Arc<dyn Platform>,
    folders: Folders,
    /// As they were last loaded or saved, so that a save writes only what has changed.
    settings: Settings,
    records: Records,
    /// Of the scores' file, when it was last read or written.
    records_stamp: Option<Stamp>,
    /// This running copy's latest saves of the scores, in case another copy writes over them.
    saves: Vec<Save>,
    /// Replays whose files could not be written yet, by name.
    unsaved_replays: BTreeMap<String, Vec<u8>>,
    /// They are in `records`, but could not be written yet.
    unsaved_changes: Vec<Change>,
    /// Where the game in progress is kept, if there is one.
    slot: Option<Slot>,
    /// Games whose runs are among the unsaved changes. They are deleted once those are written.
    games_to_delete: Vec<Slot>,
    has_told_of_newer_game: bool,
    level_job: Option<LevelJob>,
    notices: StoreNotices,
}

impl Store {
    /// Nothing is read or written yet.
    pub fn new(platform: impl Platform + 'static, folders: Folders) -> Self {
        Self {
            platform: Arc::new(platform),
            folders,
            settings: Settings::default(),
            records: Records::default(),
            records_stamp: None,
            saves: Vec::new(),
            unsaved_replays: BTreeMap::new(),
            unsaved_changes: Vec::new(),
            slot: None,
            games_to_delete: Vec::new(),
            has_told_of_newer_game: false,
            level_job: None,
            notices: StoreNotices::default(),
        }
    }

    pub fn in_memory(memory: Memory) -> Self {
        Self::new(memory, Folders::all_in(Memory::FOLDER.as_ref()))
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Something that went wrong in saving or loading, for the player to read.
    pub fn take_notice(&mut self) -> Option<Text> {
        self.notices.take()
    }

    /// Also passes each notice to `echo` as it arises, for where no window will show it.
    pub fn echo_notices(&mut self, echo: fn(&Text)) {
        self.notices.echo = Some(echo);
    }

    pub fn add_notice(&mut self, notice: Text) {
        self.notices.tell(notice);
    }
}
