//! The bytes and text of each stored format. Nothing here touches a file.

pub mod arguments;
pub mod cartridge;
pub mod code;
mod cursor;
pub mod game_slot;
pub mod output_label;
pub mod png_rows;
pub mod replay;
pub mod saved_game;
pub mod score_key;
pub mod scores_v2;
mod sections;
pub mod settings;
pub mod toml_text;
