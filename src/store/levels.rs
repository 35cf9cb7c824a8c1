//! `levels/`: the player's own, and any other picture that the app opens.

use std::path::PathBuf;

use super::Store;
use crate::level::{self, Level, LevelSource, LoadError, MAX_FILE_BYTES};
use crate::platform::{Job, Wait};
use crate::play::Finder;
use crate::text::Text;

/// A level that is being read in the background.
pub struct LevelJob {
    source: LevelSource,
    job: Job<Result<Level, LoadError>>,
}

impl Store {
    pub fn levels_folder(&self) -> PathBuf {
        self.folders.data.join("levels")
    }

    pub fn finder(&self) -> Finder<'_> {
        Finder { platform: self.platform(), levels_folder: self.levels_folder() }
    }

    /// Apart from the levels, where each would be listed beside the pack that it was made of.
    pub fn cartridges_folder(&self) -> PathBuf {
        self.folder_for_exports("cartridges")
    }

    /// Puts a text level among the player's own, under a free name, unless it is there already.
    /// Returns where it is.
    pub fn keep_level(&self, source: &LevelSource) -> Result<PathBuf, Text> {
        let packed = source.packed(MAX_FILE_BYTES, self.platform()).map_err(|it| it.text())?;
        let folder = self.levels_folder();
        let listed = self.platform.list(&folder).unwrap_or_default();
        let is_taken = |stem: &str| {
            let mut stems = listed.iter().filter_map(|path| path.file_stem());
            stem.eq_ignore_ascii_case("pack")
                || stems.any(|it| it.display().to_string().to_lowercase() == stem.to_lowercase())
        };
        let name = level::safe_stem(packed.name.trim_start_matches('.'));
        let mut stem = name.clone();
        let mut number = 1;
        loop {
            let path = folder.join(format!("{stem}.toml"));
            if !is_taken(&stem) {
                self.write_file(&path, &packed.file)?;
                return Ok(path);
            }
            if self.platform.read(&path, MAX_FILE_BYTES).is_ok_and(|held| held == packed.file) {
                return Ok(path);
            }
            number += 1;
            stem = format!("{name}-{number}");
        }
    }

    /// The game's own copies of the cartridges that were played.
    pub fn played_folder(&self) -> PathBuf {
        self.folders.data.join("played")
    }

    /// Reads without holding up a frame: `None` until the answer is there, so ask again.
    pub fn poll_level(&mut self, source: &LevelSource) -> Option<Result<Level, LoadError>> {
        // One at a time, so that paging past large pictures cannot pile up work and memory.
        let reading = self.level_job.take().unwrap_or_else(|| self.start_reading(source));
        match reading.job.poll() {
            Some(level) if reading.source == *source => Some(level),
            Some(_no_longer_wanted) => None,
            None => {
                self.level_job = Some(reading);
                None
            }
        }
    }

    fn start_reading(&self, source: &LevelSource) -> LevelJob {
        let wanted = source.clone();
        let platform = self.platform.clone();
        let read = move || wanted.preview(&*platform);
        LevelJob { source: source.clone(), job: Job::start(self.platform(), Wait::Briefly, read) }
    }
}
