//! A level's two files, as they are on disk.

use std::path::{Path, PathBuf};

use crate::formats::cartridge;
use crate::game::Fingerprint;
use crate::gfx::font;
use crate::level::{self, LevelFile, LevelSource, LoadError};
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

const BRIEF_NAME_DOTS: i32 = 90;

pub struct LevelFiles {
    pub source: LevelSource,
    picture: PictureFacts,
    /// Empty if there is none.
    pub toml: Vec<u8>,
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
        let picture = files.kind(path).map(|_| files.read(path, level::MAX_FILE_BYTES));
        let picture =
            picture.transpose().map_err(|cause| short_error(LoadError::new(path, cause)))?;
        let toml = source.file_path().map(|toml| level::read_toml(toml, files));
        let toml = toml.transpose().map_err(short_error)?.unwrap_or_default();
        Ok(Self { source, picture: PictureFacts::of(&picture.unwrap_or_default()), toml })
    }

    pub fn are_absent(&self) -> bool {
        self.picture.is_absent && self.toml.is_empty()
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
        cx: &mut Context,
    ) -> Result<(), Text> {
        let text = file.written_over(template).map_err(|error| error.cause)?;
        let is_needed = *file != LevelFile::default() || text.contains('#');
        let toml_path = self.source.file_path();
        if is_needed && toml_path.is_none() {
            return Err(t!("editor.called-pack"));
        }
        let toml_path = toml_path.filter(|_| is_needed || !self.toml.is_empty());
        let changed_toml = toml_path.filter(|_| text.as_bytes() != self.toml);
        if let Some(path) = changed_toml {
            cx.store.write_file(path, text.as_bytes())?;
        }
        if let Some(picture) = picture {
            if let Err(reason) = cx.store.write_file(&self.source.argument(), &picture) {
                match changed_toml {
                    Some(path) if self.toml.is_empty() => cx.store.remove_file(path),
                    Some(path) => _ = cx.store.write_file(path, &self.toml),
                    None => {}
                }
                return Err(reason);
            }
            self.picture = PictureFacts::of(&picture);
        }
        if let Some(path) = toml_path {
            if !is_needed {
                cx.store.remove_file(path);
            }
            self.toml = if cx.platform().stamp(path).is_some() { text.into() } else { Vec::new() };
        }
        Ok(())
    }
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
pub fn picture_called(folder: &Path, name: &str, cx: &Context) -> PathBuf {
    // `pack.toml` is the folder's, so a level of that name could have no file.
    let spare = if stem_for(name).eq_ignore_ascii_case("pack") { "_" } else { "" };
    entry_called(folder, &format!("{}{spare}.png", stem_for(name)), cx)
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
