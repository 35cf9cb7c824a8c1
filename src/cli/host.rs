//! The app's [`Host`]: hands each of its needs to the store, the speaker or the system.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::background::{Job, JobState, Waiting};
use super::failure::Failure;
use super::gif::ReplayGif;
use super::sound::Speaker;
use super::store::{Storage, Unreadable};
use super::{atomic, system};
use crate::app::saved::{LeftGame, Records, Settings, SlotId, UnsavedWork};
use crate::app::{Export, Host, Sound, Stamp};
use crate::formats::replay::{Recording, ReplayError};
use crate::formats::saved_game::SavedGame;
use crate::game::Rng;
use crate::level::{Files, Level, LevelSource, LoadError};
use crate::options::Options;
use crate::play::{Date, GameSpec, Playback};
use crate::text::{Language, Text, t};
use crate::view::Ui;

/// The file that `--record` names.
struct RecordFile {
    path: PathBuf,
    failure: Rc<Cell<Option<Failure>>>,
}

struct GifJob {
    job: Job<Result<PathBuf, Failure>>,
    percent: Arc<AtomicU32>,
}

pub struct DesktopHost {
    pub storage: Storage,
    seeds: Rng,
    pretended_day: Option<Date>,
    language: Language,
    /// `None` in a script, which is silent.
    speaker: Option<Speaker>,
    waiting: Waiting,
    reading: Option<(LevelSource, Job<Result<Level, LoadError>>)>,
    gif: Option<GifJob>,
    record_file: Option<RecordFile>,
}

impl DesktopHost {
    pub fn window() -> Self {
        Self {
            speaker: Some(Speaker::default()),
            waiting: Waiting::Briefly,
            language: system::language(),
            ..Self::script(Storage::for_player(), None, None)
        }
    }

    /// With a `seed`, even the seeds that the app draws for itself repeat.
    pub fn script(mut storage: Storage, today: Option<Date>, seed: Option<u64>) -> Self {
        storage.load_records();
        Self {
            storage,
            seeds: seed.map_or_else(system::entropy, Rng::new),
            pretended_day: today,
            language: Language::ENGLISH,
            speaker: None,
            waiting: Waiting::UntilDone,
            reading: None,
            gif: None,
            record_file: None,
        }
    }

    /// Also writes each game to `path`. The cell tells if the last of those writes failed.
    pub fn record_to(&mut self, path: Option<PathBuf>) -> Rc<Cell<Option<Failure>>> {
        let failure = Rc::default();
        self.record_file = path.map(|path| RecordFile { path, failure: Rc::clone(&failure) });
        failure
    }
}

impl Host for DesktopHost {
    fn today(&self) -> Date {
        self.pretended_day.unwrap_or_else(system::today)
    }

    fn fresh_seed(&mut self) -> u64 {
        system::short_seed(&mut self.seeds)
    }

    fn system_language(&self) -> Language {
        self.language
    }

    fn play(&mut self, sound: Sound) {
        if let Some(speaker) = &mut self.speaker {
            speaker.play(sound);
        }
    }

    fn take_notice(&mut self) -> Option<Text> {
        self.storage.take_notice()
    }

    fn save_settings(&mut self, settings: &Settings) {
        self.storage.save_settings(settings);
    }

    fn records(&self) -> &Records {
        self.storage.records()
    }

    fn update_records(&mut self, change: &mut dyn FnMut(&mut Records)) {
        self.storage.update_records(change);
    }

    fn as_stored(&self, spec: &GameSpec) -> GameSpec {
        spec.relocated(as_stored)
    }

    fn save_replay(&mut self, recording: &Recording) -> Option<String> {
        self.storage.save_replay(&recording.to_bytes(), self.today())
    }

    fn load_replay(&self, name: &str) -> Result<Recording, Text> {
        self.storage.load_replay(name).map_err(|failure| failure.brief())
    }

    fn write_record_file(&mut self, recording: &Recording) {
        // A game that never began does not replace one that did.
        if let Some(file) = &self.record_file
            && (recording.steps() > 0 || !file.path.exists())
        {
            file.failure.set(atomic::write(&file.path, &recording.to_bytes()).err());
        }
    }

