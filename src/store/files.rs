//! The platform's calls, with errors that name their file.

use std::io;
use std::path::{Path, PathBuf};

use super::Store;
use super::notices::{StoreError, Unreadable};
use crate::platform::Lock;
use crate::text::{Text, t};

impl Store {
    /// The error is ready to show.
    pub fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), Text> {
        self.write(path, bytes).map_err(|error| error.text())
    }

    /// For a file that does no harm if it stays.
    pub fn remove_file(&self, path: &Path) {
        _ = self.platform.remove(path);
    }

    /// Where things go that are for the player to take away. `kind` names their usual folder.
    pub fn folder_for_exports(&self, kind: &str) -> PathBuf {
        match self.platform.transfers() {
            Some(transfers) => transfers.downloads_folder(),
            None => self.folders.data.join(kind),
        }
    }

    /// As valid text that means the same from any folder.
    pub fn stored_path(&self, path: &Path) -> PathBuf {
        let whole: PathBuf = self.folders.working.join(path).components().collect();
        whole.to_string_lossy().as_ref().into()
    }

    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        self.platform.write(path, bytes).map_err(|error| StoreError::new(path, error))
    }

    /// `None` if there is no such file.
    pub(super) fn read_if_there(
        &self,
        path: &Path,
        limit: u64,
    ) -> Result<Option<Vec<u8>>, StoreError> {
        match self.platform.read(path, limit) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(StoreError::new(path, error)),
        }
    }

    /// Keeps other running games out of `folder` until the result is dropped.
    pub(super) fn lock(&self, folder: &Path) -> Result<Box<dyn Lock>, StoreError> {
        self.platform.lock(&folder.join(".lock")).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => StoreError::new(folder, t!("store.locked")),
            _ => StoreError::new(folder, error),
        })
    }

    /// Renames a file that cannot be read to a free name like `scores.json.kept-1`, and says so.
    /// After an error it must not be written.
    pub(super) fn set_aside(&mut self, path: &Path, why: Unreadable) -> Result<(), StoreError> {
        let name = self.spare_name(path);
        self.platform.rename(path, &path.with_file_name(&name)).map_err(|_| why.left_at(path))?;
        self.tell_of_copy(path, why.text(), &name);
        Ok(())
    }

    pub(super) fn spare_name(&self, path: &Path) -> String {
        let old_name = path.file_name().unwrap_or_default().display();
        let mut number = 1;
        loop {
            let name = format!("{old_name}.kept-{number}");
            if self.platform.stamp(&path.with_file_name(&name)).is_none() {
                return name;
            }
            number += 1;
        }
    }

    pub(super) fn tell_of_copy(&mut self, path: &Path, why: Text, name: &str) {
        let notice = StoreError::new(path, t!("store.set_aside", why = why, name = name));
        self.notices.tell(notice.text());
    }
}
