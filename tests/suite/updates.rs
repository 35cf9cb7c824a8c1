//! Packs that change and travel: what an update keeps, played cartridges, advice, and stories.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, screens};

const CLEAR: &str = "key Right; step 2; wait 400;";
const RULES: &str = "name = 'Caves'\ngoal = 1\nedges = 'solid'\n";

/// Each `shape` is another map, and each is won by [`CLEAR`].
fn draw(sandbox: &Sandbox, name: &str, shape: usize) {
    let walls = "#".repeat(shape) + &".".repeat(12 - shape);
    let rows = format!("1.*......... ............ ............ {walls}");
    sandbox.draw(&format!("caves/{name}.png"), &rows);
}

fn write(sandbox: &Sandbox, name: &str, text: &str) {
    fs::write(sandbox.path(name), text).unwrap();
}

/// Six stages called `a` to `f`, of which some are cleared.
fn pack(cleared: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    for (shape, name) in (1..).zip(["a", "b", "c", "d", "e", "f"]) {
        draw(&sandbox, name, shape);
    }
    write(&sandbox, "caves/pack.toml", RULES);
    write(&sandbox, "caves/a.toml", "par = 2");
    sandbox.script("--pack caves --stage 1", &format!("{CLEAR} choose next;").repeat(cleared));
    sandbox
}

/// A letter for each stage: cleared, old, open or locked.
fn map(sandbox: &Sandbox, pack: &str, stages: usize) -> String {
    let verbs = "wait 200; key Home;".to_owned() + &"text; key Right;".repeat(stages);
    let letter = |page: &Value| {
        let text = page["text"].to_string();
        let signs = [("Best", 'c'), ("Changed since", 'o'), ("Clear an earlier", 'x')];
        signs.iter().find(|(words, _)| text.contains(words)).map_or('-', |&(_, letter)| letter)
    };
    sandbox.script(&format!("--pack {pack}"), &verbs).iter().map(letter).collect()
}

#[test]
fn a_changed_stage_keeps_its_medal_as_old_until_it_is_cleared_again() {
    let sandbox = pack(3);
    write(&sandbox, "caves/pack.toml", &RULES.replace("solid", "wrap"));
    write(&sandbox, "caves/a.toml", "par = 1");
    assert_eq!(map(&sandbox, "caves", 6), "ooo--x");
    assert_eq!(sandbox.records()["packs"][0]["stages"][0]["medal"], "gold");
    sandbox.script("--pack caves --stage 2", CLEAR);
    assert_eq!(map(&sandbox, "caves", 6), "oco--x");
    write(&sandbox, "caves/pack.toml", RULES);
    assert_eq!(map(&sandbox, "caves", 6), "ccc--x");
}

#[test]
fn new_stages_lock_no_open_one_and_take_no_other_ones_medal() {
    let sandbox = pack(2);
    assert_eq!(map(&sandbox, "caves", 6), "cc--xx");
    fs::rename(sandbox.path("caves/b.png"), sandbox.path("caves/bb.png")).unwrap();
    for (shape, name) in (7..).zip(["0", "1", "b"]) {
        draw(&sandbox, name, shape);
    }
    assert_eq!(map(&sandbox, "caves", 9), "--c-c--xx");
}

#[test]
fn progress_follows_a_pack_into_its_cartridge_but_not_into_another_pack() {
    let sandbox = pack(2);
    draw(&sandbox, "a", 9);
    sandbox.json("pack caves -o update.png", "");
    write(&sandbox, "caves/pack.toml", "name = 'Hills'\ngoal = 1");
    sandbox.json("pack caves -o hills.png", "");
    assert_eq!(map(&sandbox, "update.png", 6), "oc--xx");
    assert_eq!(map(&sandbox, "hills.png", 6), "--xxxx");
}

#[test]
fn a_clear_from_release_1_1_outlasts_an_update_that_came_first() {
    let sandbox = pack(0);
    let run = |stage: usize, name: &str| {
        let game = ["--pack", "/home/me/caves", "--stage", &stage.to_string()];
        json!({"game": game, "name": name, "score": 1, "length": 2, "moves": 2,
            "date": "2027-01-01", "challenge": "c", "ranked": true, "replay": null})
    };
    let scores = json!({"version": 2, "recent": [run(1, "a"), run(2, "c")],
        "progress": {"0123456789abcdef": {"moves": 2, "score": 1, "pace": 100}}});
    write(&sandbox, "data/scores.json", &scores.to_string());
    assert_eq!(map(&sandbox, "caves", 6), "o-o-xx");
}

