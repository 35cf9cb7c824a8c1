//! The bytes and text of each stored format. Nothing here touches a file.

pub mod cartridge;
pub mod game_slot;
pub mod settings;
