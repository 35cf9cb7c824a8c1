//! Pairs scenes with golden images, and checks or updates each pair.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;

use crate::compare::difference;
use crate::report::{self, Failure};

pub enum Update {
    Nothing,
    /// The scenes whose names contain this.
    Matching(String),
}

impl Update {
    pub fn requested(switch: Option<String>, under_ci: bool) -> Result<Self, &'static str> {
        match switch.as_deref() {
            None | Some("") => Ok(Self::Nothing),
            Some(_) if under_ci => Err(
                "UPDATE_GOLDEN is refused under CI: update the images locally, look at them, and commit them",
            ),
            Some("all") => Ok(Self::Matching(String::new())),
            Some(part) => Ok(Self::Matching(part.into())),
        }
    }
}

pub struct Suite {
    pub scenes: PathBuf,
    pub goldens: PathBuf,
    pub report: PathBuf,
}

impl Suite {
    /// Returns a message for each failure.
    pub fn run(
        &self,
        update: &Update,
        render: impl Fn(&Path) -> Result<RgbImage, String>,
    ) -> Vec<String> {
        let names = &names_in(&self.scenes, "script") | &names_in(&self.goldens, "png");
        let failures: Vec<_> =
            names.into_iter().filter_map(|name| self.check(name, update, &render)).collect();
        report::write(&self.report, &failures);
        failures.into_iter().map(|failure| failure.message).collect()
    }

    fn check(
        &self,
        name: String,
        update: &Update,
        render: impl Fn(&Path) -> Result<RgbImage, String>,
    ) -> Option<Failure> {
        let (script, golden) =
            (self.scenes.join(format!("{name}.script")), self.goldens.join(format!("{name}.png")));
        let expected = image::open(&golden).ok().map(|image| image.to_rgb8());
        let actual = match script.exists().then(|| render(&script)).transpose() {
            Ok(actual) => actual,
            Err(error) => {
                return Some(Failure {
                    message: format!("{name}: the script failed: {error}"),
                    name,
                    expected,
                    actual: None,
                    diff: None,
                });
            }
        };
        let (problem, diff) = match (&expected, &actual) {
            (Some(expected), Some(actual)) => {
                difference(expected, actual).map(|found| (found.summary, Some(found.image)))?
            }
            (None, Some(_)) => ("there is no golden image".into(), None),
            (_, None) => ("the golden image has no scene".into(), None),
        };
        if matches!(update, Update::Matching(part) if name.contains(part)) {
            fs::create_dir_all(&self.goldens).unwrap();
            match actual {
                Some(actual) => fs::write(&golden, report::png(&actual)).unwrap(),
                None => fs::remove_file(&golden).unwrap(),
            }
            return None;
        }
        let message = format!(
            "{name}: {problem}\n  if that is right: UPDATE_GOLDEN={name} cargo test --test golden"
        );
        Some(Failure { name, message, expected, actual, diff })
    }
}

fn names_in(folder: &Path, extension: &str) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    wanted.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect()
}
