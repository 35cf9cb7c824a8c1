//! What is kept between runs. `docs/formats.md` describes the files; the shell writes them.

mod records;
mod settings;

use std::path::PathBuf;

pub use records::{Clear, Placing, Records, Run};
pub use settings::{Settings, SpeedAssist};

use crate::game::{Fingerprint, Grid, TileKind};

/// Changes in the editor that have not been saved to their file. Work is known by all that it
/// holds, so that one editor's never replaces another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedWork {
    pub file: Option<PathBuf>,
    pub kinds: Grid<TileKind>,
    /// The name, hint and rules, as a level's file gives them. `None` leaves the file's own.
    pub details: Option<String>,
    /// Of the files that the work was begun from, if that is known.
    pub begun_from: Option<Fingerprint>,
}

/// A game in progress that no running copy is playing.
pub struct LeftGame {
    pub id: SlotId,
    pub bytes: Vec<u8>,
}

/// Which of the left games is meant. Only the store looks inside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotId(pub PathBuf);
