//! Unsaved work: keeping it as it is done, and bringing it back.

use std::path::Path;

use super::state::Document;
use crate::game::Size;
use crate::level::LevelFile;
use crate::options::Options;
use crate::store::UnsavedWork;
use crate::text::{Text, t};
use crate::ui::Context;

impl Document {
    /// With any work on it that was left unsaved.
    pub fn open(path: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        let mut document = Self::read(path, flags, cx)?;
        if let Some(work) = cx.store.unsaved_work_on(path).into_iter().next() {
            document.restore(work, cx);
            document.adopt_flags(flags);
        }
        Ok(document)
    }

    /// The latest unsaved work, even if its file can no longer be read, or else a blank level.
    pub fn resume(blank: Size, cx: &mut Context) -> Self {
        let mut document = Self::blank(blank);
        let Some(work) = cx.store.latest_unsaved_work() else { return document };
        if let Some(path) = &work.file {
            document.file = Some(path.clone());
            document = Self::read(path, &Options::default(), cx).unwrap_or(document);
        }
        document.restore(work, cx);
        document
    }

    fn restore(&mut self, work: UnsavedWork, cx: &mut Context) {
        self.drawing.replace(work.kinds.clone());
        if let Some(toml) = &work.details
            && let Ok(details) = LevelFile::parse(toml.as_bytes())
        {
            self.details = details;
        }
        if self.is_changed() {
            cx.show_news(match (work.begun_from, self.begun_from) {
                (Some(then), Some(now)) if then != now => {
                    t!("editor.restored.stale", file = self.file_name())
                }
                _ => t!("editor.restored"),
            });
            self.begun_from = work.begun_from;
        }
        self.backup = Some(work);
        self.load_painting(cx);
    }

    pub fn back_up(&mut self, cx: &mut Context) {
        let work = self.is_changed().then(|| UnsavedWork {
            file: self.file.clone(),
            kinds: self.drawing.kinds().clone(),
            details: self.details.written_over(&[]).ok(),
            begun_from: self.begun_from,
        });
        if work != self.backup && !self.drawing.is_drawing() {
            cx.store.replace_unsaved_work(self.backup.take(), work.clone());
            self.backup = work;
        }
    }

    pub fn drop_backup(&mut self, cx: &mut Context) {
        if self.backup.is_some() {
            cx.store.replace_unsaved_work(self.backup.take(), None);
        }
    }
}
