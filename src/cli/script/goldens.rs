//! The verb `expect`: frames against golden images.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;

use super::difference::Difference;
use crate::cli::failure::Failure;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::{pictures, warn};
use crate::formats::output_label::{PictureKind, RELEASE};
use crate::platform::desktop::{atomic, signals};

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

/// How a frame failed to match.
struct Mismatch {
    problem: Failure,
    diff: Option<RgbImage>,
}

impl Goldens {
    pub fn new(mode: GoldenMode) -> Self {
        Self { mode, seen: BTreeSet::new(), compared: 0, failed: 0 }
    }

    /// What the file holds now is judged later, since an image that matches is not replaced.
    pub fn guard(&self, golden: &Path, outputs: &mut Outputs) -> Result<(), Failure> {
        if self.mode == GoldenMode::Compare {
            return outputs.reads(golden);
        }
        if let Some(folder) = golden.parent() {
            fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error))?;
        }
        outputs.allows_place(golden)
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
        let is_first = self.seen.insert(atomic::destination(golden).unwrap_or(golden.into()));
        let actual = beside(golden, "actual.png");
        let diff = beside(golden, "diff.png");
        if is_first {
            remove_stale(&actual, PictureKind::Golden, outputs);
            remove_stale(&diff, PictureKind::Diff, outputs);
        }
        let mismatch = compare(golden, frame);
        if self.mode == GoldenMode::Update && is_first {
            // A forced update also labels an image that matches, so that the next need not be forced.
            let needs_label =
                outputs.is_forced() && !pictures::has_label(golden, PictureKind::Golden);
            if mismatch.is_some() || needs_label {
                match outputs.allows(golden, OutputKind::Picture(PictureKind::Golden)) {
                    Ok(()) => return update(golden, frame),
                    Err(refusal) => warn(&refusal),
                }
            }
        }
        if let Some(mismatch) = mismatch {
            self.failed += 1;
            warn(&mismatch.problem);
            write_or_warn(&actual, frame, PictureKind::Golden, outputs);
            if let Some(picture) = &mismatch.diff {
                write_or_warn(&diff, picture, PictureKind::Diff, outputs);
            }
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

fn compare(golden: &Path, frame: &RgbImage) -> Option<Mismatch> {
    if !golden.exists() {
        let problem = Failure::at(golden, "there is no golden image");
        return Some(Mismatch { problem, diff: None });
    }
    let difference = match pictures::read(golden) {
        Ok(expected) => Difference::between(&expected, frame)?,
        Err(problem) => return Some(Mismatch { problem, diff: None }),
    };
    let mut cause = difference.to_string();
    if let Some(label) = pictures::label_of(golden)
        && label.release != RELEASE
    {
        cause += &format!("; release {} made the image, and this is {RELEASE}", label.release);
    }
    Some(Mismatch { problem: Failure::at(golden, cause), diff: Some(difference.picture) })
}

fn update(golden: &Path, frame: &RgbImage) -> Result<(), Failure> {
    pictures::write(golden, frame, PictureKind::Golden)?;
    warn(&Failure::at(golden, "updated"));
    Ok(())
}

/// Only what an earlier run left there goes, even with `--force`.
fn remove_stale(path: &Path, kind: PictureKind, outputs: &Outputs) {
    if pictures::has_label(path, kind) && outputs.allows_place(path).is_ok() {
        _ = fs::remove_file(path);
    }
}

fn write_or_warn(path: &Path, picture: &RgbImage, kind: PictureKind, outputs: &Outputs) {
    let allowed = outputs.allows(path, OutputKind::Picture(kind));
    if let Err(failure) = allowed.and_then(|()| pictures::write(path, picture, kind)) {
        warn(&failure);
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
