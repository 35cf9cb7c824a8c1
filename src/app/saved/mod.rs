//! What is kept between runs. `docs/formats.md` describes the files; the shell writes them.

mod records;
mod settings;

use std::path::PathBuf;

pub use records::{Clear, Placing, Records, Run};
pub use settings::{Settings, SpeedAssist};

use crate::game::{Grid, TileKind};

/// Changes in the editor that have not been saved to their file. Work with no file is known by
/// its marks, so that one new level never replaces another.
pub struct UnsavedWork {
    pub file: Option<PathBuf>,
    pub kinds: Grid<TileKind>,
}

/// A game in progress that no running copy is playing.
pub struct LeftGame {
    pub id: SlotId,
    pub bytes: Vec<u8>,
}

/// Which of the left games is meant. Only the store looks inside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotId(pub PathBuf);
