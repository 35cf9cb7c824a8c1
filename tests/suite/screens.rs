//! Every screen, as words: nothing is cut off or too small for a finger, and the mouse alone gets everywhere.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{Sandbox, assert_says, copy_folder, head, room, screens, tests_folder};
use serde_json::{Value, json};

/// A screen is read at each size of one kind, since turning a phone pauses its game.
const WINDOWS: &[Size] =
    &[window(400, 400), window(600, 640), window(1024, 575), window(1920, 1080)];
const UPRIGHT: &[Size] =
    &[phone(390, 844, 1), phone(390, 844, 2), phone(390, 844, 3), phone(360, 640, 3)];
const SIDEWAYS: &[Size] =
    &[phone(844, 390, 1), phone(844, 390, 2), phone(844, 390, 3), phone(740, 320, 3)];
const ONE_OF_EACH: [Size; 5] = [WINDOWS[1], UPRIGHT[0], UPRIGHT[2], SIDEWAYS[0], SIDEWAYS[2]];
/// In CSS pixels.
const FINGER: i64 = 44;

#[derive(Clone, Copy, Debug)]
struct Size {
    width: i64,
    height: i64,
    /// Of a touch screen.
    ratio: Option<i64>,
}

const fn window(width: i64, height: i64) -> Size {
    Size { width, height, ratio: None }
}

const fn phone(width: i64, height: i64, ratio: i64) -> Size {
    Size { width: width * ratio, height: height * ratio, ratio: Some(ratio) }
}

impl Size {
    fn verbs(self) -> String {
        let touch = self.ratio.map(|ratio| format!("touchscreen {ratio};")).unwrap_or_default();
        format!("resize {}x{}; {touch}", self.width, self.height)
    }

    /// On a touch screen, all that can be pressed is large enough and within the window.
    fn assert_reachable(self, page: &Value, place: &str) {
        let Some(ratio) = self.ratio else { return };
        let Some(targets) = page["targets"].as_array() else {
            return assert_eq!(page["entries"], json!([]), "nothing to tap: {place}");
        };
        for target in targets {
            let pair = |field| serde_json::from_value::<[i64; 2]>(target[field].clone()).unwrap();
            let [x, y] = pair("at");
            let [width, height] = pair("size");
            assert!(width.min(height) >= FINGER * ratio, "{target} is too small: {place}");
            let is_inside = x.min(y) >= 0 && x + width <= self.width && y + height <= self.height;
            assert!(is_inside, "{target} is off the screen: {place}");
        }
    }
}

pub const SCREENS: &str = "calendar campaign code confirm daily editor ending keys levels over packs paused playing quit ready replay scores settings setup share story table title trials won";

/// Options, and verbs after each of which the screen is read.
pub const WALKS: [(&str, &str); 12] = [
    (
        "",
        "choose new-game; choose rivals; choose trail; choose keys; choose level; key End; key Escape; key End; key Escape; key Escape",
    ),
    (
        "",
        "choose daily; choose calendar; key End; key Escape; choose mix; key Escape; choose leave; key Escape; choose campaigns; key End; choose campaign; choose 1",
    ),
    (
        "",
        "choose scores; choose recent; choose 1; choose pause; choose back; key Escape; key Escape; choose settings; choose music; choose looks; choose tiger; key Escape; choose speed-assist; choose keys; choose mute; key End",
    ),
    (
        "",
        "choose campaigns; choose trials; choose 3; key Right; step 99; wait 400; choose leave; key Escape; choose code; type snake1; choose open",
    ),
    (
        "",
        "choose editor; choose zoom-in; choose details; choose hint; choose cancel; key Escape; choose help; key End; key Escape; choose warnings; key Escape; choose solve; key Escape",
    ),
    (
        "",
        "choose editor; choose menu; choose blank; choose yes; choose save; choose cancel; choose menu; choose packs; choose new-pack; choose ok; choose add; choose ok",
    ),
    (
        "--level room.png",
        "key Right; step 1; key Tab; key Tab; key Escape; choose restart; choose no; choose resume; step 9; wait 400; choose share; choose copy-run; key Ctrl+V; key Up; step 9; wait 400; choose share; choose keep",
    ),
    ("--size 20x20 --players 4 --rivals 3 --lives 9 --goal 100 --twists keys,warp,dark", "wait 1"),
    ("--level room.png --rivals 1 --wins 1", "key Up; step 9; wait 400"),
    (
        "--level puzzle.png",
        "choose hint; wait 500; key Up; key Down; key Down; choose hint; wait 500",
    ),
    ("--level tale.png", "choose play"),
    ("--pack one --stage 1", "key Right; step 2; wait 400; choose next"),
];

