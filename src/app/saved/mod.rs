//! What is kept between runs. `docs/formats.md` describes the files; the shell writes them.

mod records;
mod settings;

use std::path::PathBuf;

pub use records::{Placing, Records, Run};
pub use settings::Settings;

use crate::game::{Grid, TileKind};

/// Changes in the editor that have not been saved to their file. Work with no file is known by
/// its marks, so that one new level never replaces another.
pub struct UnsavedWork {
    pub file: Option<PathBuf>,
    pub kinds: Grid<TileKind>,
}
