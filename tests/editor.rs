//! Journeys through the level editor, by script.

mod common;

use std::fs;

use common::{ROOM, Sandbox, head, room, rows, screens};
use serde_json::{Value, json};

#[test]
fn the_editor_draws_tests_and_saves_by_keyboard() {
    let sandbox = Sandbox::new();
    let verbs = "key L; key Space; key Left; key Left; key Space; key Up; key 3; key Space; key T; state; key Escape; key Ctrl+S; state";
    let states = sandbox.script("--edit new.png --size 5x4", verbs);
    assert_eq!((screens(&states), head(&states[0])), (vec!["ready", "editor"], &json!([0, 1])));
    assert_eq!(rows(&sandbox, "new.png"), json!([".....", "1....", "###..", "....."]));
}

#[test]
fn the_editor_asks_before_replacing_a_picture_it_did_not_write() {
    let sandbox = room();
    let original = fs::read(sandbox.path("room.png")).unwrap();
    assert_eq!(
        screens(&sandbox.script("--edit room.png", "key Space; key S; state; key Enter; key Z")),
        ["confirm"]
    );
    assert_eq!(fs::read(sandbox.path("room.png")).unwrap(), original);
    assert_eq!(
        screens(&sandbox.script(
            "--edit room.png",
            "key Space; key S; key Y; key Left; key Space; key S; state"
        )),
        ["editor"]
    );
    assert_eq!(rows(&sandbox, "room.png")[3], "#..##..#");
}

#[test]
fn unsaved_work_survives_a_closed_window_until_it_is_dropped() {
    let sandbox = Sandbox::new();
    sandbox.script("--edit a.png --size 4x4", "key Space");
    sandbox.script("--edit b.png --size 4x4", "key Up; key Space");
    sandbox.script("--edit a.png", "key S");
    assert_eq!(rows(&sandbox, "a.png"), json!(["....", "....", "..#.", "...."]));
    let states =
        sandbox.script("--edit b.png", "key Escape; key End; key Enter; state; key Y; state");
    assert_eq!(screens(&states), ["confirm", "title"]);
    sandbox.script("--edit b.png --size 4x4", "key S");
    assert_eq!(rows(&sandbox, "b.png"), json!(["....", "....", "....", "...."]));
}

#[test]
fn the_key_that_asks_for_a_name_is_not_typed_into_it() {
    let sandbox = Sandbox::new();
    sandbox.script("", "choose editor; key S; type Maze; key Enter");
    assert!(sandbox.path("data/levels/Maze.png").exists());
}

#[test]
fn one_new_level_never_replaces_the_unsaved_work_on_another() {
    let sandbox = room();
    let to_the_editor = "choose editor";
    sandbox.script("", &format!("{to_the_editor}; key Space"));
    let new_blank = "choose menu; choose blank";
    sandbox
        .script("--edit room.png", &format!("{new_blank}; key Space; wait 200; key Up; key Space"));
    let drafts: Value =
        serde_json::from_slice(&fs::read(sandbox.path("data/drafts.json")).unwrap()).unwrap();
    let heights = drafts["drafts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|draft| draft["rows"].as_array().unwrap().len());
    assert_eq!(Vec::from_iter(heights), [6, 20]);
}

#[test]
fn starting_from_a_level_copies_it_under_the_name_given_and_at_the_size_chosen() {
    let sandbox = Sandbox::new();
    sandbox.draw("data/levels/own.png", ROOM);
    let copy = "choose menu; choose copy; choose own";
    let widen_and_save = "key Escape; key Down; key Right; key Down; key Down; key Down; key Enter";
    sandbox.script("--edit new", &format!("{copy}; {widen_and_save}"));
    assert_eq!(rows(&sandbox, "new.png")[2], "#.1*....#");
    assert_eq!(rows(&sandbox, "own")[2], "#.1*...#");
}

#[test]
fn a_test_game_has_the_edges_chosen_and_its_pause_menu_leads_back() {
    let crash = "key T; key Up; step 9; state";
    assert_eq!(
        screens(&Sandbox::new().script("--edit a.png --size 4x4 --edges solid", crash)),
        ["over"]
    );
    let back = "key T; key Up; step 1; key P; key End; key Up; key Enter; state";
    assert_eq!(screens(&Sandbox::new().script("--edit a.png", back)), ["editor"]);
}
