//! The level in the editor, together with its file, its checks and its backup.

use std::path::PathBuf;

use crate::app::draft::Draft;
use crate::app::saved::UnsavedWork;
use crate::app::{Context, LevelFile};
use crate::autopilot::fillability;
use crate::game::{Board, Grid, Level, Mark, Mode, Size};
use crate::level::{Warning, diagnose};

/// What `snake check` would say of some marks.
pub struct Review {
    of: Grid<Mark>,
    pub warnings: Vec<Warning>,
    pub fillable: Option<String>,
}

impl Review {
    fn new(marks: &Grid<Mark>) -> Self {
        let of = marks.clone();
        match Level::new(marks.clone()).map(|level| Board::new(level, Mode::Classic.rules().edges))
        {
            Ok(board) => Self {
                of,
                warnings: diagnose(&board),
                fillable: Some(fillability(&board).to_string()),
            },
            Err(error) => Self {
                of,
                warnings: vec![Warning { message: error.to_string(), tiles: Vec::new() }],
                fillable: None,
            },
        }
    }
}

pub struct Document {
    pub draft: Draft,
    pub file: Option<PathBuf>,
    pub review: Review,
    /// The marks as they were opened or last saved.
    saved: Grid<Mark>,
    /// The marks that would come back if the window closed now.
    backed_up: Grid<Mark>,
}

impl Document {
    pub fn untitled(marks: Grid<Mark>) -> Self {
        Self {
            draft: Draft::new(marks.clone()),
            file: None,
            review: Review::new(&marks),
            saved: marks.clone(),
            backed_up: marks,
        }
    }

    /// A file that does not exist yet starts as `blank` floor.
    pub fn open(file: &LevelFile, blank: Size, cx: &mut Context) -> Result<Self, String> {
        let mut marks = Grid::filled(blank, Mark::Floor);
        if cx.host.stamp(&file.path).is_some() {
            let reading = cx.host.read_level(file)?;
            reading.warnings.into_iter().take(1).for_each(|doubt| cx.notify(doubt.message));
            marks.clone_from(reading.level.marks());
        }
        let mut document = Self { file: Some(file.path.clone()), ..Self::untitled(marks) };
        if let Some(work) = cx.host.unsaved_work(Some(&file.path)) {
            document.restore(work, cx);
        }
        Ok(document)
    }

    pub fn resume(blank: Size, cx: &mut Context) -> Self {
        let work = cx.host.unsaved_work(None);
        let file = work.as_ref().and_then(|work| work.file.clone());
        if let Some(Ok(document)) =
            file.as_ref().map(|path| Self::open(&LevelFile::new(path), blank, cx))
        {
            return document;
        }
        let mut document = Self { file, ..Self::untitled(Grid::filled(blank, Mark::Floor)) };
        if let Some(work) = work {
            document.restore(work, cx);
        }
        document
    }

    fn restore(&mut self, work: UnsavedWork, cx: &mut Context) {
        self.backed_up.clone_from(&work.marks);
        self.draft.replace(work.marks);
        self.review();
        cx.notify("Your unsaved work is back.");
    }

    pub fn size(&self) -> Size {
        self.draft.marks().size()
    }

    pub fn name(&self) -> String {
        let name = self.file.as_ref().and_then(|path| path.file_name());
        name.map_or("a new level".into(), |name| name.to_string_lossy().into())
    }

    pub fn is_changed(&self) -> bool {
        *self.draft.marks() != self.saved
    }

    pub fn level(&self) -> Result<Level, String> {
        Level::new(self.draft.marks().clone()).map_err(|error| format!("Not yet: {error}"))
    }

    /// Whether saving would replace a picture from some other program.
    pub fn is_foreign(&self, cx: &Context) -> bool {
        let existing = self.file.as_ref().filter(|path| cx.host.stamp(path).is_some());
        existing.is_some_and(|path| {
            !cx.host.read_level(&LevelFile::new(path)).is_ok_and(|reading| reading.saved_by_game)
        })
    }

    pub fn save(&mut self, path: PathBuf, cx: &mut Context) {
        if let Err(reason) = self.level().and_then(|level| cx.host.write_level(&path, &level)) {
            return cx.notify(reason);
        }
        self.forget(cx);
        self.saved.clone_from(self.draft.marks());
        self.backed_up.clone_from(self.draft.marks());
        self.file = Some(path);
        cx.notify(format!("Saved {}", self.name()));
    }

    /// Checks the level again if a finished stroke has changed it.
    pub fn review(&mut self) {
        if !self.draft.is_drawing() && *self.draft.marks() != self.review.of {
            self.review = Review::new(self.draft.marks());
        }
    }

    pub fn back_up(&mut self, cx: &mut Context) {
        if self.draft.is_drawing() || *self.draft.marks() == self.backed_up {
            return;
        }
        if self.is_changed() {
            cx.host.keep_unsaved_work(&UnsavedWork {
                file: self.file.clone(),
                marks: self.draft.marks().clone(),
            });
        } else {
            self.forget(cx);
        }
        self.backed_up.clone_from(self.draft.marks());
    }

    /// Drops the backup.
    pub fn forget(&mut self, cx: &mut Context) {
        if self.backed_up != self.saved {
            cx.host.drop_unsaved_work(self.file.as_deref());
            self.backed_up.clone_from(&self.saved);
        }
    }
}
