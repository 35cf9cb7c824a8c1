//! The player's folders: settings, scores, replays, levels and unsaved work.
//!
//! Three rules keep data whole. Files are replaced atomically. A change is made under a lock to
//! what is on disk at that moment, so two running games never undo each other. A file that
//! cannot be understood is renamed, and if that fails it is left alone.

mod disk;
mod drafts;
mod json;
mod settings_file;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use disk::{Disk, PRETEND_FOLDER};
use drafts::Drafts;
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::{files, warn};
use crate::app::saved::{Records, Settings, UnsavedWork};
use crate::app::{Date, LevelFile, Stamp};
use crate::game::{Fingerprint, Grid, Map, TileKind};
use crate::level::{self, Reading};
use crate::replay::{self, Recording};

const NEWER: &str = "it is from a newer Pixel Snake";
const MAX_TEXT_BYTES: u64 = 32 << 20;

pub struct Storage {
    disk: Disk,
    config_folder: PathBuf,
    data_folder: PathBuf,
    settings: Settings,
    records: Records,
    /// The records hold something that could not be written yet.
    records_unsaved: bool,
    /// One notice is enough for a run of failed saves.
    saving_fails: bool,
    notices: VecDeque<String>,
    /// Where a notice also goes, for those who have no window to read it in.
    echo: fn(&Failure),
}

impl Storage {
    pub fn for_player() -> Self {
        let platform = || {
            ProjectDirs::from("", "", "pixel-snake")
                .map(|folders| Self::new(Disk::Real, folders.config_dir(), folders.data_dir()))
        };
        Self::chosen().or_else(platform).unwrap_or_else(|| {
            let mut storage = Self::pretend();
            storage.notify(Failure::new(
                "there is no home folder, so nothing will be saved; set SNAKE_DATA_DIR",
            ));
            storage
        })
    }

    pub fn for_script() -> Self {
        Self::chosen().unwrap_or_else(Self::pretend)
    }

    pub fn pretend() -> Self {
        Self::new(Disk::Pretend(BTreeMap::new()), PRETEND_FOLDER.as_ref(), PRETEND_FOLDER.as_ref())
    }

    fn chosen() -> Option<Self> {
        let folder = std::env::var_os("SNAKE_DATA_DIR").filter(|folder| !folder.is_empty())?;
        Some(Self::new(Disk::Real, folder.as_ref(), folder.as_ref()))
    }

