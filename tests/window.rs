//! The real window, on a private X server with a real window manager.
//!
//! These need Xvfb, openbox, xdotool, wmctrl, xwd and setxkbmap, so plain `cargo test` skips
//! them. `.ci/run` installs those and runs `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use common::Sandbox;
use image::{Rgb, RgbImage};
use serde_json::json;

const YELLOW: Rgb<u8> = Rgb([255, 255, 0]);
const FLOOR: Rgb<u8> = Rgb([0xa0, 0xa0, 0xa4]);
/// Whichever way the snake goes, it ends against a wall and stays there to be looked at.
const ARENA: &str = "--level arena.png --theme classic --seed 1";

/// Stops its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked politely, the X server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
        }
        _ = self.0.wait();
    }
}

/// Waits, however slow the machine is, for something that must happen.
fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(25));
    }
}

struct Desktop {
    game: Option<Running>,
    manager: Option<Running>,
    _server: Running,
    display: String,
    window: String,
    sandbox: Sandbox,
}

impl Desktop {
    fn bare() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let sandbox = Sandbox::new();
        let row = |y| {
            (0..20)
                .map(|x| {
                    if x % 19 == 0 || y % 19 == 0 {
                        '#'
                    } else if [x, y] == [1, 18] {
                        '*'
                    } else {
                        '.'
                    }
                })
                .collect::<String>()
                + " "
        };
        sandbox.draw("arena.png", &(0..20).map(row).collect::<String>());
        fs::write(sandbox.path("alsa.conf"), "").unwrap();
        Self {
            game: None,
            manager: None,
            _server: Running(server),
            display: format!(":{number}"),
            window: String::new(),
            sandbox,
        }
    }

    fn managed() -> Self {
        let mut desktop = Self::bare();
        let mut openbox = Command::new("openbox");
        openbox
            .args(["--startup", "touch managed"])
            .current_dir(desktop.sandbox.path(""))
            .env("HOME", desktop.sandbox.path(""));
        desktop.manager = Some(Running(
            openbox
                .env("DISPLAY", &desktop.display)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("openbox is installed"),
        ));
        eventually("the window manager runs", || {
            desktop.sandbox.path("managed").exists().then_some(())
        });
        desktop
    }

    /// Runs a command line, in which `WINDOW` stands for the game's window.
    fn tool(&self, line: &str) -> Vec<u8> {
        let line = line.replace("WINDOW", &self.window);
        let mut words = line.split(' ');
        Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.display)
            .output()
            .expect(&line)
            .stdout
    }

    fn word(&self, line: &str) -> String {
        String::from_utf8(self.tool(line)).unwrap().trim().into()
    }

    fn spawn(&self, arguments: &str) -> Running {
        let mut command = self.sandbox.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", self.sandbox.path("alsa.conf"));
        // An input method that is not running must not crash the launch.
        Running(command.env("XMODIFIERS", "@im=ibus").spawn().unwrap())
    }

    fn launch(&mut self, arguments: &str) {
        self.game = Some(self.spawn(arguments));
        self.window = eventually("the window opens", || {
            Some(self.word("xdotool search --onlyvisible --class pixel-snake"))
                .filter(|id| !id.is_empty())
        });
        if self.manager.is_some() {
            self.focus();
        } else {
            self.tool("xdotool mousemove --window WINDOW 5 5");
        }
        self.until("it is painted", |screen| screen.pixels().any(|pixel| pixel.0 != [0; 3]));
    }

    fn focus(&self) {
        self.tool("xdotool windowactivate WINDOW");
        eventually("it has the focus", || {
            (self.word("xdotool getwindowfocus") == self.window).then_some(())
        });
    }

    fn screen(&self) -> Option<RgbImage> {
        let dump = self.tool("xwd -silent -nobdrs -id WINDOW");
        let field = |index: usize| Some(u32::from_be_bytes(*dump.get(4 * index..)?.first_chunk()?));
        let (start, row, depth) = (field(0)? + 12 * field(19)?, field(12)?, field(11)? / 8);
        Some(RgbImage::from_fn(field(4)?, field(5)?, |x, y| {
            Rgb([2, 1, 0].map(|channel| dump[(start + y * row + x * depth + channel) as usize]))
        }))
    }

    fn until(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) {
        eventually(what, || self.screen().filter(&holds));
    }

    /// Waits until the window shows exactly what a script shows after these verbs.
    fn shows(&self, options: &str, verbs: &str) {
        let twin = Sandbox::new();
        fs::copy(self.sandbox.path("arena.png"), twin.path("arena.png")).unwrap();
        twin.script(options, &format!("{verbs}; shot frame.png"));
        let expected = twin.image("frame.png");
        self.until(&format!("it shows `{verbs}`"), |screen| *screen == expected);
    }

    /// Closes the window as its button would, and returns what the game printed.
    fn close(&mut self) -> String {
        self.tool("wmctrl -i -c WINDOW");
        let game = &mut self.game.as_mut().unwrap().0;
        assert!(eventually("it exits", || game.try_wait().unwrap()).success());
        std::io::read_to_string(game.stderr.take().unwrap()).unwrap()
            + &std::io::read_to_string(game.stdout.take().unwrap()).unwrap()
    }
}

fn is_paused(screen: &RgbImage) -> bool {
    screen.pixels().all(|&pixel| pixel != FLOOR)
}

#[test]
#[ignore = "needs an X server"]
fn keys_steer_and_the_window_shows_what_a_script_shows() {
    let mut desktop = Desktop::bare();
    desktop.launch(ARENA);
    desktop.shows(ARENA, "wait 1");
    desktop.tool("xdotool key Up");
    desktop.shows(ARENA, "key Up; step 30; wait 400");
    assert_eq!(desktop.screen().unwrap()[(315, 85)], YELLOW);
}

