//! Recorded games: keeping the turns, storing them, and playing them back.

mod format;
mod playback;
mod recording;
#[cfg(test)]
mod tests;

pub use format::{MAGIC, MAX_FILE_BYTES, ReplayError, fingerprint_rules};
pub use playback::{Playback, Timeline};
pub use recording::Recording;
