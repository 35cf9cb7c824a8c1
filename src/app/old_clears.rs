//! Release 1.1 stored a clear under its map and rules alone. Its run says which stage it was.

use std::path::Path;

use crate::game::Medal;
use crate::level::{Level, LevelSource, Pack};
use crate::setup::{LevelRef, Place};
use crate::store::Run;
use crate::text::Language;
use crate::ui::Context;

pub struct OldClear {
    number: usize,
    name: Option<String>,
    moves: u64,
}

impl OldClear {
    /// Those of a pack with this one's name as a file, wherever that was.
    pub fn all_in(pack: &Pack, cx: &Context) -> Vec<Self> {
        let records = cx.store.records();
        let own = cx.store.stored_path(&pack.source.argument());
        // The path may be another system's.
        let stem = |path: &Path| {
            let path = path.to_string_lossy().replace('\\', "/");
            Path::new(&path).file_stem().map(ToOwned::to_owned)
        };
        let of_run = |run: &Run| {
            let LevelRef::Stage { number, level } = &run.setup.as_ref()?.level else { return None };
            let is_of_pack = match (&level.place, pack.source.builtin_id()) {
                (Place::Builtin(id), own) => Some(id.as_str()) == own,
                (Place::File(path), builtin) => builtin.is_none() && stem(path) == stem(&own),
                (Place::Code(_), _) => false,
            };
            let mut clears = records.progress.values();
            let is_old_clear = is_of_pack
                && level.id.is_none()
                && clears.any(|clear| clear.moves == run.moves && clear.score == run.score);
            let name = level.name.clone();
            is_old_clear.then_some(Self { number: *number, name, moves: run.moves })
        };
        records.runs().filter_map(of_run).collect()
    }

    /// What the stage at `index` earned. The old par is not known, so today's judges it.
    pub fn medal(clears: &[Self], pack: &Pack, index: usize, level: &Level) -> Option<Medal> {
        let is_of_stage = |clear: &&Self| {
            clear.is_named_as(&pack.levels[index])
                || (clear.number == index + 1
                    && !pack.levels.iter().any(|other| clear.is_named_as(other)))
        };
        clears.iter().filter(is_of_stage).map(|clear| level.medal(clear.moves)).max()
    }

    fn is_named_as(&self, source: &LevelSource) -> bool {
        Language::all().any(|language| self.name == Some(source.title().say(language)))
    }
}
