//! Where a level is, known without decoding its picture.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::file::{Choices, LevelFile, PackFile};
use super::folder::{Folder, PACK_FILE, read_toml};
use super::journal::LevelPair;
use super::load::LoadError;
use super::model::{Level, options_on};
use super::names::{is_toml_name, stem};
use super::picture::{self, MAX_FILE_BYTES, Rgb};
use crate::formats::cartridge::{Cartridge, PackedLevel, is_cartridge};
use crate::formats::output_label::OutputLabel;
use crate::formats::replay;
use crate::game::Grid;
use crate::options::{OptionId, Options, Scope};
use crate::platform::Platform;
use crate::text::{Text, t};
use crate::view::Painting;

/// Enough for a card, and few enough for a pack of hundreds.
const THUMBNAIL_PIXELS: usize = 160 * 160;

/// A pack that is held in memory: a cartridge, or one that is built in.
pub(super) struct Bundle {
    /// The cartridge's path, or the built-in pack's id.
    pub argument: PathBuf,
    pub is_builtin: bool,
    pub file: PackFile,
    pub contents: Cartridge,
}

#[derive(Clone)]
enum LevelPlace {
    /// A text level's `picture` is its `.toml`.
    Disk {
        picture: PathBuf,
        file: Option<PathBuf>,
        pack_file: PathBuf,
        proof: PathBuf,
    },
    Bundled {
        bundle: Arc<Bundle>,
        index: usize,
    },
}

#[derive(Clone)]
pub struct LevelSource {
    place: LevelPlace,
    /// Found when it is first needed, so that a large pack is listed within a frame.
    title: Arc<OnceLock<Text>>,
    /// It was not reached through its pack.
    is_alone: bool,
    /// The code that it came in, if it did.
    code: Option<Arc<str>>,
}

impl LevelSource {
    /// A picture or a text level, which need not exist yet, with its file and its folder's `pack.toml`.
    pub fn file(picture: &Path, files: &dyn Platform) -> Self {
        let folder = Folder::or_empty(picture.parent().unwrap_or(Path::new("")), files);
        let source = Self::in_folder(picture, &folder).alone();
        source.learn_title(files);
        source
    }

    pub(super) fn in_folder(picture: &Path, folder: &Folder) -> Self {
        Self::at(LevelPlace::Disk {
            picture: picture.into(),
            file: folder.level_file(picture),
            pack_file: folder.pack_file(),
            proof: folder.proof(picture),
        })
    }

    pub(super) fn in_bundle(bundle: &Arc<Bundle>, index: usize) -> Self {
        Self::at(LevelPlace::Bundled { bundle: bundle.clone(), index })
    }

    fn at(place: LevelPlace) -> Self {
        Self { place, title: Arc::default(), is_alone: false, code: None }
    }

