//! The folder that `--replays` names, with a file for each level that is cleared.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::Report;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::outputs::{ForceArg, OutputKind, Outputs};
use crate::level::{LevelSource, safe_stem};

/// Each level's replay, by the level's argument.
pub struct ReplayFolder(HashMap<PathBuf, PathBuf>);

impl ReplayFolder {
    /// A replay is called after its level's picture, with a number if that name is taken.
    pub fn prepare(
        folder: &Path,
        levels: &[LevelSource],
        force: ForceArg,
    ) -> Result<Self, Failure> {
        fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error))?;
        let mut paths = HashMap::new();
        let mut taken = HashSet::new();
        for level in levels {
            let stem = safe_stem(&level.file_stem());
            let mut name = stem.clone();
            let mut number = 1;
            while !taken.insert(name.to_lowercase()) {
                number += 1;
                name = format!("{stem}-{number}");
            }
            let path = folder.join(name + ".replay");
            Outputs::new(force).allows(&path, OutputKind::Replay)?;
            paths.entry(level.argument()).or_insert(path);
        }
        Ok(Self(paths))
    }

    pub fn save(&self, report: &Report) -> Result<(), Failure> {
        let Some(clear) = report.clearing.as_ref().and_then(|it| it.clear()) else { return Ok(()) };
        files::write(&self.0[&report.source.argument()], &clear.recording.to_bytes())
    }
}
