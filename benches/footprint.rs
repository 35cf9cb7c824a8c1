//! The running game beside a bare window, in one run: `xvfb-run cargo bench --bench footprint`.
//!
//! The bare window is this same program, which fills and presents 600x640 pixels at 60 Hz.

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
    use std::process::{Child, Command};
    use std::thread::sleep;
    use std::time::{Duration, Instant};
    use std::{env, fs};

    use minifb::{ScaleMode, Window, WindowOptions};
    use x11_dl::keysym::{XK_Down, XK_Right, XK_Up, XK_space};

    use crate::observer::Observer;

    const GAME: &str = env!("CARGO_BIN_EXE_snake");
    const LAUNCHES: usize = 41;
    const WATCH: Duration = Duration::from_secs(10);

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
            // Copying rows is as quick as a fill can be, at any level of optimisation.
            pixels[..600].fill(shade);
            (1..640).for_each(|row| pixels.copy_within(..600, row * 600));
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
            let nanos = || -> f64 {
                let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
                let stats = threads.filter_map(|thread| {
                    fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()
                });
                stats.filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok()).sum()
            };
            let before = nanos();
            sleep(WATCH);
            (nanos() - before) / WATCH.as_nanos() as f64 * 100.0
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

    fn median_ms(mut times: Vec<Duration>) -> f64 {
        times.sort_unstable();
        times[times.len() / 2].as_secs_f64() * 1000.0
    }

    fn row(what: &str, bare: f64, game: f64) {
        println!("{what:<34} {bare:>8.2} {game:>8.2} {:>7.2}x", game / bare);
    }

    pub fn compare(observer: &Observer) {
        let data = tempfile::tempdir().unwrap();
        let (mut bare, mut game) = (Command::new(env::current_exe().unwrap()), Command::new(GAME));
        bare.arg("bare").env("XMODIFIERS", "@im=none");
        game.args(["--mode", "classic", "--seed", "1"]).env("SNAKE_DATA_DIR", data.path());

        let (mut windows, mut pictures, mut answers) = ([vec![], vec![]], [vec![], vec![]], vec![]);
        for _ in 0..LAUNCHES {
            for (side, command) in [&mut bare, &mut game].into_iter().enumerate() {
                let subject = Subject::launch(command, observer);
                windows[side].push(subject.to_window);
                pictures[side].push(subject.to_picture);
                if side == 1 {
                    sleep(Duration::from_millis(60));
                    answers.push(observer.time_to_show(subject.window, XK_Right));
                }
            }
        }
        println!("{:<34} {:>8} {:>8} {:>8}", "", "bare", "game", "ratio");
        for (what, [bare, game]) in
            [("launch to window, ms", windows), ("launch to picture, ms", pictures)]
        {
            row(what, median_ms(bare), median_ms(game));
        }

        let subject = Subject::launch(&mut bare, observer);
        let (bare_cpu, bare_memory) = (subject.cpu(), subject.resident_mib());
        drop(subject);
        let subject = Subject::launch(&mut game, observer);
        // A visit to the pause menu makes a sound, so that the sound library is counted too.
        for key in [XK_space, XK_Down, XK_Up, XK_space, XK_Right] {
            observer.time_to_show(subject.window, key);
        }
        row("CPU playing, % of a core", bare_cpu, subject.cpu());
        row("resident memory playing, MiB", bare_memory, subject.resident_mib());
        observer.tap(subject.window, XK_space);
        sleep(Duration::from_millis(200));
        row("CPU paused, % of a core", bare_cpu, subject.cpu());

        let slowest = answers.iter().max().unwrap().as_secs_f64() * 1000.0;
        println!("\nkey press to picture: {:.1} ms, at worst {slowest:.1} ms", median_ms(answers));
        println!("binary: {:.2} MB", fs::metadata(GAME).unwrap().len() as f64 / 1e6);
    }
}
