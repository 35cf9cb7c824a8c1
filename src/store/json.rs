//! JSON files that carry their format's version.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::notices::{StoreError, Unreadable};
use crate::text::{self, Text};

const MAX_BYTES: u64 = 32 << 20;

pub trait JsonFile: Default + Serialize {
    /// In the data folder.
    const NAME: &str;
    /// The one that is written.
    const VERSION: u32;

    /// Reads a file of this version or an earlier one.
    fn read(version: u32, text: &str) -> serde_json::Result<Self>;
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

impl Store {
    /// An error means that the file is still in place, and must not be written.
    pub(super) fn read_json<T: JsonFile>(&mut self) -> Result<T, StoreError> {
        let path = self.json_path::<T>();
        let Some(bytes) = self.read_if_there(&path, MAX_BYTES)? else { return Ok(T::default()) };
        match parse(&bytes) {
            Ok(content) => Ok(content),
            Err(Unreadable::Newer) => Err(Unreadable::Newer.left_at(&path)),
            Err(why) => {
                self.set_aside(&path, why)?;
                Ok(T::default())
            }
        }
    }

    pub(super) fn write_json<T: JsonFile>(&self, content: &T) -> Result<(), StoreError> {
        let path = self.json_path::<T>();
        let bytes =
            render(content, MAX_BYTES).ok_or_else(|| Unreadable::TooLarge.left_at(&path))?;
        self.write(&path, &bytes)
    }

    /// Keeps a copy of a file that is about to lose its damaged entries, and says so.
    pub(super) fn copy_json_aside<T: JsonFile>(&mut self, why: Text) -> Result<(), StoreError> {
        let path = self.json_path::<T>();
        let bytes = self.read_if_there(&path, MAX_BYTES)?.unwrap_or_default();
        let name = self.spare_name(&path);
        self.write(&path.with_file_name(&name), &bytes)?;
        self.tell_of_copy(&path, why, &name);
        Ok(())
    }

    pub(super) fn json_path<T: JsonFile>(&self) -> PathBuf {
        self.folders.data.join(T::NAME)
    }
}

fn parse<T: JsonFile>(bytes: &[u8]) -> Result<T, Unreadable> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = text::decode(bytes).map_err(|error| Unreadable::DamagedAt { line: error.line })?;
    let damaged = |error: serde_json::Error| Unreadable::DamagedAt { line: error.line() };
    let Header { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    T::read(version, &text).map_err(damaged)
}

/// Laid out for people to read, if there is room. `None` if it is over `limit` even without that.
pub fn render<T: JsonFile>(content: &T, limit: u64) -> Option<Vec<u8>> {
    let file = Versioned { version: T::VERSION, content };
    let fits = |bytes: &Vec<u8>| bytes.len() as u64 <= limit;
    let laid_out = serde_json::to_vec_pretty(&file).ok().filter(fits);
    laid_out.or_else(|| serde_json::to_vec(&file).ok().filter(fits))
}
