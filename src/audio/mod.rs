//! Sounds: what sets each off, its tune, and the mixer that a platform pulls samples from.

mod mixer;
mod sound;
mod tune;

pub use mixer::Mixer;
pub use sound::Sound;
