//! The level in the editor: its drawing and its details.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::evidence::Evidence;
use super::files::{LevelFiles, brief_name, file_name};
use crate::editor::tools::{Drawing, portal_name};
use crate::game::{Board, Fingerprint, GRAVITY, Grid, Map, MapError, Size, TileKind, given_body};
use crate::level::{
    self, Choices, Level, LevelFile, LevelSource, SavedLevel, Warning, WarningCode,
};
use crate::options::{Config, OptionId, Options, Scope};
use crate::play::Proof;
use crate::store::UnsavedWork;
use crate::text::{Text, t};
use crate::ui::{Context, short_error};
use crate::view::Painting;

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
    pub(super) backup: Option<UnsavedWork>,
    /// The art of the picture that `saved` was read from.
    painting: Option<Arc<Painting>>,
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
            painting: None,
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
        document.file = Some(path.into());
        document.defaults = defaults;
        document.load_painting(cx);
        Ok(document)
    }

    /// Flags about play or reading become the level's own, so that it is saved as it is seen.
    pub(super) fn adopt_flags(&mut self, flags: &Options) {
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
        let mut own = own.clone();
        if !self.details.body.is_empty() {
            own = own.or(&self.details.options().filtered(|row| row.id == OptionId::Length));
        }
        let mut options = own.or(&pack.options);
        if !pack.options.is_empty()
            && let Ok(map) = self.map()
        {
            options = level::options_on(&map, &own, &pack.options);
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
        let level = SavedLevel::new(&self.map()?, &details, &Choices::default())?.level(stem)?;
        Ok(Level { painting: self.painting().cloned(), ..level })
    }

    /// Only while the tiles are unchanged, since a changed map is saved without its art.
    pub fn painting(&self) -> Option<&Arc<Painting>> {
        if *self.drawing.kinds() == self.saved.kinds { self.painting.as_ref() } else { None }
    }

    /// To be called when its file or its world changes.
    pub fn load_painting(&mut self, cx: &Context) {
        self.painting = None;
        let Some(path) = &self.file else { return };
        if !cx.ui_with(&self.options()).scenery.is_own() {
            return;
        }
        let source = LevelSource::file(path, cx.platform());
        let reading = self.details.choices.options.filtered(|row| row.scope == Scope::Reading);
        // Another program may have changed the picture since.
        if let Ok(level) = source.load(&reading, cx.platform())
            && *level.map.kinds() == self.saved.kinds
        {
            self.painting = source.painting(&level, Painting::MOST_PIXELS, cx.platform());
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
