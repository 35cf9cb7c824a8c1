//! Finds the level or pack that a name or a path means, and lists the player's own.

use std::path::{Path, PathBuf};

use super::code::code_named;
use super::daily::DailyPuzzle;
use super::folder::{Folder, PACK_FILE, PictureRole, has_levels, picture_role};
use super::load::LoadError;
use super::misplaced::{pack_inside, refuse_zip};
use super::names::{folded_name, has_extension, is_toml_name, stem};
use super::pack::{Pack, PackSource};
use super::picture::is_picture_name;
use super::source::LevelSource;
use crate::platform::{PathKind, Platform};
use crate::text::{Language, Text, closest, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playable {
    Level(LevelSource),
    Pack(PackSource),
}

impl Playable {
    fn into_level(self) -> Option<LevelSource> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    fn into_pack(self) -> Option<PackSource> {
        if let Self::Pack(pack) = self { Some(pack) } else { None }
    }

    /// `None` if it is built in.
    fn own_path(&self) -> Option<PathBuf> {
        match self {
            Self::Level(level) if level.builtin_id().is_none() => Some(level.argument()),
            Self::Pack(pack) if pack.builtin_id().is_none() => Some(pack.argument()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Found<T> {
    pub what: T,
    /// Says that a built-in was taken where the player has one of that name too.
    pub notice: Option<Text>,
}

/// What the player's `levels` folder holds, each in natural order.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub levels: Vec<LevelSource>,
    pub packs: Vec<PackSource>,
}

pub fn own_levels(levels_folder: &Path, files: &dyn Platform) -> Library {
    list_levels(levels_folder, |_| true, files)
}

fn list_levels(path: &Path, is_wanted: impl Fn(&Path) -> bool, files: &dyn Platform) -> Library {
    let folder = Folder::or_empty(path, files);
    let mut library = Library::default();
    for entry in folder.entries().iter().filter(|entry| is_wanted(entry)) {
        if files.kind(entry) == Some(PathKind::Folder) {
            // One that is a folder too deep, or in a zip, is listed so that it can say so.
            if has_levels(entry, files) || pack_inside(entry, files).is_some() {
                library.packs.push(PackSource::folder(entry, files));
            }
        } else if has_extension(entry, "zip") {
            library.packs.push(PackSource::cartridge(entry));
        } else if let Some(role) = folder.role(entry, files) {
            match role {
                PictureRole::Level => {
                    library.levels.push(LevelSource::in_folder(entry, &folder).alone())
                }
                PictureRole::Cartridge => library.packs.push(PackSource::cartridge(entry)),
                PictureRole::Output => {}
            }
        }
    }
    library
}

pub fn find(
    name: &Path,
    levels_folder: &Path,
    files: &dyn Platform,
) -> Result<Found<Playable>, LoadError> {
    NameSearch { name, levels_folder, files }.first(Some, Text::EMPTY)
}

pub fn find_level(
    name: &Path,
    levels_folder: &Path,
    files: &dyn Platform,
) -> Result<Found<LevelSource>, LoadError> {
    NameSearch { name, levels_folder, files }.first(Playable::into_level, t!("find.is-a-pack"))
}

pub fn find_pack(
    name: &Path,
    levels_folder: &Path,
    files: &dyn Platform,
) -> Result<Found<PackSource>, LoadError> {
    NameSearch { name, levels_folder, files }.first(Playable::into_pack, t!("find.is-a-level"))
}

struct NameSearch<'a> {
    name: &'a Path,
    levels_folder: &'a Path,
    files: &'a dyn Platform,
}

impl NameSearch<'_> {
    /// The first that is `wanted`. `otherwise` is the cause if only the other sort has this name.
    fn first<T>(
        &self,
        wanted: fn(Playable) -> Option<T>,
        otherwise: Text,
    ) -> Result<Found<T>, LoadError> {
        refuse_zip(self.name, self.files)?;
        let mut candidates = match code_named(self.name, self.files)? {
            Some(code) => vec![Playable::Level(LevelSource::of_code(code)?)],
            None => self.candidates(),
        };
        if candidates.is_empty() {
            candidates.push(Playable::Level(self.within_a_pack()?));
        }
        candidates.retain(|candidate| wanted(candidate.clone()).is_some());
        let notice = self.hiding_notice(&candidates);
        match candidates.into_iter().find_map(wanted) {
            Some(what) => Ok(Found { what, notice }),
            None => Err(LoadError::new(self.name, otherwise)),
        }
    }

    /// Says so if the best candidate is built in, and hides one of the player's.
    fn hiding_notice(&self, candidates: &[Playable]) -> Option<Text> {
        if candidates.first()?.own_path().is_some() {
            return None;
        }
        let mut own_paths = candidates.iter().filter_map(Playable::own_path);
        let hidden = own_paths.find(|path| path != self.name)?;
        let name = Text::verbatim(self.name.display());
        Some(t!("find.shadowed", name = name, path = Text::verbatim(hidden.display())))
    }

    /// All that the name could mean, best first. Only the built-in levels that stand alone come
    /// before the player's, so that a new built-in never takes over a command that works.
    fn candidates(&self) -> Vec<Playable> {
        let kind = self.files.kind(self.name);
        if kind == Some(PathKind::File) {
            return vec![self.file()];
        }
        let folder_here = || Playable::Pack(PackSource::folder(self.name, self.files));
        let has_levels_here = has_levels(self.name, self.files);
        let id = id_of(self.name);
        let own = self.own_namesakes();
        let mut candidates = Vec::new();
        if has_levels_here {
            candidates.push(folder_here());
        }
        candidates.extend(builtin_levels(&id, |pack| pack.map_alone));
        candidates.extend(own.levels.into_iter().map(Playable::Level));
        let builtin_pack = PackSource::builtins().find(|pack| pack.builtin_id() == Some(&id));
        candidates.extend(builtin_pack.map(Playable::Pack));
        candidates.extend(own.packs.into_iter().map(Playable::Pack));
        if id == DailyPuzzle::PACK {
            candidates.push(Playable::Pack(PackSource::daily()));
        }
        candidates.extend(builtin_levels(&id, |pack| !pack.map_alone));
        // As a last resort, so that opening it says that it is empty.
        if kind.is_some() && !has_levels_here {
            candidates.push(folder_here());
        }
        candidates
    }

    /// What has this name in the player's folder, with or without its extension.
    fn own_namesakes(&self) -> Library {
        let wanted = self.name.to_string_lossy().to_lowercase();
        let is_named =
            |entry: &Path| folded_name(entry) == wanted || stem(entry).to_lowercase() == wanted;
        list_levels(self.levels_folder, is_named, self.files)
    }

    fn file(&self) -> Playable {
        // A level's file stands for its picture, and a pack's for its folder.
        let parent = self.name.parent().unwrap_or(self.name);
        if is_toml_name(self.name)
            && let Some(picture) =
                Folder::or_empty(parent, self.files).picture_of(self.name, self.files)
        {
            Playable::Level(LevelSource::file(picture, self.files))
        } else if folded_name(self.name) == PACK_FILE {
            let folder = if parent == Path::new("") { Path::new(".") } else { parent };
            Playable::Pack(PackSource::folder(folder, self.files))
        } else if picture_role(self.name, self.files) == PictureRole::Cartridge {
            Playable::Pack(PackSource::cartridge(self.name))
        } else {
            Playable::Level(LevelSource::file(self.name, self.files))
        }
    }

    /// `PACK/LEVEL`, by the level's name or number.
    fn within_a_pack(&self) -> Result<LevelSource, LoadError> {
        let pack = self.enclosing_pack().ok_or_else(|| self.not_found())?;
        let id = id_of(self.name.file_name().unwrap_or_default());
        if pack == PackSource::daily()
            && let Some(day) = id.parse().ok().and_then(DailyPuzzle::numbered)
        {
            return Ok(day.source());
        }
        let pack = pack.open(self.files)?;
        if let Ok(number) = id.parse() {
            return pack.stage(number).cloned();
        }
        match pack.levels.iter().find(|level| self.is_called(level, &id)) {
            Some(level) => Ok(level.clone()),
            None => {
                Err(LoadError::new(self.name, t!("find.not-in-pack", last = pack.levels.len())))
            }
        }
    }

    fn is_called(&self, level: &LevelSource, id: &str) -> bool {
        let title = level.learn_title(self.files);
        level.builtin_id() == Some(id)
            || id_of(level.file_stem()) == id
            || Language::all().any(|language| id_of(title.say(language)) == id)
    }

    fn enclosing_pack(&self) -> Option<PackSource> {
        let name = self.name.parent()?;
        if name.file_name().is_none() || is_picture_name(self.name) || is_toml_name(self.name) {
            return None;
        }
        NameSearch { name, ..*self }.candidates().into_iter().find_map(Playable::into_pack)
    }

    fn not_found(&self) -> LoadError {
        // If it looks like a file, reading it says why it is not there.
        if self.name.extension().is_some()
            && let Err(cause) = self.files.read(self.name, 0)
        {
            return LoadError::new(self.name, cause);
        }
        let ids = [Pack::builtin_map_ids(), Pack::builtin_ids()].concat();
        let mut cause = t!("find.unknown", names = ids.join(", "));
        if let Some(meant) = closest(&id_of(self.name), ids) {
            cause = t!("find.unknown-but-near", cause = cause, word = meant);
        }
        LoadError::new(self.name, cause)
    }
}

fn builtin_levels(id: &str, is_searched: fn(&Pack) -> bool) -> Vec<Playable> {
    let mut found = Vec::new();
    for pack in Pack::builtins().iter().filter(|pack| is_searched(pack)) {
        for level in pack.levels.iter().filter(|level| level.builtin_id() == Some(id)) {
            found.push(Playable::Level(level.alone()));
        }
    }
    found
}

fn id_of(name: impl AsRef<Path>) -> String {
    name.as_ref().to_string_lossy().to_lowercase().replace(' ', "-")
}
