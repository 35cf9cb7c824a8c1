//! A pack: levels in order, from a folder, a cartridge or the game's own assets.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::daily::DailyPuzzle;
use super::file::PackFile;
use super::folder::{Folder, UNPACKING_FILE, pack_file_in, read_toml};
use super::load::LoadError;
use super::misplaced::{no_levels, refuse_zip};
use super::names::stem;
use super::order::put_in_order;
use super::source::{Bundle, LevelSource, parse_pack_file, without_number};
use crate::formats::cartridge::{self, Cartridge, CartridgeError, MAX_LEVELS, MAX_UNPACKED_BYTES};
use crate::platform::{Memory, Platform};
use crate::text::{Text, t};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/packs");
/// The pack that `--stage` means when it is alone.
const CAMPAIGN: &str = "campaign";

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Builtin(String),
    Folder(PathBuf),
    Cartridge(PathBuf),
}

/// Where a pack is, known without looking at its levels.
#[derive(Clone, Debug)]
pub struct PackSource {
    place: Place,
    title: Text,
}

impl PackSource {
    pub fn builtins() -> impl Iterator<Item = Self> {
        Pack::builtins().iter().map(|pack| pack.source.clone())
    }

    /// The year of daily puzzles, which is built in but is not one of [`Self::builtins`].
    pub fn daily() -> Self {
        Self { place: Place::Builtin(DailyPuzzle::PACK.into()), title: t!("puzzle.daily.pack") }
    }

    pub fn folder(path: &Path, files: &dyn Platform) -> Self {
        let toml = read_toml(&pack_file_in(path, files), files);
        let name = toml.ok().and_then(|toml| PackFile::parse(&toml).ok()?.name);
        Self {
            place: Place::Folder(path.into()),
            title: name.unwrap_or(files.folder_name(path).into()),
        }
    }

    pub fn cartridge(path: &Path) -> Self {
        Self { place: Place::Cartridge(path.into()), title: stem(path).into() }
    }

    /// A cartridge goes by its file's name until it is opened.
    pub fn title(&self) -> Text {
        self.title.clone()
    }

    /// What names it again after `--pack`.
    pub fn argument(&self) -> PathBuf {
        match &self.place {
            Place::Builtin(id) => id.into(),
            Place::Folder(path) | Place::Cartridge(path) => path.clone(),
        }
    }

    /// Such as `campaign`.
    pub fn builtin_id(&self) -> Option<&str> {
        if let Place::Builtin(id) = &self.place { Some(id) } else { None }
    }

    /// Its folder, if it is one.
    pub fn path(&self) -> Option<&Path> {
        if let Place::Folder(path) = &self.place { Some(path) } else { None }
    }

    pub fn cartridge_path(&self) -> Option<&Path> {
        if let Place::Cartridge(path) = &self.place { Some(path) } else { None }
    }

    pub fn open(&self, files: &dyn Platform) -> Result<Pack, LoadError> {
        match &self.place {
            Place::Builtin(id) => Ok(Pack::builtin(id).expect("it is built in").clone()),
            Place::Folder(path) => Pack::in_folder(path, files),
            Place::Cartridge(path) => {
                refuse_zip(path, files)?;
                let png = files.read(path, cartridge::MAX_FILE_BYTES);
                let png = png.map_err(|cause| LoadError::new(path, cause))?;
                let contents =
                    Cartridge::from_png(&png).map_err(|cause| LoadError::new(path, cause))?;
                Ok(Pack::in_bundle(self.place.clone(), Bundle::new(path, false, contents)?))
            }
        }
    }
}

