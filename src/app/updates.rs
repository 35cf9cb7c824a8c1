//! Follows a pack's stages through its updates, so that none is locked again and no medal is lost.

use std::collections::{HashMap, VecDeque};

use crate::game::Medal;
use crate::level::{Level, LevelSource, Pack, without_number};
use crate::store::{Change, OpenStage, PackRecord};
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
pub fn change_to_remember(pack: &Pack, stages: Vec<OpenStage>, cx: &Context) -> Option<Change> {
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
    change_to_remember(pack, open_stages, cx)
}
