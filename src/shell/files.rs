//! Reading the files that a user names, within bounds, and saving pictures.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::atomic;
use super::failure::Failure;
use crate::app::LevelFile;
use crate::gfx::{Canvas, Colour};
use crate::level::{self, Reading};
use crate::replay::{self, Recording};

/// Reads at most one byte more than `limit`, so that the caller can tell if there was more.
pub fn read_bounded(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if !metadata.is_file() {
        // Opening a pipe can wait for ever.
        return Err(io::Error::other("this is a pipe or a device, not a file"));
    }
    let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_level(file: &LevelFile) -> Result<Reading, Failure> {
    parse_level(file, read_bounded(&file.path, level::MAX_FILE_BYTES))
}

pub fn parse_level(file: &LevelFile, bytes: io::Result<Vec<u8>>) -> Result<Reading, Failure> {
    let bytes = bytes.map_err(|error| Failure::io(&file.path, &error))?;
    if bytes.starts_with(replay::MAGIC) {
        return Err(Failure::at(
            &file.path,
            "this is a replay, not a PNG; watch it with `snake replay`",
        ));
    }
    level::read(&bytes, file.options, &level::Legend::default())
        .map_err(|error| Failure::at(&file.path, error))
}

pub fn read_replay(path: &Path) -> Result<Recording, Failure> {
    parse_replay(path, read_bounded(path, replay::MAX_FILE_BYTES))
}

pub fn parse_replay(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<Recording, Failure> {
    let bytes = bytes.map_err(|error| Failure::io(path, &error))?;
    Recording::from_bytes(&bytes).map_err(|error| Failure::at(path, error))
}

/// Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Refuses to write a result over the file that it was made from.
pub fn ensure_distinct(input: &Path, output: Option<&Path>) -> Result<(), Failure> {
    match (fs::canonicalize(input), output.map(fs::canonicalize)) {
        (Ok(source), Some(Ok(target))) if source == target => Err(Failure::at(
            input,
            "this is the input, and would be overwritten; name another output file",
        )),
        _ => Ok(()),
    }
}

pub fn write_png(path: &Path, canvas: &Canvas) -> Result<(), Failure> {
    let bounds = canvas.bounds();
    let channels: Vec<u8> =
        canvas.pixels().iter().flat_map(|&pixel| Colour(pixel).channels()).collect();
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(
        &mut png,
        image::codecs::png::CompressionType::Default,
        image::codecs::png::FilterType::Up,
    );
    encoder
        .write_image(&channels, bounds.width as u32, bounds.height as u32, ExtendedColorType::Rgb8)
        .map_err(|error| Failure::at(path, error))?;
    atomic::write(path, &png)
}
