//! `settings.toml`. People edit it, so it is never moved, and not written while it has a typo.

use std::path::PathBuf;

use super::notices::Store;
use super::{Storage, Unreadable};
use crate::app::saved::Settings;
use crate::cli::encoding::SavedAs;
use crate::cli::failure::Failure;
use crate::formats::settings::Problem;
use crate::text::t;

const MAX_BYTES: u64 = 1 << 20;

impl Storage {
    pub fn load_settings(&mut self) -> Settings {
        let problem = self.read_settings().and_then(|file| {
            let (settings, result) =
                Settings::from_file(&file.map(|(text, _)| text).unwrap_or_default());
            self.settings = settings;
            result.map_err(|problem| self.explain(problem))
        });
        if let Err(problem) = problem {
            self.notices.tell(problem);
        }
        self.settings.clone()
    }

    /// A change that cannot be written goes in with the next one that can.
    pub fn save_settings(&mut self, settings: &Settings) {
        let result = self.disk.lock(&self.config_folder).and_then(|_lock| {
            let bytes = match self.read_settings()? {
                None => settings.to_file().into_bytes(),
                Some((text, saved_as)) => saved_as.encode(
                    &settings
                        .update_file(&self.settings, &text)
                        .map_err(|problem| self.explain(problem))?,
                ),
            };
            self.disk.write(&self.settings_path(), &bytes)
        });
        if result.is_ok() {
            self.settings = settings.clone();
        }
        self.notices.saved(Store::Settings, result);
    }

    fn settings_path(&self) -> PathBuf {
        self.config_folder.join("settings.toml")
    }

    fn read_settings(&self) -> Result<Option<(String, SavedAs)>, Failure> {
        match self.disk.read_if_there(&self.settings_path(), MAX_BYTES)? {
            Some(bytes) if bytes.len() as u64 > MAX_BYTES => {
                Err(self.unusable(Unreadable::TooLarge))
            }
            bytes => Ok(bytes.map(|bytes| SavedAs::decode(&bytes))),
        }
    }

    fn explain(&self, problem: Problem) -> Failure {
        match problem {
            Problem::Newer => self.unusable(Unreadable::Newer),
            Problem::Typo { line, cause } => Failure::about(
                &self.settings_path(),
                t!("settings_file.typo", line = line, cause = cause),
            ),
        }
    }

    fn unusable(&self, why: Unreadable) -> Failure {
        why.left_at(&self.settings_path())
    }
}
