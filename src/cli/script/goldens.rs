//! The verb `expect`: frames against golden images.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;

use super::difference::Difference;
use crate::cli::failure::Failure;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::{pictures, signals, warn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoldenMode {
    Compare,
    /// Write each golden image that is missing or differs.
    Update,
}

pub struct Goldens {
    mode: GoldenMode,
    /// Only a file's first `expect` updates it or clears its old results. Later ones compare.
    seen: BTreeSet<PathBuf>,
    compared: u64,
    failed: u64,
}

impl Goldens {
    pub fn new(mode: GoldenMode) -> Self {
        Self { mode, seen: BTreeSet::new(), compared: 0, failed: 0 }
    }

    pub fn guard(&self, golden: &Path, outputs: &mut Outputs) -> Result<(), Failure> {
        match self.mode {
            GoldenMode::Compare => outputs.reads(golden),
            GoldenMode::Update => outputs.allows(golden, OutputKind::Png),
        }
    }

    /// A frame that differs is told and counted, but is no error: the script goes on.
    pub fn expect(
        &mut self,
        golden: &Path,
        frame: &RgbImage,
        outputs: &mut Outputs,
    ) -> Result<(), Failure> {
        self.guard(golden, outputs)?;
        self.compared += 1;
        let is_first = self.seen.insert(golden.into());
        let [actual, diff] = ["actual.png", "diff.png"].map(|ending| beside(golden, ending));
        for stale in [&actual, &diff] {
            if is_first && stale.is_file() && outputs.allows(stale, OutputKind::Png).is_ok() {
                _ = fs::remove_file(stale);
            }
        }
        let (problem, difference) = match pictures::read(golden) {
            Ok(expected) => match Difference::between(&expected, frame) {
                Some(difference) => (Failure::at(golden, &difference), Some(difference.picture)),
                None => return Ok(()),
            },
            Err(_) if !golden.exists() => (Failure::at(golden, "there is no golden image"), None),
            Err(unreadable) => (unreadable, None),
        };
        if self.mode == GoldenMode::Update && is_first {
            pictures::write(golden, frame)?;
            warn(&Failure::at(golden, "updated"));
            return Ok(());
        }
        self.failed += 1;
        warn(&problem);
        for (path, picture) in [(actual, Some(frame)), (diff, difference.as_ref())] {
            let Some(picture) = picture else { continue };
            let written = outputs
                .allows(&path, OutputKind::Png)
                .and_then(|()| pictures::write(&path, picture));
            _ = written.inspect_err(warn);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Failure> {
        let Self { compared, failed, .. } = self;
        if failed > 0 {
            return Err(Failure::new(format_args!(
                "{failed} of {compared} golden images did not match; look at each .actual.png, and if it is right run the script with --update"
            )));
        }
        // A check that was cut short has not passed.
        if compared > 0 && signals::should_close() {
            return Err(Failure::new("the script was stopped before its end; run it again"));
        }
        Ok(())
    }
}

/// `title.png` gives `title.actual.png`, and `stage.2` gives `stage.2.actual.png`.
fn beside(golden: &Path, ending: &str) -> PathBuf {
    if golden.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return golden.with_extension(ending);
    }
    let mut name = golden.as_os_str().to_owned();
    name.push(format!(".{ending}"));
    name.into()
}
