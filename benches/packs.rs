//! What `snake check` and moving a level cost on packs of two sizes. Compare figures only within
//! one run.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

fn snake() -> Command {
    Command::new(env!("CARGO_BIN_EXE_snake"))
}

/// The seconds of the quickest of three runs.
fn quickest(command: &mut Command) -> f64 {
    let run = |_| {
        let start = Instant::now();
        assert!(command.stdout(Stdio::null()).status().unwrap().success());
        start.elapsed()
    };
    (0..3).map(run).min().unwrap().as_secs_f64()
}

/// Fills `folder` up to this many levels.
fn fill(folder: &Path, levels: usize) {
    fs::create_dir_all(folder).unwrap();
    let level =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs/25-campaign/10-four-rooms");
    for number in 0..levels {
        for extension in ["png", "toml"] {
            let copy = folder.join(format!("{number}.{extension}"));
            fs::copy(level.with_extension(extension), copy).unwrap();
        }
    }
}

fn checking(levels: usize, folder: &Path) -> f64 {
    fill(folder, levels);
    quickest(snake().arg("check").arg(folder).arg("--json"))
}

/// What one move on the editor's pack page takes, apart from opening that page.
fn moving(levels: usize, data: &Path) -> f64 {
    const ROUND_TRIPS: usize = 50;
    fill(&data.join("levels/p"), levels);
    let seconds_with = |moves: &str| {
        let script = data.join("moves.script");
        let opening = "choose editor\nchoose menu\nchoose packs\nchoose pack-p\n";
        fs::write(&script, format!("{opening}{moves}")).unwrap();
        quickest(snake().arg("script").arg(&script).env("SNAKE_DATA_DIR", data))
    };
    let moves = "choose later\nchoose earlier\n".repeat(ROUND_TRIPS);
    (seconds_with(&moves) - seconds_with("")) / (2 * ROUND_TRIPS) as f64
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let row = |what, [usual, larger]: [f64; 2]| {
        println!("{what:<50} {usual:>8.4} s {larger:>8.4} s {:>5.1}x", larger / usual);
    };
    row("Checking 50 levels, and 500", [50, 500].map(|levels| checking(levels, folder.path())));
    let data = tempfile::tempdir().unwrap();
    row("Moving a level among 50, and 500", [50, 500].map(|levels| moving(levels, data.path())));
}
