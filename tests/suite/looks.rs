//! Medals earn looks for the snake.

use std::fs;

use crate::common::{Sandbox, assert_says, copy_folder, tests_folder};

const OPEN: &str = "choose settings; choose looks";

/// The look in the settings file, after the player has tried to put on this one.
fn wear(sandbox: &Sandbox, look: &str) -> String {
    sandbox.script("", &format!("{OPEN}; choose grass; choose {look}"));
    let settings = fs::read_to_string(sandbox.path("data/settings.toml")).unwrap();
    settings.lines().find_map(|line| line.strip_prefix("snake = ")).unwrap().replace('"', "")
}

#[test]
fn the_first_medal_earns_a_look_which_is_told_once_and_worn_only_alone() {
    let sandbox = Sandbox::new();
    assert_eq!(wear(&sandbox, "coral"), "grass");
    let route = "Right Right Right Down Left Down Left Left Left Left";
    let keys: String = route.split(' ').map(|key| format!("key {key}; wait 100; ")).collect();
    let clear =
        || sandbox.script("--pack puzzles --stage 1", &format!("{keys}wait 1500; text")).remove(0);
    assert_says(&clear(), "New look for your snake: Coral!");
    assert!(!clear().to_string().contains("New look"));

    let early = Sandbox::new().script("--pack puzzles --stage 1", &format!("{keys}wait 800; text"));
    assert!(!early[0].to_string().contains("New look"), "the medal lands first");

    let pictures = || {
        ["", "--rivals 1", "--theme classic"].map(|options| {
            sandbox.script(&format!("--mode arcade --seed 1 {options}"), "shot a.png");
            sandbox.image("a.png")
        })
    };
    let before = pictures();
    assert_eq!([wear(&sandbox, "glacier"), wear(&sandbox, "coral")], ["grass", "coral"]);
    let changed: Vec<_> = pictures().iter().zip(&before).map(|(now, then)| now != then).collect();
    assert_eq!(changed, [true, false, false]);
}

#[test]
fn a_clear_from_the_first_release_counts() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures/v1"), &sandbox.path("data"));
    let scores = fs::read_to_string(sandbox.path("data/scores.json")).unwrap();
    let scores = scores.replace(r#""cleared": []"#, r#""cleared": ["garden"]"#);
    fs::write(sandbox.path("data/scores.json"), scores).unwrap();
    assert_eq!(wear(&sandbox, "coral"), "coral");
}
