//! A disk, as the loading of levels and packs sees it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk::Disk;
use crate::level::{Files, LoadError, PathKind};
use crate::shell::failure::Failure;
use crate::text::Text;

impl Files for Disk {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Text> {
        Disk::read(self, path, limit).map_err(|error| cause(&error))
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Text> {
        let mut entries = self.pretended_in(folder);
        match fs::read_dir(Path::new(".").join(folder)) {
            Ok(real) => entries.extend(real.flatten().map(|entry| folder.join(entry.file_name()))),
            Err(error) if entries.is_empty() => return Err(cause(&error)),
            Err(_) => {}
        }
        entries.sort();
        entries.dedup();
        Ok(entries)
    }

    fn kind(&self, path: &Path) -> Option<PathKind> {
        self.stamp(path).map_or_else(
            || self.pretended_in(path).first().map(|_| PathKind::Folder),
            |_| Some(if path.is_dir() { PathKind::Folder } else { PathKind::File }),
        )
    }

    fn folder_name(&self, folder: &Path) -> String {
        let whole = || fs::canonicalize(folder).ok()?.file_name().map(PathBuf::from);
        let name = folder.file_name().map(PathBuf::from).or_else(whole);
        name.unwrap_or_default().to_string_lossy().into()
    }
}

fn cause(error: &io::Error) -> Text {
    match Failure::io(Path::new(""), error) {
        Failure::Message { cause, .. } => cause,
        other => other.text(),
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::about(&error.path, error.located_cause())
    }
}
