//! `settings.toml`. People edit it, so it is never moved, and not written while it has a typo.

use std::path::PathBuf;

use super::Store;
use super::notices::{SaveKind, StoreError, Unreadable};
use super::settings::Settings;
use crate::formats::settings::Problem;
use crate::text::{self, NotText, t};

const MAX_BYTES: u64 = 1 << 20;

impl Store {
    /// All that can be understood of the file. The first thing that cannot is told.
    pub fn load_settings(&mut self) -> Settings {
        if let Err(error) = self.read_settings() {
            self.notices.tell(error.text());
        }
        self.settings.clone()
    }

    /// A change that cannot be written goes in with the next one that can.
    pub fn save_settings(&mut self, settings: &Settings) {
        let result = self.write_settings(settings);
        self.notices.note_save(SaveKind::Settings, result);
    }

    fn read_settings(&mut self) -> Result<(), StoreError> {
        let decoded = text::decode(&self.settings_bytes()?.unwrap_or_default());
        // Like a typo, bytes that are not text cost only their own line.
        let text = decoded.as_ref().unwrap_or_else(|error| &error.lossy);
        let (settings, result) = Settings::from_file(text);
        self.settings = settings;
        decoded.map_err(|error| self.refuse_bytes(&error))?;
        result.map_err(|problem| self.explain(problem))
    }

    fn write_settings(&mut self, settings: &Settings) -> Result<(), StoreError> {
        let _lock = self.lock(&self.folders.config)?;
        let text = match self.settings_bytes()? {
            None => settings.to_file(),
            Some(bytes) => {
                let old = text::decode(&bytes).map_err(|error| self.refuse_bytes(&error))?;
                settings.update_file(&self.settings, &old).map_err(|it| self.explain(it))?
            }
        };
        self.write(&self.settings_path(), text.as_bytes())?;
        self.settings = settings.clone();
        Ok(())
    }

    /// `None` if there is no file.
    fn settings_bytes(&self) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.settings_path();
        let bytes = self.read_if_there(&path, MAX_BYTES)?;
        if bytes.as_ref().is_some_and(|bytes| bytes.len() as u64 > MAX_BYTES) {
            return Err(Unreadable::TooLarge.left_at(&path));
        }
        Ok(bytes)
    }

    fn settings_path(&self) -> PathBuf {
        self.folders.config.join("settings.toml")
    }

    fn refuse_bytes(&self, error: &NotText) -> StoreError {
        let cause = t!("load.at-line", line = error.line, cause = error.cause());
        StoreError::new(&self.settings_path(), cause)
    }

    fn explain(&self, problem: Problem) -> StoreError {
        let path = self.settings_path();
        match problem {
            Problem::Newer => Unreadable::Newer.left_at(&path),
            Problem::Typo { line, cause } => {
                StoreError::new(&path, t!("settings_file.typo", line = line, cause = cause))
            }
        }
    }
}
