//! A pack's files as one run of bytes.
//!
//! Version 1 is `SNAKEPAK`, the version, and then the length and the CRC-32 of a deflated body.
//! The body is the pack's name and file, then each level's name, picture and file. Each of those
//! follows its length, and an absent file is empty. Numbers are 32 bits, little-endian.
//! Version 2 is the same, but may have text levels, whose picture is empty.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::CartridgeError::{self, *};
use crate::formats::cursor::Cursor;

pub const MAX_LEVELS: usize = 500;
/// What the pictures and their files may add up to.
pub const MAX_UNPACKED_BYTES: usize = 16 << 20;
const MAX_NAME_BYTES: usize = 1024;
/// The files, with their names and lengths.
const MAX_BODY_BYTES: usize = MAX_UNPACKED_BYTES + (MAX_LEVELS + 1) * (MAX_NAME_BYTES + 12);
/// Deflating makes noise a little longer.
pub(super) const MAX_BYTES: usize = MAX_BODY_BYTES + MAX_BODY_BYTES / 64;
const MAGIC: &[u8] = b"SNAKEPAK";
const HEADER_BYTES: usize = MAGIC.len() + 9;
const VERSION: u8 = 2;
const COMPRESSION_LEVEL: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cartridge {
    /// What the pack's folder was called. Any text, so never a path.
    pub name: String,
    /// `pack.toml`, as its maker saved it.
    pub file: Vec<u8>,
    pub levels: Vec<PackedLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedLevel {
    /// What the picture was called, less `.png`. Any text, so never a path.
    pub name: String,
    /// Empty for a text level.
    pub picture: Vec<u8>,
    /// The level's file, as its maker saved it.
    pub file: Vec<u8>,
}

impl Cartridge {
    pub fn unpacked_bytes(&self) -> usize {
        let levels = self.levels.iter().map(|level| level.picture.len() + level.file.len());
        self.file.len() + levels.sum::<usize>()
    }

    fn check_limits(&self) -> Result<(), CartridgeError> {
        let mut names = self.levels.iter().map(|level| &level.name).chain([&self.name]);
        if self.levels.len() > MAX_LEVELS {
            Err(TooManyLevels)
        } else if self.unpacked_bytes() > MAX_UNPACKED_BYTES
            || names.any(|name| name.len() > MAX_NAME_BYTES)
        {
            Err(TooLarge)
        } else {
            Ok(())
        }
    }

    pub(super) fn to_bytes(&self) -> Result<Vec<u8>, CartridgeError> {
        self.check_limits()?;
        // The earliest that will do, so that more releases can open it.
        let has_text_level = self.levels.iter().any(|level| level.picture.is_empty());
        Ok(seal(if has_text_level { VERSION } else { 1 }, &self.body()))
    }

    pub(super) fn body(&self) -> Vec<u8> {
        let mut fields = vec![self.name.as_bytes(), &self.file];
        for level in &self.levels {
            fields.extend([level.name.as_bytes(), &level.picture, &level.file]);
        }
        let mut body = Vec::new();
        for field in fields {
            body.extend((field.len() as u32).to_le_bytes());
            body.extend(field);
        }
        body
    }

    /// Whatever follows the archive in `bytes` is ignored.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, CartridgeError> {
        let cartridge = Self::from_body(Cursor(&unseal(bytes)?)).ok_or(Damaged)?;
        cartridge.check_limits()?;
        if cartridge.levels.is_empty() { Err(Damaged) } else { Ok(cartridge) }
    }

    /// Stops at the first level too many.
    fn from_body(mut body: Cursor) -> Option<Self> {
        let text = |field: &[u8]| String::from_utf8(field.into()).ok();
        let name = text(body.field()?)?;
        let file = body.field()?.into();
        let mut levels = Vec::new();
        while !body.0.is_empty() && levels.len() <= MAX_LEVELS {
            levels.push(PackedLevel {
                name: text(body.field()?)?,
                picture: body.field()?.into(),
                file: body.field()?.into(),
            });
        }
        Some(Self { name, file, levels })
    }
}

pub(super) fn seal(version: u8, body: &[u8]) -> Vec<u8> {
    let deflated = compress_to_vec(body, COMPRESSION_LEVEL);
    let length = deflated.len() as u32;
    let checksum = crc32fast::hash(&deflated);
    [MAGIC, &[version], &length.to_le_bytes(), &checksum.to_le_bytes(), &deflated].concat()
}

/// How long the archive that begins with `start` says that it is.
pub(super) fn stated_length(start: &[u8]) -> usize {
    let mut header = Cursor(start.get(MAGIC.len() + 1..).unwrap_or_default());
    (header.u32().unwrap_or(0) as usize).saturating_add(HEADER_BYTES)
}

fn unseal(bytes: &[u8]) -> Result<Vec<u8>, CartridgeError> {
    let mut header = Cursor(bytes.strip_prefix(MAGIC).ok_or(Damaged)?);
    let [version] = header.take().ok_or(Damaged)?;
    match version {
        0 => return Err(Damaged),
        1..=VERSION => {}
        newer => return Err(Newer(newer)),
    }
    let length = header.u32().ok_or(Damaged)?;
    let checksum = header.u32().ok_or(Damaged)?;
    let deflated = header.slice(length as usize).ok_or(Damaged)?;
    if crc32fast::hash(deflated) != checksum {
        return Err(Damaged);
    }
    decompress_to_vec_with_limit(deflated, MAX_BODY_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { TooLarge } else { Damaged }
    })
}
