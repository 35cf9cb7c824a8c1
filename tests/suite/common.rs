//! Runs the real binary in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use image::{Rgb, RgbImage};
use serde_json::Value;
use tempfile::TempDir;

pub fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// A picture with a pixel a tile, from rows separated by spaces.
pub fn picture(rows: &str) -> RgbImage {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        Rgb(match rows[y as usize][x as usize] {
            b'#' => [0, 0, 0],
            b'1' => [0, 255, 0],
            b'2' => [0, 0, 255],
            b'*' => [255, 0, 0],
            _ => [255, 255, 255],
        })
    })
}

/// The working folder, with the game's data in `data` inside it.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn draw(&self, name: &str, rows: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        picture(rows).save_with_format(self.path(name), image::ImageFormat::Png).unwrap();
    }

    /// `arguments` are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("SNAKE_DATA_DIR", "data").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env_remove("CI");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        // The game may refuse its arguments before it reads anything.
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap()
    }

    /// Each line of a successful run's output, as JSON.
    pub fn json(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Plays verbs separated by semicolons, and returns the states that they print.
    pub fn script(&self, options: &str, verbs: &str) -> Vec<Value> {
        self.json(&format!("script - {options}"), verbs.replace(';', "\n"))
    }

    /// The message of a run that must fail with `code`.
    pub fn refusal(&self, arguments: &str, input: impl AsRef<[u8]>, code: i32) -> String {
        let output = self.run(arguments, input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(code), 0),
            "{arguments}: {message}"
        );
        message
    }

    pub fn records(&self) -> Value {
        serde_json::from_slice(&fs::read(self.path("data/scores.json")).unwrap()).unwrap()
    }

    pub fn image(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().to_rgb8()
    }
}

pub const ROOM: &str = "######## #......# #.1*...# #......# #......# ########";

pub fn room() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.draw("room.png", ROOM);
    sandbox
}

pub fn screens(states: &[Value]) -> Vec<&str> {
    states.iter().map(|state| state["screen"].as_str().unwrap()).collect()
}

pub fn head(state: &Value) -> &Value {
    &state["snakes"][0]["body"][0]
}

pub fn rows(sandbox: &Sandbox, file: &str) -> Value {
    sandbox.json(&format!("check {file} --json"), "")[0]["rows"].clone()
}

/// `page` is what the verb `text` printed.
#[track_caller]
pub fn assert_says(page: &Value, words: &str) {
    let lines = page["text"].as_array().unwrap();
    assert!(
        lines.iter().any(|line| line.as_str().unwrap().contains(words)),
        "no {words:?} in {lines:?}"
    );
}

/// `puzzle.png`, where three steps to the right win and two down lead into a dead end.
pub fn puzzle() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.draw("puzzle.png", "###### #1*.2# #.#### #*#### ######");
    let rules =
        "speed = 'step'\npar = 3\ngoal = 1\nlegend = { '#0000ff' = 'exit', '#ff0000' = 'food' }";
    fs::write(sandbox.path("puzzle.toml"), rules).unwrap();
    sandbox
}