    fn new(disk: Disk, config_folder: &Path, data_folder: &Path) -> Self {
        Self {
            disk,
            config_folder: config_folder.into(),
            data_folder: data_folder.into(),
            settings: Settings::default(),
            records: Records::default(),
            records_unsaved: false,
            saving_fails: false,
            notices: VecDeque::new(),
            echo: warn,
        }
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    pub fn load_settings(&mut self) -> Settings {
        let path = self.settings_path();
        let text = self.read_text(&path);
        let parsed = text.map(|text| settings_file::parse(&text.unwrap_or_default()));
        let result = parsed.and_then(|parsed| {
            self.settings = parsed.settings;
            match parsed.problem {
                None => {}
                // The file stays where its owner will look for that line.
                Some(typo) if parsed.is_toml => {
                    self.notify(Failure::at(&path, format_args!("{typo}; mend that line")))
                }
                Some(_) => _ = self.current_settings()?,
            }
            Ok(())
        });
        self.report(result);
        self.settings.clone()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let before = self.settings.clone();
        let result = self.disk.lock(&self.config_folder).and_then(|_lock| {
            let text = self.current_settings()?.unwrap_or_else(|| settings_file::render(&before));
            self.disk.write(
                &self.settings_path(),
                settings_file::update(&text, &before, settings).as_bytes(),
            )
        });
        self.settings = if result.is_ok() { settings.clone() } else { before };
        self.report(result);
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn load_records(&mut self) {
        let result = self.read_json("scores.json").map(|records| self.records = records);
        self.report(result);
    }

    pub fn update_records(&mut self, change: &mut dyn FnMut(&mut Records)) {
        let latest = self
            .disk
            .lock(&self.data_folder)
            .and_then(|lock| Ok((lock, self.read_json::<Records>("scores.json")?)));
        let lock = latest.map(|(lock, latest)| {
            let ours = std::mem::replace(&mut self.records, latest);
            if self.records_unsaved {
                self.records.absorb(&ours);
            }
            lock
        });
        let mentioned = self.records.replays();
        change(&mut self.records);
        let result = lock.and_then(|_lock| {
            self.disk.write(&self.data_folder.join("scores.json"), &json::render(&self.records))?;
            for name in mentioned.difference(&self.records.replays()) {
                self.disk.remove(&self.replay_path(name));
            }
            self.disk.sweep(&self.data_folder.clone());
            self.disk.sweep(&self.data_folder.join("replays"));
            Ok(())
        });
        self.records_unsaved = result.is_err();
        self.report(result);
    }

    pub fn save_replay(&mut self, bytes: &[u8], today: Date) -> Option<String> {
        let name = format!("{today}-{}.replay", Fingerprint::EMPTY.bytes(bytes.iter().copied()));
        let result = self.disk.write(&self.replay_path(&name), bytes);
        let name = result.is_ok().then_some(name);
        self.report(result);
        name
    }

    pub fn load_replay(&self, name: &str) -> Result<Recording, Failure> {
        let path = self.replay_path(name);
        files::parse_replay(&path, self.disk.read(&path, replay::MAX_FILE_BYTES))
    }

    /// Makes the folder if it can, so that the player finds it where the menu says.
    pub fn levels_folder(&self) -> PathBuf {
        let folder = self.data_folder.join("levels");
        _ = self.disk.make_folder(&folder);
        folder
    }

    /// Sorted by name. No file is opened.
    pub fn level_files(&self) -> Vec<PathBuf> {
        let is_level = |path: &PathBuf| {
            let is_hidden =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            !is_hidden
                && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
        };
        let mut files: Vec<_> =
            self.disk.list(&self.data_folder.join("levels")).into_iter().filter(is_level).collect();
        files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
        files
    }

    pub fn read_level(&self, file: &LevelFile) -> Result<Reading, Failure> {
        files::parse_level(file, self.disk.read(&file.path, level::MAX_FILE_BYTES))
    }

    pub fn write_level(&mut self, path: &Path, level: &Map) -> Result<(), Failure> {
        self.disk.write(path, &level::write(level))
    }

    pub fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.disk.stamp(path)
    }

    /// Newest first.
    pub fn unsaved_work(&mut self) -> Vec<UnsavedWork> {
        let drafts = self.read_json::<Drafts>("drafts.json");
        drafts.map_err(|failure| self.report(Err(failure))).unwrap_or_default().into_work()
    }

    pub fn update_unsaved_work(&mut self, work: &UnsavedWork, kinds: Option<&Grid<TileKind>>) {
        let result = self.disk.lock(&self.data_folder).and_then(|_lock| {
            let mut drafts: Drafts = self.read_json("drafts.json")?;
            drafts.update(work, kinds);
            self.disk.write(&self.data_folder.join("drafts.json"), &json::render(&drafts))
        });
        self.report(result);
    }

    fn settings_path(&self) -> PathBuf {
        self.config_folder.join("settings.toml")
    }

    /// Only the name's last part counts, so edited records cannot reach outside the folder.
    fn replay_path(&self, name: &str) -> PathBuf {
        self.data_folder.join("replays").join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Reads the settings, and returns their text if there is a file. A faulty one is kept
    /// aside, and replaced by what could be understood of it.
    fn current_settings(&mut self) -> Result<Option<String>, Failure> {
        let path = self.settings_path();
        let Some(text) = self.read_text(&path)? else { return Ok(None) };
        let parsed = settings_file::parse(&text);
        self.settings = parsed.settings;
        let Some(problem) = parsed.problem else { return Ok(Some(text)) };
        self.set_aside(&path, &problem)?;
        let salvaged = settings_file::render(&self.settings);
        self.disk.write(&path, salvaged.as_bytes())?;
        Ok(Some(salvaged))
    }

    /// An error means that the file is still in place, and must not be written.
    fn read_json<T: DeserializeOwned + Default>(&mut self, name: &str) -> Result<T, Failure> {
        let path = self.data_folder.join(name);
        match self.read_text(&path)?.map(|text| json::parse(&text)) {
            Some(Ok(content)) => Ok(content),
            Some(Err(problem)) => self.set_aside(&path, &problem).map(|()| T::default()),
            None => Ok(T::default()),
        }
    }

    fn read_text(&mut self, path: &Path) -> Result<Option<String>, Failure> {
        match self.disk.read(path, MAX_TEXT_BYTES) {
            Ok(bytes) if bytes.len() as u64 > MAX_TEXT_BYTES => {
                self.set_aside(path, "it is far too large").map(|()| None)
            }
            Ok(bytes) => Ok(Some(files::decode_text(&bytes))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Failure::io(path, &error)),
        }
    }

    fn set_aside(&mut self, path: &Path, problem: &str) -> Result<(), Failure> {
        let name = self
            .disk
            .set_aside(path)
            .map_err(|_| Failure::at(path, format_args!("{problem}; mend it or move it")))?;
        self.notify(Failure::at(path, format_args!("{problem}; the file is kept as {name}")));
        Ok(())
    }

    fn report(&mut self, result: Result<(), Failure>) {
        if let (Err(failure), false) = (&result, self.saving_fails) {
            self.notify(Failure::new(format_args!("Not saving. {failure}")));
            self.saving_fails = true;
        }
    }

    fn notify(&mut self, notice: Failure) {
        (self.echo)(&notice);
        self.notices.push_back(notice.to_string());
    }
}
