//! How far the player has come through a pack.

use std::sync::Arc;

use crate::app::Context;
use crate::app::previews::Previews;
use crate::app::progress::{self, StageResult};
use crate::game::Medal;
use crate::level::Pack;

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
    pub fn keep_up(&mut self, cx: &Context) -> bool {
        let is_stale = self.previews.are_stale(cx);
        if is_stale {
            let reopened = self.pack.source.open(cx.host.files());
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
        (self.results.len()..=stage).for_each(|index| _ = self.previews.wait_for(index, cx));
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

    /// A level that cannot be read holds nobody up.
    pub fn is_open(&self, stage: usize) -> bool {
        let is_owed = |&earlier: &usize| {
            self.result(earlier).is_none() && !matches!(self.previews.get(earlier), Some(Err(_)))
        };
        let is_by_a_clear =
            (stage.saturating_sub(1)..=stage).any(|near| self.result(near).is_some());
        is_by_a_clear || (0..stage).filter(is_owed).nth(SKIPS).is_none()
    }

    fn catch_up(&mut self, cx: &Context) {
        while let Some(read) = self.previews.get(self.results.len()) {
            let source = &self.pack.levels[self.results.len()];
            self.results
                .push(read.as_ref().ok().and_then(|level| progress::of_level(source, level, cx)));
        }
    }
}
