//! Every screen, as words: nothing is cut off, and the mouse alone gets everywhere.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{Sandbox, assert_says, copy_folder, head, room, screens, tests_folder};
use serde_json::{Value, json};

const SIZES: [&str; 4] = ["400x400", "600x640", "1024x575", "1920x1080"];

/// Options, and verbs after each of which the screen is read.
const WALKS: [(&str, &str); 9] = [
    (
        "",
        "choose new-game; choose rivals; choose trail; choose keys; choose level; key End; key Escape; key End; key Escape; key Escape",
    ),
    (
        "",
        "choose campaigns; key End; choose daily; choose mix; key Escape; choose leave; key Escape; choose campaign; choose 1",
    ),
    (
        "",
        "choose scores; choose recent; choose 1; key Enter; key Escape; key Escape; key Escape; choose settings; choose speed-assist; choose keys; choose mute; key End",
    ),
    ("", "choose editor; choose menu"),
    (
        "--level room.png",
        "key Right; step 1; key Tab; key Tab; key Escape; choose restart; choose no; choose resume; step 9; wait 400; choose share",
    ),
    ("--size 20x20 --players 4 --rivals 3 --lives 9 --goal 100 --twists keys,warp,dark", "wait 1"),
    ("--level room.png --rivals 1 --wins 1", "key Up; step 9; wait 400"),
    ("--level puzzle.png", "choose hint; wait 500; key Up; wait 400; choose rewind"),
    ("--pack one --stage 1", "key Right; step 2; wait 400; choose next"),
];

fn sandbox() -> Sandbox {
    let sandbox = crate::common::puzzle();
    sandbox.draw("room.png", crate::common::ROOM);
    sandbox.draw("one/关卡.png", crate::common::ROOM);
    fs::write(sandbox.path("one/pack.toml"), "goal = 1").unwrap();
    sandbox
}

fn assert_whole(page: &Value, place: &str) {
    assert_eq!((&page["clipped"], &page["missing"]), (&json!([]), &json!([])), "{place}");
}

/// Reads the screen at every size, after each verb.
fn read_everywhere(sandbox: &Sandbox, options: &str, verbs: &[String]) -> BTreeSet<String> {
    let read: String = SIZES.map(|size| format!("resize {size}; text;")).concat();
    let script: String = verbs.iter().map(|verb| format!("{verb}; state; {read}")).collect();
    let lines = sandbox.script(options, &script);
    for (verb, lines) in verbs.iter().zip(lines.chunks(SIZES.len() + 1)) {
        for (size, page) in SIZES.iter().zip(&lines[1..]) {
            assert_whole(page, &format!("{options}, after `{verb}` at {size}"));
        }
    }
    lines.iter().filter_map(|line| Some(line["screen"].as_str()?.into())).collect()
}

