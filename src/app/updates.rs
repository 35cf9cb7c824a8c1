//! Follows a pack's stages through its updates, so that none is locked again and no medal is lost.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use crate::game::Medal;
use crate::level::{Level, LevelSource, Pack, without_number};
use crate::setup::{LevelRef, Place};
use crate::store::{Change, OpenStage, PackRecord, Run};
use crate::text::Language;
use crate::ui::Context;

/// A stuck player may leave this many stages behind.
const SKIPS: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StageState {
    ToDo,
    /// In this version or an earlier one.
    Cleared,
    /// It cannot be read, so it holds nobody up.
    Broken,
}

/// Which stages the player's clears open.
pub fn opened_by(states: &[StageState]) -> Vec<bool> {
    let mut open = Vec::new();
    let mut left_to_do = 0;
    let mut follows_a_clear = false;
    for &state in states {
        let is_cleared = state == StageState::Cleared;
        open.push(is_cleared || follows_a_clear || left_to_do <= SKIPS);
        left_to_do += usize::from(state == StageState::ToDo);
        follows_a_clear = is_cleared;
    }
    open
}

/// `level` is `None` if it has not been read.
pub fn describe(source: &LevelSource, level: Option<&Level>) -> OpenStage {
    let name = level.map_or(source.title(), |level| level.name.clone()).to_string();
    OpenStage { file: source.file_stem(), name, id: level.map(Level::identity), medal: None }
}

pub fn blank_record(pack: &Pack, cx: &Context) -> PackRecord {
    PackRecord::blank(pack, |path| cx.store.stored_path(path))
}

/// What is remembered of each of `stages`. One is known by its map and rules or, if those have
/// changed, by its name or its file's.
pub fn recall(pack: &Pack, stages: &[OpenStage], cx: &Context) -> Vec<Option<OpenStage>> {
    let record = cx.store.records().pack(&blank_record(pack, cx));
    let mut unclaimed = record.map_or(Vec::new(), |record| record.stages.iter().collect());
    let mut found = vec![None; stages.len()];
    let keys: [fn(&OpenStage) -> Option<String>; 5] = [
        |stage| Some(stage.id.as_ref()?.to_string()),
        |stage| Some(format!("{}/{}", stage.file, stage.name)),
        |stage| Some(stage.name.clone()),
        |stage| Some(stage.file.clone()),
        |stage| Some(without_number(&stage.file).into()),
    ];
    for key in keys {
        let mut seekers = HashMap::<_, VecDeque<_>>::new();
        for (index, stage) in stages.iter().enumerate() {
            if let (None, Some(key)) = (&found[index], key(stage)) {
                seekers.entry(key).or_default().push_back(index);
            }
        }
        unclaimed.retain(|&old| {
            let seeker = key(old).and_then(|key| seekers.get_mut(&key)?.pop_front());
            if let Some(index) = seeker {
                found[index] = Some(old.clone());
            }
            seeker.is_none()
        });
    }
    found
}

/// `None` if the records say as much already.
pub fn remembering(pack: &Pack, stages: Vec<OpenStage>, cx: &Context) -> Option<Change> {
    let record = PackRecord { stages, ..blank_record(pack, cx) };
    let is_known =
        cx.store.records().pack(&record).is_some_and(|known| {
            known.name == record.name && known.stages.starts_with(&record.stages)
        });
    if is_known { None } else { Some(Change::Pack(record)) }
}

/// Remembers a clear, and the stages that are open after it. No other level is read.
pub fn after_clear(
    pack: &Pack,
    index: usize,
    level: &Level,
    medal: Medal,
    cx: &Context,
) -> Option<Change> {
    let mut stages: Vec<_> = pack.levels.iter().map(|source| describe(source, None)).collect();
    stages[index] = describe(&pack.levels[index], Some(level));
    let mut known = recall(pack, &stages, cx);
    let earlier = known[index].take().filter(|earlier| earlier.id == stages[index].id);
    stages[index].medal = Some(medal).max(earlier.and_then(|earlier| earlier.medal));
    let mut states = Vec::new();
    for (stage, known) in stages.iter_mut().zip(&known) {
        if let Some(known) = known {
            *stage = OpenStage { file: stage.file.clone(), ..known.clone() };
        }
        states.push(if stage.medal.is_some() { StageState::Cleared } else { StageState::ToDo });
    }
    let mut open_stages = Vec::new();
    for ((stage, known), is_open) in stages.into_iter().zip(known).zip(opened_by(&states)) {
        if is_open || known.is_some() {
            open_stages.push(stage);
        }
    }
    remembering(pack, open_stages, cx)
}

/// A clear that release 1.1 stored under its map and rules alone. Its run says which stage it was.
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
