//! The level in the editor: its drawing, its details, and the backup of both.

use std::path::{Path, PathBuf};

use super::evidence::Evidence;
use super::files::{LevelFiles, brief_name, file_name};
use crate::editor::tools::{Drawing, portal_name};
use crate::game::{Board, Fingerprint, GRAVITY, Grid, Map, MapError, Size, TileKind, given_body};
use crate::level::{self, Choices, Level, LevelFile, SavedLevel, Warning, WarningCode};
use crate::options::{Config, OptionId, Options, Scope};
use crate::play::Proof;
use crate::store::UnsavedWork;
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

pub struct Document {
    pub drawing: Drawing,
    /// What the level's own file says, or will, but for the rows: those are the drawing.
    pub details: LevelFile,
    /// What the `pack.toml` beside it says.
    pub defaults: Choices,
    pub file: Option<PathBuf>,
    pub evidence: Evidence,
    /// As it was opened or last saved.
    pub(super) saved: Snapshot,
    /// Of the files that the changes were made to. `None` if that is not known.
    pub(super) begun_from: Option<Fingerprint>,
    /// What would come back if the window closed now.
    backup: Option<UnsavedWork>,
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
            evidence: Evidence::default(),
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
        let allow = if level.allow.is_empty() { None } else { Some(level.allow) };
        let choices = Choices { options, allow, ..Choices::default() };
        let body = level.map.body().to_vec();
        let details = LevelFile {
            hint: level.hint,
            idea: level.idea,
            story: level.story,
            par: level.par,
            body,
            choices,
            ..LevelFile::default()
        };
        Self::untitled(level.map.kinds().clone(), details)
    }

    /// As it is on disk, under `flags`. A picture that does not exist yet is bare floor.
    pub fn read(path: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        let on_disk = LevelFiles::read(path, cx)?;
        let files = cx.platform();
        let mut details = on_disk.source.level_file(files).map_err(short_error)?;
        details.rows = None;
        let defaults = on_disk.source.pack_file(files).map_err(short_error)?.defaults;
        let mut kinds = Grid::filled(flags.config().size, TileKind::Floor);
        if files.kind(path).is_some() {
            let level = on_disk.source.load(flags, files).map_err(short_error)?;
            if let Some(doubt) = level.warnings.iter().find(|it| !level.allow.contains(&it.code)) {
                cx.show_problem(&doubt.message);
            }
            kinds.clone_from(level.map.kinds());
        }
        let mut document = Self::untitled(kinds, details);
        document.adopt_flags(flags);
        document.begun_from = Some(on_disk.fingerprint());
        document.evidence.proof = Proof::beside(&on_disk.source, cx.platform());
        document.saved.toml = on_disk.toml;
        Ok(Self { file: Some(path.into()), defaults, ..document })
    }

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
    }

    /// Flags about play or reading become the level's own, so that it is saved as it is seen.
    fn adopt_flags(&mut self, flags: &Options) {
        let options = flags.filtered(|row| !matches!(row.scope, Scope::Board | Scope::Look));
        if options.has(OptionId::Length) {
            self.details.body.clear();
        }
        let flags = Choices { options, ..Choices::default() };
        if let Ok(choices) = flags.or(&self.details.choices) {
            self.details.choices = choices;
        }
    }

    /// A new level keeps a name that nothing has been saved under yet.
    pub fn take_over_from(&mut self, old: &mut Self, cx: &mut Context) {
        if self.file.is_none() && old.file_on_disk(cx).is_none() {
            self.file = old.file.clone();
            self.begun_from = old.begun_from;
            self.defaults = old.defaults.clone();
        }
        old.drop_backup(cx);
    }

    pub fn size(&self) -> Size {
        self.drawing.kinds().size()
    }

    pub fn file_on_disk(&self, cx: &Context) -> Option<PathBuf> {
        self.file.clone().filter(|path| cx.platform().kind(path).is_some())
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

    /// Whether it is saved as rows, and not as a picture.
    pub fn is_text(&self) -> bool {
        self.file.as_deref().is_some_and(level::is_toml_name)
    }

    pub fn is_changed(&self) -> bool {
        *self.drawing.kinds() != self.saved.kinds || self.details != self.saved.details
    }

    pub fn map(&self) -> Result<Map, Text> {
        self.checked_map().map_err(|fault| fault.message)
    }

    /// The drawing as a map, or why it is not one yet.
    pub(super) fn checked_map(&self) -> Result<Map, Warning> {
        let kinds = self.drawing.kinds();
        let map = Map::new(kinds.clone()).map_err(|error| unfinished(error, kinds))?;
        let map = map.with_body(self.details.body.clone());
        let edges = self.details.choices.options.or(&self.defaults.options).rules().edges;
        given_body(&Board::new(map.clone(), edges)).map_err(|error| unfinished(error, kinds))?;
        Ok(map)
    }

    /// Those that it is played under.
    pub fn options(&self) -> Options {
        self.options_with(&self.details.choices.options, &self.defaults)
    }

    pub(super) fn options_with(&self, own: &Options, pack: &Choices) -> Options {
        let body_length = self.details.options().filtered(|row| row.id == OptionId::Length);
        let own = &if self.details.body.is_empty() { own.clone() } else { own.or(&body_length) };
        let mut options = own.or(&pack.options);
        if !pack.options.is_empty()
            && let Ok(map) = self.map()
        {
            options = level::options_on(&map, own, &pack.options);
        }
        options.filtered(|row| row.scope != Scope::Reading)
    }

    /// Sets an option, and leaves it out of the file if it would have that value anyway.
    pub fn set_option(&mut self, id: OptionId, wanted: &Config) {
        if id == OptionId::Length {
            self.details.body.clear();
        }
        let mut with = self.details.choices.options.clone();
        with.choose(id, wanted);
        let without = with.without(id);
        let config = |own: &Options| self.options_with(own, &self.defaults).config();
        let has_effect = config(&with) != config(&without);
        let is_in_the_file = self.saved.details.choices.options.word(id) == with.word(id);
        self.details.choices.options = if has_effect || is_in_the_file { with } else { without };
    }

    /// Turning it on also sets the rules that it needs, and drops the twists that it refuses.
    pub fn toggle_gravity(&mut self) {
        let mut wanted = self.options().config();
        wanted.rules.twists.toggle(&GRAVITY);
        if wanted.rules.twists.has_gravity() {
            wanted.rules = wanted.rules.with_gravity();
        }
        use OptionId::{Edges, Foods, Lives, Players, Rivals, Speed, Stars, Twists};
        for id in [Speed, Edges, Foods, Stars, Lives, Players, Rivals, Twists] {
            self.set_option(id, &wanted);
        }
    }

    /// It takes the place of any `length`.
    pub fn set_body(&mut self, letters: &str) -> Result<(), Text> {
        self.details.body = level::parse_body(letters)?;
        if !self.details.body.is_empty() {
            self.details.choices.options = self.details.choices.options.without(OptionId::Length);
        }
        Ok(())
    }

    /// The warnings that the maker means.
    pub fn allowed(&self) -> Vec<WarningCode> {
        self.details.choices.allow.clone().or(self.defaults.allow.clone()).unwrap_or_default()
    }

    pub fn toggle_allowed(&mut self, code: WarningCode) {
        let mut allowed = self.allowed();
        if allowed.contains(&code) {
            allowed.retain(|&other| other != code);
        } else {
            allowed.push(code);
        }
        let inherited = self.defaults.allow.clone().unwrap_or_default();
        self.details.choices.allow = if allowed == inherited { None } else { Some(allowed) };
    }

    /// As it would load if it were saved.
    pub fn level(&self) -> Result<Level, Text> {
        let choices =
            Choices { options: self.options(), allow: Some(self.allowed()), ..Choices::default() };
        let details = LevelFile { choices, ..self.details.clone() };
        let stem = self.stem().map_or(t!("editor.untitled"), Text::from);
        SavedLevel::new(&self.map()?, &details, &Choices::default())?.level(stem)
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

fn unfinished(error: MapError, kinds: &Grid<TileKind>) -> Warning {
    let (message, tiles) = match error {
        MapError::MarkerCount { kind, .. } => {
            (t!("editor.lone-portal", portal = portal_name(kind)), kinds.tiles_with(kind).collect())
        }
        MapError::BodyBlocked(tile) => (t!("editor.body-blocked", tile = tile), vec![tile]),
        MapError::BodyWithoutStart => (error.into(), Vec::new()),
        _ => (t!("editor.no-floor"), Vec::new()),
    };
    Warning { code: WarningCode::CannotStart, message, tiles }
}
