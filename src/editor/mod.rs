//! The level editor. Each part uses only those above it in this list.
//!
//! | Part | Is |
//! |---|---|
//! | [`tools`] | Strokes on a grid of tiles, and their history. |
//! | [`document`] | The level being made, its files, and its pack. |
//! | [`command`] | What can be asked of the editor. |
//! | [`workspace`] | The board, the tool bar and the status lines. |
//! | [`pages`] | What opens over the workspace. A page reads the document, and returns commands. |
//! | [`screen`] | [`Editor`], which owns the document and carries out the commands. |

mod command;
mod document;
mod pages;
mod screen;
mod tools;
mod workspace;

pub use screen::Editor;
