//! The level in the editor: its drawing, its details, and the backup of both.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::drawing::Drawing;
use super::files::{LevelFiles, brief_name, file_name};
use super::review::unfinished;
use crate::app::saved::UnsavedWork;
use crate::game::{Fingerprint, Grid, Map, Size, TileKind};
use crate::level::{self, Choices, Level, LevelFile, SavedLevel, WarningCode};
use crate::options::{Options, Scope};
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

/// The editor's pages all work on the one document.
pub type SharedDocument = Rc<RefCell<Document>>;

pub struct Document {
    pub drawing: Drawing,
    /// What the level's own file says, or will.
    pub details: LevelFile,
    /// What the `pack.toml` beside it says.
    pub defaults: Choices,
    pub file: Option<PathBuf>,
    /// As it was opened or last saved.
    pub saved: Snapshot,
    /// Of the files that the changes were made to. `None` if that is not known.
    pub begun_from: Option<Fingerprint>,
    /// What would come back if the window closed now.
    pub backup: Option<UnsavedWork>,
}

pub struct Snapshot {
    pub kinds: Grid<TileKind>,
    pub details: LevelFile,
    /// The text of its file, for the comments.
    pub toml: Vec<u8>,
}

impl Document {
    pub fn untitled(kinds: Grid<TileKind>, details: LevelFile) -> Self {
        Self {
            drawing: Drawing::new(kinds.clone()),
            details: details.clone(),
            defaults: Choices::default(),
            file: None,
            saved: Snapshot { kinds, details, toml: Vec::new() },
            begun_from: None,
            backup: None,
        }
    }

    pub fn blank(size: Size) -> Self {
        Self::untitled(Grid::filled(size, TileKind::Floor), LevelFile::default())
    }

    /// All but its name.
    pub fn copy_of(level: Level) -> Self {
        let options = level.options.filtered(|row| row.scope != Scope::Reading);
        let allow = Some(level.allow).filter(|codes| !codes.is_empty());
        let choices = Choices { options, allow, ..Choices::default() };
        let details = LevelFile { name: None, hint: level.hint, par: level.par, choices };
        Self::untitled(level.map.kinds().clone(), details)
    }

    /// As it is on disk, under `flags`. A picture that does not exist yet is bare floor.
    pub fn read(path: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        let on_disk = LevelFiles::read(path, cx)?;
        let (source, files) = (&on_disk.source, cx.host.files());
        let details = source.level_file(files).map_err(short_error)?;
        let defaults = source.pack_file(files).map_err(short_error)?.defaults;
        let mut kinds = Grid::filled(flags.config().size, TileKind::Floor);
        if cx.host.stamp(path).is_some() {
            let level = source.load(flags, files).map_err(short_error)?;
            let doubt = level.warnings.iter().find(|doubt| !level.allow.contains(&doubt.code));
            doubt.into_iter().for_each(|doubt| cx.show_problem(&doubt.message));
            kinds.clone_from(level.map.kinds());
        }
        let mut document = Self::untitled(kinds, details);
        lay_over(&mut document.details, flags);
        document.begun_from = Some(on_disk.fingerprint());
        document.saved.toml = on_disk.toml;
        Ok(Self { file: Some(path.into()), defaults, ..document })
    }

    /// With any work on it that was left unsaved.
    pub fn open(path: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        let mut document = Self::read(path, flags, cx)?;
        if let Some(work) = cx.host.unsaved_work_on(path).into_iter().next() {
            document.restore(work, cx);
            lay_over(&mut document.details, flags);
        }
        Ok(document)
    }

    pub fn resume(blank: Size, cx: &mut Context) -> Self {
        let Some(work) = cx.host.latest_unsaved_work() else { return Self::blank(blank) };
        let read = work.file.as_ref().and_then(|it| Self::read(it, &Options::default(), cx).ok());
        let mut document = read.unwrap_or(Self { file: work.file.clone(), ..Self::blank(blank) });
        document.restore(work, cx);
        document
    }

