//! All that is stored as one file, for a platform whose folders the player cannot copy.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::Store;
use super::notices::{StoreError, Unreadable};
use crate::platform::PathKind;
use crate::text::{self, Text, t};

const FORMAT: &str = "pixel-snake backup";
const VERSION: u32 = 1;
/// The name of the format is within this many bytes of the start, in any encoding.
const HEAD_BYTES: usize = 256;

/// Each file's bytes, by its path in the data folder.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Backup(BTreeMap<PathBuf, Vec<u8>>);

#[derive(Serialize, Deserialize)]
struct BackupFile<Files> {
    format: String,
    version: u32,
    files: Files,
}

impl Backup {
    /// `None` if it is some other kind of file.
    pub fn from_bytes(bytes: &[u8]) -> Option<Result<Self, Text>> {
        let head =
            text::decode(&bytes[..bytes.len().min(HEAD_BYTES)]).unwrap_or_else(|it| it.lossy);
        if !head.contains(&format!("\"{FORMAT}\"")) || !head.trim_start().starts_with('{') {
            return None;
        }
        Some(Self::read(bytes).map_err(|why| t!("backup.unreadable", why = why.text())))
    }

    fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let text = text::decode(bytes).or(Err(Unreadable::Damaged))?;
        let file: BackupFile<serde_json::Value> =
            serde_json::from_str(&text).or(Err(Unreadable::Damaged))?;
        if file.version > VERSION {
            return Err(Unreadable::Newer);
        }
        let mut backup = Self::default();
        for (name, encoded) in file.files.as_object().ok_or(Unreadable::Damaged)? {
            let path = PathBuf::from(name);
            let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
            match encoded.as_str().and_then(|it| BASE64_STANDARD.decode(it).ok()) {
                Some(bytes) if stays_inside && !name.is_empty() => backup.0.insert(path, bytes),
                _ => return Err(Unreadable::Damaged),
            };
        }
        Ok(backup)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut files = BTreeMap::new();
        for (path, bytes) in &self.0 {
            let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
            files.insert(parts.join("/"), BASE64_STANDARD.encode(bytes));
        }
        let file = BackupFile { format: FORMAT.into(), version: VERSION, files };
        serde_json::to_vec_pretty(&file).unwrap_or_default()
    }
}

impl Store {
    pub fn backup(&self) -> Result<Backup, Text> {
        let mut backup = Backup::default();
        let mut pending = self.platform.list(&self.folders.data).unwrap_or_default();
        while let Some(path) = pending.pop() {
            let refuse = |error| StoreError::new(&path, error).text();
            if self.platform.kind(&path) == Some(PathKind::Folder) {
                pending.extend(self.platform.list(&path).map_err(refuse)?);
            } else if let Ok(name) = path.strip_prefix(&self.folders.data) {
                backup.0.insert(name.into(), self.platform.read(&path, u64::MAX).map_err(refuse)?);
            }
        }
        Ok(backup)
    }

    /// How many stored files would be changed by restoring it.
    pub fn replaced_by(&self, backup: &Backup) -> usize {
        let differs = |(name, bytes): &(&PathBuf, &Vec<u8>)| {
            self.stored(name).is_some_and(|stored| stored != **bytes)
        };
        backup.0.iter().filter(differs).count()
    }

    /// Writes all of its files or none, and leaves the others. Open the store afresh afterwards.
    pub fn restore(&self, backup: &Backup) -> Result<(), Text> {
        let mut written: Vec<(PathBuf, Option<Vec<u8>>)> = Vec::new();
        for (name, bytes) in &backup.0 {
            let path = self.folders.data.join(name);
            let before = self.stored(name);
            if let Err(reason) = self.write_file(&path, bytes) {
                // In reverse, so that there is always the room that there was.
                for (path, before) in written.into_iter().rev() {
                    match before {
                        Some(bytes) => self.write_file(&path, &bytes)?,
                        None => self.remove_file(&path),
                    }
                }
                return Err(reason);
            }
            written.push((path, before));
        }
        Ok(())
    }

    fn stored(&self, name: &Path) -> Option<Vec<u8>> {
        self.platform.read(&self.folders.data.join(name), u64::MAX).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Memory;

    fn store_with(files: &[(&str, &str)]) -> Store {
        let file =
            |&(name, text): &(&str, &str)| (Path::new(Memory::FOLDER).join(name), text.into());
        Store::in_memory(files.iter().map(file).collect())
    }

    #[test]
    fn a_backup_replaces_its_own_files_and_leaves_the_others() {
        let bytes = store_with(&[("scores.json", "old"), ("levels/蛇/a.png", "\0")])
            .backup()
            .unwrap()
            .to_bytes();
        let backup = Backup::from_bytes(&bytes).unwrap().unwrap();
        let store = store_with(&[("scores.json", "new"), ("levels/b.png", "b")]);
        assert_eq!(store.replaced_by(&backup), 1);
        store.restore(&backup).unwrap();
        let wanted = [("scores.json", "old"), ("levels/蛇/a.png", "\0"), ("levels/b.png", "b")];
        assert_eq!(store.backup(), store_with(&wanted).backup());
    }

    #[test]
    fn version_1_is_read_also_with_a_byte_order_mark() {
        let file = include_bytes!("../../tests/fixtures/backup-v1.json");
        let wanted = store_with(&[("settings.toml", "version = 1\nsound = false\n")]).backup();
        assert_eq!(Backup::from_bytes(file).as_ref(), Some(&wanted));
        assert_eq!(Backup::from_bytes(&[&b"\xef\xbb\xbf"[..], file].concat()), Some(wanted));
    }

    #[test]
    fn a_newer_or_damaged_backup_is_refused_and_another_file_is_not_one() {
        let read = |version: u32, files: &str| {
            let file =
                format!(r#"{{"format": "{FORMAT}", "version": {version}, "files": {files}}}"#);
            Backup::read(file.as_bytes())
        };
        assert_eq!(read(2, "[]"), Err(Unreadable::Newer));
        for files in [r#"{"../a": ""}"#, r#"{"/a": ""}"#, r#"{"": ""}"#, r#"{"a": "?"}"#, "{"] {
            assert_eq!(read(1, files), Err(Unreadable::Damaged), "{files}");
        }
        assert_eq!(Backup::from_bytes(br#"{"version": 2}"#), None);
    }
}
