//! A pack that is being made: a folder, which may have no levels yet.

use std::path::{Path, PathBuf};

use crate::app::screens::editor::files::stem_for;
use crate::formats::cartridge::{self, Cartridge};
use crate::level::{self, LevelSource, LoadError, PackFile, PackSource, PathKind};
use crate::text::Text;
use crate::ui::{Context, short_error};

pub struct PackFolder {
    pub path: PathBuf,
    pub name: Text,
    pub file: PackFile,
    pub levels: Vec<LevelSource>,
    /// Of the levels.
    pub names: Vec<Text>,
}

impl PackFolder {
    pub fn open(path: &Path, cx: &Context) -> Result<Self, Text> {
        let files = cx.host.files();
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
        let own_name = |level: &LevelSource| level.level_file(files).ok()?.name;
        let names = levels.iter().map(|level| own_name(level).unwrap_or(level.title())).collect();
        Ok(Self { path: path.into(), name: source.title(), file, levels, names })
    }

    pub fn reread(&mut self, cx: &Context) -> Result<(), Text> {
        Self::open(&self.path, cx).map(|pack| *self = pack)
    }

    /// Changes `pack.toml` as it is on disk, keeping its comments.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut PackFile),
        cx: &mut Context,
    ) -> Result<(), Text> {
        self.reread(cx)?;
        change(&mut self.file);
        let path = level::pack_file_in(&self.path, cx.host.files());
        let old = level::read_toml(&path, cx.host.files()).map_err(short_error)?;
        let text = self.file.written_over(&old).map_err(|error| error.cause)?;
        cx.host.write_file(&path, text.as_bytes())?;
        self.reread(cx)
    }

    /// Returns where it went. It replaces only an earlier cartridge of a pack of this name.
    pub fn save_cartridge(&self, cx: &mut Context) -> Result<PathBuf, Text> {
        let (files, folder) = (cx.host.files(), cx.host.cartridges_folder());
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
        cx.host.write_file(&path, &png).map(|()| path)
    }
}
