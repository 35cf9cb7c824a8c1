//! A cartridge: a whole pack inside one picture.
//!
//! The top row of pixels is a [`STRIPES`] pattern, by which a cartridge is told from a level
//! even after it was scaled or blurred. [`pixels`] hides bytes in the picture, and those bytes
//! are an [`archive`] of the pack's files.

mod archive;
mod pixels;
#[cfg(test)]
mod tests;

pub use archive::{Cartridge, MAX_LEVELS, MAX_UNPACKED_BYTES, PackedLevel};
pub use pixels::{Cover, STRIPES, is_cartridge, is_pictured_in};

/// No cartridge that can be made is a larger file.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CartridgeError {
    NotACartridge,
    Damaged,
    /// Made in this later version of the format.
    Newer(u8),
    TooLarge,
    TooManyLevels,
}

impl Cartridge {
    pub fn from_png(png: &[u8]) -> Result<Self, CartridgeError> {
        if png.len() as u64 > MAX_FILE_BYTES {
            return Err(CartridgeError::TooLarge);
        }
        Self::from_bytes(&pixels::extract(png, archive::MAX_BYTES, archive::stated_length)?)
    }

    /// The `cover`, enlarged if it has too few pixels, with the pack inside it.
    pub fn to_png(&self, cover: Cover) -> Result<Vec<u8>, CartridgeError> {
        pixels::embed(cover, &self.to_bytes()?)
    }
}
