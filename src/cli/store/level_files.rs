//! A disk, as the loading of levels and packs sees it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk::Disk;
use crate::cli::failure::Failure;
use crate::level::{Files, LoadError, PathKind};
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
        tiny_sort::stable::sort(&mut entries);
        entries.dedup();
        Ok(entries)
    }

    fn kind(&self, path: &Path) -> Option<PathKind> {
        if path.is_dir() || !self.pretended_in(path).is_empty() {
            return Some(PathKind::Folder);
        }
        // A link to nothing counts, so that reading it says what is wrong.
        (self.stamp(path).is_some() || path.is_symlink()).then_some(PathKind::File)
    }

    fn real_folder(&self, folder: &Path) -> PathBuf {
        let folder = Path::new(".").join(folder);
        fs::canonicalize(&folder).or_else(|_| std::path::absolute(&folder)).unwrap_or(folder)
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
