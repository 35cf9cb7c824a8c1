//! Naming a level on the command line, and the options for reading its picture.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use crate::app::{LevelChoice, LevelFile};
use crate::game::Size;
use crate::level::{ReadOptions, builtins};
use crate::shell::failure::Failure;

#[derive(Args, Default)]
#[command(next_help_heading = "Reading a picture")]
pub struct ReadArgs {
    /// Pixels a tile, where the grid is not found right
    #[arg(long, value_name = "PIXELS", conflicts_with = "tiles", value_parser = value_parser!(u32).range(1..=8192))]
    cell: Option<u32>,
    /// Cut the picture into this many tiles, whatever it shows
    #[arg(long, value_name = "WxH")]
    tiles: Option<Size>,
    /// The lighter tone is the walls
    #[arg(long)]
    invert: bool,
}

impl ReadArgs {
    pub fn file(&self, path: &Path) -> LevelFile {
        LevelFile {
            path: path.into(),
            options: ReadOptions { cell: self.cell, tiles: self.tiles, invert: self.invert },
        }
    }

    /// A file, or else a built-in level or one of `own_levels` by its name.
    pub fn find_level(
        &self,
        name: &Path,
        own_levels: impl FnOnce() -> Vec<PathBuf>,
    ) -> Result<LevelChoice, Failure> {
        let file = |path: &Path| LevelChoice::File(self.file(path));
        let wanted = name.to_string_lossy().to_lowercase();
        let is_wanted = |part: Option<&std::ffi::OsStr>| {
            part.is_some_and(|part| part.to_string_lossy().to_lowercase() == wanted)
        };
        if name.is_file() {
            Ok(file(name))
        } else if let Some(builtin) =
            builtins().find(|builtin| builtin.id == wanted.replace(' ', "-"))
        {
            Ok(LevelChoice::Builtin(builtin))
        } else if let Some(path) = own_levels()
            .iter()
            .find(|path| is_wanted(path.file_stem()) || is_wanted(path.file_name()))
        {
            Ok(file(path))
        } else if name.exists() || name.extension().is_some() {
            // Reading it will say what is wrong.
            Ok(file(name))
        } else {
            let names: Vec<_> = builtins().map(|builtin| builtin.id).collect();
            Err(Failure::at(
                name,
                format_args!("no such file or level; name a PNG or one of: {}", names.join(", ")),
            ))
        }
    }

    /// Like [`Self::find_level`], but any other name is for a new PNG.
    pub fn file_to_edit(
        &self,
        name: &Path,
        own_levels: impl FnOnce() -> Vec<PathBuf>,
    ) -> Result<LevelFile, Failure> {
        let is_png =
            |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("png"));
        match self.find_level(name, own_levels) {
            _ if is_png(name) => Ok(self.file(name)),
            Ok(LevelChoice::File(file)) if file.path.exists() => Ok(file),
            _ if name.extension().is_none() => Ok(self.file(&name.with_extension("png"))),
            _ => Err(Failure::at(name, "a level is saved as a PNG; end the name with .png")),
        }
    }
}