pub fn sandbox() -> Sandbox {
    let sandbox = crate::common::puzzle();
    sandbox.draw("room.png", crate::common::ROOM);
    sandbox.draw("tale.png", crate::common::ROOM);
    fs::write(sandbox.path("tale.toml"), "story = 'Once there was a snake.'").unwrap();
    sandbox.draw("one/关卡.png", crate::common::ROOM);
    fs::write(sandbox.path("one/pack.toml"), "goal = 1").unwrap();
    sandbox
}

pub fn assert_whole(page: &Value, place: &str) {
    assert_eq!((&page["clipped"], &page["missing"]), (&json!([]), &json!([])), "{place}");
}

/// Reads the screen at every size, after each verb.
fn read_everywhere(
    sandbox: &Sandbox,
    sizes: &[Size],
    options: &str,
    verbs: &str,
) -> BTreeSet<String> {
    let verbs: Vec<_> = verbs.split(';').collect();
    let read: String = sizes.iter().map(|size| size.verbs() + "text;").collect();
    let script: String = verbs.iter().map(|verb| format!("{verb}; state; {read}")).collect();
    let lines = sandbox.script(options, &(sizes[0].verbs() + &script));
    for (verb, lines) in verbs.iter().zip(lines.chunks(sizes.len() + 1)) {
        for (size, page) in sizes.iter().zip(&lines[1..]) {
            let place = format!("{options}, after `{verb}` at {size:?}");
            assert_whole(page, &place);
            size.assert_reachable(page, &place);
        }
    }
    lines.iter().filter_map(|line| Some(line["screen"].as_str()?.into())).collect()
}

/// For screens that take a whole game to reach, which is not read on the way.
pub fn assert_whole_after(sandbox: &Sandbox, options: &str, opening: &str, verbs: &str) {
    let sizes = [WINDOWS, UPRIGHT, SIDEWAYS].concat();
    let read: String = sizes.iter().map(|size| size.verbs() + "text;").collect();
    let script: String = verbs.split(';').map(|verb| format!("{verb}; {read}")).collect();
    let pages = sandbox.script(options, &format!("{opening}; {script}"));
    for (size, page) in sizes.iter().cycle().zip(&pages) {
        let place = format!("{options} at {size:?}");
        assert_whole(page, &place);
        size.assert_reachable(page, &place);
    }
}

#[test]
fn no_screen_has_clipped_text_or_a_missing_glyph() {
    walk_every_screen(WINDOWS);
}

#[test]
fn every_screen_suits_a_phone_that_is_upright() {
    walk_every_screen(UPRIGHT);
}

#[test]
fn every_screen_suits_a_phone_that_is_sideways() {
    walk_every_screen(SIDEWAYS);
}

fn walk_every_screen(sizes: &[Size]) {
    let mut seen = BTreeSet::new();
    for language in ["en", "zh"] {
        for (options, verbs) in WALKS {
            let sandbox = sandbox();
            copy_folder(&tests_folder().join("fixtures/v1"), &sandbox.path("data"));
            let options = format!("--lang {language} --seed 1 {options}");
            seen.extend(read_everywhere(&sandbox, sizes, &options, &format!("wait 0; {verbs}")));
        }
    }
    let unseen: Vec<_> = SCREENS.split(' ').filter(|screen| !seen.contains(*screen)).collect();
    assert!(unseen.is_empty(), "never reached {unseen:?}");
}