    fn start_gif(&mut self, recording: &Recording, ui: Ui) {
        let path = self.storage.gif_path(&recording.to_bytes(), self.today());
        let (disk, recording) = (self.storage.files().clone(), recording.clone());
        let percent = Arc::new(AtomicU32::new(0));
        let shared = percent.clone();
        let job = Job::start(move || {
            let (gif, mut bytes) =
                (ReplayGif::whole(Playback::new(recording).map_err(Text::from)?, ui), Vec::new());
            let report = |percent| shared.store(percent, Ordering::Relaxed);
            gif.write(&mut bytes, report).map_err(|error| Failure::io(&path, &error))?;
            disk.write(&path, &bytes).map(|()| path)
        });
        self.gif = Some(GifJob { job, percent });
    }

    fn poll_gif(&mut self) -> Option<Export> {
        let GifJob { job, percent } = self.gif.as_ref()?;
        Some(match job.poll(self.waiting) {
            JobState::Running => Export::Working { percent: percent.load(Ordering::Relaxed) },
            JobState::Done(result) => {
                result.map_or_else(|failure| Export::Failed(failure.text()), Export::Saved)
            }
            JobState::Lost => Export::Failed(t!("viewer.gif.lost")),
        })
    }

    fn keep_game(&mut self, game: &SavedGame) {
        self.storage.keep_game(game.to_bytes());
    }

    fn drop_game(&mut self) {
        self.storage.drop_game();
    }

    fn leave_game(&mut self) {
        self.storage.leave_game();
    }

    fn left_games(&mut self) -> Vec<(SlotId, SavedGame)> {
        let mut games = Vec::new();
        for LeftGame { id, bytes } in self.storage.left_games() {
            match SavedGame::from_bytes(&bytes) {
                Ok(game) => games.push((id, game)),
                Err(ReplayError::Newer) => self.storage.set_game_aside(&id, Unreadable::Newer),
                Err(_) => self.set_game_aside(&id),
            }
        }
        games
    }

    fn claim_game(&mut self, slot: &SlotId) -> bool {
        self.storage.claim_game(slot)
    }

    fn set_game_aside(&mut self, slot: &SlotId) {
        self.storage.set_game_aside(slot, Unreadable::Damaged);
    }

    fn files(&self) -> &dyn Files {
        self.storage.files()
    }

    fn levels_folder(&mut self) -> PathBuf {
        self.storage.levels_folder()
    }

    fn cartridges_folder(&self) -> PathBuf {
        self.storage.cartridges_folder()
    }

    fn poll_level(&mut self, source: &LevelSource) -> Option<Result<Level, LoadError>> {
        // One at a time, so that paging past large pictures cannot pile up threads and memory.
        let (reading, job) = self.reading.take().unwrap_or_else(|| {
            let (wanted, disk) = (source.clone(), self.storage.files().clone());
            (source.clone(), Job::start(move || wanted.load(&Options::default(), &disk)))
        });
        match job.poll(self.waiting) {
            JobState::Done(answer) => (reading == *source).then_some(answer),
            JobState::Lost => Some(source.load(&Options::default(), self.files())),
            JobState::Running => {
                self.reading = Some((reading, job));
                None
            }
        }
    }

    fn write_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Text> {
        self.storage.files().write(path, bytes).map_err(|failure| failure.text())
    }

    fn rename_file(&mut self, from: &Path, to: &Path) -> Result<(), Text> {
        self.storage.files().rename(from, to).map_err(|error| Failure::io(from, &error).brief())
    }

    fn remove_file(&mut self, path: &Path) {
        self.storage.files().remove(path);
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.storage.files().stamp(path)
    }

    fn latest_unsaved_work(&mut self) -> Option<UnsavedWork> {
        self.storage.unsaved_work().into_iter().next()
    }

    fn unsaved_work_on(&mut self, file: &Path) -> Vec<UnsavedWork> {
        let (mut all, wanted) = (self.storage.unsaved_work(), as_stored(file));
        all.retain(|work| work.file.as_ref().is_some_and(|it| self.files().is_same(it, &wanted)));
        all
    }

    fn replace_unsaved_work(&mut self, old: Option<UnsavedWork>, new: Option<UnsavedWork>) {
        let stored =
            |work: UnsavedWork| UnsavedWork { file: work.file.as_deref().map(as_stored), ..work };
        self.storage.replace_unsaved_work(old.map(stored), new.map(stored));
    }
}

/// Stored paths are absolute, and valid text.
fn as_stored(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into()).to_string_lossy().as_ref().into()
}