    fn restore(&mut self, work: UnsavedWork, cx: &mut Context) {
        self.drawing.replace(work.kinds.clone());
        if let Some(Ok(details)) = work.details.as_ref().map(|it| LevelFile::parse(it.as_bytes())) {
            self.details = details;
        }
        if self.is_changed() {
            let is_stale = work.begun_from.zip(self.begun_from).is_some_and(|(was, is)| was != is);
            self.begun_from = work.begun_from;
            cx.show_news(match is_stale {
                true => t!("editor.restored.stale", file = self.file_name()),
                false => t!("editor.restored"),
            });
        }
        self.backup = Some(work);
    }

    pub fn size(&self) -> Size {
        self.drawing.kinds().size()
    }

    pub fn file_name(&self) -> Text {
        self.file.as_deref().map_or(t!("editor.untitled"), |path| file_name(path).into())
    }

    pub fn brief_name(&self) -> Text {
        self.file.as_deref().map_or(t!("editor.untitled"), |path| brief_name(path).into())
    }

    pub fn stem(&self) -> Option<String> {
        Some(self.file.as_deref()?.file_stem()?.to_string_lossy().into())
    }

    /// As a player would see it.
    pub fn name(&self) -> Text {
        self.details.name.clone().or(self.stem().map(Text::from)).unwrap_or(t!("editor.untitled"))
    }

    pub fn is_changed(&self) -> bool {
        *self.drawing.kinds() != self.saved.kinds || self.details != self.saved.details
    }

    pub fn map(&self) -> Result<Map, Text> {
        let kinds = self.drawing.kinds();
        Map::new(kinds.clone()).map_err(|error| unfinished(&error, kinds).message)
    }

    /// Those that it is played under.
    pub fn options(&self) -> Options {
        self.options_with(&self.details.choices.options, &self.defaults)
    }

    pub fn options_with(&self, own: &Options, pack: &Choices) -> Options {
        let options = match pack.options.is_empty() {
            true => own.clone(),
            false => (self.map().map(|map| level::options_on(&map, own, &pack.options)))
                .unwrap_or(own.or(&pack.options)),
        };
        options.filtered(|row| row.scope != Scope::Reading)
    }

    pub fn allowed(&self) -> Vec<WarningCode> {
        self.details.choices.allow.clone().or(self.defaults.allow.clone()).unwrap_or_default()
    }

    /// As it would load if it were saved.
    pub fn level(&self) -> Result<Level, Text> {
        let choices =
            Choices { options: self.options(), allow: Some(self.allowed()), ..Choices::default() };
        let details = LevelFile { choices, ..self.details.clone() };
        SavedLevel::new(&self.map()?, &details, &Choices::default())?.level(self.name())
    }

    pub fn back_up(&mut self, cx: &mut Context) {
        let work = self.is_changed().then(|| UnsavedWork {
            file: self.file.clone(),
            kinds: self.drawing.kinds().clone(),
            details: self.details.written_over(&[]).ok(),
            begun_from: self.begun_from,
        });
        if work != self.backup && !self.drawing.is_drawing() {
            cx.host.replace_unsaved_work(std::mem::replace(&mut self.backup, work.clone()), work);
        }
    }

    /// Drops the backup.
    pub fn forget(&mut self, cx: &mut Context) {
        if self.backup.is_some() {
            cx.host.replace_unsaved_work(self.backup.take(), None);
        }
    }
}

/// Flags about play or reading become the level's own, so that it is saved as it is seen.
fn lay_over(details: &mut LevelFile, flags: &Options) {
    let options = flags.filtered(|row| !matches!(row.scope, Scope::Board | Scope::Look));
    if let Ok(choices) = (Choices { options, ..Choices::default() }).or(&details.choices) {
        details.choices = choices;
    }
}
