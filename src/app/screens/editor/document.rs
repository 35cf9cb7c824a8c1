//! The level in the editor, together with its file and its backup.

use std::path::{Path, PathBuf};

use crate::app::draft::Draft;
use crate::app::saved::UnsavedWork;
use crate::app::{Context, briefly};
use crate::game::{Grid, Map, Size, TileKind};
use crate::level::{self, Level, LevelSource};
use crate::options::Options;
use crate::text::Text;

pub struct Document {
    pub draft: Draft,
    pub file: Option<PathBuf>,
    /// The marks as they were opened or last saved.
    saved: Grid<TileKind>,
    /// The marks that would come back if the window closed now.
    backed_up: Grid<TileKind>,
}

impl Document {
    pub fn untitled(kinds: Grid<TileKind>) -> Self {
        Self {
            draft: Draft::new(kinds.clone()),
            file: None,
            saved: kinds.clone(),
            backed_up: kinds,
        }
    }

    /// A new level in this one's place. It keeps a name that nothing has been saved under yet.
    pub fn succeeded_by(&self, kinds: &Grid<TileKind>, cx: &Context) -> Self {
        let file = self.file.clone().filter(|path| cx.host.stamp(path).is_none());
        Self { file, ..Self::untitled(kinds.clone()) }
    }

    /// A file that does not exist yet starts as `blank` floor.
    pub fn open(path: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        let mut kinds = Grid::filled(flags.config().size, TileKind::Floor);
        if cx.host.stamp(path).is_some() {
            let reading = read(path, flags, cx)?;
            reading
                .warnings
                .into_iter()
                .take(1)
                .for_each(|doubt| cx.show_problem(doubt.message.to_string()));
            kinds.clone_from(reading.map.kinds());
        }
        let mut document = Self { file: Some(path.into()), ..Self::untitled(kinds) };
        if let Some(work) = cx.host.unsaved_work_on(path) {
            document.restore(work, cx);
        }
        Ok(document)
    }

    pub fn resume(blank: Size, cx: &mut Context) -> Self {
        let work = cx.host.latest_unsaved_work();
        let file = work.as_ref().and_then(|work| work.file.clone());
        if let Some(Ok(document)) =
            file.as_ref().map(|path| Self::open(path, &Options::default(), cx))
        {
            return document;
        }
        let mut document = Self { file, ..Self::untitled(Grid::filled(blank, TileKind::Floor)) };
        if let Some(work) = work {
            document.restore(work, cx);
        }
        document
    }

    fn restore(&mut self, work: UnsavedWork, cx: &mut Context) {
        self.backed_up.clone_from(&work.kinds);
        self.draft.replace(work.kinds);
        cx.show_news("Your unsaved work is back.");
    }

    pub fn size(&self) -> Size {
        self.draft.kinds().size()
    }

    pub fn name(&self) -> String {
        let name = self.file.as_ref().and_then(|path| path.file_name());
        name.map_or("a new level".into(), |name| name.to_string_lossy().into())
    }

    pub fn is_changed(&self) -> bool {
        *self.draft.kinds() != self.saved
    }

    pub fn level(&self) -> Result<Map, Text> {
        Map::new(self.draft.kinds().clone()).map_err(|error| format!("Not yet: {error}").into())
    }

    /// Whether saving would replace a picture from some other program.
    pub fn is_foreign(&self, cx: &Context) -> bool {
        let existing = self.file.as_ref().filter(|path| cx.host.stamp(path).is_some());
        existing.is_some_and(|path| {
            !read(path, &Options::default(), cx).is_ok_and(|reading| reading.saved_by_game)
        })
    }

    pub fn save(&mut self, path: PathBuf, cx: &mut Context) {
        if let Err(reason) =
            self.level().and_then(|map| cx.host.write_file(&path, &level::write(&map)))
        {
            return cx.show_problem(reason);
        }
        self.forget(cx);
        self.saved.clone_from(self.draft.kinds());
        self.backed_up.clone_from(self.draft.kinds());
        self.file = Some(path);
        cx.show_news(format!("Saved {}", self.name()));
    }

    pub fn back_up(&mut self, cx: &mut Context) {
        if self.draft.is_drawing() || *self.draft.kinds() == self.backed_up {
            return;
        }
        if self.is_changed() {
            cx.host.update_unsaved_work(self.backup(), Some(self.draft.kinds()));
        } else {
            self.forget(cx);
        }
        self.backed_up.clone_from(self.draft.kinds());
    }

    fn backup(&self) -> UnsavedWork {
        UnsavedWork { file: self.file.clone(), kinds: self.backed_up.clone() }
    }

    /// Drops the backup.
    pub fn forget(&mut self, cx: &mut Context) {
        if self.backed_up != self.saved {
            cx.host.update_unsaved_work(self.backup(), None);
            self.backed_up.clone_from(&self.saved);
        }
    }
}

fn read(path: &Path, flags: &Options, cx: &Context) -> Result<Level, Text> {
    LevelSource::file(path, cx.host.files()).load(flags, cx.host.files()).map_err(briefly)
}
