//! How far the player has come through a pack.

use std::sync::Arc;

use crate::app::old_clears::OldClear;
use crate::app::progress::{self, StageResult};
use crate::app::updates::{self, StageState};
use crate::game::Medal;
use crate::level::Pack;
use crate::store::OpenStage;
use crate::ui::{Context, Previews};

struct Stage {
    /// For the stage as it now is.
    result: Option<StageResult>,
    /// With the medal of its latest version to be cleared.
    record: OpenStage,
    is_open: bool,
}

pub struct PackProgress {
    pub pack: Arc<Pack>,
    pub previews: Previews,
    /// For the stages that have been read, from the first on.
    read: Vec<Stage>,
}

impl PackProgress {
    pub fn new(pack: Arc<Pack>, cx: &Context) -> Self {
        let previews = Previews::new(pack.levels.clone(), pack.source.path(), cx);
        Self { previews, read: Vec::new(), pack }
    }

    /// Begins again if its maker has changed the pack, and says whether it did.
    pub fn reopen_if_changed(&mut self, cx: &Context) -> bool {
        let is_stale = self.previews.are_stale(cx);
        if is_stale {
            let reopened = self.pack.source.open(cx.platform());
            *self = Self::new(reopened.map_or(self.pack.clone(), Arc::new), cx);
        }
        is_stale
    }

    pub fn stages(&self) -> usize {
        self.pack.levels.len()
    }

    pub fn is_read(&self) -> bool {
        self.read.len() == self.stages()
    }

    pub fn read_some(&mut self, cx: &mut Context) {
        self.previews.read_some(self.read.len()..self.stages(), cx);
        self.catch_up(cx);
    }

    pub fn read_up_to(&mut self, stage: usize, cx: &mut Context) {
        for index in self.read.len()..=stage {
            _ = self.previews.wait_for(index, cx);
        }
        self.catch_up(cx);
    }

    /// Looks at the records again.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.read.clear();
        self.catch_up(cx);
    }

    pub fn result(&self, stage: usize) -> Option<StageResult> {
        self.read.get(stage)?.result
    }

    /// What it earned before its map or its rules changed, unless it was cleared since.
    pub fn old_medal(&self, stage: usize) -> Option<Medal> {
        let stage = self.read.get(stage)?;
        if stage.result.is_some() { None } else { stage.record.medal }
    }

    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        self.read.iter().filter_map(|stage| Some(stage.result?.medal))
    }

    /// The first that is known not to be cleared.
    pub fn next_stage(&self) -> Option<usize> {
        self.read.iter().position(|stage| stage.result.is_none())
    }

    pub fn is_open(&self, stage: usize) -> bool {
        self.pack.opens_all || self.read.get(stage).is_some_and(|stage| stage.is_open)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.previews.get(self.read.len()).is_none() {
            return;
        }
        self.read = self.judge_stages(cx);
        if self.is_read() && self.read.iter().any(|stage| stage.record.medal.is_some()) {
            let open = self.read.iter().filter(|stage| stage.is_open);
            let open = open.map(|stage| stage.record.clone()).collect();
            let change = updates::change_to_remember(&self.pack, open, cx);
            cx.store.change_records(Vec::from_iter(change));
        }
    }

    fn judge_stages(&self, cx: &Context) -> Vec<Stage> {
        let pack = &self.pack;
        let level = |index| self.previews.get(index)?.as_ref().ok();
        let describe = |index| updates::describe(&pack.levels[index], level(index));
        let records: Vec<_> = (0..self.stages()).map(describe).collect();
        let known = updates::recall(pack, &records, cx);
        let old_clears = OldClear::all_in(pack, cx);
        let mut stages = Vec::new();
        let mut states = Vec::new();
        for (index, (mut record, known)) in records.into_iter().zip(known).enumerate() {
            let Some(preview) = self.previews.get(index) else { break };
            let source = &pack.levels[index];
            let result = level(index).and_then(|level| progress::of_level(source, level, cx));
            let is_open = known.is_some() || pack.opens_all;
            if let Some(result) = result {
                record.medal = Some(result.medal);
            } else if let Some(known @ OpenStage { medal: Some(_), .. }) = known {
                record = OpenStage { id: known.id, medal: known.medal, ..record };
            } else if let Ok(level) = preview
                && let Some(medal) = OldClear::medal(&old_clears, pack, index, level)
            {
                record = OpenStage { id: None, medal: Some(medal), ..record };
            }
            states.push(match preview {
                _ if record.medal.is_some() => StageState::Cleared,
                Ok(_) => StageState::ToDo,
                Err(_) => StageState::Broken,
            });
            stages.push(Stage { result, record, is_open });
        }
        for (stage, is_opened) in stages.iter_mut().zip(updates::opened_by(&states)) {
            stage.is_open |= is_opened;
        }
        stages
    }
}
