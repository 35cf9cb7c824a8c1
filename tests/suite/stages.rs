//! Playing through a pack: locks, medals, puzzles and the ending.

use std::fs;
use std::io::Write;

use crate::common::{Sandbox, assert_says, head, screens};
use serde_json::{Value, json};

/// Wins any stage of [`pack`].
const CLEAR: &str = "key Right; step 2; wait 400;";

/// Four stages, each won by eating the food two tiles to the right.
fn pack(rules: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for stage in 1..=4 {
        let rows = format!("1.*... ...... ...... {}{}", "#".repeat(stage), ".".repeat(6 - stage));
        sandbox.draw(&format!("caves/{stage}.png"), &rows);
        fs::write(sandbox.path(&format!("caves/{stage}.toml")), "par = 2\nhint = \"Go right.\"")
            .unwrap();
    }
    let file =
        format!("name = \"Caves\"\nending = \"Daylight!\"\nedges = \"solid\"\ngoal = 1\n{rules}");
    fs::write(sandbox.path("caves/pack.toml"), file).unwrap();
    sandbox
}

fn opens(sandbox: &Sandbox, stage: usize) -> bool {
    screens(&sandbox.script("--pack caves", &format!("choose {stage}; state"))) == ["ready"]
}

#[test]
fn a_stage_opens_with_its_number_name_goal_and_hint() {
    let page = &pack("").script("--pack caves --stage 2", "text")[0];
    ["Stage 2: 2", "Eat 1", "Go right."].into_iter().for_each(|words| assert_says(page, words));
}

#[test]
fn the_map_names_the_author() {
    assert_says(&pack("author = 'The moles'").script("--pack caves", "text")[0], "by The moles");
}

#[test]
fn one_stage_may_be_skipped_and_a_clear_opens_one_more() {
    let sandbox = pack("");
    assert_eq!([2, 3].map(|stage| opens(&sandbox, stage)), [true, false]);
    sandbox.script("--pack caves --stage 1", CLEAR);
    assert_eq!([3, 4].map(|stage| opens(&sandbox, stage)), [true, false]);
}

#[test]
fn progress_follows_a_level_that_is_renamed() {
    let sandbox = pack("");
    sandbox.script("--pack caves --stage 1", CLEAR);
    for end in ["png", "toml"] {
        fs::rename(
            sandbox.path(&format!("caves/1.{end}")),
            sandbox.path(&format!("caves/9.{end}")),
        )
        .unwrap();
    }
    assert_says(&sandbox.script("--pack caves", "key End; text")[0], "Best 2 moves");
}

#[test]
fn a_clear_with_help_or_other_rules_says_that_it_does_not_count() {
    let sandbox = pack("");
    let rewound = format!("key Up; step 1; wait 400; choose rewind; {CLEAR} text");
    assert_says(&sandbox.script("--pack caves --stage 1", &rewound)[0], "it does not count");
    assert_says(
        &sandbox.script("--pack caves --stage 1 --lives 9", &format!("{CLEAR} text"))[0],
        "it does not count",
    );
    assert!(!opens(&sandbox, 3));
}

#[test]
fn the_speed_assist_opens_stages_and_keeps_its_scores_apart() {
    let sandbox = pack("");
    let slowed = "choose settings; choose speed-assist; choose speed-assist";
    sandbox.script("", slowed);
    let states =
        sandbox.script("--pack caves --stage 1", "key Right; wait 301; state; wait 1; state");
    assert_eq!(screens(&states), ["playing", "won"]);
    assert!(opens(&sandbox, 3));
    sandbox.script("", "choose settings; choose speed-assist");
    sandbox.script("--pack caves --stage 1", CLEAR);
    let records = sandbox.records();
    assert_eq!(
        [0, 1].map(|table| &records["tables"][table]["runs"][0]["pace"]),
        [&json!(null), &json!(50)]
    );
}

#[test]
fn the_ending_follows_the_last_clear_and_no_other() {
    let sandbox = pack("");
    let stages = format!("{CLEAR} choose next;").repeat(4);
    let pages = sandbox.script("--pack caves --stage 1", &format!("{stages} text"));
    ["Daylight!", "4 stages in 8 moves"]
        .into_iter()
        .for_each(|words| assert_says(&pages[0], words));
    assert_says(
        &sandbox.script("--pack caves --stage 2", &format!("{CLEAR} text"))[0],
        "Next stage",
    );
}

#[test]
fn a_puzzle_gives_a_hint_and_refuses_a_crash_and_restarts_for_nothing() {
    let sandbox = crate::common::puzzle();
    let hint = "choose hint; wait 500; text;";
    let verbs = format!(
        "{hint} key Up; state; key Backspace; key Right; key X; state; key Right; key Right; key Right; wait 400; text"
    );
    let pages = sandbox.script("--level puzzle.png", &verbs);
    assert_says(&pages[0], "Press ▶. From here it takes 3 moves.");
    assert_eq!((screens(&pages[1..3]), head(&pages[2])), (vec!["ready", "ready"], &json!([1, 1])));
    assert_says(&pages[3], "Gold!");
    assert_eq!(sandbox.records()["recent"].as_array().unwrap().len(), 1);
}

