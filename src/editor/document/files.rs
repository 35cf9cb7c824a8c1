//! A level's two files, as they are on disk.

use std::path::{Path, PathBuf};

use crate::formats::cartridge;
use crate::game::Fingerprint;
use crate::gfx::font;
use crate::level::{self, LevelFile, LevelPair, LevelSource, LoadError};
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

const BRIEF_NAME_DOTS: i32 = 90;

pub struct LevelFiles {
    pub source: LevelSource,
    picture: PictureFacts,
    /// Empty if there is none.
    pub toml: Vec<u8>,
    /// While there is no picture here, one of the same name in another format.
    pub namesake: Option<PathBuf>,
}

/// Kept in place of the picture's bytes, which may be many.
struct PictureFacts {
    is_absent: bool,
    is_cartridge: bool,
    fingerprint: Fingerprint,
}

impl PictureFacts {
    fn of(png: &[u8]) -> Self {
        Self {
            is_absent: png.is_empty(),
            is_cartridge: cartridge::is_cartridge(png) == Some(true),
            fingerprint: Fingerprint::EMPTY.bytes(png.iter().copied()).number(png.len() as u64),
        }
    }
}

impl LevelFiles {
    pub fn read(path: &Path, cx: &Context) -> Result<Self, Text> {
        let files = cx.platform();
        let source = LevelSource::file(path, files);
        let mut png = Vec::new();
        if !source.is_text() && files.kind(path).is_some() {
            let read = files.read(path, level::MAX_FILE_BYTES);
            png = read.map_err(|cause| short_error(LoadError::new(path, cause)))?;
        }
        let toml = match pair(&source, cx) {
            Some(pair) => pair.read_toml().map_err(short_error)?,
            None => Vec::new(),
        };
        let namesake =
            if png.is_empty() && !source.is_text() { namesake_of(path, cx) } else { None };
        Ok(Self { source, picture: PictureFacts::of(&png), toml, namesake })
    }

    pub fn are_absent(&self) -> bool {
        self.picture.is_absent && self.toml.is_empty() && self.namesake.is_none()
    }

    pub fn has_picture(&self) -> bool {
        !self.picture.is_absent
    }

    /// Whether another program made the picture, so that it may hold more than a map.
    pub fn is_foreign(&self, cx: &Context) -> bool {
        let level = || self.source.load(&Default::default(), cx.platform());
        self.has_picture() && !level().is_ok_and(|level| level.saved_by_game)
    }

    pub fn is_cartridge(&self) -> bool {
        self.picture.is_cartridge
    }

    /// By content, since a copy or a checkout changes a file's date and nothing else.
    pub fn fingerprint(&self) -> Fingerprint {
        self.picture.fingerprint.bytes(self.toml.iter().copied())
    }

    /// Writes both or neither. `template` is the text whose comments the file keeps.
    pub fn write(
        &mut self,
        picture: Option<Vec<u8>>,
        file: &LevelFile,
        template: &[u8],
        cx: &Context,
    ) -> Result<(), Text> {
        let mut text = file.written_over(template).map_err(|error| error.cause)?;
        let has_comments = text.contains('#');
        if *file == LevelFile::default() && !has_comments {
            text.clear();
        }
        if let Some(pair) = pair(&self.source, cx) {
            pair.write(picture.as_deref(), text.as_bytes()).map_err(short_error)?;
        } else if !text.is_empty() {
            return Err(t!("editor.called-pack"));
        } else if let Some(png) = &picture {
            cx.store.write_file(&self.source.argument(), png)?;
        }
        if let Some(png) = &picture {
            self.picture = PictureFacts::of(png);
        }
        self.toml = text.into();
        Ok(())
    }
}

fn namesake_of(picture: &Path, cx: &Context) -> Option<PathBuf> {
    let stem = |path: &Path| file_name(&path.with_extension("")).to_lowercase();
    let entries = Listing::of(picture.parent()?, cx).entries;
    entries.into_iter().find(|other| {
        level::is_picture_name(other)
            && stem(other) == stem(picture)
            && other.file_name() != picture.file_name()
    })
}

/// `None` for a level called `pack`, which can have no `.toml`.
fn pair<'a>(source: &'a LevelSource, cx: &'a Context) -> Option<LevelPair<'a>> {
    Some(LevelPair { picture: source.path()?, toml: source.file_path()?, platform: cx.platform() })
}

/// What a folder held when it was listed.
#[derive(Default)]
pub struct Listing {
    pub path: PathBuf,
    pub entries: Vec<PathBuf>,
}

impl Listing {
    /// A folder that cannot be listed counts as empty.
    pub fn of(path: &Path, cx: &Context) -> Self {
        let mut entries = cx.platform().list(path).unwrap_or_default();
        entries.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        Self { path: path.into(), entries }
    }

    pub fn is_stale(&self, cx: &Context) -> bool {
        Self::of(&self.path, cx).entries != self.entries
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Short enough to leave room for a question about it.
pub fn brief_name(path: &Path) -> String {
    font::elide(&file_name(path), 1, BRIEF_NAME_DOTS)
}

/// Where a level with this name goes in `folder`.
pub fn level_called(folder: &Path, name: &str, is_text: bool, cx: &Context) -> PathBuf {
    // `pack.toml` is the folder's, so a level of that name could have no file.
    let spare = if stem_for(name).eq_ignore_ascii_case("pack") { "_" } else { "" };
    level_with_stem(folder, &(stem_for(name) + spare), is_text, cx)
}

/// A level that is there already keeps its form, since a picture and rows cannot share a name.
pub fn level_with_stem(folder: &Path, stem: &str, is_text: bool, cx: &Context) -> PathBuf {
    let levels = level::own_levels(folder, cx.platform()).levels;
    let is_alike = |level: &LevelSource| level.file_stem().to_lowercase() == stem.to_lowercase();
    match levels.into_iter().find(is_alike) {
        Some(level) if level.is_text() => level.argument(),
        None if is_text => entry_called(folder, &format!("{stem}.toml"), cx),
        _ => entry_called(folder, &format!("{stem}.png"), cx),
    }
}

/// Text that a maker typed, as a name that any system takes and that no listing hides.
pub fn stem_for(name: &str) -> String {
    level::safe_stem(name.trim_start_matches(['.', ' ']))
}

/// What in `folder` is called `name` in any letter case, or else where that would be.
pub fn entry_called(folder: &Path, name: &str, cx: &Context) -> PathBuf {
    let entries = Listing::of(folder, cx).entries;
    let exact = folder.join(name);
    if entries.contains(&exact) {
        return exact;
    }
    let is_alike = |path: &PathBuf| file_name(path).to_lowercase() == name.to_lowercase();
    entries.into_iter().find(is_alike).unwrap_or(exact)
}
