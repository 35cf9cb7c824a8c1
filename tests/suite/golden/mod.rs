//! Plays each script in `tests/scenes`, and has `expect` compare its last frame with the image of
//! the same name in `tests/golden`. `docs/testing.md` has the workflow.

mod report;
mod suite;

use std::path::Path;
use std::{env, fs};

use crate::common::{Sandbox, tests_folder};
use suite::{Suite, Task};

#[test]
fn every_scene_matches_its_golden_image() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let suite = Suite {
        scenes: tests_folder().join("scenes"),
        goldens: tests_folder().join("golden"),
        report: target.join("golden-report"),
    };
    let switch = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let (task, part) = match switch("UPDATE_GOLDEN") {
        Some(_) if switch("CI").is_some_and(|value| value != "false" && value != "0") => {
            panic!("UPDATE_GOLDEN is refused under CI")
        }
        Some(part) => (Task::Update, Some(part)),
        None => (Task::Check, switch("GOLDEN")),
    };
    let failures = suite.run(task, &part.filter(|part| part != "all").unwrap_or_default());
    assert!(
        failures.is_empty(),
        "\n{}\n\nCompare them in {}\n",
        failures.join("\n"),
        suite.report.join("index.html").display()
    );
}

/// A suite of tiny scenes with matching goldens, for testing the harness itself.
fn rehearsal(sandbox: &Sandbox, names: &[&str]) -> Suite {
    let [scenes, goldens, report] = ["scenes", "golden", "report"].map(|name| sandbox.path(name));
    fs::create_dir(&scenes).unwrap();
    for name in names {
        fs::write(scenes.join(format!("{name}.script")), "resize 8x6").unwrap();
    }
    let suite = Suite { scenes, goldens, report };
    assert_eq!(suite.run(Task::Update, ""), [""; 0]);
    suite
}

fn change_one_channel_by_one(sandbox: &Sandbox, file: &str) {
    let mut image = sandbox.image(file);
    image[(5, 2)].0[2] ^= 1;
    image.save(sandbox.path(file)).unwrap();
}

#[test]
fn changed_missing_and_orphaned_goldens_all_fail_in_one_run_with_a_report() {
    let sandbox = Sandbox::new();
    let suite = rehearsal(&sandbox, &["changed", "missing", "orphan", "same"]);
    change_one_channel_by_one(&sandbox, "golden/changed.png");
    fs::remove_file(sandbox.path("golden/missing.png")).unwrap();
    fs::remove_file(sandbox.path("scenes/orphan.script")).unwrap();
    let failures = suite.run(Task::Check, "");
    let first_lines: Vec<_> =
        failures.iter().filter_map(|failure| failure.lines().next()).collect();
    assert_eq!(
        first_lines,
        [
            "changed: 1 pixel changed, within 1x1 at 5,2",
            "missing: there is no golden image",
            "orphan: the golden image has no scene"
        ]
    );
    assert_eq!(sandbox.image("report/changed.expected.png"), sandbox.image("golden/changed.png"));
    assert_eq!(sandbox.image("report/changed.actual.png"), sandbox.image("golden/same.png"));
    assert_eq!(sandbox.image("report/changed.diff.png")[(5, 2)].0, [255, 0, 255]);
    let page = fs::read_to_string(sandbox.path("report/index.html")).unwrap();
    assert_eq!(page.matches("data:image/png;base64,").count(), 3 + 1 + 1);
    assert_eq!(fs::read_dir(sandbox.path("golden")).unwrap().count(), 3);
}

#[test]
fn an_update_rewrites_only_the_changed_images_that_it_names() {
    let sandbox = Sandbox::new();
    let suite = rehearsal(&sandbox, &["menu", "play", "play-orphan", "play-same"]);
    let read = |name: &str| fs::read(sandbox.path(&format!("golden/{name}.png"))).ok();
    let same_pixels = [read("play-same").unwrap(), b"other bytes".into()].concat();
    fs::write(sandbox.path("golden/play-same.png"), &same_pixels).unwrap();
    fs::remove_file(sandbox.path("scenes/play-orphan.script")).unwrap();
    change_one_channel_by_one(&sandbox, "golden/menu.png");
    change_one_channel_by_one(&sandbox, "golden/play.png");
    assert_eq!(suite.run(Task::Update, "pla"), [""; 0]);
    assert_eq!([read("play-same"), read("play-orphan")], [Some(same_pixels), None]);
    assert!(matches!(&suite.run(Task::Check, "")[..], [only] if only.starts_with("menu: ")));
    assert_eq!(suite.run(Task::Update, "typo"), ["no scene's name contains `typo`"]);
}
