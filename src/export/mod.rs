//! Replays as GIFs, made a few frames at a time.

mod encoder;
mod replay_gif;
mod saving;

pub use replay_gif::ReplayGif;
pub use saving::{GifExport, GifStatus};
