//! Levels that are one `.toml`, and the `body` that any level may give.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::common::{ROOM, Sandbox, rows, tests_folder};

fn write(sandbox: &Sandbox, name: &str, keys: &str, rows: &str) {
    let rows = rows.replace(' ', "\n  ");
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    fs::write(sandbox.path(name), format!("{keys}\nrows = \"\"\"\n  {rows}\n\n\"\"\"\n")).unwrap();
}

fn room_rows() -> Value {
    ROOM.split(' ').collect()
}

fn body(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.script(options, "state")[0]["snakes"][0]["body"].clone()
}

#[test]
fn a_fault_is_refused_with_its_tile() {
    let sandbox = Sandbox::new();
    for (keys, rows, words) in [
        ("", "#### #1é# #..# ####", "`é` at 2,1"),
        ("", "#### #1.# #.# ####", "uneven at 3,2"),
        ("body = 'UU'", ROOM, "does not fit at 2,0"),
        ("body = 'DLUR'", ROOM, "does not fit at 2,2"),
        ("body = 'L'\nedges = 'solid'", "1... .... .... ....", "does not fit at 0,0"),
        ("body = 'L'", ".... .... .... ....", "there is none"),
        ("body = 'DX'", ROOM, "U, D, L and R"),
        ("length = 5\nbody = 'D'", ROOM, "line 2: `body` makes the snake 2 long"),
    ] {
        write(&sandbox, "a.toml", keys, rows);
        let said = sandbox.refusal("check a.toml", "", 1);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_body_beats_its_packs_length_and_a_flag_beats_the_body() {
    let sandbox = Sandbox::new();
    write(&sandbox, "p/a.toml", "body = 'drr'", ROOM);
    fs::write(sandbox.path("p/pack.toml"), "length = 2").unwrap();
    let laid = json!([[2, 2], [2, 3], [3, 3], [4, 3]]);
    assert_eq!(body(&sandbox, "--pack p --stage 1"), laid);
    assert_eq!(body(&sandbox, "--level p/a.toml --rivals 1"), laid);
    assert_eq!(body(&sandbox, "--level p/a.toml --length 1"), json!([[2, 2]]));
}

#[test]
fn a_text_level_shares_its_pictures_scores_unless_their_bodies_differ() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", ROOM);
    fs::write(sandbox.path("a.toml"), "goal = 1\nbody = 'D'").unwrap();
    write(&sandbox, "b.toml", "goal = 1\nbody = 'D'", ROOM);
    write(&sandbox, "c.toml", "goal = 1\nbody = 'U'", ROOM);
    let tables = ["a.png", "b.toml", "c.toml"].map(|level| {
        sandbox.script(&format!("--level {level} --seed 1"), "key Right; step 1; wait 2000");
        sandbox.records()["tables"].as_array().unwrap().len()
    });
    assert_eq!(tables, [1, 1, 2]);
}

#[test]
fn a_left_game_keeps_its_body_when_the_level_has_gone() {
    let sandbox = Sandbox::new();
    write(&sandbox, "a.toml", "speed = 'step'\nbody = 'DR'", ROOM);
    sandbox.script("--level a.toml --seed 1", "key Up");
    fs::remove_file(sandbox.path("a.toml")).unwrap();
    let state = &sandbox.script("", "choose continue; choose restart; state")[0];
    assert_eq!(state["snakes"][0]["body"], json!([[2, 2], [2, 3], [3, 3]]));
}

#[test]
fn a_cartridge_carries_text_levels_and_gives_them_back() {
    let sandbox = Sandbox::new();
    write(&sandbox, "p/1.toml", "# mine\nbody = 'DR'", ROOM);
    sandbox.draw("p/2.png", ROOM);
    // A preview of that name is not its picture.
    sandbox.json("check p/1.toml --json --preview p/1.png", "");
    sandbox.json("pack p -o p.png", "");
    sandbox.json("unpack p.png -o again", "");
    assert_eq!(fs::read_dir(sandbox.path("again")).unwrap().count(), 3, "with pack.toml");
    let text = |name| fs::read(sandbox.path(name)).unwrap();
    assert_eq!(text("again/1.toml"), text("p/1.toml"));
    assert_eq!(rows(&sandbox, "p.png/1"), room_rows());

    sandbox.draw("again/1.png", ROOM);
    assert!(sandbox.refusal("check again/1.toml", "", 1).contains("keep the rows or the picture"));
}

#[test]
fn a_cartridge_of_version_2_and_a_replay_with_a_body_open() {
    let sandbox = Sandbox::new();
    for name in ["knots.png", "hook.replay"] {
        fs::copy(tests_folder().join("fixtures/packs-v2").join(name), sandbox.path(name)).unwrap();
    }
    let laid = json!([[1, 1], [1, 2], [2, 2]]);
    assert_eq!(body(&sandbox, "--level knots.png/hook"), laid);
    assert_eq!(body(&sandbox, "--replay hook.replay"), laid);
}

#[test]
fn the_editor_saves_text_as_text() {
    let sandbox = Sandbox::new();
    write(&sandbox, "a.toml", "# mine\nbody = 'D'", ROOM);
    let set_body = "choose details; choose body; type R; key Enter; key Escape";
    sandbox.script("--edit a.toml", &format!("{set_body}; key Space; key Ctrl+S"));
    let text = fs::read_to_string(sandbox.path("a.toml")).unwrap();
    assert!(text.starts_with("# mine\nbody = \"DR\"\nrows = \"\"\"\n########\n"), "{text}");
    assert_eq!(text.matches('#').count(), ROOM.matches('#').count() + 2, "a wall and the comment");
    assert!(!sandbox.path("a.png").exists());
}

#[test]
fn a_save_restarts_the_level_and_a_broken_one_leaves_it() {
    let sandbox = Sandbox::new();
    write(&sandbox, "a.toml", "", ROOM);
    let mut game = sandbox.command("script - --level a.toml").spawn().unwrap();
    let mut verbs = game.stdin.take().unwrap();
    let mut answers = BufReader::new(game.stdout.take().unwrap()).lines();
    let mut length = || {
        writeln!(verbs, "wait 1000\nstate").unwrap();
        let state: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        state["snakes"][0]["body"].as_array().unwrap().len()
    };
    assert_eq!(length(), 1);
    write(&sandbox, "a.toml", "body = 'DR'", ROOM);
    assert_eq!(length(), 3);
    fs::write(sandbox.path("a.toml"), "").unwrap();
    assert_eq!(length(), 3);
    drop(verbs);
    assert!(game.wait().unwrap().success());
}