    pub(super) fn with_code(self, code: String) -> Self {
        Self { code: Some(code.into()), ..self }
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    /// The level as it is played outside its pack: only its map, if the pack says `map-alone`.
    pub fn alone(&self) -> Self {
        Self { is_alone: true, ..self.clone() }
    }

    /// Its name. One that was listed from a folder goes by its picture's until it is loaded.
    pub fn title(&self) -> Text {
        match &self.place {
            LevelPlace::Bundled { bundle, index } => self
                .title
                .get_or_init(|| self.name_in(&bundle.contents.levels[*index].file))
                .clone(),
            LevelPlace::Disk { .. } => self.title.get().cloned().unwrap_or(self.file_stem().into()),
        }
    }

    pub(super) fn learn_title(&self, files: &dyn Platform) -> &Text {
        self.title.get_or_init(|| self.name_in(&self.toml(files).unwrap_or_default()))
    }

    /// A fault in the file is left for loading to report.
    fn name_in(&self, toml: &[u8]) -> Text {
        LevelFile::parse(toml).ok().and_then(|file| file.name).unwrap_or(self.file_stem().into())
    }

    /// What its picture is called, less its extension.
    pub fn file_stem(&self) -> String {
        match &self.place {
            LevelPlace::Disk { picture, .. } => stem(picture),
            LevelPlace::Bundled { bundle, index } => bundle.contents.levels[*index].name.clone(),
        }
    }

    /// Such as `old-town`.
    pub fn builtin_id(&self) -> Option<&str> {
        let LevelPlace::Bundled { bundle, index } = &self.place else { return None };
        bundle.is_builtin.then(|| without_number(&bundle.contents.levels[*index].name))
    }

    /// What names it again after `--level`, but for a code only a nickname.
    pub fn argument(&self) -> PathBuf {
        match &self.place {
            LevelPlace::Disk { picture, .. } => picture.clone(),
            LevelPlace::Bundled { bundle, index } => match self.builtin_id() {
                Some(id) if self.is_alone && bundle.file.map_alone => id.into(),
                Some(id) => format!("{}/{id}", bundle.argument.display()).into(),
                None if self.code.is_some() => bundle.argument.clone(),
                None => bundle.argument.join((index + 1).to_string()),
            },
        }
    }

    /// Whether its tiles are the `rows` of its file, and not a picture.
    pub fn is_text(&self) -> bool {
        match &self.place {
            LevelPlace::Disk { picture, .. } => is_toml_name(picture),
            LevelPlace::Bundled { bundle, index } => {
                bundle.contents.levels[*index].picture.is_empty()
            }
        }
    }

    /// Its picture or its text, if that is a file of its own.
    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            LevelPlace::Disk { picture, .. } => Some(picture),
            LevelPlace::Bundled { .. } => None,
        }
    }

    /// Where its `.toml` is, or would be.
    pub fn file_path(&self) -> Option<&Path> {
        match &self.place {
            LevelPlace::Disk { file, .. } => file.as_deref(),
            LevelPlace::Bundled { .. } => None,
        }
    }

    /// Where `NAME.replay`, its maker's clear, is or would be.
    pub fn proof_path(&self) -> Option<&Path> {
        match &self.place {
            LevelPlace::Disk { proof, .. } => Some(proof),
            LevelPlace::Bundled { .. } => None,
        }
    }

    /// Whether it is played without the rules that its maker gave it.
    pub fn is_bare_map(&self, files: &dyn Platform) -> bool {
        self.is_alone && self.pack_file(files).is_ok_and(|pack| pack.map_alone)
    }

    /// The files whose coming, going or changing would change it.
    pub fn watched(&self) -> Vec<PathBuf> {
        let LevelPlace::Disk { picture, file, pack_file, .. } = &self.place else {
            return Vec::new();
        };
        [picture].into_iter().chain(file).chain([pack_file]).cloned().collect()
    }

    /// The files that it is read from, its cartridge included.
    pub fn inputs(&self) -> Vec<PathBuf> {
        match &self.place {
            LevelPlace::Bundled { bundle, .. } if !bundle.is_builtin => {
                vec![bundle.argument.clone()]
            }
            _ => self.watched(),
        }
    }

    pub fn load(&self, flags: &Options, files: &dyn Platform) -> Result<Level, LoadError> {
        self.learn_title(files);
        let mut file = self.level_file(files)?;
        let pack = self.pack_file(files)?;
        file.choices.options = file.options();
        let has_own_goal = flags.or(&file.choices.options).has(OptionId::Goal);
        let flags = Choices { options: flags.clone(), ..Choices::default() };
        let at_fault = |cause: Text| LoadError::new(&self.argument(), cause);
        file.choices = file.choices.or(&pack.defaults).map_err(|error| at_fault(error.text()))?;
        if self.is_alone && pack.map_alone {
            let is_kept = |scope| matches!(scope, Scope::Reading | Scope::Look);
            file.choices.options = file.choices.options.filtered(|row| is_kept(row.scope));
            file.par = None;
            file.body.clear();
        }
        file.choices = flags.or(&file.choices).map_err(|error| at_fault(error.text()))?;
        let png = self.picture(MAX_FILE_BYTES, files)?;
        if png.starts_with(replay::MAGIC) {
            return Err(at_fault(t!("file.is_replay")));
        }
        if is_cartridge(&png) == Some(true) {
            return Err(at_fault(t!("load.cartridge")));
        }
        if OutputLabel::of_png(&png).is_some() {
            return Err(at_fault(t!("load.output")));
        }
        if self.is_text() && file.rows.is_none() {
            return Err(at_fault(t!("load.no-rows")));
        }
        let mut level = Level::read(&png, file, self.file_stem().into()).map_err(at_fault)?;
        if !has_own_goal {
            level.options = options_on(&level.map, &Options::default(), &level.options);
        }
        Ok(level)
    }

    /// As it is listed: with no flags, and with a thumbnail of any art of its own.
    pub fn preview(&self, files: &dyn Platform) -> Result<Level, LoadError> {
        let mut level = self.load(&Options::default(), files)?;
        self.add_painting(&mut level, THUMBNAIL_PIXELS, files);
        Ok(level)
    }

    /// If the `level` that was loaded from here is played on its own art.
    pub fn add_painting(&self, level: &mut Level, most_pixels: usize, files: &dyn Platform) {
        if level.options.config().scenery.is_own() {
            level.painting = self.painting(level, most_pixels, files);
        }
    }

    /// The ground of the `level` that was loaded from here, for `world = "own"`.
    pub fn painting(
        &self,
        level: &Level,
        most_pixels: usize,
        files: &dyn Platform,
    ) -> Option<Arc<Painting>> {
        let bytes = self.picture(MAX_FILE_BYTES, files).ok()?;
        picture::painting(&bytes, &level.grid, level.map.kinds(), most_pixels).ok().map(Arc::new)
    }

    /// Its picture, at most `side` pixels each way.
    pub fn thumbnail(&self, side: usize, files: &dyn Platform) -> Option<Grid<Rgb>> {
        picture::thumbnail(&self.picture(MAX_FILE_BYTES, files).ok()?, side).ok()
    }

    /// What the level says for itself.
    pub fn level_file(&self, files: &dyn Platform) -> Result<LevelFile, LoadError> {
        let file = LevelFile::parse(&self.toml(files)?).map_err(|error| {
            let within = || self.argument().with_file_name("").join(self.file_stem() + ".toml");
            LoadError::in_file(&self.file_path().map_or_else(within, PathBuf::from), error)
        })?;
        if file.rows.is_some() && !self.is_text() {
            return Err(LoadError::new(&self.argument(), t!("load.rows-and-picture")));
        }
        Ok(file)
    }

    /// What its pack says.
    pub fn pack_file(&self, files: &dyn Platform) -> Result<PackFile, LoadError> {
        match &self.place {
            LevelPlace::Disk { pack_file, .. } => {
                parse_pack_file(pack_file, &read_toml(pack_file, files)?)
            }
            LevelPlace::Bundled { bundle, .. } => Ok(bundle.file.clone()),
        }
    }

    /// With at most one byte more of the picture than `limit`.
    pub fn packed(&self, limit: u64, files: &dyn Platform) -> Result<PackedLevel, LoadError> {
        let picture = self.picture(limit, files)?.into();
        let file = self.toml(files)?.into();
        Ok(PackedLevel { name: self.file_stem(), picture, file })
    }

    fn picture(&self, limit: u64, files: &dyn Platform) -> Result<Cow<'_, [u8]>, LoadError> {
        match &self.place {
            // A text level that has gone fails below, as a picture would.
            LevelPlace::Disk { picture, .. } if self.is_text() && files.kind(picture).is_some() => {
                Ok(Cow::default())
            }
            LevelPlace::Disk { picture, .. } => files
                .read(picture, limit)
                .map(Cow::from)
                .map_err(|cause| LoadError::new(picture, cause)),
            LevelPlace::Bundled { bundle, index } => {
                Ok(Cow::from(&bundle.contents.levels[*index].picture))
            }
        }
    }

    fn toml(&self, files: &dyn Platform) -> Result<Cow<'_, [u8]>, LoadError> {
        match &self.place {
            LevelPlace::Disk { picture, file: Some(toml), .. } => {
                LevelPair { picture, toml, platform: files }.read_toml().map(Cow::from)
            }
            LevelPlace::Disk { file: None, .. } => Ok(Cow::default()),
            LevelPlace::Bundled { bundle, index } => {
                Ok(Cow::from(&bundle.contents.levels[*index].file))
            }
        }
    }
}

impl PartialEq for LevelSource {
    fn eq(&self, other: &Self) -> bool {
        self.argument() == other.argument()
    }
}

impl Eq for LevelSource {}

impl fmt::Debug for LevelSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.argument().fmt(f)
    }
}

impl Bundle {
    pub fn new(argument: &Path, is_builtin: bool, contents: Cartridge) -> Result<Self, LoadError> {
        let file = parse_pack_file(&argument.join(PACK_FILE), &contents.file)?;
        Ok(Self { argument: argument.into(), is_builtin, file, contents })
    }
}

pub(super) fn parse_pack_file(path: &Path, bytes: &[u8]) -> Result<PackFile, LoadError> {
    PackFile::parse(bytes).map_err(|error| LoadError::in_file(path, error))
}

/// A built-in's id is its name without the number that puts it in order: `01-garden` is `garden`.
pub fn without_number(name: &str) -> &str {
    match name.split_once('-') {
        Some((number, id)) if number.parse::<u32>().is_ok() => id,
        _ => name,
    }
}
