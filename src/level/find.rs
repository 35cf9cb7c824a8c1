//! Finds the level or pack that a name or a path means, and lists the player's own.

use std::path::Path;

use super::folder::{Folder, PACK_FILE, PictureRole, has_extension, has_pictures, picture_role};
use super::load::LoadError;
use super::pack::{Pack, PackSource};
use super::source::LevelSource;
use crate::platform::{PathKind, Platform};
use crate::text::{Language, Text, closest, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playable {
    Level(LevelSource),
    Pack(PackSource),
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
    let (folder, mut library) = (Folder::or_empty(levels_folder, files), Library::default());
    for entry in folder.entries() {
        match own(entry, &folder, files) {
            Some(Playable::Level(level)) => library.levels.push(level),
            Some(Playable::Pack(pack)) => library.packs.push(pack),
            None => {}
        }
    }
    library
}

fn own(entry: &Path, folder: &Folder, files: &dyn Platform) -> Option<Playable> {
    if files.kind(entry) == Some(PathKind::Folder) {
        has_pictures(entry, files).then(|| Playable::Pack(PackSource::folder(entry, files)))
    } else if !has_extension(entry, "png") {
        None
    } else {
        match picture_role(entry, files) {
            PictureRole::Level => {
                Some(Playable::Level(LevelSource::in_folder(entry, folder).alone()))
            }
            PictureRole::Cartridge => Some(Playable::Pack(PackSource::cartridge(entry))),
            PictureRole::Output => None,
        }
    }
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
    let level = |found| if let Playable::Level(level) = found { Some(level) } else { None };
    NameSearch { name, levels_folder, files }.first(level, t!("find.is-a-pack"))
}

pub fn find_pack(
    name: &Path,
    levels_folder: &Path,
    files: &dyn Platform,
) -> Result<Found<PackSource>, LoadError> {
    let pack = |found| if let Playable::Pack(pack) = found { Some(pack) } else { None };
    NameSearch { name, levels_folder, files }.first(pack, t!("find.is-a-level"))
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
        let mut all = match self.files.kind(self.name) {
            Some(PathKind::File) => vec![self.file()],
            _ => self.namesakes(),
        };
        if all.is_empty() {
            all.push(self.within_a_pack()?);
        }
        all.retain(|found| wanted(found.clone()).is_some());
        let own = all.iter().filter_map(own_path).find(|path| path != self.name);
        let hidden = own.filter(|_| own_path(&all[0]).is_none());
        let notice = hidden.map(|path| {
            t!(
                "find.shadowed",
                name = Text::verbatim(self.name.display()),
                path = Text::verbatim(path.display())
            )
        });
        let what = all.into_iter().find_map(wanted);
        Ok(Found { what: what.ok_or(LoadError::new(self.name, otherwise))?, notice })
    }

    fn file(&self) -> Playable {
        // A level's file stands for its picture, and a pack's for its folder.
        let beside = || Folder::or_empty(self.name.parent().unwrap_or(self.name), self.files);
        let folder = has_extension(self.name, "toml").then(beside);
        if let Some(picture) = folder.as_ref().and_then(|folder| folder.picture_of(self.name)) {
            Playable::Level(LevelSource::file(picture, self.files))
        } else if self.name.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PACK_FILE)) {
            let folder = self.name.parent().filter(|folder| folder != &Path::new(""));
            Playable::Pack(PackSource::folder(folder.unwrap_or(".".as_ref()), self.files))
        } else if picture_role(self.name, self.files) == PictureRole::Cartridge {
            Playable::Pack(PackSource::cartridge(self.name))
        } else {
            Playable::Level(LevelSource::file(self.name, self.files))
        }
    }

    /// Best first, which is a folder of levels at that path. Only the built-in levels that stand
    /// alone come before the player's, so that a new built-in never takes over a command that works.
    fn namesakes(&self) -> Vec<Playable> {
        let (wanted, id) = (self.name.to_string_lossy().to_lowercase(), id_of(self.name));
        let builtin_levels = |map_alone| {
            let packs = Pack::builtins().iter().filter(move |pack| pack.map_alone == map_alone);
            let levels = packs.flat_map(|pack| &pack.levels);
            levels
                .filter(|level| level.builtin_id() == Some(&id))
                .map(|it| Playable::Level(it.alone()))
        };
        let folder = Folder::or_empty(self.levels_folder, self.files);
        let is_named = |entry: &Path| {
            let mut names = [entry.file_stem(), entry.file_name()].into_iter().flatten();
            names.any(|name| name.to_string_lossy().to_lowercase() == wanted)
        };
        let named = folder.entries().iter().filter(|entry| is_named(entry));
        let (own_levels, own_packs): (Vec<_>, Vec<_>) = named
            .filter_map(|entry| own(entry, &folder, self.files))
            .partition(|found| matches!(found, Playable::Level(_)));
        let here = self.files.kind(self.name).map(|_| PackSource::folder(self.name, self.files));
        let builtin_packs = PackSource::builtins().filter(|pack| pack.builtin_id() == Some(&id));
        let here = here.map(Playable::Pack);
        let (full, empty) =
            if has_pictures(self.name, self.files) { (here, None) } else { (None, here) };
        full.into_iter()
            .chain(builtin_levels(true))
            .chain(own_levels)
            .chain(builtin_packs.map(Playable::Pack))
            .chain(own_packs)
            .chain(builtin_levels(false))
            .chain(empty)
            .collect()
    }

    /// `PACK/LEVEL`, by the level's name or number.
    fn within_a_pack(&self) -> Result<Playable, LoadError> {
        let Some(pack) = self.enclosing_pack()? else {
            if self.name.extension().is_none() {
                return Err(self.unknown());
            }
            // Reading it says why it is not there.
            let cause = self.files.read(self.name, 0).err();
            return Err(cause.map_or_else(|| self.unknown(), |it| LoadError::new(self.name, it)));
        };
        let id = id_of(self.name.file_name().unwrap_or_default().as_ref());
        let named = pack.levels.iter().find(|level| {
            let titles =
                Language::all().map(|language| level.learn_title(self.files).say(language));
            let mut names = titles.into_iter().chain([level.file_stem()]);
            level.builtin_id() == Some(&id) || names.any(|name| id_of(name.as_ref()) == id)
        });
        let level = match id.parse() {
            Ok(number) => pack.stage(number)?,
            Err(_) => named.ok_or(LoadError::new(
                self.name,
                t!("find.not-in-pack", last = pack.levels.len()),
            ))?,
        };
        Ok(Playable::Level(level.clone()))
    }

    fn enclosing_pack(&self) -> Result<Option<Pack>, LoadError> {
        let outer = self.name.parent().filter(|outer| outer.file_name().is_some());
        let Some(name) = outer.filter(|_| !has_extension(self.name, "png")) else {
            return Ok(None);
        };
        let search = NameSearch { name, ..*self };
        let is_file = self.files.kind(name) == Some(PathKind::File);
        let all = if is_file { vec![search.file()] } else { search.namesakes() };
        let pack =
            all.iter().find_map(|it| if let Playable::Pack(pack) = it { Some(pack) } else { None });
        pack.map(|pack| pack.open(self.files)).transpose()
    }

    fn unknown(&self) -> LoadError {
        let packs = Pack::builtins().iter();
        let offered = packs.clone().filter(|pack| pack.map_alone).flat_map(|pack| &pack.levels);
        let ids = offered.filter_map(LevelSource::builtin_id);
        let ids: Vec<_> = ids.chain(packs.filter_map(|pack| pack.source.builtin_id())).collect();
        let mut cause = t!("find.unknown", names = ids.join(", "));
        if let Some(meant) = closest(&id_of(self.name), ids) {
            cause = t!("find.unknown-but-near", cause = cause, word = meant);
        }
        LoadError::new(self.name, cause)
    }
}

fn id_of(name: &Path) -> String {
    name.to_string_lossy().to_lowercase().replace(' ', "-")
}

fn own_path(found: &Playable) -> Option<std::path::PathBuf> {
    match found {
        Playable::Level(level) => level.builtin_id().is_none().then(|| level.argument()),
        Playable::Pack(pack) => pack.builtin_id().is_none().then(|| pack.argument()),
    }
}
