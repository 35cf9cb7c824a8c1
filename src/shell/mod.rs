//! Everything that touches the world: the command line, the window, files, the clock and sound.

mod atomic;
mod autoplay;
mod failure;
