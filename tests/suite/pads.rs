//! Playing with gamepads alone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, head, puzzle, screens};
use crate::screens::sandbox;

/// A script from pad 1's buttons, separated by spaces. `.` lets the snake run on, and `?` prints
/// the state.
fn presses(buttons: &str) -> String {
    let verb = |word| match word {
        "." => "step 30; wait 400;".into(),
        "?" => "state;".into(),
        button => format!("pad 1 {button};"),
    };
    buttons.split_whitespace().map(verb).collect()
}

fn heads(state: &Value) -> Vec<[i64; 2]> {
    let snakes = state["snakes"].as_array().unwrap();
    snakes.iter().map(|snake| serde_json::from_value(snake["body"][0].clone()).unwrap()).collect()
}

/// How far each snake's head went between two states.
fn strides(before: &Value, after: &Value) -> Vec<[i64; 2]> {
    let pairs = heads(before).into_iter().zip(heads(after));
    pairs.map(|(from, to)| [to[0] - from[0], to[1] - from[1]]).collect()
}

#[test]
fn a_pad_alone_enters_and_leaves_every_screen() {
    let walks = [
        ("", "B ? B ? B A ?", "quit title closed"),
        ("", "Up Up A ? Up A ? A B ? B ? B ?", "settings keys keys settings title"),
        ("", "Down A ? Down Down Down A ? B B ? Start ?", "setup levels title setup"),
        ("", "Down A A ?", "ready"),
        ("", "Down Down A ? A ? A ?", "packs campaign ready"),
        ("", "Up A ? A ? B Down Down A ? Up A ? A ?", "daily ready daily calendar ready"),
        ("", "Down Down A RB RB A ? A ? B ?", "code code packs"),
        ("", "Down Down A RB RB Left Left A ? A ? B Down Down A ?", "trials ready trials"),
        ("", "Down Down Down A ? B ? Up A ?", "editor editor-menu title"),
        (
            "--level room.png --seed 1",
            "Right . ? Down Right A ? A Left B ? Right A ? B Right A ? Down Down A Left A ? A ? A ?",
            "over replay over share title scores table replay",
        ),
        (
            "--level room.png --seed 1",
            "Right ? . X ? Right . A ? Start ? Start ?",
            "playing ready ready paused ready",
        ),
        ("--pack one --stage 1", "Right . ? A ? A ?", "won ending title"),
    ];
    let mut seen = BTreeSet::new();
    for (options, buttons, expected) in walks {
        let states = sandbox().script(options, &presses(buttons));
        assert_eq!(screens(&states).join(" "), expected, "{options} {buttons}");
        seen.extend(expected.split(' '));
    }
    let verbs = format!("pad 1 Right; step 1; {}", presses("B Down A ? Left A ?"));
    assert_eq!(screens(&sandbox().script("--level room.png", &verbs)), ["confirm", "ready"]);
    seen.insert("confirm");
    let states = sandbox().script("--level tale.png", &presses("? A ?"));
    assert_eq!(screens(&states), ["story", "ready"]);
    seen.insert("story");
    let unseen: Vec<_> =
        crate::screens::SCREENS.split(' ').filter(|it| !seen.contains(it)).collect();
    assert!(unseen.is_empty(), "never reached {unseen:?}");
}

#[test]
fn a_puzzle_has_undo_restart_and_a_hint() {
    let verbs = presses("Right ? X ? Right Right Select ? Right X ? Y") + "wait 500; text";
    let lines = puzzle().script("--level puzzle.png", &verbs);
    assert_eq!([0, 1, 2, 3].map(|at| lines[at]["moves"].clone()), [1, 0, 0, 0].map(|it| json!(it)));
    assert_eq!(screens(&lines[1..4]), ["ready"; 3]);
    for words in ["Press ▶", "Undo (X)", "Restart (Select)", "Hint (Y)"] {
        assert_says(&lines[4], words);
    }
}

#[test]
fn a_stick_steers_once_it_is_past_the_dead_zone() {
    let verbs = "pad 1 stick 30 -45; state; pad 1 stick 30 -80; step 2; state";
    let states = Sandbox::new().script("--mode classic --seed 1", verbs);
    assert_eq!(screens(&states), ["ready", "playing"]);
    assert_eq!(head(&states[1]), &json!([10, 8]));
}

#[test]
fn a_held_direction_repeats_in_a_menu_and_in_a_puzzle() {
    for (end, screen) in
        [("wait 0", "settings"), ("pad 1 release Down", "setup"), ("blur", "setup")]
    {
        let verbs = format!("pad 1 hold Down; wait 300; {end}; wait 350; pad 1 A; state");
        assert_eq!(screens(&Sandbox::new().script("", &verbs)), [screen], "{end}");
    }
    let states = puzzle().script("--level puzzle.png", "pad 1 hold Right; wait 2000; state");
    assert_eq!(states[0]["moves"], 3);
}

const FOUR: &str = "--size 30x30 --players 4 --length 1 --seed 1";

#[test]
fn four_pads_join_in_the_order_that_they_press_and_a_fifth_steers_nobody() {
    let verbs = "pad 7 Up; pad 2 Down; pad 9 Left; state; pad 1 Right; pad 3 Up; step 1; state";
    let states = Sandbox::new().script(FOUR, verbs);
    assert_eq!(screens(&states), ["ready", "playing"]);
    assert_eq!(strides(&states[0], &states[1]), [[0, -1], [0, 1], [-1, 0], [1, 0]]);
}

#[test]
fn pads_and_keys_mix() {
    let verbs = "key Up; pad 1 Down; key J; text; state; pad 2 Right; step 1; state";
    let lines = Sandbox::new().script(FOUR, verbs);
    for label in ["P1 Arrows", "P2 Pad", "P3 IJKL"] {
        assert_says(&lines[0], label);
    }
    assert_eq!(strides(&lines[1], &lines[2]), [[0, -1], [0, 1], [-1, 0], [1, 0]]);
}

#[test]
fn unplugging_a_players_pad_pauses_and_the_next_pad_takes_its_place() {
    let verbs =
        "pad 1 Up; pad 2 Up; pad 3 A; step 1; pad 3 unplug; state; pad 2 unplug; state; text;
        pad 1 Start; pad 4 Left; step 1; state";
    let lines = Sandbox::new().script("--size 30x30 --players 2 --length 1 --seed 1", verbs);
    assert_eq!(screens(&lines[..2]), ["playing", "paused"]);
    assert_says(&lines[2], "Player 2's pad was unplugged");
    assert_eq!(strides(&lines[1], &lines[3]), [[0, -1], [-1, 0]]);
}