/// The ids of the entries on the screen that `verbs` lead to.
fn entries(sandbox: &Sandbox, options: &str, verbs: &str) -> Vec<String> {
    let page = sandbox.script(options, &format!("{verbs}; text")).remove(0);
    serde_json::from_value(page["entries"].clone()).unwrap()
}

#[test]
fn no_line_about_an_option_or_a_twist_is_clipped() {
    for options in ["--lang en", "--lang zh"] {
        let sandbox = Sandbox::new();
        let ids = entries(&sandbox, options, "choose new-game; choose more");
        let place_of = |id: &str| ids.iter().position(|other| other == id).unwrap();
        // Choosing a twist a second time turns it off again, and leaves it selected.
        let mut verbs = String::from("choose new-game; choose more;");
        for twist in &ids[place_of("watch") + 1..place_of("level")] {
            verbs += &format!("choose {twist}; choose {twist}; text;");
        }
        // Choosing a row would change which rows there are, so the arrows go through them.
        verbs += "key End;";
        verbs += &"text; key Up;".repeat(ids.len() - place_of("level"));
        for size in ONE_OF_EACH {
            for page in sandbox.script(options, &(size.verbs() + &verbs)) {
                assert_whole(&page, &format!("{options} at {size:?}"));
            }
        }
    }
}

#[test]
fn no_line_about_a_stage_is_clipped() {
    let sandbox = Sandbox::new();
    let mut packs = entries(&sandbox, "", "choose campaigns");
    packs.retain(|id| id != "scores" && id != "code");
    for language in ["en", "zh"] {
        for pack in &packs {
            let options = format!("--lang {language} --pack {pack}");
            let stages = entries(&sandbox, &options, "wait 100");
            let verbs = format!("wait 100; {}", "text; key Right;".repeat(stages.len()));
            for page in sandbox.script(&options, &verbs) {
                assert_whole(&page, &options);
            }
            for stage in stages {
                let options = format!("{options} --stage {stage}");
                let verbs = ONE_OF_EACH.map(|size| size.verbs() + "text;").concat();
                for page in sandbox.script(&options, &verbs) {
                    assert_whole(&page, &options);
                }
            }
        }
    }
}

#[test]
fn every_one_of_two_thousand_score_tables_can_be_reached() {
    let table = |score: u32| {
        let run = json!({
            "game": ["--size", "9x9"], "score": score, "length": 3, "moves": 7, "date": "2027-01-14",
            "challenge": "0", "ranked": true, "replay": null,
        });
        json!({ "key": format!("{score:016x}"), "runs": [run] })
    };
    let tables: Vec<_> = (1..=2000).rev().map(table).collect();
    let scores = json!({
        "version": 2, "tables": tables, "daily": [], "recent": [], "cleared": [], "last_setup": [],
    });
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    fs::write(sandbox.path("data/scores.json"), scores.to_string()).unwrap();
    let pages = sandbox.script("", "choose scores; key End; key Up; text; key Enter; text");
    assert_eq!(pages[0]["entries"].as_array().unwrap().len(), 2000);
    assert_says(&pages[1], "2 in 7 moves");
}

#[test]
fn a_letter_with_control_does_not_turn_the_snake() {
    let verbs = "key Right; key Ctrl+Z; step 2; key Ctrl+S; step 1; state; key S; step 1; state";
    let states = Sandbox::new().script("--mode classic --seed 1", verbs);
    assert_eq!([head(&states[0]), head(&states[1])], [&json!([13, 10]), &json!([13, 11])]);
}

#[test]
fn the_title_has_six_entries_and_the_first_game_explains_itself() {
    let sandbox = Sandbox::new();
    let pages =
        sandbox.script("", "text; choose play; text; key Up; step 1; key P; choose restart; text");
    assert_eq!(
        pages[0]["entries"],
        json!(["play", "new-game", "campaigns", "editor", "settings", "daily"])
    );
    assert_says(&pages[1], "Arrows or WASD steer. Space pauses.");
    assert_says(&pages[1], "Leave by one edge");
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
        "Player 2: Hit the edge",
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
