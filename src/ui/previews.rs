//! Levels that are read a few a frame, so that a screen of hundreds opens at once.

use std::path::Path;

use super::watch::Watch;
use super::{Context, short_error};
use crate::level::{Level, LevelSource};
use crate::text::Text;

const READS_A_FRAME: usize = 24;

pub struct Previews {
    pub sources: Vec<LevelSource>,
    levels: Vec<Option<Result<Level, Text>>>,
    /// The folder, and the files of the levels that have been asked for.
    watch: Watch,
}

impl Previews {
    pub fn new(sources: Vec<LevelSource>, folder: Option<&Path>, cx: &Context) -> Self {
        let watch = Watch::on(folder.into_iter().map(Into::into).collect(), cx);
        Self { levels: vec![None; sources.len()], sources, watch }
    }

    /// Whether the folder should be listed and read again.
    pub fn are_stale(&mut self, cx: &Context) -> bool {
        self.watch.sees_change(cx)
    }

    /// `None` until it has been read.
    pub fn get(&self, index: usize) -> Option<&Result<Level, Text>> {
        self.levels.get(index)?.as_ref()
    }

    pub fn lacks(&self, mut wanted: impl Iterator<Item = usize>) -> bool {
        wanted.any(|index| self.get(index).is_none())
    }

    /// Reads some of `wanted`, in that order, without holding up the frame.
    pub fn read_some(&mut self, wanted: impl Iterator<Item = usize>, cx: &mut Context) {
        let mut reads = 0;
        for index in wanted {
            if self.levels[index].is_some() {
                continue;
            }
            self.watch.add(self.sources[index].watched(), cx);
            if reads == READS_A_FRAME {
                return;
            }
            reads += 1;
            let Some(answer) = cx.store.poll_level(&self.sources[index]) else { return };
            self.levels[index] = Some(answer.map_err(short_error));
        }
    }

    /// Reads it now, if it has not been read.
    pub fn wait_for(&mut self, index: usize, cx: &Context) -> &Result<Level, Text> {
        self.watch.add(self.sources[index].watched(), cx);
        let read = || self.sources[index].preview(cx.platform()).map_err(short_error);
        self.levels[index].get_or_insert_with(read)
    }
}
