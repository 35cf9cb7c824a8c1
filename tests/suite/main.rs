//! The tests that run the real `snake` command. They are one program, so that it is linked once.

mod codes;
mod commands;
mod common;
#[cfg(target_os = "linux")]
mod completions;
mod continuing;
mod corpus;
mod daily;
mod editor;
mod files;
mod gate;
mod generator;
mod golden;
mod gravity;
mod layers;
mod looks;
mod moments;
mod own_art;
mod packs;
mod pads;
mod pictures;
mod play;
mod prompts;
mod results;
mod screens;
mod stages;
mod stored;
mod text_levels;
mod touch;
mod updates;
#[cfg(target_os = "linux")]
mod window;
mod wording;