#[test]
fn a_hint_says_when_there_is_no_way() {
    let verbs = "key Down; key Down; choose hint; wait 500; text";
    assert_says(
        &crate::common::puzzle().script("--level puzzle.png", verbs)[0],
        "no way from there",
    );
}

#[test]
fn stages_that_release_1_0_cleared_stay_cleared() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    let scores = r#"{"version": 1, "tables": [], "daily": [], "recent": [], "cleared": ["garden", "pillars"], "last_setup": []}"#;
    fs::write(sandbox.path("data/scores.json"), scores).unwrap();
    assert_says(&sandbox.script("--pack campaign", "key Enter; text")[0], "Stage 3: Side Doors");
}

#[test]
fn a_duel_is_cleared_by_winning_the_match_and_not_a_round() {
    let sandbox = pack("rivals = 1\nwins = 2");
    let pages = sandbox.script(
        "--pack caves --stage 1 --seed 1",
        &format!("{CLEAR} text; choose again; {CLEAR} text"),
    );
    assert_says(&pages[0], "Next round");
    assert_says(&pages[1], "Next stage");
}

#[test]
fn a_duel_is_not_cleared_in_fewer_rounds_or_with_help_in_an_earlier_one() {
    let (sandbox, duel) = (pack("rivals = 1\nwins = 2"), "--pack caves --stage 1 --seed 1");
    sandbox.script(&format!("{duel} --wins 1"), CLEAR);
    assert_eq!(sandbox.records()["progress"], json!(null));
    let helped = "key Right; step 1; key Tab; key Tab; step 1; wait 400;";
    let pages = sandbox.script(duel, &format!("{helped} choose again; {CLEAR} text"));
    assert_says(&pages[0], "You win");
    assert_eq!(sandbox.records()["progress"], json!(null));
}

#[test]
fn the_map_opens_though_its_first_stage_is_broken() {
    let sandbox = pack("");
    fs::write(sandbox.path("caves/1.png"), "not a picture").unwrap();
    assert!(opens(&sandbox, 2));
}

#[test]
fn no_shot_replaces_another_stage_or_a_cartridge() {
    let sandbox = pack("");
    sandbox.draw("data/levels/mine/1.png", crate::common::ROOM);
    sandbox.json("pack caves -o cart.png", "");
    for (options, input) in [
        ("--pack caves", "caves/2.png"),
        ("--pack caves --stage 1", "caves/2.png"),
        ("--level cart.png/2", "cart.png"),
        ("", "data/levels/mine/1.png"),
    ] {
        let message = sandbox.refusal(&format!("script - {options}"), format!("shot {input}"), 1);
        assert!(message.contains("is an input"), "{options}: {message}");
    }
}

#[test]
fn a_mirrored_pair_clears_a_stage_by_covering_half_of_it_together() {
    let sandbox = Sandbox::new();
    sandbox.draw("halls/1.png", "1... .... .... ....");
    fs::write(sandbox.path("halls/1.toml"), "twists = ['mirror', 'trail']\nedges = 'solid'")
        .unwrap();
    let pages = sandbox.script("--pack halls --stage 1", "key Right; step 9; wait 400; text");
    assert_eq!(pages[0]["entries"][0], "next");
}

#[test]
fn the_map_follows_its_makers_changes() {
    let sandbox = pack("");
    let mut game = sandbox.command("script - --pack caves").spawn().unwrap();
    let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
    let mut pages = serde_json::Deserializer::from_reader(output).into_iter::<Value>();
    writeln!(input, "wait 300\ntext").unwrap();
    assert_says(&pages.next().unwrap().unwrap(), "Go right.");
    fs::write(sandbox.path("caves/1.toml"), "hint = 'Go on, then.'").unwrap();
    writeln!(input, "wait 300\ntext").unwrap();
    assert_says(&pages.next().unwrap().unwrap(), "Go on, then.");
    drop(input);
    assert!(game.wait().unwrap().success());
}

#[test]
fn a_hint_after_a_deadly_fall_takes_the_fall_back() {
    let sandbox = Sandbox::new();
    let level = "speed = 'step'\ntwists = ['gravity']\nrows = ['....', '....', '.1.E', '.###']";
    fs::write(sandbox.path("ledge.toml"), level).unwrap();
    let pages = sandbox.script("--level ledge.toml", "key Left; wait 3000; key H; wait 100; text");
    assert_says(&pages[0], "2 moves");
}

#[test]
fn another_days_board_says_that_it_is_not_ranked() {
    let page = &Sandbox::new().script("--daily --date 2027-01-01 --today 2027-02-02", "text")[0];
    ["2027-01-01", "not ranked"].into_iter().for_each(|words| assert_says(page, words));
}
