//! What release 1.2 stored of hints, packs, looks, contests and a save that was killed.

use std::fs;

use crate::common::{Sandbox, assert_says, copy_folder, head, rows, tests_folder};
use serde_json::{Value, json};

fn with_fixture(name: &str, folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures").join(name), &sandbox.path(folder));
    sandbox
}

/// Plays `verbs` on the left game of this name.
fn continued(name: &str, verbs: &str) -> Vec<Value> {
    let sandbox = with_fixture("data-1.2-hints", "data");
    for game in fs::read_dir(sandbox.path("data/games")).unwrap().map(Result::unwrap) {
        if game.path().file_stem().unwrap() != name {
            fs::remove_file(game.path()).unwrap();
        }
    }
    sandbox.script("--continue", &format!("choose resume; {verbs}"))
}

#[test]
fn a_left_puzzle_keeps_its_gravity_and_the_hint_that_costs_the_gold() {
    let mut verbs = String::from("wait 1500; state;");
    for key in "Left Left Left Up Right Right Right Right Right Up Up Up Right Right".split(' ') {
        verbs += &format!("key {key}; wait 700;");
    }
    let pages = continued("hinted", &format!("{verbs} wait 1000; text"));
    assert_eq!(pages[0]["snakes"][0]["body"], json!([[4, 4], [5, 4], [5, 5]]));
    assert_says(&pages[1], "16 moves");
    assert_says(&pages[1], "A hint cost the gold");
}

#[test]
fn a_left_contest_keeps_its_rival_and_a_left_race_its_ghost() {
    let contest = &continued("rival", "state")[0];
    assert_eq!((&contest["moves"], head(contest)), (&json!(6), &json!([8, 0])));
    assert_eq!(contest["snakes"][1]["body"], json!([[10, 5], [10, 6], [10, 7]]));
    let keys = "key Down; key Right; key Up; key Right; key Right; key Down";
    let verbs = format!("wait 1500; {}; wait 1000; text", keys.replace(';', "; wait 200;"));
    assert_says(&continued("ghost", &verbs)[0], "A tie with the ghost");
}

#[test]
fn medals_packs_and_a_played_cartridge_open_and_survive_a_save() {
    let sandbox = with_fixture("data-1.2-hints", "data");
    let before = sandbox.records();
    let page = &sandbox.script("", "choose campaigns; key End; wait 2000; text")[0];
    assert_says(page, "Caves");
    assert_says(page, "1 of 2 cleared");
    sandbox.script("--mode arcade --seed 1", "key Up; step 9");
    let after = sandbox.records();
    assert_ne!(after["recent"], before["recent"]);
    let caves = &after["packs"][1];
    assert_eq!(caves["stages"][0]["medal"], "gold");
    assert_eq!(caves["cartridge"], before["packs"][1]["cartridge"]);
    let hinted = json!({"moves": 8, "score": 1, "pace": 100, "hinted": true, "kept": "silver"});
    assert_eq!(after["progress"]["12ba49094369959f"], hinted);
}

#[test]
fn a_contest_under_the_second_rules_ends_in_starving() {
    let sandbox = with_fixture("v2", "");
    let state = &sandbox.json("replay starved.replay --verify", "")[0];
    assert_eq!((&state["moves"], &state["winner"]), (&json!(161), &json!(1)));
    assert_eq!(state["snakes"][0]["cause"], "starved");
}

#[test]
fn a_code_with_gravity_is_the_level_that_it_was_made_from() {
    let sandbox = with_fixture("gravity-v1", "");
    let code = fs::read_to_string(tests_folder().join("fixtures/codes-v1/gravity.txt")).unwrap();
    let level = &sandbox.json(&format!("check {code} --json"), "")[0];
    assert_eq!(level["rows"], rows(&sandbox, "well.toml"));
    assert_eq!((&level["options"]["twists"], &level["body"]), (&json!("gravity"), &json!("LL")));
}

#[test]
fn a_save_that_was_killed_leaves_the_old_level_and_no_stray_file() {
    let sandbox = with_fixture("journal-v1", "p");
    let level = &sandbox.json("check p --json", "")[0];
    assert_eq!((&level["name"], &level["rows"][2]), (&json!("Old"), &json!("..K.")));

    // A new level has no picture yet, and its journal holds no old file.
    sandbox.draw("q/a.png", crate::common::ROOM);
    fs::write(sandbox.path("q/new.toml"), "par = 5").unwrap();
    assert!(!sandbox.run("check q --strict", "").status.success());
    fs::write(sandbox.path("q/.new.saving"), "# Pixel Snake journal 1: 6f6cfcb08f7a67e8\n")
        .unwrap();
    sandbox.json("check q --strict --json", "");
}
