//! Which files in a folder are levels, and which file goes with each. No level is decoded.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::file;
use super::load::LoadError;
use super::picture::{MAX_FILE_BYTES, is_picture_name};
use crate::formats::cartridge;
use crate::formats::output_label::{self, OutputLabel};
use crate::platform::{PathKind, Platform};

pub const PACK_FILE: &str = "pack.toml";
/// A folder has this while a pack's files are being moved into it.
pub const UNPACKING_FILE: &str = ".snake-unpacking";
/// How much of a PNG to read for its top row, which a profile or a thumbnail may push back.
const HEADS: [u64; 3] = [8 << 10, 256 << 10, cartridge::MAX_FILE_BYTES];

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
            return self.replacement(entry, files).is_none().then(|| picture_role(entry, files));
        }
        let is_text_level = is_toml_name(entry)
            && stem(entry).to_lowercase() + ".toml" != PACK_FILE
            && self.picture_of(entry, files).is_none()
            && file::has_rows(&read_toml(entry, files).unwrap_or_default());
        is_text_level.then_some(PictureRole::Level)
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
        self.as_spelt(self.path.join(PACK_FILE))
    }

    /// Where the level's file is, or would be. `pack.png` can have none.
    pub fn level_file(&self, level: &Path) -> Option<PathBuf> {
        if is_toml_name(level) {
            return Some(level.into());
        }
        let file = level.with_extension("toml");
        if folded_name(&file) == PACK_FILE { None } else { Some(self.as_spelt(file)) }
    }

    /// Where its maker's clear of the level is, or would be.
    pub fn proof(&self, level: &Path) -> PathBuf {
        self.as_spelt(level.with_file_name(stem(level) + ".replay"))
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
    fn as_spelt(&self, wanted: PathBuf) -> PathBuf {
        let is_alike = |path: &&PathBuf| folded_name(&as_meant(path)) == folded_name(&wanted);
        let alike = self.namesakes(&wanted).filter(is_alike);
        let best = alike.min_by_key(|path| (path.file_stem() != wanted.file_stem(), *path));
        best.cloned().unwrap_or(wanted)
    }
}

/// Numbers go by their value, so `2` is before `03` and `10`. Letter case and spaces do not count.
pub fn natural_order(one: &str, other: &str) -> Ordering {
    name_parts(one).cmp(&name_parts(other))
}

/// A character of a name, or a whole number. The fields are in the order that they are compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NamePart {
    /// Every number is `0`, which gives it a digit's place among the other characters.
    character: char,
    /// Without leading zeros, a longer number is a greater one.
    digit_count: usize,
    digits: String,
}

fn name_parts(name: &str) -> Vec<NamePart> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let mut parts = Vec::new();
    for run in characters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
            parts.push(NamePart { character: '0', digit_count: digits.len(), digits });
        } else if !run[0].is_whitespace() {
            parts.push(NamePart { character: run[0], digit_count: 0, digits: String::new() });
        }
    }
    parts
}

pub(super) fn stem(path: &Path) -> String {
    as_meant(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Notepad adds `.txt` to a new file's name, and Explorer then hides it.
fn as_meant(path: &Path) -> PathBuf {
    let bare = path.with_extension("");
    if has_extension(path, "txt") && has_extension(&bare, "toml") { bare } else { path.into() }
}

pub fn is_toml_name(path: &Path) -> bool {
    has_extension(&as_meant(path), "toml")
}

pub(super) fn folded_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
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
    for limit in HEADS {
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

/// Text levels count, and the game's own outputs do not.
pub fn has_pictures(folder: &Path, files: &dyn Platform) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_however_they_are_written() {
        let huge = "9".repeat(50);
        let names =
            ["-", "0", "1", "1-2", "1-10", "2", "03", "010", "11", &huge, "a 2", "A10", "b"];
        for pair in names.windows(2) {
            assert_eq!(natural_order(pair[0], pair[1]), Ordering::Less, "{pair:?}");
        }
    }
}
