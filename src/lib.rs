//! Pixel Snake. The stable interface is the `snake` command; this library only lets its `main`
//! be small, and offers [`run`] and nothing else.
//!
//! Each module imports only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `game` | the rules and the twists, pure and deterministic |
//! | `text` | message ids, and a catalogue for each language |
//! | `platform` | the seam: what the game asks of a machine, and a machine in memory |
//! | `gfx` | canvas, sprites, font, and what changed between frames |
//! | `audio` | sound effects, music, and the mixer |
//! | `ai` | the autopilot, rivals and the solver |
//! | `input` | keys, their bindings and pads, turned into actions |
//! | `view` | paints games and widgets |
//! | `options` | the one table of a game's options |
//! | `setup` | what is played, as data: a level known by its content, or a day's board, and options |
//! | `formats` | the bytes of what is stored |
//! | `level` | pictures, their files, packs, terrain and diagnosis |
//! | `play` | a match in progress: seats, the move clock, rounds |
//! | `store` | settings, records, replays, left games and drafts |
//! | `export` | replays as GIFs |
//! | `ui` | what screens are made of: the context, the list, dialogs |
//! | `editor` | the level editor: its document, tools and pages |
//! | `app` | the screens, with no window |
//! | `platform::desktop` | the window, files, sound and pads of Linux, Windows and macOS |
//! | `platform::web` | the canvas, storage and sound of a browser |
//! | `cli` | the command line |

#![deny(unsafe_code)]
#![cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "some items serve only the command line")
)]

mod ai;
mod app;
mod audio;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod editor;
mod export;
mod formats;
mod game;
mod gfx;
mod input;
mod level;
mod options;
mod platform;
mod play;
mod setup;
mod store;
mod text;
mod ui;
mod view;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
