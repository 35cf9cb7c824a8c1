//! Journeys through the level editor, by script.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::common::{ROOM, Sandbox, assert_says, head, room, rows, screens, tests_folder};
use serde_json::{Value, json};

/// On 5x4 tiles: a start, a key, a door and an exit in a row, three moves from end to end.
const PUZZLE: &str = "key Left; key Left; key 3; key Space; key Right; key K; key Space; key Right; \
                      key D; key Space; key Right; key E; key Space";
const NEW_PUZZLE: &str = "--edit a.png --size 5x4 --edges solid";

fn text_of(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

fn put(sandbox: &Sandbox, name: &str, text: &str) {
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    fs::write(sandbox.path(name), text).unwrap();
}

fn listing(sandbox: &Sandbox, folder: &str) -> String {
    let names = fs::read_dir(sandbox.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names.join(" ")
}

/// A script that is still being read, so that files can be changed between its verbs.
struct Running(Child);

impl Running {
    fn start(sandbox: &Sandbox, options: &str) -> Self {
        Self(sandbox.command(&format!("script - {options}")).spawn().unwrap())
    }

    /// The last of `verbs`, and no other, must print something.
    fn ask(&mut self, verbs: &str) -> Value {
        writeln!(self.0.stdin.as_mut().unwrap(), "{}", verbs.replace(';', "\n")).unwrap();
        let mut answer = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    fn finish(mut self) {
        assert!(self.0.wait().unwrap().success());
    }
}

/// One field of each level, in the pack's order.
fn each_level(sandbox: &Sandbox, pack: &str, field: &str) -> Value {
    sandbox.json(&format!("check {pack} --json"), "").iter().map(|it| it[field].clone()).collect()
}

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
        screens(&sandbox.script("--edit room.png", "key Space; key S; state; choose no; key Z")),
        ["confirm"]
    );
    assert_eq!(fs::read(sandbox.path("room.png")).unwrap(), original);
    assert_eq!(
        screens(&sandbox.script(
            "--edit room.png",
            "key Space; key S; choose yes; key Left; key Space; key S; state"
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
        sandbox.script("--edit b.png", "choose menu; choose leave; state; choose yes; state");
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
fn a_text_field_is_edited_at_its_caret() {
    let sandbox = Sandbox::new();
    let typing =
        "type xac; key Left; type b; key Home; key Delete; key Right; type -; key End; type d";
    sandbox.script("", &format!("choose editor; choose save; {typing}; choose ok"));
    assert_eq!(listing(&sandbox, "data/levels"), "a-bcd.png");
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
    let widen_and_save = "choose menu; choose width; choose save";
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
    let back = "key T; key Up; step 1; key P; choose leave; state";
    assert_eq!(screens(&Sandbox::new().script("--edit a.png", back)), ["editor"]);
}

#[test]
fn every_brush_is_saved_as_itself() {
    let sandbox = Sandbox::new();
    let singles =
        "wall start1 start2 start3 start4 first-food food poison key door crate target exit";
    let singles = singles.split(' ').map(|id| format!("choose {id}; key Space; key Right;"));
    let pairs =
        ('a'..='h').map(|id| format!("choose portal-{id}; {}", "key Space; key Right;".repeat(2)));
    let to_the_left = "key Left;".repeat(16);
    let (singles, pairs) = (String::from_iter(singles), String::from_iter(pairs));
    let verbs =
        format!("{to_the_left} {singles} key Up; key Up; key Up; {to_the_left} {pairs} key S");
    sandbox.script("--edit a.png --size 16x8", &verbs);
    let rows = rows(&sandbox, "a.png");
    assert_eq!([&rows[1], &rows[4]], ["aabbccddeeffgghh", "#1234*FPKDCTE..."]);
}

#[test]
fn enter_applies_a_new_size_and_escape_says_that_it_did_not() {
    let sandbox = Sandbox::new();
    let wider = "choose menu; choose width";
    let verbs = format!("{wider}; key Enter; {wider}; key Escape; text; key S");
    assert_says(&sandbox.script("--edit a.png --size 4x4", &verbs)[0], "still 5x4");
    assert_eq!(rows(&sandbox, "a.png")[0], ".....");
}

/// On 6x4 tiles: a wall at 3,2 and a key beside it, selected with the cursor on the key.
const SELECTED: &str =
    "key Space; key Right; choose key; key Space; key Left; choose select; key Shift+Right";

#[test]
fn a_selection_is_moved_copied_cut_and_erased_by_keyboard() {
    for (verbs, expected) in [
        ("key Space; key Up; key Left; key Space", ["......", "..#K..", "......"]),
        ("key Space; key Up; key Escape; key Delete", ["......", "......", "......"]),
        ("key Ctrl+C; key Ctrl+V; key Up; key Up; key Space", ["....#K", "......", "...#K."]),
        ("key Ctrl+X; key Up; key Ctrl+V; key Enter", ["......", "....#K", "......"]),
        ("key Ctrl+C; key Up; key Ctrl+V; key Escape", ["......", "......", "...#K."]),
        ("key Ctrl+A; key Delete; key Z", ["......", "......", "...#K."]),
        ("key Escape; key Delete", ["......", "......", "...#.."]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.script("--edit a.png --size 6x4", &format!("{SELECTED}; {verbs}; choose save"));
        assert_eq!(rows(&sandbox, "a.png").as_array().unwrap()[..3], expected, "{verbs}");
    }
}

#[test]
fn the_pointer_selects_moves_and_pastes_into_another_level() {
    let sandbox = Sandbox::new();
    // The first drag takes in the middle four tiles, and the second leaves the board at its top left.
    let verbs = "key Space; choose select; drag 300 250 380 330; drag 380 330 80 60; choose save; \
                 choose copy; choose menu; choose blank; choose paste; click 380 330; \
                 choose save; type b; choose ok";
    sandbox.script("--edit a.png --size 4x4", verbs);
    assert_eq!(rows(&sandbox, "a.png"), json!(["....", ".#..", "....", "...."]));
    assert_eq!(rows(&sandbox, "b"), json!(["....", "....", "....", "...#"]));
}

#[test]
fn ctrl_shift_z_redoes() {
    let sandbox = Sandbox::new();
    sandbox.script("--edit a.png --size 4x4", "key Space; key Ctrl+Z; key Ctrl+Shift+Z; key S");
    assert_eq!(rows(&sandbox, "a.png")[2], "..#.");
}

#[test]
fn a_name_that_no_file_can_have_is_kept_as_the_levels_name() {
    for name in ["CON", "nul.txt", "../up", "a:b?", "pack", "..."] {
        let sandbox = Sandbox::new();
        sandbox.script("", &format!("choose editor; key S; type {name}; key Enter"));
        assert_eq!(each_level(&sandbox, "data/levels", "name"), json!([name]));
        assert!(!listing(&sandbox, "data/levels").contains(&format!("{name}.png")));
    }
}

#[test]
fn buttons_and_the_pointer_alone_draw_name_and_save() {
    let sandbox = Sandbox::new();
    let verbs = "choose editor; choose start1; click 330 280; choose save; \
                 choose key-a; choose key-a; choose ok";
    sandbox.script("", verbs);
    assert!(rows(&sandbox, "aa").to_string().contains('1'));
}

#[test]
fn the_scroll_bars_reach_the_far_corner_of_a_large_level() {
    let sandbox = Sandbox::new();
    let verbs = "choose zoom-in; drag 300 528 600 528; drag 588 300 588 600; click 578 518; key S";
    sandbox.script("--edit a.png --size 120x120", verbs);
    assert!(rows(&sandbox, "a.png")[119].as_str().unwrap().ends_with(".#"));
}

#[test]
fn details_are_saved_beside_the_picture_and_the_test_game_obeys_them() {
    let sandbox = Sandbox::new();
    let details = "choose details; choose name; type Gate; key Enter; choose name-zh; type 门; key Enter; \
                   choose hint; type Go east; key Enter; choose par; type 1x2; key Enter; \
                   choose dark; choose world; choose length; choose specials; choose specials; key Escape";
    let pages =
        sandbox.script("--edit a.png --size 8x8", &format!("{details}; key S; key T; text; state"));
    assert_says(&pages[0], "Go east");
    assert_eq!(pages[1]["snakes"][0]["body"].as_array().unwrap().len(), 2);
    let expected = "version = 1\nname = { en = \"Gate\", zh = \"门\" }\nhint = \"Go east\"\npar = 12\n\
                    length = 2\ntwists = \"dark\"\nworld = \"hedge\"\n";
    assert_eq!(text_of(&sandbox, "a.toml"), expected);
}

#[test]
fn a_level_has_a_file_only_while_it_needs_one() {
    let sandbox = Sandbox::new();
    sandbox.script("--edit own/a.png --size 4x4", "key K; key Space; key S");
    assert_eq!(listing(&sandbox, "own"), "a.png a.toml");
    sandbox.script("--edit own/a.png", "key Delete; key S");
    assert_eq!(listing(&sandbox, "own"), "a.png");
}

#[test]
fn changing_only_the_details_keeps_a_makers_picture_comments_and_other_language() {
    let sandbox = room();
    let picture = fs::read(sandbox.path("room.png")).unwrap();
    put(
        &sandbox,
        "room.toml",
        "# mine\r\nname = { en = 'Room', zh = '屋' } # both\r\ncell = 1\r\n",
    );
    let verbs = "choose details; choose name; type 子; key Enter; key Escape; key S; state";
    assert_eq!(screens(&sandbox.script("--edit room.png --lang zh", verbs)), ["editor"]);
    let expected = "# mine\r\nname = { en = \"Room\", zh = \"屋子\" } # both\r\ncell = 1\r\n";
    assert_eq!(text_of(&sandbox, "room.toml"), expected);
    assert_eq!(fs::read(sandbox.path("room.png")).unwrap(), picture);
}

#[test]
fn how_the_old_picture_was_read_does_not_spoil_the_new_one() {
    let reading =
        "# theirs\ninvert = true\ncell = 2\n[legend]\n'#ffffff' = 'wall'\n'#000000' = 'floor'\n";
    for toml in ["own/a.toml", "own/pack.toml"] {
        let sandbox = Sandbox::new();
        let row = |dots: &str| format!("{dots} {dots} ");
        sandbox.draw("own/a.png", &(row("..########") + &row("##########").repeat(3)));
        put(&sandbox, toml, reading);
        sandbox.script("--edit own/a.png", "key K; key Space; key S; choose yes");
        assert_eq!(rows(&sandbox, "own/a.png"), json!(["#....", ".....", "..K..", "....."]));
        assert!(text_of(&sandbox, toml).contains("# theirs"));
    }
}

#[test]
fn it_asks_before_an_old_draft_replaces_a_newer_picture_or_newer_rules() {
    let changes: [fn(&Sandbox); 2] = [
        |sandbox| _ = sandbox.run("generate --seed 2 --size 16x16 -o a.png --force", ""),
        |sandbox| put(sandbox, "a.toml", "lives = 3"),
    ];
    for change in changes {
        let sandbox = Sandbox::new();
        sandbox.script("--edit a.png --size 4x4", "key S; key Space");
        change(&sandbox);
        let newer = sandbox.json("check a.png --json", "");
        let pages = sandbox.script("--edit a.png", "text; wait 9000; key S; text; choose no");
        assert_says(&pages[0], "a.png has changed since");
        assert_says(&pages[1], "changed on disk");
        assert_eq!(sandbox.json("check a.png --json", ""), newer);
        sandbox.script("--edit a.png", "key S; choose yes");
        assert_eq!(rows(&sandbox, "a.png")[2], "..#.");
    }
}

#[test]
fn a_second_editor_neither_replaces_the_firsts_file_unasked_nor_drops_its_work() {
    let sandbox = Sandbox::new();
    let mut first = Running::start(&sandbox, "--edit a.png --size 4x4");
    assert_eq!(first.ask("key S; state")["screen"], "editor");
    sandbox.script("--edit a.png", "key Up; key Space; key S");
    assert_eq!(first.ask("key Space; key S; state")["screen"], "confirm");
    first.finish();
    assert_eq!(rows(&sandbox, "a.png"), json!(["....", "..#.", "....", "...."]));
    assert!(text_of(&sandbox, "data/drafts.json").contains("..#."));
}

#[test]
fn unsaved_rules_come_back_and_reloading_drops_them() {
    let sandbox = Sandbox::new();
    sandbox.script("--edit a.png", "key S; choose details; choose lives");
    sandbox.script("", "choose editor; key S; choose details; choose lives");
    assert_eq!(text_of(&sandbox, "a.toml"), "version = 1\nlives = 2\n");
    sandbox.script("--edit a.png", "choose menu; choose reload; choose yes; key S");
    assert_eq!(text_of(&sandbox, "a.toml"), "version = 1\nlives = 2\n");
    assert!(!text_of(&sandbox, "data/drafts.json").contains("rows"));
}

#[test]
fn drafts_of_each_version_open_whole() {
    for (version, name, top_row) in [("v1", "x", "##a."), ("v2", "Vault", "1.K#")] {
        let sandbox = Sandbox::new();
        let fixture = tests_folder().join("fixtures").join(version).join("drafts.json");
        put(&sandbox, "data/drafts.json", &fs::read_to_string(fixture).unwrap());
        // The first has a lone portal, which needs its pair before it can be saved.
        let mend = if version == "v1" { "key 6; key Left; key Space;" } else { "" };
        sandbox.script("", &format!("choose editor; {mend} key S; type x; key Enter"));
        let level = &sandbox.json("check x --json", "")[0];
        assert_eq!([&level["name"], &level["rows"][0]], [name, top_row]);
    }
}

#[test]
fn warnings_follow_the_rules_and_can_be_allowed() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", "#.#### #....# #.1..# #....# #.####");
    let verbs = "text; choose details; choose edges; key Escape; text; \
                 choose warnings; choose dead-end; key Escape; text; key S";
    let pages = sandbox.script("--edit a.png", verbs);
    assert_says(&pages[0], "No warnings");
    assert_says(&pages[1], "dead end");
    assert_says(&pages[2], "No warnings");
    assert!(sandbox.run("check a.png --strict", "").status.success());
    assert!(text_of(&sandbox, "a.toml").contains("allow = [\"dead-end\"]"));
}

#[test]
fn the_status_line_leads_with_what_stops_the_level_from_starting() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", "###..... #1#..... ###..... ........ ........");
    assert_says(&sandbox.script("--edit a.png", "text")[0], "no floor to move to");
}

#[test]
fn solve_plays_the_shortest_way_and_sets_the_par() {
    let sandbox = Sandbox::new();
    let verbs = format!("{PUZZLE}; choose solve; text; wait 2000; text; state; choose done; key S");
    let pages = sandbox.script(NEW_PUZZLE, &verbs);
    assert_says(&pages[0], "Searching");
    assert_says(&pages[1], "Cleared in 3 moves, the fewest");
    assert_eq!(head(&pages[2]), &json!([3, 2]));
    assert!(text_of(&sandbox, "a.toml").contains("par = 3\n"));
}

#[test]
fn solve_tells_an_impossible_level_and_one_that_is_left_to_chance() {
    let wall_in = "key 1; key Up; key Space; key Down; key Down; key Space; key Up; \
                   key Left; key Space; key Right; key Right; key Space";
    let verbs = format!("{PUZZLE}; {wall_in}; choose solve; wait 2000; text");
    assert_says(&Sandbox::new().script(NEW_PUZZLE, &verbs)[0], "Impossible");
    let sandbox = Sandbox::new();
    let verbs = "choose solve; wait 50; text; wait 3000; text; choose set-par; choose done; key S";
    let pages = sandbox.script("--edit a.png --size 6x6 --goal 3", verbs);
    assert_says(&pages[0], "the autopilot is playing");
    assert_says(&pages[1], "cleared 8 of 8");
    let moves = &sandbox.json("check a.png --solve --json", "")[0]["moves"];
    assert!(text_of(&sandbox, "a.toml").contains(&format!("par = {moves}\n")));
}

const TO_PACKS: &str = "choose menu; choose packs";

#[test]
fn a_pack_is_made_ordered_and_saved_as_a_cartridge() {
    let sandbox = Sandbox::new();
    put(&sandbox, "data/cartridges/Caves.png", "not a cartridge");
    let verbs = format!(
        "choose editor; {TO_PACKS}; choose new-pack; type Caves; key Enter; choose author; type Me; key Enter; \
         choose add; type One; key Enter; key Escape; key Escape; choose menu; choose terrain; \
         {TO_PACKS}; choose pack-Caves; choose add; type Two; key Enter; choose earlier; \
         choose cartridge; choose cartridge; text; choose level-2; choose open; key Space; key S"
    );
    let page = &sandbox.script("", &verbs)[0];
    for words in ["1  Two", "2  One", "data/cartridges/Caves 2.png"] {
        assert_says(page, words);
    }
    let pack = "data/levels/Caves";
    assert_eq!(listing(&sandbox, pack), "One.png Two.png pack.toml");
    assert!(text_of(&sandbox, "data/levels/Caves/pack.toml").contains("author = \"Me\""));
    assert_eq!(each_level(&sandbox, pack, "rows")[1].to_string().matches('#').count(), 1);
    assert_eq!(listing(&sandbox, "data/cartridges"), "Caves 2.png Caves.png");
    assert_eq!(text_of(&sandbox, "data/cartridges/Caves.png"), "not a cartridge");
    fs::rename(sandbox.path("data/cartridges/Caves 2.png"), sandbox.path("cart.png")).unwrap();
    assert_eq!(each_level(&sandbox, "cart.png", "name"), json!(["Two", "One"]));
}

#[test]
fn ordering_writes_the_order_and_renames_nothing() {
    let sandbox = Sandbox::new();
    let pack = "data/levels/p";
    for stem in ["1-1", "1-2", "8-ball"] {
        sandbox.draw(&format!("{pack}/{stem}.png"), ROOM);
    }
    put(&sandbox, "data/levels/p/pack.toml", "# mine\r\nname = 'P'\r\n");
    // The unsaved stroke stays with its level, and the last move has nowhere to go.
    let verbs = format!(
        "key Space; {TO_PACKS}; choose pack-p; choose earlier; key Escape; key Escape; \
         {TO_PACKS}; choose pack-p; choose level-2; key Left; key Left"
    );
    sandbox.script("--edit data/levels/p/8-ball.png", &verbs);
    let expected = "# mine\r\nname = 'P'\r\norder = [\"8-ball\", \"1-1\", \"1-2\"]\r\n";
    assert_eq!(text_of(&sandbox, "data/levels/p/pack.toml"), expected);
    assert_eq!(listing(&sandbox, pack), "1-1.png 1-2.png 8-ball.png pack.toml");
    sandbox.script("", "choose editor; choose save; choose yes");
    assert_eq!(each_level(&sandbox, pack, "rows")[0][3], "#...#..#");
}

#[test]
fn an_added_level_comes_last_and_takes_over_no_file() {
    let sandbox = Sandbox::new();
    sandbox.draw("data/levels/p/a.png", ROOM);
    sandbox.draw("data/levels/p/z.png", ROOM);
    put(&sandbox, "data/levels/p/a 2.toml", "# notes");
    let verbs = format!("choose editor; {TO_PACKS}; choose pack-p; choose add; type A; choose ok");
    sandbox.script("", &verbs);
    assert_eq!(each_level(&sandbox, "data/levels/p", "name"), json!(["a", "z", "A"]));
    assert_eq!(
        listing(&sandbox, "data/levels/p"),
        "A 3.png A 3.toml a 2.toml a.png pack.toml z.png"
    );
}

#[test]
fn a_packs_order_survives_its_cartridge_and_unpacking() {
    // Windows refuses a question mark in a name, so unpacking must rename that level.
    let second = if cfg!(unix) { "b?" } else { "b" };
    for named in ["b", second] {
        let sandbox = Sandbox::new();
        for stem in ["10", "9", "a", named] {
            sandbox.draw(&format!("p/{stem}.png"), ROOM);
        }
        put(&sandbox, "p/pack.toml", &format!("order = ['{named}', 'gone', 'A']"));
        assert!(sandbox.run("pack p -o p.png", "").status.success());
        assert!(sandbox.run("unpack p.png -o out", "").status.success());
        for pack in ["p", "p.png", "out"] {
            assert_eq!(each_level(&sandbox, pack, "name"), json!([named, "a", "9", "10"]));
        }
        assert_eq!(sandbox.path("out/9.png").exists(), named == "b");
    }
}

#[test]
fn the_pack_pages_follow_their_folders_as_files_vanish_and_appear() {
    let sandbox = Sandbox::new();
    for stem in ["one", "two"] {
        sandbox.draw(&format!("data/levels/p/{stem}.png"), ROOM);
    }
    let mut editor = Running::start(&sandbox, "");
    editor.ask(&format!("choose editor; {TO_PACKS}; state"));
    sandbox.draw("data/levels/Later/a.png", ROOM);
    assert_says(&editor.ask("wait 200; text"), "Later");
    assert_says(&editor.ask("choose pack-p; choose level-2; text"), "2  two");

    sandbox.draw("data/levels/p/zero.png", ROOM);
    assert_says(&editor.ask("wait 200; choose level-3; text"), "3  zero");
    sandbox.draw("data/levels/p/a.png", ROOM);
    assert_says(&editor.ask("wait 200; choose open; text"), "zero.png");
    editor.ask(&format!(
        "choose menu; choose blank; {TO_PACKS}; choose pack-p; choose level-4; state"
    ));
    // The marked level goes, and no time passes in which that could be noticed.
    fs::remove_file(sandbox.path("data/levels/p/zero.png")).unwrap();
    let opened = editor.ask("choose author; type Me; choose ok; choose open; text");
    assert_says(&opened, "two.png");

    editor.ask(&format!("{TO_PACKS}; choose pack-p; state"));
    fs::remove_dir_all(sandbox.path("data/levels/p")).unwrap();
    assert_says(&editor.ask("wait 200; text"), "It has no levels yet.");
    editor.finish();
}

#[test]
fn a_level_plays_in_a_pack_as_it_did_outside() {
    let sandbox = Sandbox::new();
    put(
        &sandbox,
        "data/levels/p/pack.toml",
        "mode = 'arcade'\nlength = 3\ntwists = 'warp'\ninvert = true",
    );
    sandbox.script(NEW_PUZZLE, &format!("{PUZZLE}; {TO_PACKS}; choose pack-p; choose add"));
    let level = &sandbox.json("check data/levels/p --solve --json", "")[0];
    assert_eq!((&level["rows"][2], &level["moves"]), (&json!("1KDE."), &json!(3)));
}

#[test]
fn no_page_cuts_off_its_text_in_either_language() {
    let (name, hint) = ("Wide name ".repeat(8), "a long hint ".repeat(33));
    let each = |key: &str, times| format!("text; key {key};").repeat(times);
    let (brushes, mirrors, down) = (each("Tab", 22), each("M", 5), |times| each("Down", times));
    let tools =
        String::from_iter((0..16).map(|place| format!("move {} 12; text;", 12 + place * 37)));
    let verbs = format!(
        "{tools} {brushes} {mirrors} {PUZZLE}; key Ctrl+A; text; key Space; text; key Escape; key Escape; key 1; key H; {} key Escape; key W; {} key Escape; key Escape; {} key Escape; \
         key N; {} choose name; type {name}; text; key Enter; choose hint; type {hint}; text; key Enter; text; \
         key Escape; key V; text; wait 500; text; key Escape; {TO_PACKS}; text; choose new-pack; text; \
         type {name}; key Enter; text; choose add; choose cartridge; {} key Escape; text; key Escape; \
         key Space; key Delete; choose menu; choose leave; text",
        down(46),
        down(20),
        down(13),
        down(20),
        down(8),
    );
    for language in ["en", "zh"] {
        // The smallest page at each scale.
        for size in ["400x400", "576x560"] {
            let options = format!("{NEW_PUZZLE} --lang {language}");
            for page in Sandbox::new().script(&options, &format!("resize {size}; {verbs}")) {
                assert_eq!([&page["clipped"], &page["missing"]], [&json!([]); 2], "at {size}");
            }
        }
    }
}

#[test]
fn a_flag_is_saved_as_a_rule_and_leaves_a_makers_picture_alone() {
    let sandbox = room();
    let before = fs::read(sandbox.path("room.png")).unwrap();
    let states = sandbox.script("--edit room.png --edges solid", "key Ctrl+S; state");
    assert_eq!(screens(&states), ["editor"]);
    assert!(text_of(&sandbox, "room.toml").contains("edges = \"solid\""));
    assert_eq!(fs::read(sandbox.path("room.png")).unwrap(), before);
}

#[test]
fn unsaved_work_comes_back_by_any_path_to_its_level() {
    let sandbox = Sandbox::new();
    sandbox.draw("caves/1.png", "..... ..... ..... .....");
    sandbox.script("--edit caves/../caves/1.png", "key Space");
    sandbox.script("--edit caves/1", "key Ctrl+S; choose yes");
    assert_eq!(rows(&sandbox, "caves/1.png"), json!([".....", ".....", "..#..", "....."]));
}
