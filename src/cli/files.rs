//! Reading the files that a user names, within bounds.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;

use crate::formats::replay::{self, Recording};
use crate::text::t;

/// Reads at most one byte more than `limit`, so that the caller can tell if there was more.
pub fn read_bounded(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if !metadata.is_file() {
        // Opening a pipe can wait for ever.
        return Err(io::Error::other(t!("file.is_stream")));
    }
    let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_replay(path: &Path) -> Result<Recording, Failure> {
    parse_replay(path, read_bounded(path, replay::MAX_FILE_BYTES))
}

pub fn parse_replay(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<Recording, Failure> {
    let bytes = bytes.map_err(|error| Failure::io(path, &error))?;
    Recording::from_bytes(&bytes).map_err(|error| Failure::at(path, error))
}
