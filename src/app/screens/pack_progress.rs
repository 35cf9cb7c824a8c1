//! How far the player has come through a pack.

use std::sync::Arc;

use crate::app::progress::{self, StageResult};
use crate::game::Medal;
use crate::level::Pack;
use crate::ui::{Context, Previews};

/// A stuck player may leave this many stages behind.
const SKIPS: usize = 1;

pub struct PackProgress {
    pub pack: Arc<Pack>,
    pub previews: Previews,
    /// For the stages that have been read, from the first on.
    results: Vec<Option<StageResult>>,
}

impl PackProgress {
    pub fn new(pack: Arc<Pack>, cx: &Context) -> Self {
        let previews = Previews::new(pack.levels.clone(), pack.source.path(), cx);
        Self { previews, results: Vec::new(), pack }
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
        self.results.len() == self.stages()
    }

    pub fn read_some(&mut self, cx: &mut Context) {
        self.previews.read_some(self.results.len()..self.stages(), cx);
        self.catch_up(cx);
    }

    pub fn read_up_to(&mut self, stage: usize, cx: &Context) {
        for index in self.results.len()..=stage {
            _ = self.previews.wait_for(index, cx);
        }
        self.catch_up(cx);
    }

    /// Looks at the records again.
    pub fn refresh(&mut self, cx: &Context) {
        self.results.clear();
        self.catch_up(cx);
    }

    pub fn result(&self, stage: usize) -> Option<StageResult> {
        self.results.get(stage).copied().flatten()
    }

    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        self.results.iter().flatten().map(|result| result.medal)
    }

    /// The first that is known not to be cleared.
    pub fn next_stage(&self) -> Option<usize> {
        self.results.iter().position(Option::is_none)
    }

    pub fn is_open(&self, stage: usize) -> bool {
        let follows_a_clear = stage > 0 && self.result(stage - 1).is_some();
        if follows_a_clear || self.result(stage).is_some() {
            return true;
        }
        (0..stage).filter(|&earlier| self.is_left_to_do(earlier)).count() <= SKIPS
    }

    /// A level that cannot be read holds nobody up.
    fn is_left_to_do(&self, stage: usize) -> bool {
        let is_broken = matches!(self.previews.get(stage), Some(Err(_)));
        self.result(stage).is_none() && !is_broken
    }

    fn catch_up(&mut self, cx: &Context) {
        while let Some(read) = self.previews.get(self.results.len()) {
            let source = &self.pack.levels[self.results.len()];
            self.results.push(match read {
                Ok(level) => progress::of_level(source, level, cx),
                Err(_) => None,
            });
        }
    }
}
