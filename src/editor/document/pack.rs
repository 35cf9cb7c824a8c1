//! A pack that is being made: a folder, which may have no levels yet.

use std::path::{Path, PathBuf};

use super::files::{entry_called, stem_for};
use super::wording::Wording;
use crate::formats::cartridge::{self, Cartridge};
use crate::level::{self, LevelSource, LoadError, PackFile, PackSource};
use crate::platform::PathKind;
use crate::text::Text;
use crate::ui::{Context, short_error};

/// What a pack says of itself.
#[derive(Clone, Copy, PartialEq)]
pub enum PackField {
    Name,
    Author,
    Ending,
}

impl PackField {
    pub const ALL: [Self; 3] = [Self::Name, Self::Author, Self::Ending];

    pub fn of(self, file: &PackFile) -> Option<&Text> {
        match self {
            Self::Name => file.name.as_ref(),
            Self::Author => file.author.as_ref(),
            Self::Ending => file.ending.as_ref(),
        }
    }
}

pub struct PackFolder {
    pub path: PathBuf,
    pub name: Text,
    pub file: PackFile,
    pub levels: Vec<PackLevel>,
}

pub struct PackLevel {
    pub source: LevelSource,
    pub name: Text,
}

impl PackFolder {
    /// Where a pack with this name goes.
    pub fn path_for(name: &str, cx: &mut Context) -> PathBuf {
        entry_called(&cx.store.levels_folder(), &stem_for(name), cx)
    }

    /// Returns its folder. A name that is taken gives the pack that has it.
    pub fn create(name: String, cx: &mut Context) -> Result<PathBuf, Text> {
        let path = Self::path_for(&name, cx);
        if cx.platform().kind(&path).is_none() {
            Self::open(&path, cx)?.set(PackField::Name, name, cx)?;
        }
        Ok(path)
    }

    pub fn open(path: &Path, cx: &Context) -> Result<Self, Text> {
        let files = cx.platform();
        let source = PackSource::folder(path, files);
        let toml_path = level::pack_file_in(path, files);
        let toml = level::read_toml(&toml_path, files).map_err(short_error)?;
        let file = PackFile::parse(&toml)
            .map_err(|error| short_error(LoadError::in_file(&toml_path, error)))?;
        let levels = match source.open(files) {
            Ok(pack) => pack.levels,
            Err(_) if !level::has_pictures(path, files) => Vec::new(),
            Err(error) => return Err(short_error(error)),
        };
        let with_name = |source: LevelSource| {
            let own_name = source.level_file(files).ok().and_then(|file| file.name);
            PackLevel { name: own_name.unwrap_or(source.title()), source }
        };
        let levels = levels.into_iter().map(with_name).collect();
        Ok(Self { path: path.into(), name: source.title(), file, levels })
    }

    pub fn reread(&mut self, cx: &Context) -> Result<(), Text> {
        *self = Self::open(&self.path, cx)?;
        Ok(())
    }

    pub fn place_of(&self, picture: &Path, cx: &Context) -> Option<usize> {
        let is_it = |level: &PackLevel| cx.platform().is_same(&level.source.argument(), picture);
        self.levels.iter().position(is_it)
    }

    /// In the window's language.
    pub fn set(&mut self, field: PackField, words: String, cx: &mut Context) -> Result<(), Text> {
        let text = match field {
            PackField::Name => &mut self.file.name,
            PackField::Author => &mut self.file.author,
            PackField::Ending => &mut self.file.ending,
        };
        Wording::usual(cx.ui().language).set(text, words);
        self.write_file(cx)
    }

    /// Keeps the comments in `pack.toml`.
    fn write_file(&self, cx: &mut Context) -> Result<(), Text> {
        let path = level::pack_file_in(&self.path, cx.platform());
        let old = level::read_toml(&path, cx.platform()).map_err(short_error)?;
        let text = self.file.written_over(&old).map_err(|error| error.cause)?;
        cx.store.write_file(&path, text.as_bytes())
    }

    /// Returns where it went. It replaces only an earlier cartridge of a pack of this name.
    pub fn save_cartridge(&self, cx: &mut Context) -> Result<PathBuf, Text> {
        let files = cx.platform();
        let folder = cx.store.cartridges_folder();
        let pack = PackSource::folder(&self.path, files).open(files).map_err(short_error)?;
        let png = pack.cartridge_png(cx.ui().language, files).map_err(short_error)?;
        let is_own = |path: &Path| {
            let png = files.read(path, cartridge::MAX_FILE_BYTES).unwrap_or_default();
            Cartridge::from_png(&png).is_ok_and(|earlier| earlier.name == pack.name.to_string())
        };
        let stem = stem_for(&cx.ui().say(&pack.name));
        let mut path = folder.join(format!("{stem}.png"));
        for number in 2.. {
            match files.kind(&path) {
                None => break,
                Some(PathKind::File) if is_own(&path) => break,
                Some(_) => path = folder.join(format!("{stem} {number}.png")),
            }
        }
        cx.store.write_file(&path, &png)?;
        Ok(path)
    }
}
