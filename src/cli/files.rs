//! Reading and writing the files that a command line names.

use std::io::{self, Write};
use std::path::Path;

use super::failure::Failure;
use crate::formats::replay::{self, Recording};
use crate::level::{code_error, code_named};
use crate::platform::Platform;
use crate::platform::desktop::{Desktop, atomic};

/// Reads at most one byte more than `limit`, so that the caller can tell if there was more.
pub fn read_bounded(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    Desktop::default().read(path, limit)
}

pub fn read_replay(path: &Path) -> Result<Recording, Failure> {
    if let Some(code) = code_named(path, &Desktop::default())? {
        return Ok(code.into_replay().map_err(code_error)?);
    }
    let bytes = read_bounded(path, replay::MAX_FILE_BYTES);
    let bytes = bytes.map_err(|error| Failure::io(path, &error))?;
    Recording::from_bytes(&bytes).map_err(|error| Failure::at(path, error))
}

/// All or nothing. The folder must be there.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_with(path, |file| file.write_all(bytes))
}

pub fn write_with(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    atomic::write(path, content).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::io(path, &error),
    })
}
