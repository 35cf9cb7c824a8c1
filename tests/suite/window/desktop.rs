//! A private X server, with or without a window manager, and the game running on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};

use crate::common::Sandbox;

pub const YELLOW: Rgb<u8> = Rgb([255, 255, 0]);
/// Of the chosen entry in a menu, in the classic theme.
const HIGHLIGHT: Rgb<u8> = Rgb([255, 224, 128]);
/// Whichever way the snake goes, it ends against a wall and stays there to be looked at.
pub const ARENA: &str = "--level arena.png --theme classic --seed 1 --speed 20";

/// Stops its process when dropped.
pub struct Running(pub Child);

impl Running {
    fn signal(&self, name: &str) {
        _ = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.0.id())).status();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked politely, the X server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
        }
        _ = self.0.wait();
    }
}

/// Waits, however slow the machine is, for something that must happen.
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(25));
    }
}

pub struct Desktop {
    pub game: Option<Running>,
    manager: Option<Running>,
    pub server: Option<Running>,
    display: String,
    pub window: String,
    pub sandbox: Sandbox,
}

impl Desktop {
    /// With no window manager.
    pub fn bare() -> Self {
        Self::with_screen("1400x1000x24")
    }

    /// Takes Xvfb's `WIDTHxHEIGHTxDEPTH`, and any more of its arguments.
    pub fn with_screen(screen: &str) -> Self {
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .args(screen.split(' '))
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
            server: Some(Running(server)),
            display: format!(":{number}"),
            window: String::new(),
            sandbox,
        }
    }

    pub fn managed() -> Self {
        let mut desktop = Self::bare();
        let hotkeys = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
            <keybind key="A-Tab"><action name="NextWindow"/></keybind>
            <keybind key="XF86AudioRaiseVolume">
                <action name="Execute"><command>touch louder</command></action>
            </keybind>
            </keyboard></openbox_config>"#;
        fs::write(desktop.sandbox.path("openbox.xml"), hotkeys).unwrap();
        let mut openbox = Command::new("openbox");
        openbox
            .args(["--config-file", "openbox.xml", "--startup", "touch managed"])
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
    pub fn tool(&self, line: &str) -> Vec<u8> {
        let line = line.replace("WINDOW", &self.window);
        let mut words = line.split(' ');
        Command::new(words.next().unwrap())
            .args(words)
            .current_dir(self.sandbox.path(""))
            .env("DISPLAY", &self.display)
            .output()
            .expect(&line)
            .stdout
    }

    /// Starts a program that stays.
    pub fn start(&self, line: &str) -> Running {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        Running(command.args(words).env("DISPLAY", &self.display).spawn().expect(line))
    }

    pub fn word(&self, line: &str) -> String {
        String::from_utf8(self.tool(line)).unwrap().trim().into()
    }

    pub fn spawn(&self, arguments: &str) -> Running {
        let mut command = self.sandbox.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C")
            .env("ALSA_CONFIG_PATH", self.sandbox.path("alsa.conf"));
        // An input method that is not running must not crash the launch.
        Running(command.env("XMODIFIERS", "@im=ibus").spawn().unwrap())
    }

    pub fn launch(&mut self, arguments: &str) {
        self.game = Some(self.spawn(arguments));
        self.window = eventually("the window opens", || {
            let id = self.word("xdotool search --onlyvisible --class pixel-snake");
            (!id.is_empty()).then_some(id)
        });
        if self.manager.is_some() {
            self.focus();
        } else {
            self.tool("xdotool mousemove --window WINDOW 5 5");
        }
        self.until("it is painted", |screen| screen.pixels().any(|pixel| pixel.0 != [0; 3]));
    }

    /// Takes what `setxkbmap` takes.
    pub fn set_layout(&self, layout: &str) {
        // The first fake key creates the fake keyboard, which would otherwise reset the layout.
        self.tool("xdotool key shift");
        self.tool(&format!("setxkbmap {layout}"));
    }

    /// Waits until `settings.toml` has this line.
    pub fn saves_setting(&self, line: &str) {
        eventually(&format!("`{line}` is saved"), || {
            let settings = fs::read_to_string(self.sandbox.path("data/settings.toml")).ok()?;
            settings.lines().any(|saved| saved.starts_with(line)).then_some(())
        });
    }

    pub fn focus(&self) {
        self.tool("xdotool windowactivate WINDOW");
        eventually("it has the focus", || {
            (self.word("xdotool getwindowfocus") == self.window).then_some(())
        });
    }

    pub fn screen(&self) -> Option<RgbImage> {
        read_dump(&self.tool("xwd -silent -nobdrs -id WINDOW"))
    }

    /// All that the monitor shows.
    pub fn monitor(&self) -> Option<RgbImage> {
        read_dump(&self.tool("xwd -silent -root"))
    }

    pub fn until(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) {
        eventually(what, || self.screen().filter(&holds));
    }

    /// What a script shows after these verbs.
    pub fn scripted(&self, options: &str, verbs: &str) -> RgbImage {
        let twin = Sandbox::new();
        fs::copy(self.sandbox.path("arena.png"), twin.path("arena.png")).unwrap();
        twin.script(options, &format!("{verbs}; shot frame.png"));
        twin.image("frame.png")
    }

    /// Waits until the window shows exactly what a script shows after these verbs.
    pub fn shows(&self, options: &str, verbs: &str) {
        let expected = self.scripted(options, verbs);
        self.until(&format!("it shows `{verbs}`"), |screen| *screen == expected);
    }

    /// Closes the window as its button would, and returns what the game printed.
    pub fn close(&mut self) -> String {
        self.tool("wmctrl -i -c WINDOW");
        self.exits()
    }

    pub fn signal(&self, name: &str) {
        self.game.as_ref().unwrap().signal(name);
    }

    /// Waits for the game to end well, and returns what it printed.
    pub fn exits(&mut self) -> String {
        let game = &mut self.game.as_mut().unwrap().0;
        assert!(eventually("it exits", || game.try_wait().unwrap()).success());
        std::io::read_to_string(game.stderr.take().unwrap()).unwrap()
            + &std::io::read_to_string(game.stdout.take().unwrap()).unwrap()
    }
}

/// Reads what `xwd` prints, at any depth.
fn read_dump(dump: &[u8]) -> Option<RgbImage> {
    let field = |index: usize| Some(u32::from_be_bytes(*dump.get(4 * index..)?.first_chunk()?));
    let start = field(0)? + 12 * field(19)?;
    let row_bytes = field(12)?;
    let pixel_bytes = field(11)? / 8;
    let masks = [field(14)?, field(15)?, field(16)?];
    let is_big_endian = field(7)? == 1;
    Some(RgbImage::from_fn(field(4)?, field(5)?, |x, y| {
        let first = (start + y * row_bytes + x * pixel_bytes) as usize;
        let mut pixel = 0;
        for index in 0..pixel_bytes as usize {
            let place = if is_big_endian { pixel_bytes as usize - 1 - index } else { index };
            pixel |= u32::from(dump[first + index]) << (8 * place);
        }
        Rgb(masks.map(|mask| (u64::from(pixel & mask) * 255 / u64::from(mask)) as u8))
    }))
}

pub fn is_paused(screen: &RgbImage) -> bool {
    screen.pixels().filter(|&&pixel| pixel == HIGHLIGHT).count() > 3000
}
