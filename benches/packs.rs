//! What `snake check` and moving a level cost on packs of two sizes, and `--solve` on open
//! puzzles. Compare figures only within one run.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use image::{Rgb, RgbImage};

const TILES: [(u8, [u8; 3], &str); 8] = [
    (b'#', [0, 0, 0], "wall"),
    (b'.', [255, 255, 255], "floor"),
    (b'1', [0, 255, 0], "start1"),
    (b'F', [255, 128, 128], "food"),
    (b'C', [200, 120, 40], "crate"),
    (b'T', [60, 180, 180], "target"),
    (b'D', [136, 68, 0], "door"),
    (b'E', [128, 64, 192], "exit"),
];
/// Open floor is the solver's worst case.
const PUZZLE: &str = "############ #F....T...F# #..........# #..C....C..# #.T...1....# \
    #.....C..T.# #..F.......# #.........## #F.......DE# ############";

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

fn seconds(path: &Path, flag: &str) -> f64 {
    quickest(snake().arg("check").arg(path).arg(flag))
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
    seconds(folder, "--json")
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

fn puzzle(length: u32, folder: &Path) -> f64 {
    let rows: Vec<_> = PUZZLE.split_whitespace().map(str::as_bytes).collect();
    let colour = |symbol| TILES.iter().find(|tile| tile.0 == symbol).unwrap().1;
    let picture = RgbImage::from_fn(12, 10, |x, y| Rgb(colour(rows[y as usize][x as usize])));
    let legend =
        TILES.map(|(_, [r, g, b], meaning)| format!("'#{r:02x}{g:02x}{b:02x}' = '{meaning}'\n"));
    picture.save(folder.join("puzzle.png")).unwrap();
    let toml = format!("length = {length}\n[legend]\n{}", legend.concat());
    fs::write(folder.join("puzzle.toml"), toml).unwrap();
    seconds(&folder.join("puzzle.png"), "--solve")
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let row = |what, [usual, larger]: [f64; 2]| {
        println!("{what:<50} {usual:>8.4} s {larger:>8.4} s {:>5.1}x", larger / usual);
    };
    row("Checking 50 levels, and 500", [50, 500].map(|levels| checking(levels, folder.path())));
    let data = tempfile::tempdir().unwrap();
    row("Moving a level among 50, and 500", [50, 500].map(|levels| moving(levels, data.path())));
    row(
        "Solving 12x10, 3 crates, 4 foods: length 1, and 4",
        [1, 4].map(|it| puzzle(it, folder.path())),
    );
}
