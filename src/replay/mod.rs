//! Recorded games: keeping the turns, and playing them back.

mod playback;
mod recording;
#[cfg(test)]
mod tests;

pub use playback::{Playback, Timeline};

pub use crate::formats::replay::{MAGIC, MAX_FILE_BYTES, Recording, ReplayError};
pub use crate::formats::score_key::{fingerprint_game, fingerprint_rules};
