//! Finds the level of a stored setup, even if its folder was renamed or its pack has changed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::plan::{MatchPlan, Origin};
use crate::formats::code::Code;
use crate::level::{self, DailyPuzzle, LevelSource, LoadError, Pack, code_error};
use crate::options::Options;
use crate::platform::{PathKind, Platform};
use crate::setup::{LevelId, LevelRef, Place, Setup};
use crate::text::t;

pub struct Finder<'a> {
    pub platform: &'a dyn Platform,
    pub levels_folder: PathBuf,
}

impl Finder<'_> {
    /// Whatever is now in the setup's place, which its maker may have edited. If nothing is, the
    /// same level somewhere near.
    pub fn origin(&self, setup: &Setup) -> Result<Origin, LoadError> {
        self.in_place(&setup.level).or_else(|missing| {
            let id = match &setup.level {
                LevelRef::Level(level) | LevelRef::Stage { level, .. } => level.id.as_ref(),
                LevelRef::Mode | LevelRef::Daily(_) => None,
            };
            id.and_then(|id| self.same_level(setup, id)).map(|plan| plan.origin).ok_or(missing)
        })
    }

    /// The level that holds just what `id` stands for, in the setup's place or somewhere near.
    pub fn same_level(&self, setup: &Setup, id: &LevelId) -> Option<MatchPlan> {
        let if_same = |origin| self.load_if_same(origin, &setup.options, id);
        let in_place = self.in_place(&setup.level).ok().and_then(if_same);
        in_place.or_else(|| self.near(&setup.level).into_iter().find_map(if_same))
    }

    fn load_if_same(&self, origin: Origin, chosen: &Options, id: &LevelId) -> Option<MatchPlan> {
        let plan = MatchPlan::load(origin, chosen, self.platform).ok()?;
        (plan.level_id().as_ref() == Some(id)).then_some(plan)
    }

    fn in_place(&self, level: &LevelRef) -> Result<Origin, LoadError> {
        Ok(match level {
            LevelRef::Mode => Origin::Mode,
            LevelRef::Daily(daily) => Origin::Daily(*daily),
            LevelRef::Level(level) => Origin::Level(self.level_at(&level.place)?),
            LevelRef::Stage { number, level } => {
                Origin::stage(self.pack_at(&level.place)?, *number)?
            }
        })
    }

    /// Where a level that has moved is likely to be. Each costs the reading of a picture, so the
    /// guesses are few: the rest of its pack, or its namesakes in the folders next door.
    fn near(&self, level: &LevelRef) -> Vec<Origin> {
        let mut origins = Vec::new();
        match level {
            LevelRef::Mode | LevelRef::Daily(_) => {}
            LevelRef::Level(level) => {
                if let Place::File(picture) = &level.place {
                    origins.extend(self.namesakes(picture).into_iter().map(Origin::Level));
                }
            }
            LevelRef::Stage { number, level } => match (self.pack_at(&level.place), &level.place) {
                (Ok(pack), _) => {
                    let mut numbers: Vec<_> = (1..=pack.levels.len()).collect();
                    numbers.sort_by_key(|other| other.abs_diff(*number));
                    for number in numbers {
                        origins.push(Origin::Stage { pack: pack.clone(), number });
                    }
                }
                (Err(_), Place::File(path)) => {
                    for pack in self.packs_near(path) {
                        origins.extend(Origin::stage(pack, *number));
                    }
                }
                (Err(_), Place::Builtin(_) | Place::Code(_)) => {}
            },
        }
        origins
    }

    fn level_at(&self, place: &Place) -> Result<LevelSource, LoadError> {
        match place {
            Place::Builtin(id) => builtin_level(id).ok_or_else(|| no_builtin(id)),
            Place::Code(code) => LevelSource::of_code(Code::find_in(code).map_err(code_error)?),
            Place::File(path) => {
                Ok(level::find_level(path, &self.levels_folder, self.platform)?.what)
            }
        }
    }

    fn pack_at(&self, place: &Place) -> Result<Arc<Pack>, LoadError> {
        let pack = match place {
            Place::Builtin(id) => Pack::builtin(id).cloned().ok_or_else(|| no_builtin(id))?,
            Place::Code(_) => return Err(code_error(t!("find.is-a-level"))),
            Place::File(path) => level::find_pack(path, &self.levels_folder, self.platform)?
                .what
                .open(self.platform)?,
        };
        Ok(Arc::new(pack))
    }

    fn namesakes(&self, picture: &Path) -> Vec<LevelSource> {
        let mut folders = vec![self.levels_folder.clone()];
        if let Some(above) = picture.parent().and_then(Path::parent) {
            folders.extend(self.platform.list(above).unwrap_or_default());
        }
        let mut found = Vec::new();
        for folder in folders {
            let path = folder.join(picture.file_name().unwrap_or_default());
            if self.platform.kind(&path) == Some(PathKind::File) {
                found.push(LevelSource::file(&path, self.platform));
            }
        }
        found
    }

    fn packs_near(&self, pack: &Path) -> Vec<Arc<Pack>> {
        let mut folders = Vec::from_iter(pack.parent());
        folders.push(&self.levels_folder);
        folders.dedup();
        let mut packs = Vec::new();
        for folder in folders {
            for source in level::own_levels(folder, self.platform).packs {
                packs.extend(source.open(self.platform).map(Arc::new));
            }
        }
        packs
    }
}

/// `id` names it either alone, or within its pack.
pub(super) fn builtin_level(id: &str) -> Option<LevelSource> {
    if let Some(puzzle) = DailyPuzzle::named(id) {
        return Some(puzzle.source());
    }
    let levels = Pack::builtins().iter().flat_map(|pack| &pack.levels);
    let mut both_ways = levels.flat_map(|level| [level.alone(), level.clone()]);
    both_ways.find(|level| level.argument() == Path::new(id))
}

fn no_builtin(id: &str) -> LoadError {
    LoadError::new(id.as_ref(), t!("find.no-builtin"))
}
