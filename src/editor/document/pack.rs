//! A pack that is being made: a folder, which may have no levels yet.

use std::path::{Path, PathBuf};

use super::files::{LevelFiles, entry_called, level_called, level_with_stem, stem_for};
use super::state::Document;
use super::wording::Wording;
use crate::formats::cartridge::{self, Cartridge, MAX_LEVELS};
use crate::level::{self, LevelSource, LoadError, PackFile, PackSource};
use crate::platform::PathKind;
use crate::text::{Text, t};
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
            Self::set(&path, PackField::Name, name, cx)?;
        }
        Ok(path)
    }

    pub fn open(path: &Path, cx: &Context) -> Result<Self, Text> {
        let files = cx.platform();
        let source = PackSource::folder(path, files);
        let file = PackToml::read(path, cx)?.file;
        let levels = match source.open(files) {
            Ok(pack) => pack.levels,
            Err(_) if !level::has_levels(path, files) => Vec::new(),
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
    pub fn set(folder: &Path, field: PackField, words: String, cx: &Context) -> Result<(), Text> {
        let mut toml = PackToml::read(folder, cx)?;
        let text = match field {
            PackField::Name => &mut toml.file.name,
            PackField::Author => &mut toml.file.author,
            PackField::Ending => &mut toml.file.ending,
        };
        Wording::usual(cx.ui().language).set(text, words);
        toml.write(cx)
    }

    /// Changes only `order` in `pack.toml`: no level's file is renamed, or even read.
    pub fn move_level(&mut self, from: usize, to: usize, cx: &Context) -> Result<(), Text> {
        let mut toml = PackToml::read(&self.path, cx)?;
        toml.file.order = self.levels.iter().map(|level| level.source.file_stem()).collect();
        move_item(&mut toml.file.order, from, to);
        toml.write(cx)?;
        move_item(&mut self.levels, from, to);
        Ok(())
    }

    /// Saves `document` as the last level.
    pub fn add(
        &mut self,
        name: &str,
        document: &mut Document,
        cx: &mut Context,
    ) -> Result<(), Text> {
        if self.levels.len() >= MAX_LEVELS {
            return Err(t!("pack.too-many", most = MAX_LEVELS));
        }
        let mut path = level_called(&self.path, name, document.is_text(), cx);
        let mut number = 1;
        while !LevelFiles::read(&path, cx)?.are_absent() {
            number += 1;
            // The number goes after the name is cut to length, or it might be cut off too.
            let stem = format!("{} {number}", stem_for(name));
            path = level_with_stem(&self.path, &stem, document.is_text(), cx);
        }
        document.save(&path, Some(name), cx)?;
        self.reread(cx)?;
        let last = self.levels.len().saturating_sub(1);
        match self.place_of(&path, cx) {
            Some(place) if place < last => self.move_level(place, last, cx),
            _ => Ok(()),
        }
    }

    /// The whole game, opening on this pack.
    pub fn save_web_page(&self, cx: &mut Context) -> Result<(), Text> {
        let files = cx.platform();
        let Some(transfers) = files.transfers() else { return Ok(()) };
        let pack = PackSource::folder(&self.path, files).open(files).map_err(short_error)?;
        let png = pack.cartridge_png(cx.ui().language, files).map_err(short_error)?;
        let title = cx.ui().say(&pack.name);
        let stem = stem_for(&title);
        let page = transfers.page_with_pack(&title, &format!("{stem}.png"), &png);
        cx.export(&format!("{stem}.html"), &page)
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
        let mut number = 1;
        while files.kind(&path).is_some_and(|kind| kind != PathKind::File || !is_own(&path)) {
            number += 1;
            path = folder.join(format!("{stem} {number}.png"));
        }
        cx.store.write_file(&path, &png)?;
        Ok(path)
    }
}

fn move_item<T>(items: &mut Vec<T>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
}

/// A folder's `pack.toml`, read so that it can be changed with its comments kept.
struct PackToml {
    path: PathBuf,
    text: Vec<u8>,
    file: PackFile,
}

impl PackToml {
    fn read(folder: &Path, cx: &Context) -> Result<Self, Text> {
        let path = level::pack_file_in(folder, cx.platform());
        let text = level::read_toml(&path, cx.platform()).map_err(short_error)?;
        let file = PackFile::parse(&text);
        let file = file.map_err(|error| short_error(LoadError::in_file(&path, error)))?;
        Ok(Self { path, text, file })
    }

    fn write(&self, cx: &Context) -> Result<(), Text> {
        let text = self.file.written_over(&self.text);
        let text = text.map_err(|error| short_error(LoadError::in_file(&self.path, error)))?;
        cx.store.write_file(&self.path, text.as_bytes())
    }
}
