//! What `snake check` costs on packs of two sizes, and on open puzzles with `--solve`. Compare
//! figures only within one run.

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

/// The quickest of three runs.
fn seconds(path: &Path, flag: &str) -> f64 {
    let run = |_| {
        let (start, mut check) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_snake")));
        assert!(
            check
                .arg("check")
                .arg(path)
                .arg(flag)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        start.elapsed()
    };
    (0..3).map(run).min().unwrap().as_secs_f64()
}

fn pack(levels: usize, folder: &Path) -> f64 {
    let level =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs/10-campaign/10-four-rooms");
    for number in 0..levels {
        for extension in ["png", "toml"] {
            let copy = folder.join(format!("{number}.{extension}"));
            fs::copy(level.with_extension(extension), copy).unwrap();
        }
    }
    seconds(folder, "--json")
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
        println!("{what:<50} {usual:>7.3} s {larger:>7.3} s {:>5.1}x", larger / usual);
    };
    row("Checking 50 levels, and 500", [50, 500].map(|levels| pack(levels, folder.path())));
    row(
        "Solving 12x10, 3 crates, 4 foods: length 1, and 4",
        [1, 4].map(|it| puzzle(it, folder.path())),
    );
}
