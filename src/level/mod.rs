//! Levels and packs: finding and loading them, random terrain, and diagnosis.
//!
//! A [`Level`] is a [`picture`] read under its [`file`]. A [`LevelSource`] says where one is, and
//! a [`Pack`] lists several. Files are reached only through the platform.

mod code;
mod cover;
mod daily;
mod diagnose;
mod file;
mod find;
mod folder;
mod generated;
mod journal;
mod load;
mod misplaced;
mod model;
mod names;
mod order;
mod pack;
mod picture;
mod save;
mod source;
mod strays;
mod terrain;
#[cfg(test)]
mod tests;
mod unpack;
mod warning;

pub use code::{code_error, code_named};
pub use daily::DailyPuzzle;
pub use diagnose::{diagnose, reachable_floor};
pub use file::{Choices, LevelFile, MAX_NAME, MAX_PAR, MAX_SENTENCE, PackFile, par_of, parse_body};
pub use find::{Found, Playable, find, find_level, find_pack, own_levels};
pub use folder::{PACK_FILE, UNPACKING_FILE, has_levels, pack_file_in, picture_beside, read_toml};
pub use journal::LevelPair;
pub use load::LoadError;
pub use model::{Level, options_on};
pub use names::{is_toml_name, natural_order};
pub use pack::{Pack, PackSource};
#[cfg(test)]
pub use picture::{Legend, Meaning, ReadOptions, Reading, read};
pub use picture::{MAX_FILE_BYTES, Rgb, is_picture_name, write};
pub use save::SavedLevel;
pub use source::{LevelSource, without_number};
pub use strays::{Stray, strays};
pub use terrain::terrain;
pub use unpack::{UnpackedFile, safe_stem, unpacked};
pub use warning::{Warning, WarningCode, places};
