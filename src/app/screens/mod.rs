//! One file for each screen.

mod crash_words;
mod daily;
mod demo;
mod ending;
mod keys;
mod layout;
mod looks;
mod new_game;
mod open_code;
mod over;
mod pack_map;
mod pack_progress;
mod pack_tile;
mod packs;
mod pause;
mod play;
mod preview;
mod readings;
mod result;
mod reveal;
mod runs;
mod scores;
mod settings;
mod share;
mod story;
mod suggestion;
mod time_trials;
mod title;
mod verdict;
mod viewer;

pub use open_code::open_code;
pub use over::final_screen;
pub use pack_map::open_pack;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;
