//! `snake check --solve` beside an older release, in one run:
//! `OLD_SNAKE=path/to/snake cargo bench --bench solver`.
//!
//! `SNAKE` names another program to measure in this one's place. Times are of the processor, for
//! the whole command.

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("solver: skipped, since it measures memory as Linux reports it");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::compare();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::path::{Path, PathBuf};
    use std::process::{Command, Stdio};
    use std::{env, fs, io};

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

    /// Too hard to finish, since release 1.1 tells how many positions it tried only if it gives up.
    const CRATES: &str = include_str!("page-puzzle.toml");
    const SIDE_VIEW: &str = "benches/side-view.toml";

    struct Run {
        positions: u64,
        seconds: f64,
        mebibytes: f64,
    }

    impl Run {
        fn of(program: &OsStr, level: &Path) -> Self {
            let mut command = Command::new(program);
            command.arg("check").arg(level).args(["--solve", "--json"]);
            #[expect(clippy::zombie_processes, reason = "`wait_for` reaps it")]
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            let report = io::read_to_string(child.stdout.take().unwrap()).unwrap();
            let message = io::read_to_string(child.stderr.take().unwrap()).unwrap();
            let usage = wait_for(child.id());
            let positions = number_after(&report, "\"positions\":")
                .or_else(|| number_after(&format!("{report}{message}"), "gave up after"))
                .unwrap_or_else(|| panic!("no count of positions in: {report}{message}"));
            let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
            Self {
                positions,
                seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
                mebibytes: usage.ru_maxrss as f64 / 1024.0,
            }
        }

        fn rate(&self) -> f64 {
            self.positions as f64 / self.seconds
        }

        fn print(&self, what: &str) {
            let Self { positions, seconds, mebibytes } = self;
            let rate = self.rate();
            println!("{what:<30} {positions:>10} {seconds:>8.1} {rate:>10.0} {mebibytes:>9.0}");
        }
    }

    fn wait_for(process: u32) -> libc::rusage {
        // SAFETY: `rusage` is plain numbers, and the process is a child that nothing else waits for.
        unsafe {
            let mut usage = std::mem::zeroed();
            assert!(libc::wait4(process.cast_signed(), &mut 0, 0, &mut usage) > 0);
            usage
        }
    }

    fn number_after(text: &str, label: &str) -> Option<u64> {
        let (_, rest) = text.split_once(label)?;
        rest.trim_start().split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    }

    /// Release 1.1 reads no text levels.
    fn save_as_picture(level: &str, folder: &Path) -> PathBuf {
        let (options, rows) = level.split_once("rows =").unwrap();
        let rows: Vec<_> = rows.split('"').skip(1).step_by(2).map(str::as_bytes).collect();
        let colour = |symbol| TILES.iter().find(|tile| tile.0 == symbol).unwrap().1;
        let picture = RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
            Rgb(colour(rows[y as usize][x as usize]))
        });
        let legend = TILES
            .map(|(_, [r, g, b], meaning)| format!("'#{r:02x}{g:02x}{b:02x}' = '{meaning}'\n"));
        let path = folder.join("puzzle.png");
        picture.save(&path).unwrap();
        fs::write(path.with_extension("toml"), format!("{options}[legend]\n{}", legend.concat()))
            .unwrap();
        path
    }

    pub fn compare() {
        let snake = env::var_os("SNAKE").unwrap_or_else(|| env!("CARGO_BIN_EXE_snake").into());
        let folder = tempfile::tempdir().unwrap();
        let crates = save_as_picture(CRATES, folder.path());
        println!(
            "{:<30} {:>10} {:>8} {:>10} {:>9}",
            "", "positions", "seconds", "a second", "peak MiB"
        );
        let new = Run::of(&snake, &crates);
        new.print("16x13, 6 crates");
        if let Some(old_snake) = env::var_os("OLD_SNAKE") {
            let old = Run::of(&old_snake, &crates);
            old.print("  the old release");
            let speed = new.rate() / old.rate();
            let memory = new.mebibytes / old.mebibytes;
            println!("{:<50} {speed:>9.2}x {memory:>8.2}x", "  ratio");
        } else {
            println!("  set OLD_SNAKE to compare with an old release");
        }
        let side_view = Path::new(env!("CARGO_MANIFEST_DIR")).join(SIDE_VIEW);
        Run::of(&snake, &side_view).print("40x30, gravity");
    }
}
