//! Saving a document, and what must be asked first.

use std::path::{Path, PathBuf};

use super::files::{LevelFiles, brief_name, stem_for};
use super::state::{Document, Snapshot};
use crate::formats::replay::Recording;
use crate::level::{self, Choices, LevelFile, LevelSource, LoadError, SavedLevel};
use crate::options::{Config, Options};
use crate::play::{ClearedGame, Proof};
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

impl Document {
    /// The game writes only PNGs, so a picture in another format gets one beside it.
    pub fn path_to_save(&self, path: PathBuf, cx: &Context) -> Result<PathBuf, Text> {
        let is_png = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        if is_png
            || !level::is_picture_name(&path)
            || self.keeps_picture(&LevelFiles::read(&path, cx)?)
        {
            return Ok(path);
        }
        Ok(path.with_extension("png"))
    }

    /// What saving to `path` would lose, as a question.
    pub fn question_before_saving(&self, path: &Path, cx: &Context) -> Result<Option<Text>, Text> {
        self.map()?;
        let on_disk = LevelFiles::read(path, cx)?;
        let file = brief_name(path);
        if on_disk.is_cartridge() {
            return Err(t!("editor.is-cartridge", file = file));
        }
        Ok(if on_disk.are_absent() {
            None
        } else if let Some(other) = &on_disk.namesake {
            Some(t!("editor.ask.beside", file = file, other = brief_name(other)))
        } else if self.file.as_deref() != Some(path) {
            Some(t!("editor.ask.exists", file = file))
        } else if self.begun_from.is_none() {
            Some(t!("editor.ask.may-be-newer", file = file))
        } else if self.begun_from != Some(on_disk.fingerprint()) {
            Some(t!("editor.ask.newer", file = file))
        } else if !self.keeps_picture(&on_disk) && on_disk.is_foreign(cx) {
            Some(t!("editor.ask.foreign", file = file))
        } else {
            None
        })
    }

    /// A change to the details alone leaves a maker's own picture as it is.
    fn keeps_picture(&self, on_disk: &LevelFiles) -> bool {
        self.file.as_deref() == on_disk.source.path()
            && self.begun_from == Some(on_disk.fingerprint())
            && on_disk.has_picture()
            && *self.drawing.kinds() == self.saved.kinds
            && self.is_changed()
    }

    /// A level with no name of its own takes `called`, if its file is not called that.
    pub fn save(
        &mut self,
        path: &Path,
        called: Option<&str>,
        cx: &mut Context,
    ) -> Result<(), Text> {
        let mut on_disk = LevelFiles::read(path, cx)?;
        let defaults = on_disk.source.pack_file(cx.platform()).map_err(short_error)?.defaults;
        let is_in_place = self.file.as_deref() == Some(path);
        let mut details = if is_in_place { self.details.clone() } else { self.moved_to(&defaults) };
        let called = called.filter(|called| *called != on_disk.source.file_stem());
        details.name = details.name.or(called.map(Text::from));
        let mut picture = None;
        if on_disk.source.is_text() {
            details.rows = Some(self.map()?.with_body(Vec::new()));
        } else if !self.keeps_picture(&on_disk) {
            let saved = SavedLevel::new(&self.map()?, &details, &defaults)?;
            picture = Some(saved.picture);
            details = saved.file;
        }
        let has_comments_there = is_in_place && LevelFile::parse(&on_disk.toml).is_ok();
        let template =
            if has_comments_there { on_disk.toml.clone() } else { self.saved.toml.clone() };
        on_disk.write(picture, &details, &template, cx)?;
        details.rows = None;
        self.drop_backup(cx);
        self.file = Some(path.into());
        self.begun_from = Some(on_disk.fingerprint());
        self.details = details.clone();
        self.defaults = defaults;
        self.saved = Snapshot { kinds: self.drawing.kinds().clone(), details, toml: on_disk.toml };
        self.load_painting(cx);
        cx.show_news(t!("editor.saved", file = self.file_name()));
        self.save_proof(&on_disk.source, cx)
    }

    /// A clear is saved at once if the level on disk is the one that was played, and else with it.
    pub fn keep_clear(&mut self, recording: &Recording, cx: &mut Context) -> Result<(), Text> {
        let rules = self.options().rules();
        let map = self.map()?;
        self.evidence.played = ClearedGame::of(recording, &map, &rules);
        if self.evidence.better_proof(&map, &rules).is_none() {
            return Ok(());
        }
        let files = cx.platform();
        let is_on_disk = |source: &LevelSource| {
            let level = source.load(&Options::default(), files);
            level.is_ok_and(|level| recording.is_of(&level.map, &level.options.rules()))
        };
        match self.file.as_ref().map(|path| LevelSource::file(path, files)).filter(is_on_disk) {
            Some(source) => {
                self.save_proof(&source, cx)?;
                let file = source.proof_path().map(brief_name).unwrap_or_default();
                cx.show_news(t!("editor.proof-saved", file = file));
            }
            None => cx.show_news(t!("editor.proof-waits")),
        }
        Ok(())
    }

    fn save_proof(&mut self, source: &LevelSource, cx: &Context) -> Result<(), Text> {
        self.evidence.proof = Proof::beside(source, cx.platform());
        if let Some(clear) = self.evidence.better_proof(&self.map()?, &self.options().rules())
            && let Some(path) = source.proof_path()
        {
            cx.store.write_file(path, &clear.recording.to_bytes())?;
            self.evidence.proof = Proof::beside(source, cx.platform());
        }
        Ok(())
    }

    /// As a text level, which is all of it in one file.
    pub fn download(&self, cx: &mut Context) -> Result<(), Text> {
        let mut details = self.moved_to(&Choices::default());
        details.rows = Some(self.map()?.with_body(Vec::new()));
        let name = details.name.as_ref().map(|name| cx.ui().say(name));
        let stem = self.stem().or(name).unwrap_or_else(|| cx.ui().say(t!("editor.level")));
        let file_name = format!("{}.toml", stem_for(&stem));
        let text = details.written_over(b"");
        let text =
            text.map_err(|error| short_error(LoadError::in_file(file_name.as_ref(), error)))?;
        cx.export(&file_name, text.as_bytes())
    }

    /// The details that make it play under another pack's `defaults` as it does here.
    fn moved_to(&self, defaults: &Choices) -> LevelFile {
        let wanted = self.options().config();
        let mut details = self.details.clone();
        let own = &mut details.choices.options;
        // The mode comes first, since the other options' defaults follow it.
        let there = self.options_with(own, defaults).config();
        *own = Options::between(&there, &Config { mode: wanted.mode, ..there }).or(own);
        let there = self.options_with(own, defaults).config();
        *own = Options::between(&there, &wanted).or(own);
        details.choices.allow = details.choices.allow.or(self.defaults.allow.clone());
        details
    }
}
