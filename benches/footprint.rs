//! The running game beside a bare window, in one run, on a 1920x1080 screen with no window
//! manager: `xvfb-run -s "-screen 0 1920x1080x24" cargo bench --bench footprint`.
//!
//! The bare window is this same program, which fills and presents 600x640 pixels at 60 Hz.
//! `SNAKE` and `BARE` name other programs to measure in their places.

#[cfg(target_os = "linux")]
#[path = "footprint_support/observer.rs"]
mod observer;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("footprint: skipped, since it measures through X11 and /proc");
}

#[cfg(target_os = "linux")]
fn main() {
    if std::env::args().any(|argument| argument == "bare") {
        return linux::bare_window();
    }
    match observer::Observer::connect() {
        Some(observer) => linux::compare(&observer),
        None => println!("footprint: skipped, since there is no display; run it under xvfb-run"),
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::{Path, PathBuf};
    use std::process::{Child, Command};
    use std::thread::sleep;
    use std::time::{Duration, Instant};
    use std::{env, fs};

    use minifb::{ScaleMode, Window, WindowOptions};
    use x11_dl::keysym::{XK_Down, XK_Left, XK_Right, XK_Up, XK_space};

    use crate::observer::Observer;

    const LAUNCHES: usize = 41;
    const WATCH: Duration = Duration::from_secs(5);
    const ROUNDS: usize = 3;

    pub fn bare_window() {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new("bare", 600, 640, options).unwrap();
        window.set_target_fps(60);
        let mut pixels = vec![0; 600 * 640];
        for shade in (1..=255).cycle() {
            pixels.fill(shade);
            window.update_with_buffer(&pixels, 600, 640).unwrap();
        }
    }

    struct Subject {
        process: Child,
        window: u64,
        to_window: Duration,
        to_picture: Duration,
    }

    impl Subject {
        fn launch(command: &mut Command, observer: &Observer) -> Self {
            let start = Instant::now();
            let process = command.spawn().unwrap();
            let window = observer.next_window();
            let to_window = start.elapsed();
            while observer.pixels(window, 300, 300, 1) == [0] {
                sleep(Duration::from_micros(200));
            }
            Self { process, window, to_window, to_picture: start.elapsed() }
        }

        /// Its share of a core over [`WATCH`], in per cent.
        fn cpu(&self) -> f64 {
            self.cpu_during(|| sleep(WATCH))
        }

        fn cpu_during(&self, play: impl FnOnce()) -> f64 {
            let nanos = || -> f64 {
                let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
                let stats = threads.filter_map(|thread| {
                    fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()
                });
                stats.filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok()).sum()
            };
            let before = nanos();
            let start = Instant::now();
            play();
            (nanos() - before) / start.elapsed().as_nanos() as f64 * 100.0
        }

        fn resident_mib(&self) -> f64 {
            let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
            line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
        }
    }

    impl Drop for Subject {
        fn drop(&mut self) {
            _ = self.process.kill();
            _ = self.process.wait();
        }
    }

    fn median(mut values: Vec<f64>) -> f64 {
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    }

    fn row(what: &str, bare: &[f64], game: &[f64]) {
        let (bare, game) = (median(bare.to_vec()), median(game.to_vec()));
        println!("{what:<38} {bare:>8.2} {game:>8.2} {:>7.2}x", game / bare);
    }

    fn bare() -> Command {
        let this = || env::current_exe().unwrap().into();
        let mut command = Command::new(env::var_os("BARE").unwrap_or_else(this));
        command.arg("bare").env("XMODIFIERS", "@im=none");
        command
    }

    fn program() -> PathBuf {
        env::var_os("SNAKE").map_or(env!("CARGO_BIN_EXE_snake").into(), PathBuf::from)
    }

    /// The game, for a new player.
    fn game(data: &Path, options: &[&str]) -> Command {
        _ = fs::remove_dir_all(data);
        let mut command = Command::new(program());
        command.args(["--seed", "1"]).args(options).env("SNAKE_DATA_DIR", data);
        command
    }

    fn classic(data: &Path, options: &[&str]) -> Command {
        let mut command = game(data, options);
        command.args(["--mode", "classic"]);
        command
    }

    fn compare_launches(observer: &Observer, data: &Path) {
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        let (mut windows, mut pictures) = <([Vec<f64>; 3], [Vec<f64>; 3])>::default();
        let mut answers = Vec::new();
        for _ in 0..LAUNCHES {
            for (side, language) in [None, Some("en"), Some("zh")].into_iter().enumerate() {
                let mut command =
                    language.map_or_else(bare, |code| classic(data, &["--lang", code]));
                let subject = Subject::launch(&mut command, observer);
                windows[side].push(ms(subject.to_window));
                pictures[side].push(ms(subject.to_picture));
                if language == Some("en") {
                    sleep(Duration::from_millis(60));
                    answers.push(ms(observer.time_to_show(subject.window, XK_Right)));
                }
            }
        }
        for (side, language) in [(1, "English"), (2, "Chinese")] {
            row(&format!("launch to window, {language}, ms"), &windows[0], &windows[side]);
            row(&format!("launch to picture, {language}, ms"), &pictures[0], &pictures[side]);
        }
        println!("{:<47} {:>8.2}", "key press to picture, ms", median(answers));
    }

    fn compare_play(observer: &Observer, data: &Path, size: &str, options: &[&str]) {
        let [mut bare_cpu, mut playing, mut paused] = <[Vec<f64>; 3]>::default();
        let [mut bare_memory, mut silent_memory, mut memory] = <[Vec<f64>; 3]>::default();
        for _ in 0..ROUNDS {
            let subject = Subject::launch(&mut bare(), observer);
            bare_cpu.push(subject.cpu());
            bare_memory.push(subject.resident_mib());
            drop(subject);
            let subject = Subject::launch(&mut classic(data, options), observer);
            sleep(Duration::from_millis(300));
            silent_memory.push(subject.resident_mib());
            let press = |key| {
                observer.tap(subject.window, key);
                sleep(Duration::from_millis(300));
            };
            // A visit to the pause menu makes a sound, so that the sound library is counted too.
            [XK_space, XK_Down, XK_Up, XK_space].into_iter().for_each(press);
            sleep(Duration::from_secs(1));
            press(XK_Right);
            playing.push(subject.cpu());
            memory.push(subject.resident_mib());
            press(XK_space);
            sleep(Duration::from_secs(1));
            paused.push(subject.cpu());
        }
        row(&format!("CPU playing, {size}, % of a core"), &bare_cpu, &playing);
        row(&format!("CPU paused, {size}, % of a core"), &bare_cpu, &paused);
        row(&format!("memory before sound, {size}, MiB"), &bare_memory, &silent_memory);
        row(&format!("memory with sound, {size}, MiB"), &bare_memory, &memory);
    }

    /// A stage has scenery and music, which Classic has not.
    fn compare_stage(observer: &Observer, data: &Path) {
        const SIDE_OF_SQUARE: Duration = Duration::from_millis(700);
        let [mut bare_cpu, mut playing] = <[Vec<f64>; 2]>::default();
        for _ in 0..ROUNDS {
            bare_cpu.push(Subject::launch(&mut bare(), observer).cpu());
            let subject = Subject::launch(&mut game(data, &["--level", "campaign/1"]), observer);
            let lap = || {
                for key in [XK_Right, XK_Down, XK_Left, XK_Up] {
                    observer.tap(subject.window, key);
                    sleep(SIDE_OF_SQUARE);
                }
            };
            lap();
            playing.push(subject.cpu_during(|| {
                lap();
                lap();
            }));
        }
        row("CPU on a stage with music, % of a core", &bare_cpu, &playing);
    }

    pub fn compare(observer: &Observer) {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        println!("{:<38} {:>8} {:>8} {:>8}", "", "bare", "game", "ratio");
        compare_launches(observer, &data);
        compare_play(observer, &data, "600x640", &[]);
        compare_play(observer, &data, "full screen", &["--fullscreen"]);
        compare_stage(observer, &data);
        println!("binary: {:.2} MB", fs::metadata(program()).unwrap().len() as f64 / 1e6);
    }
}
