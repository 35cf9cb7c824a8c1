//! Gravity through the whole product: playing, every form of a level, `check` and the editor.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, head, rows, screens, tests_folder};

/// The shortest way through `well.toml`, which ends in a fall through the doors to the exit.
const ROUTE: &str = "RRRDRUURRRRUUURDD";
const GRAVITY: &str = "speed = 'step'\ntwists = ['gravity']";

fn well() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::copy(tests_folder().join("fixtures/gravity-v1/well.toml"), sandbox.path("well.toml"))
        .unwrap();
    sandbox
}

fn write(sandbox: &Sandbox, keys: &str, rows: &str) {
    let rows: Vec<_> = rows.split_whitespace().collect();
    fs::write(sandbox.path("level.toml"), format!("{keys}\nrows = {rows:?}")).unwrap();
}

fn presses(route: &str) -> String {
    let key = |letter| ["Up", "Right", "Down", "Left"]["URDL".find(letter).unwrap()];
    route.chars().map(|letter| format!("key {}; wait 900;", key(letter))).collect()
}

#[test]
fn a_deadly_fall_is_one_move_and_enter_takes_it_back() {
    for (ground, cause, words) in [("#..#", "fell", "Fell"), ("#.^#", "spike", "spike")] {
        let sandbox = Sandbox::new();
        write(&sandbox, GRAVITY, &format!("1..E ##.. .... {ground}"));
        let verbs = presses("RR") + "wait 2000; state; text; key Enter; state";
        let [lost, page, back] = &sandbox.script("--level level.toml", &verbs)[..] else {
            panic!("three answers")
        };
        assert_eq!(lost["screen"], "over");
        assert_eq!((&lost["moves"], &lost["snakes"][0]["cause"]), (&json!(2), &json!(cause)));
        assert_says(page, words);
        assert_eq!(back["screen"], "playing");
        assert_eq!((&back["moves"], head(back)), (&json!(1), &json!([1, 0])));
    }
}

#[test]
fn a_left_game_goes_on_and_its_replay_and_code_and_gif_show_the_clear() {
    let sandbox = well();
    let (first, rest) = ROUTE.split_at(9);
    // The first key is into the ground, and is no move.
    let left = sandbox.script("--level well.toml", &(presses("D") + &presses(first) + "state"));
    let states = sandbox.script(
        "--continue --record run.replay",
        &format!("state; key Escape; {} wait 2000; state", presses(rest)),
    );
    assert_eq!(states[0]["snakes"], left[0]["snakes"]);
    assert_eq!((screens(&states)[1], &states[1]["moves"]), ("won", &json!(ROUTE.len())));
    let code = String::from_utf8(sandbox.run("code run.replay", "").stdout).unwrap();
    assert_eq!(sandbox.json(&format!("replay {code} --verify"), ""), states[1..]);

    assert!(
        sandbox.run("replay run.replay --gif run.gif --tile 10 --speed 4", "").status.success()
    );
    let [red, _, blue] = sandbox.image("run.gif").get_pixel(3, 40).0;
    assert!(blue > red + 30, "the sky is {red} red and {blue} blue");
}

#[test]
fn a_code_and_a_cartridge_are_the_same_puzzle_as_the_text() {
    let sandbox = well();
    let solved = |level: &str| -> Value {
        let report = &sandbox.json(&format!("check {level} --solve --strict --json"), "")[0];
        json!([report["rows"], report["moves"], report["verdict"]])
    };
    let wanted = json!([rows(&sandbox, "well.toml"), ROUTE.len(), "shortest"]);
    assert_eq!(solved("well.toml"), wanted);
    let code = String::from_utf8(sandbox.run("code well.toml", "").stdout).unwrap();
    assert_eq!(solved(&code), wanted);
    fs::create_dir(sandbox.path("pack")).unwrap();
    fs::copy(sandbox.path("well.toml"), sandbox.path("pack/well.toml")).unwrap();
    assert!(sandbox.run("pack pack -o cart.png", "").status.success());
    assert_eq!(solved("cart.png"), wanted);
}

#[test]
fn the_editor_paints_a_side_view_plays_it_and_saves_it_as_a_picture() {
    let sandbox = Sandbox::new();
    sandbox.draw("new.png", ".... .1.. .#.. .###");
    // The cursor starts at 2,2.
    let verbs = "key N; choose gravity; key Escape; key I; key Space; key E; key Up; key Right;
        key Space; key S; choose yes; key T; key Right; wait 2000; state";
    let states = sandbox.script("--edit new.png", verbs);
    assert_eq!(states[0]["snakes"][0]["cause"], "spike");
    let report = &sandbox.json("check new.png --json", "")[0];
    assert_eq!(report["rows"], json!(["....", ".1.E", ".#^.", ".###"]));
    assert_eq!(report["options"]["twists"], "gravity");
}

#[test]
fn the_autopilot_is_refused_with_what_to_use_instead() {
    let sandbox = well();
    assert!(sandbox.refusal("autoplay --level well.toml", "", 1).contains("check --solve"));
    assert!(sandbox.refusal("script - --level well.toml --autopilot", "", 1).contains("hint"));
}
