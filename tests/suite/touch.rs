//! Playing with one finger, on a phone.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, head, puzzle, rows};

const RATIO: i64 = 2;

/// A script that is told what to do as it runs. Places are in CSS pixels.
struct Phone {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Phone {
    fn new(sandbox: &Sandbox, options: &str, [width, height]: [i64; 2]) -> Self {
        let mut child = sandbox.command(&format!("script - --seed 1 {options}")).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut phone = Self { child, answers };
        phone.tell(&format!("resize {}x{}; touchscreen {RATIO}", width * RATIO, height * RATIO));
        phone
    }

    fn tell(&mut self, verbs: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", verbs.replace(';', "\n")).unwrap();
    }

    fn ask(&mut self, verb: &str) -> Value {
        self.tell(verb);
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn screen(&mut self) -> Value {
        self.ask("state")["screen"].clone()
    }

    /// The middle of what has this id, if all of it is in view.
    fn find(&mut self, id: &str) -> Option<[i64; 2]> {
        let page = self.ask("text");
        let target = page["targets"].as_array().unwrap().iter().find(|it| it["id"] == id)?;
        let number = |field: &str, axis: usize| target[field][axis].as_i64().unwrap();
        Some([0, 1].map(|axis| (number("at", axis) + number("size", axis) / 2) / RATIO))
    }

    fn tap(&mut self, id: &str) {
        let place = self.find(id).unwrap_or_else(|| panic!("`{id}` is not in view"));
        self.stroke(&[place]);
    }

    /// Puts a finger down and moves it through `places`.
    fn trace(&mut self, places: &[[i64; 2]]) {
        for (number, [x, y]) in places.iter().enumerate() {
            let phase = if number == 0 { "down" } else { "move" };
            self.tell(&format!("touch {phase} {} {}", x * RATIO, y * RATIO));
        }
    }

    fn stroke(&mut self, places: &[[i64; 2]]) {
        self.trace(places);
        self.tell("touch up");
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}

const UPRIGHT: [i64; 2] = [390, 844];
const SIDEWAYS: [i64; 2] = [844, 390];

#[test]
fn a_finger_starts_turns_twice_in_one_stroke_and_pauses() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, "", UPRIGHT);
    phone.tap("play");
    phone.trace(&[[100, 700], [140, 702], [143, 660]]);
    assert_eq!(head(&phone.ask("step 3; state")), &json!([11, 8]));
    phone.tell("touch up");
    phone.stroke(&[[20, 700]]);
    assert_eq!(head(&phone.ask("step 1; state")), &json!([11, 7]), "a tap does not steer");
    phone.tap("pause");
    assert_eq!(phone.screen(), "paused");
    phone.tap("resume");
    assert_eq!(phone.screen(), "playing");
    phone.tell("resize 1688x780");
    assert_eq!(phone.screen(), "paused", "turning the phone pauses");
}

#[test]
fn in_a_puzzle_a_swipe_of_any_length_is_one_move_and_buttons_undo_and_redo_it() {
    for size in [UPRIGHT, SIDEWAYS] {
        let sandbox = puzzle();
        let mut phone = Phone::new(&sandbox, "--level puzzle.png", size);
        phone.stroke(&[[30, 200], [130, 200], [230, 205], [330, 200]]);
        assert_eq!(head(&phone.ask("state")), &json!([2, 1]));
        phone.tap("undo");
        assert_eq!(head(&phone.ask("state")), &json!([1, 1]));
        phone.tap("redo");
        assert_eq!(head(&phone.ask("state")), &json!([2, 1]));
        phone.tap("pause");
        assert_eq!(phone.screen(), "paused");
    }
}

#[test]
fn a_drag_scrolls_a_list_and_presses_nothing() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, "", SIDEWAYS);
    phone.tap("new-game");
    let [x, y] = phone.find("edges").unwrap();
    phone.trace(&[[x, y]]);
    phone.tell("touch cancel");
    assert_eq!(phone.find("more"), None);
    phone.stroke(&[[x, y], [x, y - 30], [x, y - 50]]);
    assert_eq!(phone.find("edges"), Some([x, y - 50]));
    assert_says(&phone.ask("text"), "wrap");
    phone.tap("edges");
    assert_says(&phone.ask("text"), "solid");
    assert_eq!(phone.find("edges"), Some([x, y - 50]), "a tap leaves the list where it is");
    phone.stroke(&[[x, y], [x, y - 2000]]);
    assert!(phone.find("rivals").is_some());
}

#[test]
fn a_dials_left_end_turns_it_back() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, "", UPRIGHT);
    phone.tap("editor");
    phone.tap("menu");
    let [_, y] = phone.find("width").unwrap();
    phone.stroke(&[[75, y]]);
    phone.stroke(&[[75, y]]);
    phone.tap("height");
    assert_says(&phone.ask("text"), "18x21");
}

#[test]
fn a_finger_draws_a_level_and_saves_it() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, "", UPRIGHT);
    phone.tap("editor");
    phone.stroke(&[[30, 250], [200, 250], [500, 250]]);
    phone.stroke(&[[30, 400], [200, 400]]);
    phone.tap("undo");
    phone.tap("save");
    phone.tell("type mine");
    phone.tap("ok");
    drop(phone);
    let rows: Vec<String> = serde_json::from_value(rows(&sandbox, "data/levels/mine.png")).unwrap();
    let drawn: Vec<_> = rows.iter().filter(|row| row.contains('#')).collect();
    assert_eq!(drawn, [".###################"]);
}

#[test]
fn a_puzzle_on_autopilot_offers_a_finger_only_the_pause() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, "--size 9x9 --speed step --autopilot", UPRIGHT);
    phone.tell("step 1");
    assert!(phone.find("undo").is_none());
    phone.tap("pause");
    assert_eq!(phone.screen(), "paused");
}

#[test]
fn the_timeline_follows_a_finger() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, "--mode arcade", UPRIGHT);
    phone.stroke(&[[100, 700], [150, 700]]);
    phone.tell("step 99; wait 400");
    phone.tap("replay");
    let [_, y] = phone.find("timeline").unwrap();
    phone.stroke(&[[20, y], [200, y - 60]]);
    assert_eq!(phone.ask("wait 900; state")["moves"], 7);
}

#[test]
fn the_layout_follows_the_finger_or_the_mouse_once_its_press_has_landed() {
    let lines = Sandbox::new().script("", "text; tap 300 300; state; text; click 300 1; text");
    assert_eq!(lines[1]["screen"], "ready");
    assert_eq!([0, 2, 3].map(|line| lines[line]["targets"].is_array()), [false, true, false]);
}
