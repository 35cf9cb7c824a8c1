//! Says what to do with a pack that arrived still wrapped: in a zip, or in one folder too many.

use std::path::{Path, PathBuf};

use super::folder::{Folder, PictureRole, has_levels};
use super::load::LoadError;
use crate::platform::{PathKind, Platform};
use crate::text::{Text, t};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// Goes by the content, whatever the file is called.
pub(super) fn refuse_zip(path: &Path, files: &dyn Platform) -> Result<(), LoadError> {
    let is_zip = files.kind(path) == Some(PathKind::File)
        && files.read(path, 4).is_ok_and(|head| head.starts_with(ZIP_SIGNATURE));
    if is_zip { Err(LoadError::new(path, t!("pack.zipped"))) } else { Ok(()) }
}

/// A folder of levels or a cartridge that is inside `folder`.
pub(super) fn pack_inside(folder: &Path, files: &dyn Platform) -> Option<PathBuf> {
    let folder = Folder::or_empty(folder, files);
    let is_pack = |entry: &&PathBuf| match files.kind(entry) {
        Some(PathKind::Folder) => has_levels(entry, files),
        _ => folder.role(entry, files) == Some(PictureRole::Cartridge),
    };
    folder.entries().iter().find(is_pack).cloned()
}

/// For a folder that has no level of its own.
pub(super) fn no_levels(folder: &Path, files: &dyn Platform) -> LoadError {
    let Some(inner) = pack_inside(folder, files) else {
        return LoadError::new(folder, t!("pack.empty"));
    };
    let name = Text::verbatim(inner.file_name().unwrap_or_default().display());
    LoadError::new(folder, t!("pack.too-deep", name = name, path = Text::verbatim(inner.display())))
}