#[test]
fn no_screen_has_clipped_text_or_a_missing_glyph() {
    let mut seen = BTreeSet::new();
    for (language, (options, verbs)) in
        ["en", "zh"].into_iter().flat_map(|code| WALKS.map(|walk| (code, walk)))
    {
        let sandbox = sandbox();
        copy_folder(&tests_folder().join("fixtures/v1"), &sandbox.path("data"));
        let verbs: Vec<_> =
            ["wait 0"].into_iter().chain(verbs.split(';')).map(String::from).collect();
        seen.extend(read_everywhere(
            &sandbox,
            &format!("--lang {language} --seed 1 {options}"),
            &verbs,
        ));
    }
    let all = "campaign confirm daily editor ending keys levels over packs paused playing quit ready replay scores settings setup share table title won";
    assert_eq!(
        all.split(' ').filter(|screen| !seen.contains(*screen)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn no_line_about_an_option_a_twist_or_a_stage_is_clipped() {
    for options in ["--lang en", "--lang zh"] {
        let sandbox = Sandbox::new();
        let pages =
            sandbox.script(options, "choose new-game; text; key Escape; choose campaigns; text");
        let ids = |page: &Value| -> Vec<String> {
            serde_json::from_value(page["entries"].clone()).unwrap()
        };
        let rows = format!(
            "choose new-game; key Down; {}{}",
            "text; key Right;".repeat(14),
            "key Down; text;".repeat(ids(&pages[0]).len() - 14)
        );
        sandbox.script(options, &rows).iter().for_each(|page| assert_whole(page, options));
        for pack in ids(&pages[1]).iter().skip(1) {
            let options = format!("{options} --pack {pack}");
            let stages = ids(&sandbox.script(&options, "wait 100; text")[0]);
            let map = sandbox.script(
                &options,
                &format!("wait 100; {}", "text; key Right;".repeat(stages.len())),
            );
            map.iter().for_each(|page| assert_whole(page, &options));
            for stage in stages {
                let options = format!("{options} --stage {stage}");
                assert_whole(&sandbox.script(&options, "resize 600x640; text")[0], &options);
            }
        }
    }
}

#[test]
fn the_title_has_six_entries_and_the_first_game_explains_itself() {
    let sandbox = Sandbox::new();
    let pages =
        sandbox.script("", "text; key Enter; text; key Up; step 1; key P; choose restart; text");
    assert_eq!(
        pages[0]["entries"],
        json!(["play", "new-game", "campaigns", "editor", "scores", "settings"])
    );
    ["Arrows or WASD steer. Space pauses.", "Leave by one edge"]
        .into_iter()
        .for_each(|words| assert_says(&pages[1], words));
    assert!(!pages[2]["text"].to_string().contains("steer"));
}

#[test]
fn the_language_is_a_setting_that_names_each_in_itself() {
    let sandbox = Sandbox::new();
    let pages = sandbox.script("", "choose settings; choose language; text; choose language; text");
    assert_says(&pages[0], "English");
    assert_says(&pages[1], "简体中文");
    assert_says(&sandbox.script("", "text")[0], "开始游戏");
    assert_says(&sandbox.script("--lang en", "text")[0], "Custom game");
}

#[test]
fn the_mouse_alone_starts_steers_pauses_and_goes_back() {
    let verbs =
        "click 300 300; click 590 350; step 1; click 340 60; step 1; state; click 300 10; state";
    let states = Sandbox::new().script("--seed 1", verbs);
    assert_eq!((screens(&states), head(&states[0])), (vec!["playing", "paused"], &json!([11, 9])));
    assert_eq!(
        screens(&Sandbox::new().script("", "choose settings; click 40 34; state")),
        ["title"]
    );
}

#[test]
fn restarting_asks_once_there_is_a_score() {
    let verbs = "key Up; step 1; key P; choose restart; state; key Right; step 1; key P; choose restart; state";
    assert_eq!(screens(&room().script("--level room.png", verbs)), ["ready", "confirm"]);
}

#[test]
fn taking_another_actions_key_shows_the_swap() {
    let pages =
        Sandbox::new().script("", "choose settings; choose keys; choose player1_up; key M; text");
    assert_says(&pages[0], r#"taken from "Mute", which now has: Up"#);
}

#[test]
fn crashing_alone_among_living_rivals_is_a_loss() {
    let pages = Sandbox::new()
        .script("--mode arcade --rivals 3 --seed 1", "key Up; step 1; wait 400; text");
    assert_says(&pages[0], "You lose the round");
}

#[test]
fn a_round_is_blamed_on_the_crash_that_ended_it_and_a_draw_on_nobody() {
    let verdict = |options, keys: &str| {
        Sandbox::new().script(options, &format!("{keys}; step 99; wait 400; text")).remove(0)
    };
    assert_says(
        &verdict("--mode arcade --players 2 --rivals 1 --seed 1", "key Up; key A"),
        "Player 2: Hit a wall",
    );
    assert_says(
        &verdict("--mode arcade --players 2 --seed 1", "key Up; key S"),
        "No snake is left",
    );
}

#[test]
fn what_was_earned_before_the_autopilot_helped_stands() {
    let sandbox = room();
    sandbox.script(
        "--level room.png --seed 1",
        "key Right; step 1; key Tab; step 30; key Tab; step 99",
    );
    let runs = sandbox.records()["tables"][0]["runs"].clone();
    assert_eq!(
        (runs.as_array().unwrap().len(), &runs[0]["score"], &runs[0]["moves"]),
        (1, &json!(1), &json!(1))
    );
}

#[test]
fn the_viewer_saves_a_gif_and_says_where() {
    let sandbox = room();
    let pages = sandbox.script(
        "--level room.png",
        "key Right; step 9; wait 400; choose replay; choose gif; wait 50; text",
    );
    let gif = fs::read_dir(sandbox.path("data/gifs")).unwrap().next().unwrap().unwrap();
    assert_says(&pages[0], &format!("data/gifs/{}", gif.file_name().display()));
    assert!(fs::read(gif.path()).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn twists_that_are_toggled_are_played_and_named_on_the_ready_screen() {
    let verbs =
        "choose new-game; choose keys; choose walls; choose walls; choose start; text; state";
    let pages = Sandbox::new().script("--seed 1", verbs);
    assert_says(&pages[0], "Keys: ");
    let kinds: BTreeSet<_> = pages[1]["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item["kind"].as_str().unwrap())
        .collect();
    assert_eq!(kinds, ["key", "lock"].into());
}

#[test]
fn the_end_of_reversed_controls_is_announced() {
    let lines = Sandbox::new().script(
        "--size 8x8 --specials on --autopilot --seed 1",
        &"step 1; state; text;".repeat(400),
    );
    let moves: Vec<_> = lines.chunks(2).collect();
    let ends = moves.iter().position(|lines| lines[0]["snakes"][0]["reversed"] == 1).unwrap();
    assert_says(&moves[ends][1], "REVERSED");
    assert_says(&moves[ends + 1][1], "Controls are back!");
}

#[test]
fn pausing_hides_the_count_in() {
    let pages =
        Sandbox::new().script("--mode classic", "key Up; step 1; key P; key P; text; key P; text");
    assert_eq!(
        [0, 1].map(|page| pages[page]["text"].as_array().unwrap().contains(&json!("3"))),
        [true, false]
    );
}
