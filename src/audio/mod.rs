//! Sounds: what each one is, and what in a game sets it off.

mod sound;
mod tune;

pub use sound::Sound;
pub use tune::{Note, Tune, Wave};
