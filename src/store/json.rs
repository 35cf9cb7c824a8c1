//! JSON files that carry their format's version.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;
use super::notices::{StoreError, Unreadable};
use crate::text;

const MAX_BYTES: u64 = 32 << 20;

pub trait JsonFile: Default + Serialize + DeserializeOwned {
    /// In the data folder.
    const NAME: &str;
    /// The one that is written.
    const VERSION: u32;

    /// Reads a file of a version before [`Self::VERSION`]. This suits a format that only grew.
    fn upgrade(_version: u32, text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }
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
        match self.read_if_there(&path, MAX_BYTES)?.map(|bytes| parse(&bytes)) {
            Some(Ok(content)) => Ok(content),
            Some(Err(why)) => self.set_aside(&path, why).map(|()| T::default()),
            None => Ok(T::default()),
        }
    }

    pub(super) fn write_json<T: JsonFile>(&self, content: &T) -> Result<(), StoreError> {
        self.write(&self.json_path::<T>(), &render(content))
    }

    fn json_path<T: JsonFile>(&self) -> PathBuf {
        self.folders.data.join(T::NAME)
    }
}

fn parse<T: JsonFile>(bytes: &[u8]) -> Result<T, Unreadable> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = text::decode(bytes).map_err(|error| Unreadable::DamagedAt { line: error.line })?;
    let damaged = |error: serde_json::Error| Unreadable::DamagedAt { line: error.line() };
    match serde_json::from_str::<Header>(&text).map_err(damaged)?.version {
        version if version > T::VERSION => Err(Unreadable::Newer),
        version if version < T::VERSION => T::upgrade(version, &text).map_err(damaged),
        _ => serde_json::from_str(&text).map_err(damaged),
    }
}

pub fn render<T: JsonFile>(content: &T) -> Vec<u8> {
    let json = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, content });
    json.expect("saved data is plain strings, numbers and lists")
}