impl PartialEq for PackSource {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Eq for PackSource {}

#[derive(Clone, Debug)]
pub struct Pack {
    pub source: PackSource,
    pub name: Text,
    pub author: Option<Text>,
    /// Shown when every level is cleared.
    pub ending: Option<Text>,
    /// Its levels are also offered outside it, as bare maps.
    pub map_alone: bool,
    /// No stage is locked.
    pub opens_all: bool,
    /// At least one.
    pub levels: Vec<LevelSource>,
    /// `pack.toml`, as its maker saved it.
    toml: Vec<u8>,
}

impl Pack {
    /// The folders in `assets/packs`, in order.
    pub fn builtins() -> &'static [Self] {
        static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
            let assets = Memory::default();
            copy_files(&ASSETS, &assets);
            let bundled = |path: &PathBuf| {
                let contents = Pack::in_folder(path, &assets)?.to_cartridge(&assets)?;
                let id = without_number(&stem(path)).to_owned();
                let bundle = Bundle::new(id.as_ref(), true, contents)?;
                Ok(Pack::in_bundle(Place::Builtin(id), bundle))
            };
            let folders = Folder::or_empty("".as_ref(), &assets);
            let packs: Result<_, LoadError> = folders.entries().iter().map(bundled).collect();
            packs.expect("the tests open every built-in pack")
        });
        &PACKS
    }

    /// Such as `campaign`.
    pub fn builtin_ids() -> Vec<&'static str> {
        Self::builtins().iter().filter_map(|pack| pack.source.builtin_id()).collect()
    }

    /// The built-in levels that are offered outside their packs, such as `garden`.
    pub fn builtin_map_ids() -> Vec<&'static str> {
        let packs = Self::builtins().iter().filter(|pack| pack.map_alone);
        packs.flat_map(|pack| &pack.levels).filter_map(LevelSource::builtin_id).collect()
    }

    pub fn campaign() -> &'static Self {
        Self::builtin(CAMPAIGN).expect("it is built in")
    }

    pub fn builtin(id: &str) -> Option<&'static Self> {
        static DAILY: LazyLock<Pack> = LazyLock::new(|| {
            let PackSource { place, title } = PackSource::daily();
            let file = PackFile { name: Some(title), opens_all: true, ..PackFile::default() };
            let levels = DailyPuzzle::year().map(DailyPuzzle::source).collect();
            Pack::new(place, String::new(), file, Vec::new(), levels)
        });
        if id == DailyPuzzle::PACK {
            return Some(&DAILY);
        }
        Self::builtins().iter().find(|pack| pack.source.builtin_id() == Some(id))
    }

    /// Its stages are raced against the clock, and their pars are shown as times.
    pub fn is_time_trials(&self) -> bool {
        self.source.builtin_id() == Some("trials")
    }

    fn in_folder(path: &Path, files: &dyn Platform) -> Result<Self, LoadError> {
        if files.kind(&path.join(UNPACKING_FILE)).is_some() {
            return Err(LoadError::new(path, t!("pack.half-unpacked", file = UNPACKING_FILE)));
        }
        let folder = Folder::open(path, files)?;
        let toml = read_toml(&folder.pack_file(), files)?;
        let file = parse_pack_file(&folder.pack_file(), &toml)?;
        let levels = folder.levels(files).map(|level| LevelSource::in_folder(level, &folder));
        let mut levels: Vec<_> = levels.take(MAX_LEVELS + 1).collect();
        if levels.is_empty() {
            return Err(no_levels(path, files));
        }
        if levels.len() > MAX_LEVELS {
            return Err(LoadError::new(path, CartridgeError::TooManyLevels));
        }
        put_in_order(&mut levels, &file.order, LevelSource::file_stem);
        Ok(Self::new(Place::Folder(path.into()), files.folder_name(path), file, toml, levels))
    }

    fn in_bundle(place: Place, bundle: Bundle) -> Self {
        let bundle = Arc::new(bundle);
        let Cartridge { name, file: toml, levels } = &bundle.contents;
        let levels = (0..levels.len()).map(|index| LevelSource::in_bundle(&bundle, index));
        Self::new(place, name.clone(), bundle.file.clone(), toml.clone(), levels.collect())
    }

    fn new(
        place: Place,
        fallback_name: String,
        file: PackFile,
        toml: Vec<u8>,
        levels: Vec<LevelSource>,
    ) -> Self {
        let PackFile { name, author, ending, map_alone, opens_all, .. } = file;
        let name = name.unwrap_or(fallback_name.into());
        let source = PackSource { place, title: name.clone() };
        Self { source, name, author, ending, map_alone, opens_all, levels, toml }
    }

    /// The level with this number, counting from 1.
    pub fn stage(&self, number: usize) -> Result<&LevelSource, LoadError> {
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        let cause = t!("pack.no-stage", stage = number, last = self.levels.len());
        level.ok_or_else(|| LoadError::new(&self.source.argument(), cause))
    }

    /// Its files, just as they are.
    pub fn to_cartridge(&self, files: &dyn Platform) -> Result<Cartridge, LoadError> {
        let mut cartridge =
            Cartridge { name: self.name.to_string(), file: self.toml.clone(), levels: Vec::new() };
        for level in &self.levels {
            cartridge.levels.push(level.packed(MAX_UNPACKED_BYTES as u64, files)?);
            if cartridge.unpacked_bytes() > MAX_UNPACKED_BYTES {
                return Err(LoadError::new(&self.source.argument(), CartridgeError::TooLarge));
            }
        }
        Ok(cartridge)
    }
}

/// Copies the files of `folder`, and of every folder inside it.
fn copy_files(folder: &Dir, to: &Memory) {
    for file in folder.files() {
        to.insert(file.path().into(), file.contents().into());
    }
    for inner in folder.dirs() {
        copy_files(inner, to);
    }
}
