//! The real window, on a private X server with a real window manager.
//!
//! These need the programs that `.ci/packages` installs, so plain `cargo test` skips them.
//! `.ci/run` runs `cargo test --test suite window -- --ignored`.

mod clipboard;
mod desktop;
mod keyboard;
mod pointer;
mod screen;
mod sound;