#[test]
fn open_all_unlocks_every_stage() {
    let sandbox = pack(0);
    write(&sandbox, "caves/pack.toml", "open = 'All'");
    assert_eq!(map(&sandbox, "caves", 6), "------");
    write(&sandbox, "caves/pack.toml", "open = 'al'");
    assert!(sandbox.refusal("check caves", "", 1).contains("all"));
}

fn cartridge(sandbox: &Sandbox, name: &str, age: u64) {
    sandbox.json(&format!("pack caves -o {name}"), "");
    let file = File::options().write(true).open(sandbox.path(name)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
}

#[test]
fn a_played_cartridge_stays_listed_and_only_a_newer_one_takes_its_place() {
    let sandbox = pack(0);
    let listed = || sandbox.script("", "choose campaigns; key End; wait 500; text").remove(0);
    let count = |page: &Value| page["entries"].as_array().unwrap().len();
    let builtins = count(&listed());
    cartridge(&sandbox, "data/levels/own.png", 300);
    let own = fs::read(sandbox.path("data/levels/own.png")).unwrap();
    draw(&sandbox, "g", 7);
    cartridge(&sandbox, "older.png", 200);
    draw(&sandbox, "h", 8);
    cartridge(&sandbox, "newer.png", 100);
    for (file, stages) in [("older.png", 7), ("newer.png", 8), ("older.png", 8)] {
        sandbox.script(&format!("--pack {file} --stage 1"), CLEAR);
        fs::rename(sandbox.path(file), sandbox.path("away")).unwrap();
        let page = listed();
        assert_says(&page, &format!("1 of {stages} cleared"));
        assert_eq!(count(&page), builtins + 1);
        fs::rename(sandbox.path("away"), sandbox.path(file)).unwrap();
    }
    assert_eq!(fs::read(sandbox.path("data/levels/own.png")).unwrap(), own);
}

#[test]
fn a_pack_that_arrives_spoilt_or_wrapped_gets_advice() {
    let sandbox = pack(0);
    sandbox.json("pack caves -o cart.png", "");
    let top = imageops::crop_imm(&sandbox.image("cart.png"), 0, 0, 960, 200).to_image();
    let small = imageops::resize(&top, 400, 83, FilterType::Triangle);
    small.save(sandbox.path("photo.jpg")).unwrap();
    let mut screen = RgbImage::from_pixel(500, 150, Rgb([230, 60, 70]));
    imageops::overlay(&mut screen, &small, 37, 41);
    screen.save(sandbox.path("screen.png")).unwrap();
    write(&sandbox, "caves.zip", "PK\u{3}\u{4}");
    sandbox.draw("outer/inner/1.png", crate::common::ROOM);
    fs::create_dir(sandbox.path("unzipped")).unwrap();
    fs::rename(sandbox.path("cart.png"), sandbox.path("unzipped/cart.png")).unwrap();
    for (name, advice) in [
        ("photo.jpg", "original PNG"),
        ("screen.png", "original PNG"),
        ("caves.zip", "unzip it"),
        ("outer", "move inner out"),
        ("unzipped", "move cart.png out"),
    ] {
        for command in ["check", "script - --pack"] {
            let message = sandbox.refusal(&format!("{command} {name}"), "", 1);
            assert!(message.contains(advice), "{command} {name}: {message}");
        }
    }
}

#[test]
fn a_story_comes_before_its_level_and_not_before_a_second_try() {
    let sandbox = pack(0);
    write(&sandbox, "caves/b.toml", "story = '''\n  It is\n  dark.\n\n  Go on.'''");
    let verbs = format!(
        "choose 1; {CLEAR} choose next; text; key Escape; state; choose 2; key Enter; state; \
         key Up; step 1; wait 400; choose again; state"
    );
    let pages = sandbox.script("--pack caves", &verbs);
    assert_says(&pages[0], "It is dark.");
    assert_eq!(screens(&pages[1..]), ["campaign", "ready", "ready"]);
}

#[test]
fn a_long_story_turns_its_pages_and_loses_no_word() {
    let sandbox = pack(0);
    let words: Vec<_> = (0..390).map(|number| format!("w{number}")).collect();
    write(&sandbox, "caves/a.toml", &format!("story = '{}'", words.join(" ")));
    let pages = sandbox.script("--pack caves --stage 1", "text; choose more; text; choose play");
    let lines = pages.iter().flat_map(|page| page["text"].as_array().unwrap());
    let shown = lines.flat_map(|line| line.as_str().unwrap().split(' '));
    assert_eq!(shown.filter(|word| word.starts_with('w')).collect::<Vec<_>>(), words);
}
