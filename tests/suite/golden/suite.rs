//! Pairs scenes with golden images, and has `snake script` check or update each pair.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use super::report::{self, Failure};
use crate::common::{Sandbox, copy_folder, tests_folder};

/// Every scene runs on this day, so that dates and the daily challenge stay put.
const TODAY: &str = "2027-01-15";

pub struct Suite {
    pub scenes: PathBuf,
    pub goldens: PathBuf,
    pub report: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Check,
    Update,
}

impl Suite {
    /// Takes the scenes whose names contain `part`, and returns a message for each failure.
    pub fn run(&self, task: Task, part: &str) -> Vec<String> {
        let all = &names_in(&self.scenes, "script") | &names_in(&self.goldens, "png");
        let names: Vec<_> = all.iter().filter(|name| name.contains(part)).collect();
        if names.is_empty() {
            return vec![format!("no scene's name contains `{part}`")];
        }
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let play = |names: &[&String]| -> Vec<_> {
            names.iter().filter_map(|name| self.play(task, name)).collect()
        };
        let failures: Vec<_> = thread::scope(|scope| {
            let shares = names.chunks(names.len().div_ceil(cores));
            let workers: Vec<_> = shares.map(|share| scope.spawn(|| play(share))).collect();
            workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
        });
        report::write(&self.report, &failures);
        failures.into_iter().map(|failure| failure.message).collect()
    }

    /// Works on a copy of the golden image, so that a failure leaves nothing in the repository.
    fn play(&self, task: Task, name: &str) -> Option<Failure> {
        let (sandbox, golden) = (Sandbox::new(), self.goldens.join(format!("{name}.png")));
        _ = fs::copy(&golden, sandbox.path("golden.png"));
        let problem = match fs::read_to_string(self.scenes.join(format!("{name}.script"))) {
            Ok(scene) => expect(&sandbox, &scene, task).err(),
            Err(_) if task == Task::Update => {
                return fs::remove_file(&golden).map(|()| None).unwrap();
            }
            Err(_) => Some("the golden image has no scene".into()),
        };
        let read = |file: &str| fs::read(sandbox.path(file)).ok();
        let Some(problem) = problem else {
            if task == Task::Check {
                return None;
            }
            // An image that only gained a label is left as it is.
            let old = image::open(&golden).ok().map(|image| image.to_rgb8());
            if old != Some(sandbox.image("golden.png")) {
                fs::create_dir_all(&self.goldens).unwrap();
                fs::copy(sandbox.path("golden.png"), &golden).unwrap();
            }
            return None;
        };
        let files = [
            ("expected", "golden.png"),
            ("actual", "golden.actual.png"),
            ("diff", "golden.diff.png"),
        ];
        Some(Failure {
            name: name.into(),
            message: format!(
                "{name}: {problem}\n  if that is right: UPDATE_GOLDEN={name} cargo test --test suite golden"
            ),
            images: files
                .into_iter()
                .filter_map(|(role, file)| Some((role, read(file)?)))
                .collect(),
        })
    }
}

/// Plays a scene, and expects its last frame to be `golden.png`.
fn expect(sandbox: &Sandbox, scene: &str, task: Task) -> Result<(), String> {
    let header = |name: &str| scene.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    copy_folder(&tests_folder().join("fixtures"), &sandbox.path(""));
    copy_folder(&tests_folder().join("../docs/examples"), &sandbox.path("examples"));
    if let Some(folder) = header("# data:") {
        copy_folder(&sandbox.path(folder), &sandbox.path("data"));
    }
    let options = header("# options:").unwrap_or("--seed 1");
    let update = if task == Task::Update { "--update --force" } else { "" };
    let output = sandbox.run(
        &format!("script - --today {TODAY} {options} {update}"),
        format!("{scene}\nexpect golden.png\n"),
    );
    if output.status.success() {
        return Ok(());
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    let verdict = errors.lines().find_map(|line| line.strip_prefix("snake: golden.png: "));
    Err(verdict.map_or_else(|| format!("the script failed: {}", errors.trim()), String::from))
}

fn names_in(folder: &Path, extension: &str) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    wanted.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect()
}
