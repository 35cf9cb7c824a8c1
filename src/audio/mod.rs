//! Sound effects and music, and the mixer that a platform pulls their samples from.

mod effect;
mod instrument;
mod mixer;
mod music;
mod score;
mod sequencer;
mod sound;
mod streak;
#[cfg(test)]
mod tests;
mod tune;

pub use mixer::{Mixer, Volume};
pub use score::Track;
pub use sound::Sound;
pub use streak::MealStreak;
