//! Plays each script in `tests/scenes` and compares its last frame, pixel for pixel, with the
//! image of the same name in `tests/golden`. `docs/testing.md` has the workflow.

mod common;
#[path = "golden_support/compare.rs"]
mod compare;
#[path = "golden_support/report.rs"]
mod report;
#[path = "golden_support/suite.rs"]
mod suite;

use std::path::{Path, PathBuf};
use std::{env, fs};

use common::{Sandbox, copy_folder, tests_folder};
use image::{Rgb, RgbImage};
use suite::{Suite, Update};

/// Every scene runs on this day, so that dates and the daily challenge stay put.
const TODAY: &str = "2027-01-15";

fn render(script: &Path) -> Result<RgbImage, String> {
    let text = fs::read_to_string(script).map_err(|error| error.to_string())?;
    let header = |name: &str| text.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures"), &sandbox.path(""));
    if let Some(folder) = header("# data:") {
        copy_folder(&sandbox.path(folder), &sandbox.path("data"));
    }
    let arguments =
        format!("script - --today {TODAY} {}", header("# options:").unwrap_or("--seed 1"));
    let output = sandbox.run(&arguments, format!("{text}\nshot frame.png\n"));
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(sandbox.image("frame.png"))
}

#[test]
fn every_scene_matches_its_golden_image() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let suite = Suite {
        scenes: tests_folder().join("scenes"),
        goldens: tests_folder().join("golden"),
        report: target.join("golden-report"),
    };
    let update = Update::requested(env::var("UPDATE_GOLDEN").ok(), env::var_os("CI").is_some());
    let failures = suite.run(&update.unwrap_or_else(|refusal| panic!("{refusal}")), render);
    assert!(
        failures.is_empty(),
        "\n{}\n\nCompare them in {}\n",
        failures.join("\n"),
        suite.report.join("index.html").display()
    );
}

/// A suite of grey scenes with matching goldens, for testing the harness itself.
fn rehearsal(sandbox: &Sandbox, names: &[&str]) -> Suite {
    let [scenes, goldens, report]: [PathBuf; 3] =
        ["scenes", "golden", "report"].map(|name| sandbox.path(name));
    fs::create_dir(&scenes).unwrap();
    for name in names {
        fs::write(scenes.join(format!("{name}.script")), "").unwrap();
    }
    let suite = Suite { scenes, goldens, report };
    assert!(suite.run(&Update::Matching(String::new()), |_| Ok(grey())).is_empty());
    suite
}

fn grey() -> RgbImage {
    RgbImage::from_pixel(8, 6, Rgb([100; 3]))
}

fn off_by_one(_: &Path) -> Result<RgbImage, String> {
    let mut image = grey();
    image[(5, 2)] = Rgb([100, 100, 101]);
    Ok(image)
}

#[test]
fn one_channel_of_one_pixel_off_by_one_fails() {
    let sandbox = Sandbox::new();
    let suite = rehearsal(&sandbox, &["a"]);
    assert!(suite.run(&Update::Nothing, |_| Ok(grey())).is_empty());
    let failures = suite.run(&Update::Nothing, off_by_one);
    assert_eq!(
        failures,
        [
            "a: 1 pixel(s) changed, within 1x1 at 5,2\n  if that is right: UPDATE_GOLDEN=a cargo test --test golden"
        ]
    );
    assert_eq!(sandbox.image("report/a.actual.png"), off_by_one(Path::new("")).unwrap());
    assert_eq!(sandbox.image("report/a.expected.png"), grey());
    assert_eq!(sandbox.image("report/a.diff.png")[(5, 2)], compare::CHANGED);
    assert_eq!(
        fs::read_to_string(sandbox.path("report/index.html"))
            .unwrap()
            .matches("data:image/png;base64,")
            .count(),
        3
    );
}

#[test]
fn changed_missing_and_orphaned_goldens_all_fail_in_one_run() {
    let sandbox = Sandbox::new();
    let suite = rehearsal(&sandbox, &["changed", "missing", "orphan"]);
    fs::remove_file(sandbox.path("golden/missing.png")).unwrap();
    fs::remove_file(sandbox.path("scenes/orphan.script")).unwrap();
    let failures = suite.run(&Update::Nothing, off_by_one);
    let first_lines: Vec<_> =
        failures.iter().filter_map(|failure| failure.lines().next()).collect();
    assert_eq!(
        first_lines,
        [
            "changed: 1 pixel(s) changed, within 1x1 at 5,2",
            "missing: there is no golden image",
            "orphan: the golden image has no scene"
        ]
    );
}

#[test]
fn an_update_rewrites_only_changed_images_that_it_names_and_never_under_ci() {
    let sandbox = Sandbox::new();
    let suite = rehearsal(&sandbox, &["menu", "play"]);
    let same_pixels =
        [fs::read(sandbox.path("golden/menu.png")).unwrap(), b"other bytes".into()].concat();
    fs::write(sandbox.path("golden/menu.png"), &same_pixels).unwrap();
    assert!(
        suite
            .run(&Update::requested(Some("all".into()), false).unwrap(), |_| Ok(grey()))
            .is_empty()
    );
    assert_eq!(suite.run(&Update::Matching("pla".into()), off_by_one).len(), 1);
    assert_eq!(fs::read(sandbox.path("golden/menu.png")).unwrap(), same_pixels);
    assert_ne!(sandbox.image("golden/play.png"), grey());
    assert!(Update::requested(Some("all".into()), true).is_err());
}
