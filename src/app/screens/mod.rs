//! One file for each screen.

mod confirm;
mod daily;
mod demo;
mod editor;
mod ending;
mod gallery;
mod keys;
mod levels;
mod new_game;
mod next;
mod over;
mod pack_map;
mod pack_progress;
mod packs;
mod pause;
mod play;
mod runs;
mod scores;
mod settings;
mod share;
mod title;
mod verdict;
mod viewer;

pub use editor::Editor;
pub use over::final_screen;
pub use pack_map::PackMap;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;
