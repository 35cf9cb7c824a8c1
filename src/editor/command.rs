//! What the editor's buttons and pages can ask for.

use std::path::PathBuf;

use super::document::PackField;
use super::tools::Tool;
use crate::game::{Size, TileKind};
use crate::level::{LevelFile, LevelSource, WarningCode};
use crate::options::{Config, OptionId};
use crate::play::ClearedGame;

#[derive(Clone, PartialEq)]
pub enum Command {
    Workspace(WorkspaceCommand),
    Show(PageId),
    TestPlay,

    Resize(Size),
    SetDetails(Box<LevelFile>),
    /// As it was typed.
    SetBody(String),
    /// Gives the option the value that it has in the config.
    SetOption(OptionId, Config),
    ToggleGravity,
    ToggleAllowed(WarningCode),
    /// Notes a clear that is proved the shortest, and makes it the par.
    Proved(Box<ClearedGame>),

    Save,
    Download,
    /// Saves among the player's levels, under this name.
    SaveAs(String),
    /// Saves without asking about what it replaces.
    Overwrite {
        path: PathBuf,
        name: Option<String>,
    },

    /// Starts a pack with this name, and opens its page.
    NewPack(String),
    SetPackField {
        folder: PathBuf,
        field: PackField,
        words: String,
    },
    AddToPack {
        folder: PathBuf,
        name: String,
    },

    /// Lets the player pick a level, to replace the document with.
    PickLevel(LevelUse),
    /// Leaves the level being edited, asking first if it has changes.
    Replace(NextDocument),
    /// The same, without asking.
    Discard(NextDocument),
}

/// A command that concerns only the tools and the drawing.
#[derive(Clone, Copy, PartialEq)]
pub enum WorkspaceCommand {
    Brush(TileKind),
    Tool(Tool),
    Mirror,
    ZoomIn,
    ZoomOut,
    Undo,
    Redo,
    SelectAll,
    Copy,
    Cut,
    Paste,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PageId {
    Menu,
    Details,
    Warnings,
    Solve,
    Help,
    SaveAs,
    Packs,
    Generate,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LevelUse {
    Copy,
    /// The player's own level is edited in place; a built-in one can only be copied.
    Open,
}

/// What takes the place of the level being edited.
#[derive(Clone, PartialEq)]
pub enum NextDocument {
    Blank(Size),
    Terrain(Size),
    /// A text level that has no file yet.
    Made(Box<LevelFile>),
    Level(LevelSource, LevelUse),
    /// Its own file, as that is on disk.
    Reread(PathBuf),
    /// The editor closes.
    Nothing,
}
