//! What `check` and the editor find out about a puzzle, its proof and its folder.

use std::fs;

use serde_json::{Value, json};

use crate::common::{ROOM, Sandbox, assert_says, screens};

const BYPASSED: &str = "#K.#..# #..D..# #1.F.E# #######";
const PUZZLE: &str = "speed = 'step'\nedges = 'solid'";

fn write(sandbox: &Sandbox, name: &str, keys: &str, rows: &str) {
    let rows = json!(rows.split(' ').collect::<Vec<_>>());
    fs::write(sandbox.path(name), format!("{keys}\nrows = {rows}")).unwrap();
}

fn checked(sandbox: &Sandbox, arguments: &str) -> Value {
    sandbox.json(&format!("check {arguments} --json"), "").remove(0)
}

fn codes(line: &Value) -> Value {
    line["problems"].as_array().unwrap().iter().map(|problem| problem["code"].clone()).collect()
}

#[test]
fn a_way_round_fails_the_gate_and_shows_in_the_editor() {
    let sandbox = Sandbox::new();
    write(&sandbox, "a.toml", &format!("{PUZZLE}\npar = 9"), BYPASSED);
    let line = checked(&sandbox, "a.toml --solve");
    assert_eq!(codes(&line), json!(["unused-piece", "unused-piece", "par-too-high"]));
    assert_eq!((&line["route"], &line["par"]), (&json!("RRRR"), &json!(9)));
    assert_eq!(line["options"], json!({"speed": "step", "edges": "solid"}));
    assert_eq!(sandbox.run("check a.toml --solve --strict", "").status.code(), Some(1));
    let pages = sandbox.script("--edit a.toml", "text; choose solve; wait 200; text");
    assert_says(&pages[0], "no use of the key");
    assert_says(&pages[1], "marked");
}

#[test]
fn a_route_is_the_keys_that_win_even_after_poison() {
    let sandbox = Sandbox::new();
    write(&sandbox, "a.toml", PUZZLE, "1P.# ##.# ##E# ####");
    assert_eq!(checked(&sandbox, "a.toml --solve")["route"], "RLUU");
    let states = sandbox.script("--level a.toml", "key Right; key Left; key Up; key Up; state");
    assert_eq!(screens(&states), ["won"]);
}

#[test]
fn a_clear_in_test_play_is_proof_until_the_level_changes() {
    let sandbox = Sandbox::new();
    let win = "choose test; key Right; step 1; wait 2000";
    write(&sandbox, "a.toml", "goal = 1", ROOM);
    sandbox.script("--edit a.toml", win);
    let line = checked(&sandbox, "a.toml --solve --strict");
    assert_eq!((&line["verdict"], &line["moves"]), (&json!("recorded"), &json!(1)));
    assert_eq!(codes(&checked(&sandbox, "a.toml --goal 2")), json!([]), "a flag is not a change");

    // The clear of a level with unsaved changes waits for them.
    let proof = fs::read(sandbox.path("a.replay")).unwrap();
    sandbox.script("--edit a.toml --lives 2", win);
    assert_eq!(fs::read(sandbox.path("a.replay")).unwrap(), proof);
    sandbox.script("--edit a.toml --lives 2", &format!("{win}; key Escape; key Ctrl+S"));
    assert_eq!(checked(&sandbox, "a.toml --solve --strict")["options"]["lives"], "2");

    write(&sandbox, "a.toml", "goal = 2", ROOM);
    let line = checked(&sandbox, "a.toml --solve");
    assert_eq!((codes(&line), &line["verdict"]), (json!(["stale-replay"]), &json!("cleared")));
    assert_says(&sandbox.script("--edit a.toml", "text")[0], "a.replay is not a clear");
}

#[test]
fn each_stray_is_reported_under_its_likely_owner() {
    let sandbox = Sandbox::new();
    for name in ["01-cave.png", "02-lake.png", "02-lake.jpg", ".old.png"] {
        sandbox.draw(&format!("p/{name}"), ROOM);
    }
    for name in ["1-cave.toml", "notes.toml", "01-cave.psd", "hill.tiff", "README.md"] {
        fs::write(sandbox.path("p").join(name), "").unwrap();
    }
    fs::write(sandbox.path("p/pack.toml"), "order = ['01-CAVE.png', '02-lak']").unwrap();
    let lines = sandbox.json("check p --json --preview p/sheet.png", "");
    assert_eq!(lines, sandbox.json("check p --json", ""), "the sheet is no level and no stray");
    let cave = "1-cave.toml is passed over; if it belongs to 01-cave.png, call it 01-cave.toml";
    let expected = [
        vec![cave, "hill.tiff is passed over", "notes.toml has no picture"],
        vec!["02-lake.jpg is passed over, since 02-lake.png", "did you mean `02-lake`?"],
    ];
    for (line, expected) in lines.iter().zip(expected) {
        let warnings = line["warnings"].as_array().unwrap();
        assert_eq!(warnings.len(), expected.len(), "{warnings:?}");
        for (warning, words) in warnings.iter().zip(expected) {
            assert!(warning.as_str().unwrap().contains(words), "{warning}");
        }
    }
    assert_eq!(checked(&sandbox, "p/01-cave.png")["warnings"], json!([cave]));
    let packed = sandbox.run("pack p -o p.png", "");
    assert!(packed.status.success() && String::from_utf8_lossy(&packed.stderr).contains(cave));
}
