//! One file for each screen.

mod campaign;
mod confirm;
mod daily;
mod editor;
mod gallery;
mod keys;
mod levels;
mod new_game;
mod next;
mod over;
mod pause;
mod play;
mod scores;
mod settings;
mod title;
mod verdict;
mod viewer;

pub use editor::Editor;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;
