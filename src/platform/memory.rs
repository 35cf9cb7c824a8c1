//! A platform that saves nothing, for tests and scripts.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::date::Date;
use super::seam::{Lock, PathKind, Platform, Stamp};

/// Its clones share what they hold, as two running copies share a disk.
#[derive(Clone, Default)]
pub struct Memory {
    contents: Arc<Mutex<Contents>>,
    beneath: Option<Arc<dyn Platform>>,
}

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, File>,
    /// Hidden here, though they may still be there beneath.
    removed: BTreeSet<PathBuf>,
    locked: BTreeSet<PathBuf>,
    /// Goes up with each write and each seed.
    counter: u64,
    clipboard: Option<String>,
    today: Option<Date>,
}

struct File {
    bytes: Vec<u8>,
    modified: Duration,
}

impl Memory {
    /// Stands for the player's folder. It is never looked for beneath.
    pub const FOLDER: &str = "(not saved)";

    /// Reads what `beneath` holds, and has its date and languages, but never changes it.
    pub fn over(beneath: impl Platform + 'static) -> Self {
        Self { beneath: Some(Arc::new(beneath)), ..Self::default() }
    }

    pub fn insert(&self, key: PathBuf, bytes: Vec<u8>) {
        let modified = Duration::from_secs(self.count());
        let mut contents = self.contents();
        contents.removed.remove(&key);
        contents.files.insert(key, File { bytes, modified });
    }

    #[cfg(test)]
    pub fn set_today(&self, date: Date) {
        self.contents().today = Some(date);
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count(&self) -> u64 {
        let mut contents = self.contents();
        contents.counter += 1;
        contents.counter
    }

    /// Where else to look for `key`.
    fn beneath(&self, key: &Path) -> Option<&dyn Platform> {
        if key.starts_with(Self::FOLDER) || self.contents().removed.contains(key) {
            return None;
        }
        self.beneath.as_deref()
    }

    fn own_entries(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let mut entries = BTreeSet::new();
        for key in self.contents().files.keys() {
            if let Some(entry) = key.ancestors().find(|path| path.parent() == Some(folder)) {
                entries.insert(entry.into());
            }
        }
        entries
    }

    fn own_stamp(&self, key: &Path) -> Option<Stamp> {
        let contents = self.contents();
        // Keys are sorted, so a folder's first file comes straight after the folder's own name.
        let (first, file) = contents.files.range(key.to_owned()..).next()?;
        if first == key {
            let bytes = file.bytes.len() as u64;
            Some(Stamp { kind: PathKind::File, bytes, modified: file.modified })
        } else if first.starts_with(key) {
            // Like a real folder's, its stamp changes when a file comes or goes.
            let inside = contents.files.iter().filter(|(path, _)| path.starts_with(key));
            let modified = inside.clone().map(|(_, file)| file.modified).max()?;
            Some(Stamp { kind: PathKind::Folder, bytes: inside.count() as u64, modified })
        } else {
            None
        }
    }
}

impl FromIterator<(PathBuf, Vec<u8>)> for Memory {
    fn from_iter<I: IntoIterator<Item = (PathBuf, Vec<u8>)>>(files: I) -> Self {
        let memory = Self::default();
        for (key, bytes) in files {
            memory.insert(key, bytes);
        }
        memory
    }
}

impl Platform for Memory {
    fn read(&self, key: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if let Some(file) = self.contents().files.get(key) {
            let length = limit.saturating_add(1).min(file.bytes.len() as u64);
            return Ok(file.bytes[..length as usize].into());
        }
        self.beneath(key).ok_or(io::ErrorKind::NotFound)?.read(key, limit)
    }

    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
        self.insert(key.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        self.stamp(key).ok_or(io::ErrorKind::NotFound)?;
        let mut contents = self.contents();
        contents.files.remove(key);
        contents.removed.insert(key.into());
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut entries = self.own_entries(folder);
        let others = match self.beneath(folder) {
            Some(beneath) => beneath.list(folder),
            None => Err(io::ErrorKind::NotFound.into()),
        };
        match others {
            Ok(others) => {
                entries.extend(others.into_iter().filter(|key| self.beneath(key).is_some()))
            }
            Err(error) if entries.is_empty() => return Err(error),
            Err(_) => {}
        }
        Ok(entries.into_iter().collect())
    }

    fn stamp(&self, key: &Path) -> Option<Stamp> {
        self.own_stamp(key).or_else(|| self.beneath(key)?.stamp(key))
    }

    fn lock(&self, key: &Path) -> io::Result<Box<dyn Lock>> {
        if !self.contents().locked.insert(key.into()) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(MemoryLock { memory: self.clone(), key: key.into() }))
    }

    fn is_locked(&self, key: &Path) -> bool {
        self.contents().locked.contains(key)
    }

    fn today(&self) -> Date {
        if let Some(date) = self.contents().today {
            return date;
        }
        self.beneath.as_ref().map_or(Date::at(0), |beneath| beneath.today())
    }

    fn seed(&self) -> u64 {
        self.beneath.as_ref().map_or_else(|| self.count(), |beneath| beneath.seed())
    }

    fn languages(&self) -> Vec<String> {
        self.beneath.as_ref().map_or(Vec::new(), |beneath| beneath.languages())
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.contents().clipboard = Some(text.into());
        Ok(())
    }

    fn pasted(&self) -> Option<String> {
        self.contents().clipboard.clone()
    }

    fn real_folder(&self, folder: &Path) -> PathBuf {
        self.beneath.as_ref().map_or(folder.into(), |beneath| beneath.real_folder(folder))
    }
}

struct MemoryLock {
    memory: Memory,
    key: PathBuf,
}

impl Lock for MemoryLock {}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        self.memory.contents().locked.remove(&self.key);
    }
}
