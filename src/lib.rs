//! Pixel Snake. The stable interface is the `snake` command; this library only lets its `main`
//! be small, and offers [`run`] and nothing else.
//!
//! Each module imports only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `game` | the rules and the twists, pure and deterministic |
//! | `text` | message ids, and a catalogue for each language |
//! | `gfx` | canvas, sprites, font, and what changed between frames |
//! | `audio` | sounds and their tunes |
//! | `ai` | the autopilot, rivals and the solver |
//! | `input` | keys and their bindings, turned into actions |
//! | `view` | paints games and widgets |
//! | `options` | the one table of a game's options |
//! | `formats` | the bytes of what is stored |
//! | `level` | pictures, their files, packs, terrain and diagnosis |
//! | `play` | a match in progress: seats, the move clock, rounds |
//! | `ui` | what screens are made of: the context, the list, dialogs |
//! | `editor` | the level editor: its document, tools and pages |
//! | `app` | the screens, with no window |
//! | `cli` | command line, window, files, sound |

mod ai;
mod app;
mod audio;
mod cli;
mod editor;
mod formats;
mod game;
mod gfx;
mod input;
mod level;
mod options;
mod play;
mod text;
mod ui;
mod view;

pub use cli::run;