#[test]
#[ignore = "needs an X server"]
fn the_briefest_taps_all_arrive_in_order_and_closing_keeps_the_replay() {
    let mut desktop = Desktop::managed();
    desktop.launch(&format!("{ARENA} --speed 2 --record run"));
    desktop.tool("xdotool key --delay 0 Left Up Right");
    desktop.until("the third turn is made", |screen| screen[(345, 325)] == YELLOW);
    assert_eq!(desktop.close(), "", "with no sound device it says nothing");
    let state = &desktop.sandbox.json("replay run --verify", "")[0];
    assert_eq!(state["snakes"][0]["body"][0], json!([7 + state["moves"].as_u64().unwrap(), 9]));
}

#[test]
#[ignore = "needs an X server"]
fn it_survives_being_minimised_maximised_shrunk_and_covered() {
    let mut desktop = Desktop::managed();
    let options = "--mode classic --theme classic --seed 1";
    desktop.launch(options);
    desktop.tool("wmctrl -i -r WINDOW -b add,maximized_vert,maximized_horz");
    let large =
        eventually("it is maximised", || desktop.screen().filter(|screen| screen.width() > 1300));
    desktop.shows(options, &format!("resize {}x{}", large.width(), large.height()));
    desktop.tool("wmctrl -i -r WINDOW -b remove,maximized_vert,maximized_horz");
    desktop.until("it is restored", |screen| screen.width() == 600);
    desktop.tool("xdotool windowsize WINDOW 1 1");
    desktop.until("it is tiny", |screen| screen.width() < 100);
    desktop.tool("xdotool windowsize WINDOW 600 640 windowmove WINDOW 400 200");

    let cover = desktop.spawn("--theme lcd");
    eventually("it is covered", || {
        (desktop.word("xdotool getwindowfocus") != desktop.window).then_some(())
    });
    drop(cover);
    desktop.focus();
    desktop.shows(options, "wait 1");

    desktop.tool("xdotool key Up");
    desktop.until("it moves", |screen| screen[(315, 355)] != YELLOW);
    desktop.tool("xdotool windowminimize --sync WINDOW");
    desktop.focus();
    desktop.until("it has paused", is_paused);
    desktop.close();
}

#[test]
#[ignore = "needs an X server"]
fn a_key_held_through_alt_tab_works_again_afterwards() {
    let mut desktop = Desktop::managed();
    desktop.launch("--mode classic --theme classic --speed 3 --record run");
    let _other = desktop.spawn("--theme lcd");
    eventually("another window opens", || {
        (desktop.word("xdotool getwindowfocus") != desktop.window).then_some(())
    });
    desktop.focus();
    desktop.tool(
        "xdotool keydown w sleep 0.1 keydown alt key Tab sleep 0.2 keyup alt sleep 0.2 keyup w",
    );
    desktop.focus();
    desktop.until("it has paused", is_paused);
    desktop.tool("xdotool key w key Return");
    // W has moved the selection round to Settings, which has no veil.
    desktop.until("the settings open", |screen| !is_paused(screen));
}

#[test]
#[ignore = "needs an X server"]
fn the_key_above_s_steers_up_on_azerty_and_russian_layouts() {
    const KEYCODE_OF_QWERTY_W: u8 = 25;
    for layout in ["fr", "ru"] {
        let mut desktop = Desktop::managed();
        // The first fake key creates the fake keyboard, which would otherwise reset the layout.
        desktop.tool("xdotool key shift");
        desktop.tool(&format!("setxkbmap {layout}"));
        desktop.launch(ARENA);
        desktop.tool(&format!("xdotool key {KEYCODE_OF_QWERTY_W}"));
        desktop.shows(ARENA, "key Up; step 30; wait 400");
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_level_is_drawn_and_saved_with_the_mouse() {
    let mut desktop = Desktop::managed();
    desktop.launch("edit drawn.png --size 4x4");
    let drag = |from: &str, to: &str| {
        format!(
            "xdotool mousemove --window WINDOW {from} sleep 0.1 mousedown 1 sleep 0.2 mousemove --window WINDOW {to} sleep 0.2 mouseup 1 sleep 0.1"
        )
    };
    desktop.tool(&drag("255 270", "345 270"));
    desktop.tool(&drag("445 55", "445 55"));
    eventually("it is saved", || desktop.sandbox.path("drawn.png").exists().then_some(()));
    assert_eq!(
        desktop.sandbox.json("check drawn.png --json", "")[0]["rows"],
        json!(["####", "....", "....", "...."])
    );
}

#[test]
#[ignore = "needs an X server"]
fn a_crash_is_heard_through_alsa_unless_muted() {
    for (keys, audible) in [("Up", true), ("m Up", false)] {
        let mut desktop = Desktop::managed();
        let samples = desktop.sandbox.path("samples");
        let device = format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file \"{}\"; format raw }}",
            samples.display()
        );
        fs::write(desktop.sandbox.path("alsa.conf"), device).unwrap();
        desktop.launch(ARENA);
        desktop.tool(&format!("xdotool key {keys}"));
        desktop.shows(ARENA, "key Up; step 30; wait 400");
        let loud = || {
            fs::read(&samples)
                .unwrap_or_default()
                .as_chunks()
                .0
                .iter()
                .filter(|&&sample| i16::from_ne_bytes(sample).abs() > 1000)
                .count()
        };
        if audible {
            eventually("a fifth of a second has sounded", || (loud() > 8820).then_some(()));
        } else {
            assert_eq!(loud(), 0);
        }
    }
}
