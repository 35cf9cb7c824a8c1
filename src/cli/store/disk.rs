//! The few things that storage does with files, for real or only in memory.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use crate::app::Stamp;
use crate::cli::failure::Failure;
use crate::cli::{atomic, files};
use crate::text::t;

/// Stands for the data folder when nothing is saved. It is never looked for on the real disk.
pub const PRETEND_FOLDER: &str = "(not saved)";
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// An unfinished file this old was left by a game that was killed.
const LITTER_AGE: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub enum Disk {
    Real,
    /// Reads fall through to the real disk, but writes stay here.
    Pretend(PretendFiles),
}

/// Its clones share the files.
#[derive(Clone, Default)]
pub struct PretendFiles(Arc<Mutex<BTreeMap<PathBuf, Vec<u8>>>>);

impl PretendFiles {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Disk {
    pub fn pretend() -> Self {
        Self::Pretend(PretendFiles::default())
    }

    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self {
            Self::Pretend(memory) if memory.files().contains_key(path) => {
                Ok(memory.files()[path].clone())
            }
            Self::Pretend(_) if path.starts_with(PRETEND_FOLDER) => {
                Err(io::ErrorKind::NotFound.into())
            }
            _ => files::read_bounded(path, limit),
        }
    }

    /// `None` if there is no such file.
    pub fn read_if_there(&self, path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Failure> {
        match self.read(path, limit) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| Failure::io(path, &error)),
        }
    }

    pub fn stamp(&self, path: &Path) -> Option<Stamp> {
        match self {
            Self::Pretend(memory) if memory.files().contains_key(path) => {
                Some(Stamp { modified: None, bytes: memory.files()[path].len() as u64 })
            }
            _ => fs::metadata(path)
                .ok()
                .map(|file| Stamp { modified: file.modified().ok(), bytes: file.len() }),
        }
    }

    pub fn make_folder(&self, folder: &Path) -> Result<(), Failure> {
        match self {
            Self::Real => fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error)),
            Self::Pretend(_) => Ok(()),
        }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        self.make_folder(path.parent().unwrap_or(path))?;
        match self {
            Self::Real => atomic::write(path, bytes)?,
            Self::Pretend(memory) => _ = memory.files().insert(path.into(), bytes.into()),
        }
        Ok(())
    }

    pub fn remove(&self, path: &Path) {
        match self {
            Self::Real => _ = fs::remove_file(path),
            Self::Pretend(memory) => _ = memory.files().remove(path),
        }
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let Self::Pretend(memory) = self else { return atomic::rename(from, to) };
        let bytes = memory.files().remove(from).ok_or(io::ErrorKind::NotFound)?;
        memory.files().insert(to.into(), bytes);
        Ok(())
    }

    /// Renames a file to the first free name like `scores.json.kept-1`, and returns that name.
    pub fn set_aside(&self, path: &Path) -> Result<String, Failure> {
        let name =
            |number| format!("{}.kept-{number}", path.file_name().unwrap_or_default().display());
        let name = (1..)
            .map(name)
            .find(|name| self.stamp(&path.with_file_name(name)).is_none())
            .unwrap_or_default();
        self.rename(path, &path.with_file_name(&name))
            .map_err(|error| Failure::io(path, &error))?;
        Ok(name)
    }

    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        match self {
            Self::Real => fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .collect(),
            Self::Pretend(memory) => memory
                .files()
                .keys()
                .filter(|path| path.parent() == Some(folder))
                .cloned()
                .collect(),
        }
    }

    /// The files and folders that pretended writes have put in `folder`.
    pub fn pretended_in(&self, folder: &Path) -> Vec<PathBuf> {
        let Self::Pretend(memory) = self else { return Vec::new() };
        let files = memory.files();
        let paths = files.keys().flat_map(|path| path.ancestors());
        paths.filter(|path| path.parent() == Some(folder)).map(PathBuf::from).collect()
    }

    /// Keeps other running games out of `folder` until the result is dropped. Where locks do
    /// not work at all, saving goes ahead without one.
    pub fn lock(&self, folder: &Path) -> Result<Option<File>, Failure> {
        let Self::Real = self else { return Ok(None) };
        self.make_folder(folder)?;
        let Ok(file) =
            File::options().append(true).read(true).create(true).open(folder.join(".lock"))
        else {
            return Ok(None);
        };
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(_)) => return Ok(None),
                Ok(()) => return Ok(Some(file)),
            }
        }
        Err(Failure::about(folder, t!("store.locked")))
    }

    /// Makes a file that [`Self::is_held`] until the result is dropped or the process ends.
    pub fn hold(&self, path: &Path) -> Result<Option<File>, Failure> {
        let Self::Real = self else { return Ok(None) };
        self.make_folder(path.parent().unwrap_or(path))?;
        let file = File::create(path).map_err(|error| Failure::io(path, &error))?;
        _ = file.lock();
        Ok(Some(file))
    }

    /// The lock is shared, so that two who only ask do not take each other for the holder.
    pub fn is_held(&self, path: &Path) -> bool {
        let is_locked =
            |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        matches!(self, Self::Real) && File::open(path).is_ok_and(is_locked)
    }

    /// Removes the unfinished files that kills have left.
    pub fn sweep(&self, folder: &Path) {
        for path in self.list(folder) {
            let is_unfinished = path
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(atomic::TEMPORARY_PREFIX));
            let age = || SystemTime::now().duration_since(self.stamp(&path)?.modified?).ok();
            if is_unfinished && age().is_some_and(|age| age > LITTER_AGE) {
                self.remove(&path);
            }
        }
    }
}
