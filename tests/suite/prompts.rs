//! Prompts name the device in use.

use std::fs;

use crate::common::{Sandbox, assert_says, copy_folder, tests_folder};
use crate::screens::{WALKS, assert_whole, sandbox};

/// Every command is bound to a key whose name cannot be taken for a pad's button.
const SETTINGS: &str = "version = 1\n[keys]\npause = ['F1']\nrewind = ['F2']\nrestart = ['F3']\n\
    hint = ['F4']\nfaster = ['F5']\nslower = ['F6']";
const KEYS: [&str; 22] = [
    "Enter",
    "Esc",
    "Space",
    "Tab",
    "Ctrl",
    "Shift",
    "Delete",
    "Arrows",
    "arrows",
    "WASD",
    "eypad",
    "eyboard",
    "lick",
    "F1",
    "F2",
    "F3",
    "F4",
    "F5",
    "G GIF",
    "空格",
    "方向键",
    "键盘",
];

/// Walks every screen, and after each verb shows by `take_up` which device is in use.
fn assert_no_key_is_named(take_up: &str) {
    for language in ["en", "zh"] {
        for (options, verbs) in WALKS {
            let sandbox = sandbox();
            copy_folder(&tests_folder().join("fixtures/v1"), &sandbox.path("data"));
            fs::write(sandbox.path("data/settings.toml"), SETTINGS).unwrap();
            let verbs = format!("wait 0; {}", verbs.replace("key P", "key F1"));
            let script: String =
                verbs.split(';').map(|verb| format!("{verb}; {take_up}; state; text;")).collect();
            let lines = sandbox.script(&format!("--lang {language} --seed 1 {options}"), &script);
            for pair in lines.chunks(2) {
                let [state, page] = pair else { panic!("{pair:?}") };
                // A text field's grid of letters has a button of this name.
                let words =
                    page["text"].to_string().replace("\"Space\"", "").replace("\"空格\"", "");
                let named: Vec<_> = KEYS.iter().filter(|key| words.contains(*key)).collect();
                // That page is where the keys are changed.
                assert!(named.is_empty() || state["screen"] == "keys", "{named:?} in {words}");
                assert_whole(page, &words);
            }
        }
    }
}

#[test]
fn no_screen_names_a_key_while_a_pad_is_in_use() {
    assert_no_key_is_named("pad 1 RB");
}

#[test]
fn no_screen_names_a_key_while_touch_is_in_use() {
    assert_no_key_is_named("touchscreen 1");
}

#[test]
fn prompts_follow_the_last_press_and_not_a_drifting_stick_or_a_nudged_mouse() {
    let verbs =
        "pad 1 stick 20 20; text; pad 1 A; move 5 5; text; touchscreen 1; text; key O; text";
    let pages = Sandbox::new().script("--mode classic", verbs);
    let prompts = ["Space pauses", "Start pauses", "Swipe to start", "Press a direction"];
    for (page, prompt) in pages.iter().zip(prompts) {
        assert_says(page, prompt);
    }
}
