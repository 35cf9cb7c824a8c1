//! Which files in a folder are levels, and which file goes with each. No level is decoded.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::file;
use super::load::LoadError;
use super::names::{folded_name, has_extension, is_toml_name, name_parts, stem, without_added_txt};
use super::picture::{MAX_FILE_BYTES, is_picture_name};
use crate::formats::cartridge;
use crate::formats::output_label::{self, OutputLabel};
use crate::platform::{PathKind, Platform};

pub const PACK_FILE: &str = "pack.toml";
/// A folder has this while a pack's files are being moved into it.
pub const UNPACKING_FILE: &str = ".snake-unpacking";
/// How much of a PNG to read for its top row, which a profile or a thumbnail may push back.
const HEAD_BYTES: [u64; 3] = [8 << 10, 256 << 10, cartridge::MAX_FILE_BYTES];

pub(super) struct Folder {
    path: PathBuf,
    /// All that is not hidden, in natural order.
    entries: Vec<PathBuf>,
    /// By their stems in lower case.
    namesakes: BTreeMap<String, Vec<PathBuf>>,
}

impl Folder {
    pub fn open(path: &Path, files: &dyn Platform) -> Result<Self, LoadError> {
        let entries = files.list(path).map_err(|cause| LoadError::new(path, cause))?;
        Ok(Self::of(path, entries))
    }

    /// A folder that cannot be listed counts as empty.
    pub fn or_empty(path: &Path, files: &dyn Platform) -> Self {
        Self::of(path, files.list(path).unwrap_or_default())
    }

    fn of(path: &Path, mut entries: Vec<PathBuf>) -> Self {
        entries.sort_by_cached_key(|entry| (name_parts(&stem(entry)), stem(entry), entry.clone()));
        let mut namesakes = BTreeMap::<_, Vec<_>>::new();
        for entry in &entries {
            namesakes.entry(stem(entry).to_lowercase()).or_default().push(entry.clone());
        }
        entries.retain(|entry| !stem(entry).starts_with('.'));
        Self { path: path.into(), entries, namesakes }
    }

    pub fn entries(&self) -> &[PathBuf] {
        &self.entries
    }

    /// Pictures and text levels.
    pub fn levels(&self, files: &dyn Platform) -> impl Iterator<Item = &PathBuf> {
        self.entries.iter().filter(move |entry| self.role(entry, files) == Some(PictureRole::Level))
    }

    /// `None` for a file that is neither a text level nor a picture in use.
    pub fn role(&self, entry: &Path, files: &dyn Platform) -> Option<PictureRole> {
        if is_picture_name(entry) {
            let is_replaced = self.replacement(entry, files).is_some();
            return if is_replaced { None } else { Some(picture_role(entry, files)) };
        }
        let is_text_level = is_toml_name(entry)
            && stem(entry).to_lowercase() + ".toml" != PACK_FILE
            && self.picture_of(entry, files).is_none()
            && file::has_rows(&read_toml(entry, files).unwrap_or_default());
        if is_text_level { Some(PictureRole::Level) } else { None }
    }

    /// The editor saves any picture as a PNG beside it, which is the level from then on.
    pub fn replacement(&self, picture: &Path, files: &dyn Platform) -> Option<&PathBuf> {
        if has_extension(picture, "png") || !is_picture_name(picture) {
            return None;
        }
        let mut pngs = self.namesakes(picture).filter(|other| has_extension(other, "png"));
        pngs.find(|png| picture_role(png, files) == PictureRole::Level)
    }

    /// Where `pack.toml` is, or would be.
    pub fn pack_file(&self) -> PathBuf {
        self.existing_spelling(self.path.join(PACK_FILE))
    }

    /// Where the level's file is, or would be. `pack.png` can have none.
    pub fn level_file(&self, level: &Path) -> Option<PathBuf> {
        if is_toml_name(level) {
            return Some(level.into());
        }
        let file = level.with_extension("toml");
        if folded_name(&file) == PACK_FILE { None } else { Some(self.existing_spelling(file)) }
    }

    /// Where its maker's clear of the level is, or would be.
    pub fn proof(&self, level: &Path) -> PathBuf {
        self.existing_spelling(level.with_file_name(stem(level) + ".replay"))
    }

    /// The picture that a level's file belongs to.
    pub fn picture_of(&self, file: &Path, files: &dyn Platform) -> Option<&PathBuf> {
        self.namesakes(file).find(|picture| {
            is_picture_name(picture)
                && self.level_file(picture).is_some_and(|it| it.file_name() == file.file_name())
                && self.role(picture, files) == Some(PictureRole::Level)
        })
    }

    fn namesakes(&self, path: &Path) -> impl Iterator<Item = &PathBuf> + use<'_> {
        self.namesakes.get(&stem(path).to_lowercase()).into_iter().flatten()
    }

    /// Letter case does not matter, so that a pack is the same on every system.
    fn existing_spelling(&self, wanted: PathBuf) -> PathBuf {
        let is_alike =
            |path: &&PathBuf| folded_name(&without_added_txt(path)) == folded_name(&wanted);
        let alike = self.namesakes(&wanted).filter(is_alike);
        let best = alike.min_by_key(|path| (path.file_stem() != wanted.file_stem(), *path));
        best.cloned().unwrap_or(wanted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PictureRole {
    /// Anything else, so that a broken picture is reported and not passed over.
    Level,
    Cartridge,
    /// A preview, a shot, a golden image or a GIF that the game wrote.
    Output,
}

pub(super) fn picture_role(path: &Path, files: &dyn Platform) -> PictureRole {
    let read = |limit| files.read(path, limit).unwrap_or_default();
    for limit in HEAD_BYTES {
        let head = read(limit);
        if !head.starts_with(b"\x89PNG") {
            let is_export = head.starts_with(b"GIF8") && output_label::is_in(&head);
            return if is_export { PictureRole::Output } else { PictureRole::Level };
        }
        if output_label::is_in(&head) && OutputLabel::of_png(&read(MAX_FILE_BYTES)).is_some() {
            return PictureRole::Output;
        }
        let has_more = head.len() as u64 > limit;
        match cartridge::is_cartridge(&head) {
            Some(true) => return PictureRole::Cartridge,
            None if has_more => {}
            _ => break,
        }
    }
    PictureRole::Level
}

/// Cartridges count, and the game's own outputs do not.
pub fn has_levels(folder: &Path, files: &dyn Platform) -> bool {
    let folder = Folder::or_empty(folder, files);
    let mut roles = folder.entries().iter().filter_map(|entry| folder.role(entry, files));
    roles.any(|role| role != PictureRole::Output)
}

/// The picture whose level's file a `.toml` of this name would be.
pub fn picture_beside(file: &Path, files: &dyn Platform) -> Option<PathBuf> {
    Folder::or_empty(file.parent()?, files).picture_of(file, files).cloned()
}

/// Where the folder's `pack.toml` is, or would be.
pub fn pack_file_in(folder: &Path, files: &dyn Platform) -> PathBuf {
    Folder::or_empty(folder, files).pack_file()
}

/// A level's file or a pack's, which is empty if there is none.
pub fn read_toml(path: &Path, files: &dyn Platform) -> Result<Vec<u8>, LoadError> {
    if files.kind(path) != Some(PathKind::File) {
        return Ok(Vec::new());
    }
    files.read(path, file::MAX_FILE_BYTES).map_err(|cause| LoadError::new(path, cause))
}
