//! The app's [`Host`]: storage, sound, the date and entropy, put together.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use super::failure::Failure;
use super::sound::Speaker;
use super::store::Storage;
use super::{atomic, files};
use crate::app::saved::{Records, Settings, UnsavedWork};
use crate::app::{Date, Host, LevelFile, Setup, Sound, Stamp};
use crate::game::{Grid, Map, Rng, TileKind};
use crate::level::Reading;
use crate::replay::Recording;

/// How long a frame waits for a thumbnail. Most take less, and so never flicker in.
const PATIENCE: Duration = Duration::from_millis(2);

pub fn today() -> Date {
    Date::at(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()))
}

/// The standard hasher's keys come from the operating system.
pub fn entropy() -> Rng {
    Rng::new(RandomState::new().hash_one(SystemTime::now()))
}

/// Short enough to read out to a friend.
pub fn short_seed(rng: &mut Rng) -> u64 {
    rng.below(100_000_000).into()
}

struct BackgroundRead {
    file: LevelFile,
    answer: Receiver<Result<Reading, String>>,
}

/// The file that `--record` names.
struct Tape {
    path: PathBuf,
    failure: Rc<Cell<Option<Failure>>>,
}

pub struct DesktopHost {
    storage: Storage,
    seeds: Rng,
    pretended_day: Option<Date>,
    /// `None` in a script, which is silent.
    speaker: Option<Speaker>,
    /// A script waits for every file, so that its frames repeat.
    reads_in_background: bool,
    reading: Option<BackgroundRead>,
    tape: Option<Tape>,
}

impl DesktopHost {
    pub fn window() -> Self {
        Self {
            speaker: Some(Speaker::default()),
            reads_in_background: true,
            ..Self::script(Storage::for_player(), None, None)
        }
    }

    /// With a `seed`, even the seeds that the app draws for itself repeat.
    pub fn script(mut storage: Storage, today: Option<Date>, seed: Option<u64>) -> Self {
        storage.load_records();
        Self {
            storage,
            seeds: seed.map_or_else(entropy, Rng::new),
            pretended_day: today,
            speaker: None,
            reads_in_background: false,
            reading: None,
            tape: None,
        }
    }

    pub fn settings(&mut self) -> Settings {
        self.storage.load_settings()
    }

    /// Also writes each game to `path`. The cell tells if the last of those writes failed.
    pub fn record_to(&mut self, path: Option<PathBuf>) -> Rc<Cell<Option<Failure>>> {
        let failure = Rc::default();
        self.tape = path.map(|path| Tape { path, failure: Rc::clone(&failure) });
        failure
    }
}

impl Host for DesktopHost {
    fn today(&self) -> Date {
        self.pretended_day.unwrap_or_else(today)
    }

    fn fresh_seed(&mut self) -> u64 {
        short_seed(&mut self.seeds)
    }

    fn play(&mut self, sound: Sound) {
        if let Some(speaker) = &mut self.speaker {
            speaker.play(sound);
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.storage.take_notice().map(|notice| notice.to_string())
    }

    fn save_settings(&mut self, settings: &Settings) {
        self.storage.save_settings(settings);
    }

    fn remember_setup(&mut self, setup: &Setup) {
        let arguments = setup.arguments(as_stored);
        if self.records().last_setup != arguments {
            self.update_records(&mut |records| records.last_setup.clone_from(&arguments));
        }
    }

    fn records(&self) -> &Records {
        self.storage.records()
    }

    fn update_records(&mut self, change: &mut dyn FnMut(&mut Records)) {
        self.storage.update_records(change);
    }

    fn save_replay(&mut self, recording: &Recording) -> Option<String> {
        let (bytes, has_moves) = (recording.to_bytes(), recording.steps() > 0);
        // A game that never began does not replace one that did.
        if let Some(tape) = self.tape.as_ref().filter(|tape| has_moves || !tape.path.exists()) {
            tape.failure.set(atomic::write(&tape.path, &bytes).err());
        }
        let today = self.today();
        has_moves.then(|| self.storage.save_replay(&bytes, today)).flatten()
    }

    fn load_replay(&self, name: &str) -> Result<Recording, String> {
        self.storage.load_replay(name).map_err(|failure| failure.to_string())
    }

    fn levels_folder(&mut self) -> PathBuf {
        self.storage.levels_folder()
    }

    fn level_files(&mut self) -> Vec<PathBuf> {
        self.storage.level_files()
    }

    fn read_level(&self, file: &LevelFile) -> Result<Reading, String> {
        self.storage.read_level(file).map_err(|failure| failure.brief().to_string())
    }

    fn poll_level(&mut self, file: &LevelFile) -> Option<Result<Reading, String>> {
        if !self.reads_in_background {
            return Some(self.read_level(file));
        }
        // One at a time, so that paging past large pictures cannot pile up threads and memory.
        let reading = self.reading.take().unwrap_or_else(|| {
            let (sender, answer) = mpsc::channel();
            let wanted = file.clone();
            let read = move || {
                sender
                    .send(files::read_level(&wanted).map_err(|failure| failure.brief().to_string()))
                    .is_ok()
            };
            _ = std::thread::Builder::new().spawn(read);
            BackgroundRead { file: file.clone(), answer }
        });
        match reading.answer.recv_timeout(PATIENCE) {
            Ok(answer) => (reading.file == *file).then_some(answer),
            Err(RecvTimeoutError::Disconnected) => Some(self.read_level(file)),
            Err(RecvTimeoutError::Timeout) => {
                self.reading = Some(reading);
                None
            }
        }
    }

    fn write_level(&mut self, path: &Path, level: &Map) -> Result<(), String> {
        self.storage.write_level(path, level).map_err(|failure| failure.to_string())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.storage.stamp(path)
    }

    fn latest_unsaved_work(&mut self) -> Option<UnsavedWork> {
        self.storage.unsaved_work().into_iter().next()
    }

    fn unsaved_work_on(&mut self, file: &Path) -> Option<UnsavedWork> {
        let wanted = Some(as_stored(file));
        self.storage.unsaved_work().into_iter().find(|work| work.file == wanted)
    }

    fn update_unsaved_work(&mut self, work: UnsavedWork, kinds: Option<&Grid<TileKind>>) {
        let file = work.file.as_deref().map(as_stored);
        self.storage.update_unsaved_work(&UnsavedWork { file, ..work }, kinds);
    }
}

/// Stored paths are absolute, and valid text.
fn as_stored(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into()).to_string_lossy().as_ref().into()
}
